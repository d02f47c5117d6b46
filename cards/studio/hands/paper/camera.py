"""Lights the finished box and takes it through a lens: bloom, shallow focus and a film shoulder."""

import cv2
import numpy as np
from PIL import Image

from .arrays import Array, blur, unit
from .papers import rgb
from .stage import Stage


def _walls(stage: Stage) -> tuple[Array, Array]:
    """The box's own front edge shades the deep sheets further in than the near ones."""
    fall = float(stage.depth.max()) + 12 - stage.depth
    dx, dy = (step * stage.light.slant * 0.62 for step in stage.toward)
    x, y = stage.xs + fall * dx, stage.ys + fall * dy
    clear = np.minimum(np.minimum(x, 800 - x), np.minimum(y, 1200 - y)) + 14
    margin = np.minimum(np.minimum(stage.xs, 800 - stage.xs), np.minimum(stage.ys, 1200 - stage.ys))
    corner = 1 - 0.3 * np.exp(-np.minimum(margin / (fall * 0.4), 20))
    return 0.66 + 0.34 * np.tanh(clear / (4 + fall * 0.13)), corner


def _lit(stage: Stage) -> Array:
    light, scale = stage.light, stage.scale
    unshaded, corner = _walls(stage)
    x, y, reach = light.spot
    pool = 0.22 + 0.95 * np.exp(-((stage.xs - x) ** 2 + (stage.ys - y) ** 2) / reach**2)
    key = stage.key * unshaded * corner
    direct, ambient, bounced = key * pool, corner * (0.6 + 0.4 * pool), 0.15 * (1 - unit(key))
    lamp, room = rgb(light.key) * light.power, rgb(light.fill) * light.ambient
    image = np.empty_like(stage.albedo)
    for channel in range(3):
        albedo, glow = unit(stage.albedo[channel]), stage.glow[channel] * corner
        plane = albedo * (direct * lamp[channel] + stage.fill[channel] * ambient * room[channel])
        plane += glow
        plane += albedo * blur(plane, 14 * scale) * bounced
        excess = np.maximum(glow - 0.45, 0)
        image[channel] = plane + (blur(excess, 5 * scale) + blur(excess, 22 * scale)) * 0.17
    return image


def _shoulder(light: Array) -> Array:
    held: Array = np.minimum(light, 0.55) + 0.45 * np.tanh(np.maximum(light - 0.55, 0) / 0.55)
    return held


def photograph(stage: Stage) -> Image.Image:
    """The picture, no larger than a card."""
    image = np.maximum(_lit(stage), 1e-5)
    if stage.light.focus is not None:
        haze = blur(unit((np.abs(stage.depth - stage.light.focus) - 35) / 80), 1.5 * stage.scale)
        for plane in image:
            plane += (blur(plane, 1.05 * stage.scale) - plane) * haze
    # Half of the roll-off keeps a highlight's hue, and half lets it whiten.
    peak = image.max(0)
    kept = _shoulder(peak) / peak
    picture = cv2.merge([((_shoulder(plane) + plane * kept) / 2) ** (1 / 2.2) for plane in image])
    if stage.scale > 1:
        picture = cv2.resize(picture, (800, 1200), interpolation=cv2.INTER_AREA)
        picture += (picture - cv2.GaussianBlur(picture, (0, 0), 0.9)) * 0.45
    return Image.fromarray((unit(picture) * 255 + 0.5).astype(np.uint8))
