"""People, heads and hands placed on the canvas."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

import numpy as np

from . import garments, limbs
from .curves import Curve, Spot, Vector, angle_of, oval, ribbon, spline, turned, vector, way, weld
from .faces import MIDLINE, MOUTH_Y, Face
from .garments import Body, hang_of
from .hands import hand_part, held_at
from .heads import whole_head
from .moods import MOODS, Mood
from .parts import FEATURES, Part, Role, all_moved
from .person import Person
from .poses import POSES, Grip, Pose, View
from .skeleton import ANKLE, Limb, Skeleton, posed

BOLD_BELOW = 52  # the height of head, in canvas units, under which a face is simplified
Named = TypeVar("Named")


@dataclass(frozen=True)
class Figure:
    """Paint `body`, then anything held, then `front`. The other fields are canvas anchors."""

    body: list[Part]
    front: list[Part]
    size: float  # the height it would have standing
    head_size: float
    head: Vector
    crown: Vector
    mouth: Vector
    chest: Vector
    hips: Vector
    near_hand: Vector
    far_hand: Vector
    near_foot: Vector
    far_foot: Vector

    @property
    def parts(self) -> list[Part]:
        return self.body + self.front

    def without(self, *roles: Role) -> "Figure":
        """The figure less some parts, which a scene means to make from something else."""
        body, front = (
            [part for part in parts if part.role not in roles] for parts in (self.body, self.front)
        )
        return replace(self, body=body, front=front)

    def silhouette(self) -> list[Curve]:
        """Outlines whose union is the whole figure, for a shadow, a hole or a mask."""
        return [outline for part in self.parts if not part.inside for outline in part.outlines]


def _named(choice: str | Named, known: Mapping[str, Named]) -> Named:
    if not isinstance(choice, str):
        return choice
    if choice not in known:
        raise ValueError(f"{choice!r} is not one of: {', '.join(known)}")
    return known[choice]


def figure(
    x: float,
    y: float,
    height: float,
    person: Person,
    pose: str | Pose = "stand",
    mood: str | Mood = "calm",
    *,
    facing: int = 1,
    view: View | None = None,
    look_back: bool = False,
    gaze: Spot | None = None,
    nod: float = 0,
    lean: float = 0,
    bend: float = 0,
    tilt: float = 0,
    wind: Spot = (0, 0),
    near_hand: Spot | None = None,
    far_hand: Spot | None = None,
    near_foot: Spot | None = None,
    far_foot: Spot | None = None,
    grips: tuple[Grip, Grip] | None = None,
    wrists: tuple[float, float] = (0, 0),
    flip_elbows: tuple[bool, bool] = (False, False),
    far_arm_in_front: bool = False,
    anchor: Literal["base", "hips", "head"] = "base",
) -> Figure:
    """A person who would stand `height` tall, with their base, hips or head at (x, y).

    The base is the ground under the hips, the seat of a sitting pose, or the hips in the air.
    Targets, `gaze`, `wind` and `tilt` are in canvas terms; `lean`, `bend` and `nod` go forward.
    """
    stance, build, scale = _named(pose, POSES), person.frame, height / 100
    stance = replace(stance, spine=(stance.spine[0] + lean, stance.spine[1] + lean + bend))
    view = view or stance.view
    bones = posed(build, stance)
    head_size = build.head * person.head_size
    head_tilt = stance.nod + nod + (lean + bend) * 0.5
    neck_top = bones.spine[-1] + way((bones.chest_lean + head_tilt) / 2 - 90) * (
        build.neck + head_size * 0.2
    )
    glance = -1 if look_back else 1
    ahead = {"quarter": 0.06, "profile": 0.12}.get(view, 0) * glance
    centre = neck_top + turned(vector(ahead, -0.28), head_tilt) * head_size
    origin = {"base": vector(0, 0), "hips": bones.spine[0], "head": centre}[anchor]

    def to_canvas(curve: Curve) -> Curve:
        return np.asarray(turned((curve - origin) * (facing * scale, scale), tilt) + vector(x, y))

    def direction(step: Spot) -> Vector:
        return np.asarray(turned(np.asarray(step, float), -tilt) * (facing, 1))

    def local(spot: Spot | None) -> Vector | None:
        return None if spot is None else direction(np.subtract(spot, (x, y))) / scale + origin

    def on_head(curve: Curve) -> Curve:
        return np.asarray(turned(curve * (glance, 1) * head_size / 100, head_tilt) + centre)

    grips = grips or stance.grips
    arms = [
        _arm_to(person, bones.arms[i], local(target), grips[i], wrists[i], flip_elbows[i], i == 0)
        for i, target in enumerate((near_hand, far_hand))
    ]
    legs = [
        leg if target is None else leg.reaching(target - (0, ANKLE), flip=leg.bend < 0)
        for leg, target in zip(bones.legs, (local(near_foot), local(far_foot)), strict=True)
    ]
    bones = replace(bones, arms=(arms[0].limb, arms[1].limb), legs=(legs[0], legs[1]))
    breeze = direction(wind) + vector(-stance.drift, 0)
    body = Body(person, bones, breeze, view == "back")

    feeling = _named(mood, MOODS)
    looking = vector(*feeling.gaze)
    if gaze is not None:
        looking = turned(direction(gaze), -head_tilt) * (glance, 1)
    face = Face(person, feeling, view, looking, head_size * scale < BOLD_BELOW)
    head = whole_head(face, turned(hang_of(breeze), -head_tilt) * (glance, 1))
    behind, in_front = _assembled(
        body,
        [arm.hand for arm in arms],
        all_moved(head.behind, on_head),
        all_moved(head.front, on_head),
        _neck(person, bones, neck_top, head_size),
        far_arm_in_front or pose == "arms_crossed" or stance.turn < 16,
    )
    return Figure(
        all_moved(behind, to_canvas),
        all_moved(in_front, to_canvas),
        height,
        head_size * scale,
        *(
            to_canvas(spot)
            for spot in (
                centre,
                on_head(vector(0, -52)),
                on_head(vector(MIDLINE[view], MOUTH_Y + 2)),
                body.at(0, 0.68),
                bones.spine[0],
                *(arm.held for arm in arms),
                *(leg.end + vector(0, ANKLE) for leg in legs),
            )
        ),
    )


@dataclass(frozen=True)
class _Arm:
    limb: Limb
    hand: Part
    held: Vector


def _arm_to(
    person: Person,
    limb: Limb,
    target: Vector | None,
    grip: Grip,
    wrist: float,
    flip: bool,
    near: bool,
) -> _Arm:
    size = person.frame.hand / 100
    thumb = -1 if near and way(limb.heading)[0] < -0.35 else 1
    offset = turned(held_at(grip) * (size, size * thumb), -wrist)
    if target is not None:
        # Elbows hang: a hand in front bends the arm one way, and a hand behind the other.
        behind = target[0] < limb.root[0] and target[1] < limb.root[1]
        flip = flip != ((limb.bend > 0) != behind)
        reached = limb.reaching(target, offset[0], flip)
        for _ in range(3):
            aside = turned(vector(0, offset[1]), reached.heading)
            reached = limb.reaching(target - aside, offset[0], flip)
        limb = reached

    def placed(curve: Curve) -> Curve:
        return turned(curve * (size, size * thumb), limb.heading - wrist) + limb.end

    return _Arm(limb, hand_part(grip).moved(placed), placed(held_at(grip)))


def _neck(person: Person, bones: Skeleton, top: Vector, head_size: float) -> Part:
    width = person.frame.limb * 0.55 + head_size * 0.125
    path = spline([bones.spine[-3], bones.spine[-1], top])
    return Part("skin", weld([ribbon(path, width * 1.25, width, width), oval(top, width / 2)]))


def _assembled(
    body: Body,
    hands: list[Part],
    loose_hair: list[Part],
    head: list[Part],
    neck: Part,
    both_arms_in_front: bool,
) -> tuple[list[Part], list[Part]]:
    person, bones = body.person, body.bones
    square_on = bones.side_on < 0.36
    near_arm = limbs.arm(person, bones.arms[0], hands[0], far=False)
    far_arm = limbs.arm(person, bones.arms[1], hands[1], far=not both_arms_in_front)
    legs = []
    for index in (1, 0):
        leg = bones.legs[index]
        foot = limbs.foot(person, leg, bones.grounded, square_on and leg.end[0] < 0 and not index)
        legs += limbs.leg(person, leg, body.seat, foot, far=index == 1 and not square_on)
    cloak, yoke = garments.cloak(body)
    scarf_ends, scarf = garments.scarf(body)
    trunk = [*garments.tails(body), *legs, neck, *garments.clothes(body)]
    if body.from_behind:
        return [*far_arm, *near_arm, *trunk, *cloak, *scarf_ends, *scarf, *loose_hair, *head], []
    behind = [*cloak, *scarf_ends, *loose_hair, *([] if both_arms_in_front else far_arm), *trunk]
    arms = [*(far_arm if both_arms_in_front else []), *near_arm]
    # A raised arm passes behind the head, which keeps the face clear.
    if bones.arms[0].joint[1] < bones.arms[0].root[1] - 3:
        return behind, [*arms, *yoke, *scarf, *head]
    return [*behind, *yoke, *scarf, *head], arms


def _loose_figure(
    parts: list[Part], size: float, head_size: float, at: Vector, mouth: Vector
) -> Figure:
    crown = at - (0, head_size / 2)
    return Figure(parts, [], size, head_size, at, crown, mouth, at, at, at, at, at, at)


def _placer(x: float, y: float, scale: Vector, angle: float) -> Callable[[Curve], Curve]:
    return lambda curve: turned(curve * scale, angle) + vector(x, y)


def head(
    x: float,
    y: float,
    size: float,
    person: Person,
    mood: str | Mood = "calm",
    *,
    view: View = "quarter",
    facing: int = 1,
    tilt: float = 0,
    gaze: Spot | None = None,
    wind: Spot = (0, 0),
    features_only: bool = False,
) -> Figure:
    """A head `size` tall round (x, y); or only its features, to give a face to something else."""
    feeling = _named(mood, MOODS)
    looking = vector(*feeling.gaze) if gaze is None else np.asarray(gaze, float) * (facing, 1)
    face = Face(person, feeling, view, looking, size < BOLD_BELOW)
    whole = whole_head(face, turned(hang_of(np.asarray(wind, float)), -tilt) * (facing, 1))
    parts = [*whole.behind, *whole.front]
    if features_only:
        parts = [part for part in parts if part.role in FEATURES]
    place = _placer(x, y, vector(facing, 1) * size / 100, tilt)
    mouth = place(vector(MIDLINE[view], MOUTH_Y + 2))
    return _loose_figure(all_moved(parts, place), size * 5.5, size, vector(x, y), mouth)


def hand(
    at: Spot, size: float, grip: Grip, reaching_from: Spot, *, mirrored: bool = False
) -> Figure:
    """A hand `size` long that holds the point `at`, on a sleeved arm from `reaching_from`."""
    spot, source = np.asarray(at, float), np.asarray(reaching_from, float)
    angle, scale = angle_of(spot - source), vector(1, -1 if mirrored else 1) * size / 100
    wrist = spot - turned(held_at(grip) * scale, angle)
    arm = spline([source, wrist - way(angle) * size * 0.08])
    cuff = spline([wrist - way(angle) * size * 0.26, wrist - way(angle) * size * 0.05])
    parts = [
        hand_part(grip).moved(_placer(wrist[0], wrist[1], scale, angle)),
        Part("top", [ribbon(arm, size * 0.66, size * 0.58, size * 0.42)], flow=[arm]),
        Part("trim", [ribbon(cuff, size * 0.48, size * 0.44)]),
    ]
    return _loose_figure(parts, size * 10, size * 1.7, spot, spot)
