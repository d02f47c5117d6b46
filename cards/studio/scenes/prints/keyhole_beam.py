"""The light that comes through the keyhole is the right shape. It only needs lifting."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    around,
    below,
    bricks,
    carve,
    disc,
    fade,
    fur,
    glow,
    gouges,
    halo,
    heading,
    model,
    part,
    planks,
    poly,
    radiate,
    rope,
    shape,
    stroke,
    union,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "Light pours through the keyhole of a huge dark door and turns into a solid golden key, "
        "which a team of mice hoists towards the lock with a rope and pulley."
    ),
    hero="object",
    mood="triumphant",
    light="night",
    viewpoint="close-up",
    indoors=True,
    props=("key", "door"),
    themes=("secret", "escape"),
)


def cell(p: Print) -> None:
    bricks(p, whole(), "#384468", (150, 76), mortar="key 1", joint=6)
    p.shade(whole(), wipe(500, 500, 0, 100, 0.1, 0.7))
    ground = below("-20 1010, 820 960")
    p.lay(ground, fade("#586488 #283050", 960, 1200), line=4)
    p.ink(gouges(ground, heading(-4), 0.3, 9, 90), key=1)
    p.lay(disc(270, 1090, 300, 70), "#e8c870", amount=halo(270, 1090, 330, 100))


def door(p: Print) -> None:
    planks(p, Plane("470 -20, 830 -20, 830 1060, 470 970"), "#50506c", 3, 0.4)
    for y in (90, 800):
        carve(
            p,
            poly(f"462 {y}, 820 {y + 10}, 820 {y + 90}, 462 {y + 66}"),
            "#8898c0",
            heading(0),
            shine=0.6,
        )
        for x in (510, 610, 710):
            model(p, disc(x, y + 40, 14), "#a8b0c8")
    plate = shape(
        "620 190!, 680 240, 740 260!, 724 380, 744 520!, 680 540, 620 600!, 560 540, "
        "500 520!, 516 380, 500 260!, 560 240"
    )
    part(p, plate, 4, "#a8b0c8")
    carve(p, plate, "#c8b070", around(620, 380), shine=0.8)


def daylight(p: Print) -> None:
    glow(p, 620, 360, 170, "#f0c850")
    ray = poly("580 310, 664 490, 600 680, 440 700, 400 630")
    p.lay(ray, "#f8dc78", amount=wipe(620, 360, 330, 760, 0.95, 0.25))
    p.lay(gouges(ray, radiate(700, 240), 0.45, 9, 220), "#fff0b0")
    p.lay(disc(620, 336, 50) | poly("600 360, 640 360, 664 490, 576 490"), "", line=3)


def golden_key(p: Print) -> None:
    at = Frame(330, 780, 1, -52)
    bow = union(
        [
            at.disc(-200, 0, 110),
            at.disc(-200, -104, 34),
            at.disc(-200, 104, 34),
            at.disc(-304, 0, 34),
        ]
    ) - at.disc(-200, 0, 64)
    bit = at.poly("150 0, 150 130, 186 130, 186 84, 216 84, 216 130, 256 130, 256 0")
    metal = union(
        [bow, bit, at.rect(-110, -24, 320, 24), at.tube("-76 -30, -76 30; -36 -24, -36 24", 24)]
    )
    part(p, metal, 8, "#fff0b0")
    model(p, metal, "#f8c838", line=4, hatch="#905818", shade=0.9)
    p.lay(gouges(at.rect(250, -30, 400, 30), heading(-52), 0.7, 8, 120, spill=True), "#fff4c0")


def mouse(p: Print, at: Frame, arms: str) -> None:
    tail = at.stroke("-30 -20, -80 -6, -110 -40, -96 -76", (9, 6, 2))
    p.lay(tail | at.tube("-16 -16, -34 6, -14 8; 14 -16, 22 6, 44 6", 9), "#e8b8a0", line=2)
    body = at.shape("-40 -20, -34 -80, -4 -120, 30 -100, 38 -50, 20 -10") | at.shape(
        "-16 -124, 4 -156, 66 -168!, 44 -124, 14 -104"
    )
    part(p, body, 3, "key 1")
    fur(p, body, "#e0dcd8", heading(100), length=16)
    p.lay(at.disc(-18, -158, 24), "#e0dcd8", line=3)
    p.lay(at.disc(-17, -157, 14), "#e8a890")
    p.ink(at.disc(24, -146, 6) | at.disc(66, -168, 6), key=1)
    p.lay(at.tube(arms, 16, 10), "#e0dcd8", line=2.5)


def gang(p: Print) -> None:
    rope(p, "400 690, 300 330, 280 300, 250 330, 160 560, 130 690, 90 860", 7, "#e0d0a0")
    p.lay(stroke("280 -10, 280 290", (8, 8)), "#a8b0c8", line=2)
    model(p, disc(278, 316, 30) - disc(278, 316, 8), "#c8b070")
    mouse(p, Frame(110, 850, 0.9, -20), "4 -96, 44 -110, 62 -150")
    mouse(p, Frame(440, 1110, 1.15, 0, flip=-1), "4 -96, 50 -100, 100 -120")
    mouse(p, Frame(560, 1130, 1.1, 0), "0 -96, -30 -140, -36 -196")
    mouse(p, Frame(540, 930, 0.95, -6, flip=-1), "4 -96, 50 -130, 70 -190")
    mouse(p, Frame(110, 1170, 0.85, 10), "4 -96, 50 -110, 80 -140")


def draw() -> Print:
    p = Print("indigo", light=(1, -1))
    cell(p)
    door(p)
    daylight(p)
    golden_key(p)
    gang(p)
    return p
