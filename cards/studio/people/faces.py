"""Faces, on a head 100 tall round the origin that looks right."""

from dataclasses import dataclass

import numpy as np

from .curves import Curve, Spot, Vector, bow, loop, oval, ribbon, spline, vector
from .moods import Mood
from .parts import Part
from .person import Eyes, HeadShape, Nose, Person
from .poses import View

# Extra width at the cheek and the jaw, extra length of chin, and the whole head's width.
HEAD_SHAPES: dict[HeadShape, tuple[float, float, float, float]] = {
    "oval": (0, 0, 0, 1),
    "round": (2.5, 3.5, -1, 1.05),
    "long": (-1.5, 0, 7, 0.92),
    "square": (0, 6, 3, 1.0),
    "heart": (1, -4, 1, 1.03),
    "pear": (3.5, 8, 4, 0.97),
    "gaunt": (-2.5, -5, 6, 0.93),
}

# A nose in profile from bridge to lip, measured from the plane of the face; then its breadth.
NOSES: dict[Nose, tuple[str, float]] = {
    "button": ("0 4, 2.5 10, 7 14, 7 19, 1 22", 5.5),
    "snub": ("0 3, 3 9, 10 12, 9.5 18, 1 22", 6),
    "straight": ("0 0, 5 8, 11 17, 9 21, 1 23", 6),
    "pointed": ("0 0, 7 9, 19 17, 14 21, 1 23", 5),
    "hooked": ("0 -1, 10 5, 16 18, 13 25, 1 23", 6.5),
    "broad": ("0 3, 3.5 10, 9 15, 8.5 21, 1 23.5", 9.5),
    "bulb": ("0 1, 4 8, 14 12, 15 22, 1 24", 9),
    "long": ("0 -1, 7 9, 16 22, 12 26, 1 24", 6),
}

# Half the width, the height, and how far the outer corner lifts.
EYE_SHAPES: dict[Eyes, tuple[float, float, float]] = {
    "almond": (8.4, 6.4, 0.8),
    "round": (7.6, 7.8, 0),
    "narrow": (8.8, 4.6, 1.8),
    "hooded": (8.2, 5.4, -1.3),
    "lashes": (8.8, 6.8, 1.5),
}

# Each eye's x, foreshortening and outer side.
EYE_PLACES: dict[View, tuple[tuple[float, float, int], ...]] = {
    "front": ((-17, 1, -1), (17, 1, 1)),
    "quarter": ((-5, 1, -1), (26.5, 0.8, 1)),
    "profile": ((25, 0.74, -1),),
    "back": (),
}
MIDLINE: dict[View, float] = {"front": 0, "quarter": 13, "profile": 39, "back": 0}
EARS: dict[View, tuple[float, ...]] = {
    "front": (-41, 41), "quarter": (-36,), "profile": (-9,), "back": (-41, 41)
}  # fmt: skip
MOUTH_Y = 32


@dataclass(frozen=True)
class Face:
    person: Person
    mood: Mood
    view: View
    gaze: Vector
    bold: bool  # seen small, so with fewer and heavier marks

    @property
    def youth(self) -> float:
        return max(-self.person.years, 0)

    @property
    def drop(self) -> float:
        """How far the jaw falls."""
        return self.mood.mouth_open * 7

    @property
    def chin(self) -> float:
        return 50 + HEAD_SHAPES[self.person.head][2] - self.youth * 2 + self.drop

    @property
    def eye_level(self) -> float:
        return 2 + self.youth * 4

    @property
    def weight(self) -> float:
        return 1.5 if self.bold else 1


def face_outline(face: Face) -> Curve:
    cheek, jaw, _, _ = HEAD_SHAPES[face.person.head]
    cheek, jaw, chin = cheek + face.youth * 2, jaw + face.youth * 1.5, face.chin
    if face.view == "profile":
        return _profile(face, jaw)
    if face.view == "quarter":
        return loop([
            (0, -50), (26, -42), (37, -23), (38.5, -8), (38 + cheek * 0.3, 3), (40 + cheek, 17),
            (35 + jaw * 0.7, chin - 17), (26 + jaw * 0.5, chin - 4), (13, chin + 1),
            (-4 - jaw * 0.5, chin - 3), (-21 - jaw, chin - 14), (-34 - cheek, 17), (-42, 0),
            (-42, -21), (-27, -43),
        ])  # fmt: skip
    half = [
        (26, -43), (38, -20), (39, 2), (37 + cheek, 19), (27 + jaw, chin - 13),
        (12 + jaw * 0.7, chin - 1.5),
    ]  # fmt: skip
    return loop([(0, -50), *half, (0, chin + 1), *((-x, y) for x, y in half[::-1])])


