"""Nobody stopped to listen, so the busker conducts the rain. The frogs know the words."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "In a dark street a woman in a yellow raincoat conducts the rain, which curls round "
        "her into shining staves with drops for notes, while three frogs sing on the kerb."
    ),
    hero="person",
    mood="joyful",
    light="night",
    viewpoint="below",
    props=("baton", "frog"),
    themes=("music", "weather"),
    interaction=True,
)

STAVE = "860 60, 600 90, 300 130, 110 300, 100 540, 260 720, 520 770, 700 660, 720 470, 640 370"
SILVER = "#c8f0f4"


def street(box: Box) -> None:
    box.sheet(26)
    box.cut(
        kit.WHOLE,
        kit.wash("#38909c #145068 #0c2038", (420, 520), radius=640),
        crumple=0.3,
        glow=0.22,
        shadow=0,
    )
    for z, foot, width, height, lean, wall in (
        (34, (300, 1040), 150, 220, 4, "#20586c"),
        (34, (520, 1040), 170, 180, -4, "#20586c"),
        (44, (130, 1040), 160, 400, 7, "#143850"),
        (44, (690, 1040), 150, 340, -7, "#143850"),
        (52, (-50, 1060), 200, 760, 7, "#0c2038"),
        (52, (870, 1060), 200, 700, -7, "#0c2038"),
    ):
        box.sheet(z)
        kit.house(box, foot, width, height, wall, "#0c1c30", lit=0.25, lean=lean)
    box.sheet(58)
    with box.outside(kit.oval(410, 440, 340, 360)):
        kit.rain(box, kit.WHOLE, "#78b8cc", 44, 104)
    box.sheet(66)
    kit.bricks(
        box,
        "-40 1000!, 840 980!, 840 1240!, -40 1240!",
        "#204860 #183850 #2c5c70",
        62,
        angle=-2,
        corner=14,
    )
    box.cut(
        kit.oval(400, 1090, 250, 50),
        kit.marbled("#2c8090 #185068 #d8b030", 0, 16, 0.4),
        gap=0.4,
        glow=0.15,
    )


def stave(box: Box) -> None:
    box.sheet(78)
    spine = kit.evenly(STAVE, 160)
    step = np.gradient(spine, axis=0)
    across = (
        step[:, ::-1]
        * (1, -1)
        / np.hypot(step[:, :1], step[:, 1:])
        * np.linspace(23, 9, 160)[:, None]
    )
    box.cut(
        np.vstack([spine + across * 2, (spine - across * 2)[::-1]]), "#58c0d0", sheer=0.72, glow=0.5
    )
    box.lines([spine + across * line for line in range(-2, 3)], SILVER, 4.5, 3.5, 2, glow=0.5)
    box.quill(
        [
            kit.scroll(spine[-10:] + across[-10:] * line, 26 - line * 7, -1 if line < 1 else 1)
            for line in (-2, 2)
        ],
        SILVER,
        5,
        2,
    )
    box.forward(5)
    for index in range(10, 152, 8):
        x, y = spine[index] + across[index] * (index * 7 // 8 % 5 - 2) * 0.9
        size = 1.25 - index / 330
        with box.at((x, y), kit.between(-14, 14), size):
            box.lines(
                ["14 -6, 14 -76", "14 -76, 34 -56, 36 -32"][: 1 + index % 3 % 2],
                "#f0fcfc",
                5,
                5,
                glow=0.6,
            )
            box.cut(
                "14 -34!, 18 4, 0 19, -18 6, -10 -14",
                "#f0fcfc #58c8e8",
                puff=0.9,
                glow=0.6,
                halo=("#70d8f0", 0.4, 9),
            )


def conductor(box: Box) -> None:
    box.sheet(106)
    woman = Person(
        "teen",
        "coat",
        "wavy",
        "round",
        "broad",
        "lashes",
        hat="souwester",
        footwear="boots",
        legwear="tights",
        age=0,
    )
    pose = Pose(
        (14, -16),
        ((-100, -138), (112, 146)),
        ((4, -2), (-30, -70)),
        -20,
        30,
        ("pinch", "hold"),
        sway=-9,
    )
    posed = figure(400, 1060, 660, woman, pose, "bliss", wind=(-0.55, 0))
    tip = kit.polar(posed.far_hand, 112, -46)
    box.lines([posed.far_hand, tip], "#fcf8e8", 8, 3, glow=0.5)
    box.cut(
        kit.star(tip[0], tip[1], 26, 4, 0.25),
        "#ffffff",
        glow=1.2,
        halo=("#b0f0ff", 1, 18),
        shadow=0,
    )
    cut_person(
        box,
        posed,
        skin="tan",
        hair="#8c3420",
        top=kit.wash("#ffd838 #f09818", (400, 520), (340, 920)),
        hat="#fcc828",
        legs="#203048",
        shoes="#d83430",
        button="#203048",
        trim="#e89018",
        glow=0.12,
    )


def frog(box: Box, at: kit.Point, scale: float, flip: bool) -> None:
    with box.at(at, 0, scale, flip):
        box.cut(
            "-50 0!, -52 -40, -16 -84, 24 -96, 40 -60, 34 0!", "#88cc48 #288048", puff=0.8, glow=0.1
        )
        box.cut(kit.oval(22, -42, 27, 30), "#f8ecb0", puff=0.9, glow=0.15)
        box.cut("2 -84!, 44 -116, 58 -92, 52 -66", "#88cc48", puff=0.5)
        box.cut("10 -84!, 42 -108, 52 -90, 48 -73", "#8c2038", gap=0.4)
        box.cut(kit.oval(-4, -100, 16), "#98d850", puff=0.7)
        box.lines("-14 -102, -4 -95, 6 -104", "#143020", 3, 4, 3)
        box.cut(
            [
                kit.oval(-36, -20, 30, 20, -30),
                kit.blade((-50, 0), 0, 56, 12),
                kit.limb("0 -50, 4 -20, 22 0", 14, 9, 12),
            ],
            "#58b048",
            puff=0.6,
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-60, spot=(400, 660, 720), key="#f4f4ec", power=1.2, fill="#88b8d8"))
    street(box)
    stave(box)
    conductor(box)
    box.sheet(124)
    for at, scale, flip in (
        ((120, 1165), 1.25, False),
        ((590, 1150), 0.85, True),
        ((710, 1175), 1.15, True),
    ):
        frog(box, at, scale, flip)
