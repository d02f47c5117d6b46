"""Two shores tug at the horizon, and the sun has to cross where it frays."""

from dataclasses import replace

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import (
    Figure,
    Person,
    figure,
    head,
    stranger,
)

CARD = Card(
    description=(
        "Two teams on facing cliffs pull the horizon like a tug-of-war rope, and an anxious "
        "sun with a balancing pole tiptoes over the place where it frays."
    ),
    hero="person",
    mood="angry",
    light="dusk",
    viewpoint="crowd",
    props=("rope", "sun"),
    themes=("quarrel", "time"),
    interaction=True,
)

SUN = (470, 380)


def rope_at(x: float) -> tuple[float, float]:
    return x, 830 - x * 0.3


def sunset(box: Box) -> None:
    box.sheet(28)
    box.cut(
        kit.WHOLE,
        kit.wash("#ffe8a0 #fca848 #e85858 #98306c #482058", (480, 560), radius=720),
        relief=kit.fan(SUN, 26, 0.22),
        glow=0.36,
        shadow=0,
    )
    box.sheet(36)
    for spine, colour in (
        ("-40 330, 120 300, 270 310", "#f8a078"),
        ("560 130, 700 140, 850 100", "#e87880"),
        ("-40 150, 200 110, 400 130", "#c05888"),
    ):
        kit.wisp(box, spine, colour, 40)


def sea(box: Box) -> None:
    box.sheet(44)
    box.cut(
        kit.below([rope_at(-40), rope_at(840)]),
        kit.marbled("#1c7080 #288890 #14586c", -17, 40, 0.3),
        shadow=0,
    )
    kit.sea(
        box,
        "-40 880, 840 640",
        "-40 1300, 840 1090",
        "#207c88 #145c74 #0c3854",
        6,
        crests=80,
        step=4,
    )
    for step in range(12):
        x, y, half = (
            480 + step * 7 + kit.between(-16, 16),
            716 + step * 34,
            kit.between(24, 46) + step * 3,
        )
        box.strip(
            [(x - half, y + half * 0.26), (x + half, y - half * 0.26)],
            "#ffd870 #f88848",
            1,
            11,
            1,
            glow=0.5,
            shadow=0.3,
        )


def rope(box: Box, start: float, end: float) -> None:
    for x in np.arange(start, end, 15).tolist():
        width = 30 - x * 0.018
        box.cut(
            kit.oval(x, rope_at(x)[1], width * 0.72, width * 0.3, -66),
            "#fcecc0 #c89858",
            puff=0.6,
            gap=1,
            glow=0.12,
        )


def fray(box: Box) -> None:
    box.thread([rope_at(400), rope_at(560)], "#fff4d0", 3.5, 2)
    for x, heading in ((418, -17), (540, 163)):
        for spread in (-64, -36, -14, 22, 46, 74):
            root = np.array(rope_at(x))
            stem = [
                root,
                kit.polar(root, 16, heading + spread * 0.4),
                kit.polar(root, 38, heading + spread),
            ]
            box.quill(
                kit.scroll(
                    kit.curve(stem),
                    7,
                    1 if spread > 0 else -1,
                ),
                "#fcecc0",
                4,
                2.2,
            )


def sun(box: Box) -> None:
    box.sheet(48)
    for leg, foot in (
        ("450 490, 462 590!, 474 680", (484, 682)),
        ("500 490, 548 560!, 590 540", (602, 530)),
    ):
        box.strip(leg, "#c84028", 14, 10, 8, shadow=0.4)
        box.cut(kit.oval(foot[0], foot[1], 20, 8, -24), "#702048", shadow=0.4)
    for angle in range(0, 360, 15):
        kit.leaf(
            box,
            kit.polar(SUN, 100, angle),
            angle,
            78 if angle % 30 else 56,
            30,
            "#ffc838 #f05828",
            0.15,
            glow=0.5,
            shadow=0.5,
        )
    box.cut(
        kit.oval(SUN[0], SUN[1], 116),
        kit.wash("#fff4b0 #ffc840", SUN, radius=125),
        puff=0.5,
        glow=0.6,
    )
    face = head(
        SUN[0],
        SUN[1] - 22,
        220,
        Person(nose="button", eyes="round"),
        "fear",
        view="front",
        gaze=(0, 1),
        tilt=-10,
        features_only=True,
    )
    cut_person(box, face, skin="#ffd058", hair="#b84020", glow=0.3)
    box.strip("190 580, 470 514, 760 400", "#58203c", 6, 10, 6, shadow=0.4)
    for arm in ("372 440, 350 500, 380 538", "574 410, 610 430, 590 472"):
        box.strip(arm, "#c84028", 12, 9, 18, shadow=0.4)


def puller(
    x: float, ground: float, height: float, person: Person, mood: str, facing: int
) -> Figure:
    near, far = (rope_at(x + facing * height * share) for share in (0.04, 0.15))
    return figure(
        x,
        ground,
        height,
        person,
        "pull",
        mood,
        facing=facing,
        view="quarter",
        near_hand=near,
        far_hand=far,
        wind=(-facing * 0.4, 0),
    )


def far_team(box: Box) -> None:
    box.sheet(66)
    box.cut(
        "560 756!, 700 716!, 860 690!, 860 1000!, 740 980!, 690 880!, 630 850!",
        "#6c3060 #281c48",
        crumple=1,
        torn=3,
    )
    rope(box, 545, 850)
    for x, ground, number in ((770, 716, 3), (712, 730, 12), (650, 750, 8)):
        person = replace(
            stranger(number), build="stout" if number == 12 else "average", head_size=1.2
        )
        cut_person(
            box,
            puller(x, ground, 230, person, "anger", -1),
            skin=kit.pick(["tan", "rosy", "brown"]),
            top="#30b8b0",
            legs="#182848",
            hat="#f4ecd8",
            glow=0.12,
        )


def near_team(box: Box) -> None:
    box.sheet(96)
    box.cut(
        "-40 960!, 200 930!, 480 935!, 420 1060!, 440 1120!, 380 1240!, -40 1240!",
        "#884068 #281840",
        crumple=1,
        torn=4,
    )
    kit.grass(box, "-40 1230, 200 1220, 380 1230", "#884060 #301838", 110)
    box.forward(8)
    rope(box, -30, 420)
    woman = Person("plump", "dress", "ponytail", "round", "snub", "lashes", footwear="boots")
    cut_person(
        box,
        puller(316, 966, 400, woman, "shout", 1),
        skin="deep",
        top=kit.printed("#e03838", "#fcd8a8", "dots", 20),
        glow=0.12,
    )
    box.forward(12)
    man = Person(
        "burly",
        "shirt",
        "cropped",
        "square",
        "broad",
        beard="full",
        sleeves="rolled",
        footwear="boots",
        head_size=1.15,
    )
    cut_person(
        box,
        puller(165, 1060, 500, man, "effort", 1),
        lambda: rope(box, -30, 260),
        skin="rosy",
        hair="#c86028",
        top=kit.printed("#e03838", "#701c30", "checks", 30, -30),
        legs="#303058",
        glow=0.1,
    )


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-50, slant=0.8, spot=(400, 640, 760), key="#ffe0c0", power=1.25, fill="#c0a0d8"
        )
    )
    sunset(box)
    sea(box)
    sun(box)
    far_team(box)
    fray(box)
    near_team(box)