def _nose_line(face: Face) -> Curve:
    size = vector(1 - face.youth * 0.2 + max(face.person.years, 0) * 0.15, 1 - face.youth * 0.15)
    return (spline(NOSES[face.person.nose][0]) - (0, 23)) * size + (0, 23)


def _profile(face: Face, jaw: float) -> Curve:
    chin, gape = face.chin, face.mood.mouth_open * 12
    jut = jaw * 0.15 + max(face.person.years, 0) * 2.5 - face.youth * 2 - face.drop * 0.5
    brow = spline("-16 26, -36 15, -46 -10, -33 -39, 0 -50, 25 -43, 37 -25, 40 -9, 38.5 -2")
    lips = spline([
        (40.5, 24.5), (42.5, 29), (39.5, MOUTH_Y - 0.5, 1), (38.5 - gape * 0.2, MOUTH_Y + gape, 1),
        (41 - gape * 0.25, 34.5 + gape), (37.5 - gape * 0.25, 38.5 + gape * 0.8),
        (38.5 + jut, chin - 4 + gape * 0.15), (29 + jut, chin + 1.5 + gape * 0.1),
        (10, chin - 3 + jaw * 0.5), (-6 - jaw * 0.4, 36 + jaw * 0.6), (-14, 27),
    ])  # fmt: skip
    return np.vstack([brow, _nose_line(face) + vector(38.5, 0), lips])


def ears(face: Face) -> list[Part]:
    found = []
    for x in EARS[face.view]:
        side, tall = (1 if x > 0 else -1), 9.5 + max(face.person.years, 0) * 2
        whorl = bow((x - side, 4), (x + side * 6, 2), (x + side * 0.5, 14))
        seam = [oval((x - side * 8, 10), 7, 12)] if abs(x) < 40 else []
        found.append(Part("skin", [oval((x, 9), 6.5, tall, side * 12)], [whorl], seam=seam))
    return found


def nose(face: Face) -> Part:
    line, breadth = _nose_line(face), NOSES[face.person.nose][1] * (1 - face.youth * 0.15)
    if face.view == "profile":
        wing = bow((38, 15), (32, 20), (40, 21.5))
        return Part("wrinkle", [ribbon(wing, 0.3, 1.6 * face.weight, 0.8)])
    if face.view == "quarter":
        edge = line * (0.9, 1) + (14.5, 0)
        wing = spline([edge[-1], (14 - breadth * 0.8, 22), (14 - breadth, 17.5)])
        back = spline([wing[-1], (11.5, 11), edge[0] - (2, 0)])
        ridge = np.vstack([edge[2:], wing])
        return Part("nose", [np.vstack([edge, wing, back])], [ridge], seam=[oval((11, 3), 8, 11)])
    top, tip = line[0, 1], line[:, 1].max()
    under = spline([(-breadth, tip - 7), (-breadth, tip - 2.5), (0, tip + 0.5),
                    (breadth, tip - 2.5), (breadth, tip - 7)])  # fmt: skip
    bridge = spline([under[-1], (3, top + 8), (0, top), (-3, top + 8), under[0]])
    return Part("nose", [np.vstack([under, bridge])], [under], seam=[oval((0, top + 1), 8, 10)])


def eyes(face: Face) -> list[Part]:
    found = []
    for x, narrow, side in EYE_PLACES[face.view]:
        found += _eye(face, vector(x, face.eye_level), narrow, side)
        found.append(_brow(face, x, narrow, side))
    return found


