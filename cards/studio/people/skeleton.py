"""Joints for a build in a pose, on a figure 100 tall that faces right."""

from dataclasses import dataclass, replace

import numpy as np

from .curves import Curve, Vector, angle_of, bow, evenly, length, unit, vector, way
from .person import Build
from .poses import Angles, Pose

ANKLE = 3.6
PLANTED_WITHIN = 5.0
MOST_STRETCH = 1.25


@dataclass(frozen=True)
class Limb:
    root: Vector
    joint: Vector
    end: Vector

    @property
    def path(self) -> Curve:
        """41 points from root to end, curving through the joint."""
        before = self.joint + (self.root - self.joint) * 0.3
        after = self.joint + (self.end - self.joint) * 0.3
        return evenly(np.vstack([self.root, bow(before, self.joint, after), self.end]))

    @property
    def heading(self) -> float:
        return angle_of(self.end - self.joint)

    @property
    def bend(self) -> float:
        return (self.heading - angle_of(self.joint - self.root) + 180) % 360 - 180

    def shifted(self, step: Vector) -> "Limb":
        return Limb(self.root + step, self.joint + step, self.end + step)

    def reaching(self, target: Vector, beyond: float = 0, flip: bool = False) -> "Limb":
        """Bent the same way, with the point `beyond` its end on the target, or aimed at it."""
        upper, lower = length(self.joint - self.root), length(self.end - self.joint) + beyond
        along, span = unit(target - self.root), max(length(target - self.root), 1.0)
        stretch = float(np.clip(span / (upper + lower) * 1.01, 1, MOST_STRETCH))
        upper, lower = upper * stretch, lower * stretch
        span = float(np.clip(span, abs(upper - lower) + 0.5, (upper + lower) * 0.998))
        foot = (upper**2 - lower**2 + span**2) / (2 * span)
        side = 1 if (self.bend > 0) != flip else -1
        aside = vector(along[1], -along[0]) * side * np.sqrt(max(upper**2 - foot**2, 0))
        joint, tip = self.root + along * foot + aside, self.root + along * span
        return Limb(self.root, joint, tip - unit(tip - joint) * beyond)


@dataclass(frozen=True)
class Skeleton:
    spine: Curve  # 21 points from the hips to the root of the neck
    arms: tuple[Limb, Limb]
    legs: tuple[Limb, Limb]
    side_on: float  # 0 with the chest to us, 1 in profile
    chest_lean: float
    grounded: bool


def breadth(side_on: float) -> float:
    """How much of the body's width shows."""
    return 1 - 0.3 * side_on**2


def posed(build: Build, pose: Pose) -> Skeleton:
    """The origin is under the hips: on the ground, on the seat, or at the hips if in the air."""
    pelvis, chest = pose.spine[0] - build.stoop * 0.1, pose.spine[1] + build.stoop * 1.4
    steps = [way(lean - 90) * build.torso / 20 for lean in np.linspace(pelvis, chest, 20)]
    spine = np.vstack([vector(0, 0), np.cumsum(steps, axis=0)])
    spread = float(np.cos(np.radians(pose.turn)))
    shoulder = way(chest + pose.sway) * (build.widths[3] - build.limb) / 2 * spread
    hip = way(pelvis - pose.sway) * build.widths[0] * 0.23 * spread
    level = spine[-1] + unit(spine[-5] - spine[-1]) * (build.limb * 0.62 + 1.5)
    near_arm, far_arm = (
        _swung(level + shoulder * side, angles, build.arm)
        for side, angles in zip((-1, 1), pose.arms, strict=True)
    )
    near_leg, far_leg = (
        _swung(hip * side, angles, build.leg - ANKLE)
        for side, angles in zip((-1, 1), pose.legs, strict=True)
    )
    lowest = max(
        max(leg.end[1] + ANKLE, leg.joint[1] + build.limb * 0.6) for leg in (near_leg, far_leg)
    )
    rise = vector(0, -{"feet": lowest, "air": 0}.get(pose.support, build.widths[0] * 0.3))
    bones = Skeleton(
        spine + rise,
        (near_arm.shifted(rise), far_arm.shifted(rise)),
        (near_leg.shifted(rise), far_leg.shifted(rise)),
        float(np.sin(np.radians(pose.turn))),
        chest,
        pose.support in ("feet", "floor"),
    )
    if pose.support != "feet":
        return bones
    return replace(bones, legs=(_planted(bones.legs[0]), _planted(bones.legs[1])))


def _swung(root: Vector, angles: Angles, reach: float) -> Limb:
    joint = root + way(90 - angles[0]) * reach * 0.52
    return Limb(root, joint, joint + way(90 - angles[1]) * reach * 0.48)


def _planted(leg: Limb) -> Limb:
    """A foot that nearly touches the ground is set on it. A trailing one keeps its heel up."""
    if leg.end[1] < -ANKLE - PLANTED_WITHIN or leg.heading > 118:
        return leg
    return Limb(leg.root, leg.joint, vector(leg.end[0], -ANKLE))
