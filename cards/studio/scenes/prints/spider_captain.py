"""A spider has rigged the wreck, and it is under way again."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Point,
    Print,
    between,
    carve,
    curve,
    eye,
    flow,
    fur,
    model,
    part,
    pieces,
    polar,
    poly,
    radiate,
    rect,
    ring,
    sky,
    sometimes,
    stroke,
    water,
    wave,
)

CARD = Card(
    description=(
        "A wrecked ship sails again at dawn under dewy cobweb sails, with a big spider in a "
        "captain's hat at the wheel and flies at the oars."
    ),
    hero="animal",
    mood="triumphant",
    light="pale",
    viewpoint="below",
    props=("ship",),
    themes=("journey", "making"),
)

SHIP = Frame(400, 930, 1, -9)
DAWN = "#f8c0b8"


def dawn(p: Print) -> None:
    sky(p, "#8888b8 #d8a0b8 #f8c8b8 #fcecc0", 1000, radiate(760, 980), 0.12)
    water(p, rect(0, 980, 800, 1200), "#f0c8c0 #8888b8")


def web(p: Print, corners: str, hub: Point) -> None:
    outline = SHIP(corners, True)
    centre = np.array(SHIP.at(*hub))
    sail = poly(outline)
    p.lay(sail, "#403868", amount=0.62)
    rim = outline[:: len(outline) // 13]
    threads = [np.linspace(centre, end, 8) for end in rim]
    dew = []
    for share in np.arange(0.16, 1.01, 0.14):
        knots = centre + (rim - centre) * share
        for a, b in zip(knots, np.roll(knots, -1, 0), strict=True):
            sag = centre + ((a + b) / 2 - centre) * 0.9
            threads.append(curve([tuple(a), tuple(sag), tuple(b)]))
            if sometimes(0.22):
                dew.append(ring(sag[0], sag[1] + 3, between(4, 8)))
    p.lay(stroke(threads, (4, 3.4, 4)))
    p.lay(pieces(dew), line=1.2)


def rigging(p: Print) -> None:
    carve(
        p, SHIP.tube("-10 0, -6 -860; 230 0, 236 -560; 330 -70, 420 -150", 24, 12), DAWN, shine=0.6
    )
    web(p, "-170 -790!, 170 -790!, 226 -680, 200 -560!, 20 -590, -170 -560!, -130 -680", (40, -680))
    web(p, "-230 -530!, 200 -530!, 260 -380, 220 -200!, 0 -240, -200 -220!, -170 -380", (30, -380))
    web(p, "240 -540!, 350 -380, 410 -160!, 250 -150!, 270 -340", (310, -290))
    carve(p, SHIP.tube("-190 -792, 190 -792; -250 -532, 220 -532", 14), DAWN, shine=0.5)


def spider(p: Print) -> None:
    at = Frame(170, 770, 1.05, -6)
    legs = at.tube(
        "20 0, 80 -70!, 150 -40; 30 10, 100 -10!, 150 50; 20 20, 70 70!, 80 150; 0 30, "
        "20 100!, 10 160; -10 20, -60 90!, -50 170; -20 10, -110 60!, -110 170; -10 -10, "
        "-90 -110!, -130 -60; 10 -20, 90 -130!, 130 -190",
        17,
        12,
        6,
    )
    part(p, legs, 3)
    carve(p, legs, DAWN, shine=0.5)
    fur(p, at.disc(-60, 20, 72, 62), DAWN, dark=True, length=18)
    part(p, at.disc(26, -24, 56), 4)
    fur(p, at.disc(26, -24, 52), DAWN, radiate(*at.at(30, -20)), dark=True, length=14, tone=0)
    for u in (14, 54):
        eye(p, at.frame(u, -32, 0.9), "#f0c050", (0.9, -0.2), 0.1)
    p.cut(at.stroke("10 -2, 36 10, 62 -4", 6))
    hat = at.shape("-66 -60!, -30 -90, 0 -136, 44 -134, 70 -94, 112 -70!, 24 -70")
    model(p, hat, "#e86880", line=4)
    p.lay(at.disc(22, -102, 11), "#fce890", line=2)
    helm = at.frame(170, 30)
    spokes = helm.tube([[(0, 0), polar(0, 0, 74, turn)] for turn in range(0, 360, 45)], 9)
    model(
        p,
        helm.tube("0 0, 0 120", 20) | spokes | (helm.disc(0, 0, 56) - helm.disc(0, 0, 41)),
        "#f0c878",
        line=2.6,
    )


def fly(p: Print, at: Frame) -> None:
    p.lay(at.disc(0, 0, 34), "#fce8c0", line=4)
    p.lay(at.shape("-4 -4!, -44 -40, -20 -46; -2 -6!, -14 -52, 8 -46"), "#e0f0f0", line=2)
    p.lay(at.disc(-4, 10, 17, 20) | at.disc(10, -10, 14), key=1)
    p.lay(at.disc(8, -14, 7) | at.disc(21, -12, 6), "#f07888", line=1.4)
    p.lay(
        at.tube("14 10, -70 130", 8) | at.stroke("-60 116, -96 168", (10, 26, 20)),
        "#f0c878",
        line=2,
    )


def hull(p: Print) -> None:
    at = SHIP
    planking = at.shape(
        "-400 -20!, -100 -10, 120 -20!, 140 10!, 170 -30!, 190 0!, 220 -40!, 360 -100!, "
        "320 60, 230 180!, -400 180!"
    )
    carve(
        p,
        planking,
        "#c8a8c0",
        flow([at("-400 0, 100 0, 350 -90"), at("-400 170, 200 150, 310 60")]),
        tone=0.12,
        gap=11,
        length=170,
        shine=0.5,
    )
    p.lay(at.poly("200 50, 250 20, 240 50, 290 40, 250 80, 262 110, 214 96"), DAWN, line=2)
    p.lay(
        stroke(
            [
                at(f"{u} -14, {u + 6} 20, {u - 4} {between(40, 80)}")
                for u in (-340, -320, -120, 60, 80, 300)
            ],
            (14, 10, 1),
        ),
        "#90c8a0",
        line=1.4,
    )
    wave(
        p, "-20 1130, 200 1120, 420 1090, 640 1050, 720 1010, 820 1070", "#c8b8d8 #686898", 160, 16
    )
    for u in (-230, -70, 90):
        fly(p, at.frame(u, 66, 1.05))


def draw() -> Print:
    p = Print("blossom", light=(1, -0.4), key="#241c30")
    dawn(p)
    rigging(p)
    spider(p)
    hull(p)
    return p