def _eye(face: Face, at: Vector, narrow: float, side: int) -> list[Part]:
    mood = face.mood
    half, tall, lift = EYE_SHAPES[face.person.eyes]
    size = 1 + face.youth * 0.12 - max(face.person.years, 0) * 0.1
    half, tall = half * narrow * size, tall * size
    inner, outer = at + vector(-side * half, 1), at + vector(side * half, 0.5 - lift)
    if not mood.eye_open:
        shut = bow(inner, at + vector(0, 8 - mood.squeeze * 17), outer)
        return [Part("lid", [ribbon(shut, 1.2, 2.9 * face.weight, 1.6)])]
    if face.bold and mood.eye_open < 1.2:
        dot = oval(at + face.gaze * 1.6, 4.3 * narrow**0.5, 2.2 + 3.6 * mood.eye_open)
        return [Part("pupil", [dot])]
    slant = -side * mood.worry * half * 0.42
    upper = bow(inner, at + vector(slant, tall * (0.55 - 2.5 * mood.eye_open)), outer)
    sag = tall * (0.75 + 0.65 * max(mood.eye_open, 0.8) - mood.squeeze * 1.1)
    lower = bow(outer, at + vector(side, sag), inner)
    white = [np.vstack([upper, lower])]
    radius = size * (3.9 if mood.eye_open > 1.3 else 5.1)
    ahead = 1.0 if face.view == "profile" else 0.0
    ball = at + face.gaze * (half * 0.44, 2.6) + vector(ahead, -0.8)
    squash = narrow**0.7
    lid = [ribbon(upper, 0.9, 2.3 * face.weight, 2.0)]
    if face.person.eyes == "lashes":
        flick = bow(upper[-4], outer + vector(side * 2, 0), outer + vector(side * 4.5, -3.5))
        lid.append(ribbon(flick, 2.6, 2, 0.3))
    return [
        Part("white", white, [lower]),
        Part("iris", [oval(ball, radius * squash, radius)], inside=white),
        Part("pupil", [oval(ball, radius * 0.62 * squash, radius * 0.62)], inside=white),
        Part("glint", [oval(ball + vector(1.5, -1.5), 1.15)], inside=white),
        Part("lid", lid),
    ]


def _brow(face: Face, x: float, narrow: float, side: int) -> Part:
    mood = face.mood
    level = face.eye_level - 13 - mood.brow_lift - mood.lopsided * side * 2.2
    inner = (x - side * 8.5 * narrow, level - mood.worry * 4.6 + 0.5)
    outer = (x + side * 10.5 * narrow, level + mood.worry * 2.8 + 2)
    arch = bow(inner, (x + side * 2, level - 4.5 + abs(mood.worry) * 4.6), outer)
    fine = face.person.eyes == "lashes" or face.person.lips or face.youth > 0.5
    thick = (2.4 if fine else 3.6 + max(face.person.years, 0) * 1.6) * face.weight**0.6
    return Part("brow", [ribbon(arch, thick * 0.9, thick, thick * 0.3)])


def mouth(face: Face, outline: Curve) -> list[Part]:
    mood, middle = face.mood, MIDLINE[face.view]
    half, gape = 11.5 * mood.mouth_width, mood.mouth_open * 14
    corner = MOUTH_Y - mood.smile * 4.2 + (gape * 0.4 if mood.smile < 0.5 else 0)
    left = vector(middle - half * 1.08, corner - mood.lopsided * 3)
    right = vector(middle + half * (0.85 if middle else 1.08), corner + mood.lopsided * 2)
    top = MOUTH_Y + mood.smile * (0.8 if gape else 2) - (1.5 if gape else 0)
    if face.view == "profile":
        left, right = vector(39 - half * 1.2 - 1, corner), vector(44, MOUTH_Y)
        upper = spline([left, (39 - half * 0.5, (top * 2 + corner) / 3), (41, MOUTH_Y - 0.8)])
        lower = spline([right + vector(0, gape), (39 - half * 0.7, MOUTH_Y + gape * 0.85), left])
    elif gape:
        upper, lower = _parted(left, right, top, -1, mood), _parted(left, right, top, gape, mood)
        lower = lower[::-1]
    else:
        upper = lower = spline([left, (middle, top), right])
    within = [outline]
    if not gape:
        return _closed_mouth(face, upper, within)
    hollow = [np.vstack([upper, lower])]
    found = [Part("mouth", hollow, inside=within)]
    if face.person.lips and not face.bold:
        rim = [ribbon(upper, 1, 5, 1), ribbon(lower, 1, 6, 1)]
        found.insert(0, Part("lip", rim, inside=within))
    if face.view == "profile":
        hollow = [np.minimum(hollow[0], (38.5 - gape * 0.15, 99))]
    if mood.clenched:
        rim = [ribbon(lip, 2, 2.4, 2) for lip in (upper, lower)]
        return [Part("mouth", [*hollow, *rim], inside=within), Part("teeth", hollow, inside=within)]
    if gape > 6:
        tongue = oval((middle - (6 if middle > 30 else 1), top + gape + 0.5), half * 0.6, gape / 3)
        found.append(Part("tongue", [tongue], inside=hollow))
    if mood.mouth_width > 0.9:
        found.append(Part("teeth", [ribbon(upper[2:-2], 3, 6.5, 3)], inside=hollow))
    return found


