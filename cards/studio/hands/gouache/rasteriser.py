"""Turns SVG into pixels with headless Chromium."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from PIL import Image

from cards.studio.errors import StudioError
from cards.studio.kit import HEIGHT, WIDTH

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
TIMEOUT_SECONDS = 480
# The window's size includes browser furniture, even when headless.
SPARE_HEIGHT = 200
# Each of these starts a process or a page that a screenshot never needs.
UNUSED_FEATURES = (
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "MediaRouter,OptimizationHints,Translate"
)
FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={UNUSED_FEATURES}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--hide-scrollbars",
    "--force-color-profile=srgb",
    f"--window-size={WIDTH},{HEIGHT + SPARE_HEIGHT}",
)


def find_chromium() -> str:
    """The browser named by HALFSAID_CHROMIUM, or else the first on PATH."""
    chosen = os.environ.get("HALFSAID_CHROMIUM")
    for name in [chosen] if chosen else BROWSERS:
        if found := shutil.which(name):
            return found
    if chosen:
        raise StudioError(f"HALFSAID_CHROMIUM is {chosen!r}, which is not a program")
    raise StudioError("Chromium is not on PATH; install it, or set HALFSAID_CHROMIUM to its path")


def rasterise(svg: str, scale: float) -> Image.Image:
    """Draw an SVG of the canvas's size at `scale` pixels to the unit."""
    try:
        ElementTree.fromstring(svg)
    except ElementTree.ParseError as error:
        # Chromium would photograph its own error page.
        raise StudioError(f"The drawing is not well-formed SVG: {error}") from error
    with TemporaryDirectory(prefix="halfsaid-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        source, shot = folder / "card.svg", folder / "card.png"
        source.write_text(svg, encoding="utf-8")
        _screenshot(source, shot, scale)
        with Image.open(shot) as image:
            return image.convert("RGB").crop((0, 0, round(WIDTH * scale), round(HEIGHT * scale)))


def _screenshot(source: Path, shot: Path, scale: float) -> None:
    # Chromium refuses to start its sandbox as root.
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    command = [
        find_chromium(),
        *FLAGS,
        *(["--no-sandbox"] if as_root else []),
        f"--user-data-dir={shot.parent / 'profile'}",
        f"--force-device-scale-factor={scale}",
        f"--screenshot={shot}",
        source.as_uri(),
    ]
    try:
        run = subprocess.run(command, capture_output=True, timeout=TIMEOUT_SECONDS, check=False)
    except subprocess.TimeoutExpired as error:
        raise StudioError(f"Chromium took over {TIMEOUT_SECONDS} s; try fewer blurs") from error
    if not shot.exists():
        complaint = run.stderr.decode(errors="replace")[-600:]
        raise StudioError(f"Chromium drew nothing (exit status {run.returncode}): {complaint}")