def _parted(left: Vector, right: Vector, top: float, depth: float, mood: Mood) -> Curve:
    """One lip of an open mouth. It is round unless a grin pulls it into corners."""
    t = np.linspace(0, np.pi, 21)[:, None]
    chord = left + (right - left) * (1 - np.cos(t)) / 2
    sag = top + max(depth, 0) + min(depth, 0) * 0.5 - (left[1] + right[1]) / 2
    return np.asarray(chord + vector(0, sag) * np.sin(t) ** (1.6 if mood.smile > 0.5 else 1))


def _closed_mouth(face: Face, line: Curve, within: list[Curve]) -> list[Part]:
    found = []
    pout = line[2:] if face.view == "profile" else line[2:-2]
    if face.person.lips:
        lips = [ribbon(pout + vector(0, 0.7), 1, 6, 7.5, 6, 4 if face.view == "profile" else 1)]
        found.append(Part("lip", lips, inside=within))
    elif not face.bold:
        under = [ribbon(pout[3:-3] + vector(0, 4.2), 0.3, 2.2, 0.3)]
        found.append(Part("shade", under, inside=within))
    heavy = 2 * face.weight
    return [*found, Part("mouth", [ribbon(line, heavy * 0.6, heavy, heavy * 0.5)], inside=within)]


def complexion(face: Face, outline: Curve) -> list[Part]:
    """Cheeks, freckles and the lines of age."""
    cheeks, marks = [], []
    for x, narrow, side in EYE_PLACES[face.view]:
        out = x + side * (8 if face.view == "profile" else 6 * narrow)
        at = vector(out, face.eye_level + 17 - face.mood.smile * 1.5)
        cheeks.append(oval(at, 8.5 * narrow**0.5, 7))
        if face.person.freckles and not face.bold:
            spots = ((-4, -4), (1, -5), (5, -2), (-1, -1), (-5, 1))
            marks += [oval(at + vector(*spot), 0.85) for spot in spots]
        if face.person.years > 0.25 and not face.bold:
            marks += [ribbon(line, 0.2, 1.2, 0.2) for line in _age_lines(face, x, narrow, side)]
    if face.person.years > 0.6 and not face.bold and face.view != "back":
        x = min(MIDLINE[face.view], 26)
        for y in (-22, -27):
            marks.append(ribbon(bow((x - 16, y + 1), (x, y - 3), (x + 14, y + 1)), 0.2, 1.1, 0.2))
    groups = (Part("cheek", cheeks, inside=[outline]), Part("wrinkle", marks, inside=[outline]))
    return [part for part in groups if part.outlines]


def _age_lines(face: Face, x: float, narrow: float, side: int) -> list[Curve]:
    def out(distance: float, y: float) -> Spot:
        return (x + side * distance * narrow, y)

    lines = [bow(out(-7, 19), out(1, 25), out(0, 35))]
    if face.person.years > 0.6:
        lines.append(bow(out(-5, 9.5), out(2, 13), out(8, 8.5)))
        lines += [bow(out(11, 2), out(14, 2 + y / 3), out(17, 2 + y)) for y in (-3.5, 1, 5)]
    return lines


def tears(face: Face) -> list[Part]:
    if not face.mood.tears or face.view == "back":
        return []
    drop = loop("0 0!, 3.4 9, 0 13, -3.4 9")
    places = EYE_PLACES[face.view]
    return [Part("tear", [drop + vector(x + side * 4, 9 + side * 2) for x, _, side in places])]


def glasses(face: Face) -> list[Part]:
    if not face.person.glasses or face.view == "back":
        return []
    y, places = face.eye_level, EYE_PLACES[face.view]
    rims = [oval((x, y), 12.5 * narrow, 12) for x, narrow, _ in places]
    wires = [np.vstack([rim, rim[:2]]) for rim in rims]
    left = places[0][0] + 12.5 * places[0][1]
    right = places[1][0] - 12.5 * places[1][1] if len(places) > 1 else 40
    wires.append(bow((left, y - 1), ((left + right) / 2, y - 4), (right, y - 1)))
    wires.append(spline([(places[0][0] - 12.5 * places[0][1], y - 1), (EARS[face.view][0], 0)]))
    halves = [
        half for wire in wires for half in (wire[: len(wire) // 2 + 2], wire[len(wire) // 2 :])
    ]
    return [Part("glasses", [ribbon(half, *[1.8 * face.weight] * 2) for half in halves])]
