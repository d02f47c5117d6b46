"""The old pike wears every hook that missed him. There is room for one more."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    Shape,
    around,
    between,
    carve,
    contours,
    disc,
    distance,
    eye,
    flow,
    fur,
    glow,
    gouges,
    halo,
    heading,
    jitter,
    lerp,
    model,
    noise,
    part,
    pieces,
    radiate,
    rect,
    ring,
    scales,
    scatter,
    shape,
    slope,
    stroke,
    tube,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "An old pike in an admiral's hat, hung with hooks and lures like medals, "
        "eyes a small worm on "
        "a new hook while minnows parade in ranks below."
    ),
    hero="animal",
    mood="triumphant",
    light="day",
    viewpoint="below",
    props=("hook",),
    themes=("pride", "hunger"),
)

PIKE = Frame(370, 560, 1.08, -24)
GOLD = "#f8d040"


def lake(p: Print) -> None:
    p.lay(
        whole(), Graded("#f4f0c0 #a8d498 #489878 #1c5058 #102c30", distance(620, 60) * (1 / 1300))
    )
    p.cut(
        gouges(rect(0, 0, 800, 420), around(620, -60), halo(620, 0, 520) * 0.5, 12, 80), depth=0.8
    )
    p.cut(
        gouges(
            whole(),
            radiate(660, -200),
            noise(500, 50, 110) * 0.3 + wipe(0, 200, 0, 1100, 0.14, 0),
            10,
            170,
        ),
        depth=0.35,
    )
    carve(p, tube("430 80, 300 170; 600 110, 660 200", 10, 10, 26), "#68ac68", shine=0.3)
    carve(
        p,
        shape("330 10!, 440 110, 600 130, 740 80!, 640 -10, 480 -30"),
        "#68ac68",
        heading(8),
        shine=0.4,
        length=120,
    )
    for x in (20, 60, 110, 700, 750, 780):
        top = between(660, 900)
        weed = [(x + 22 * np.sin(n * 1.7 + x), lerp(1220, top, n / 5)) for n in range(6)]
        carve(p, stroke([weed], (30, 36, 24, 2)), "#68ac68", shine=0.7)


def pike(p: Print) -> None:
    at = PIKE
    for fin, root in (
        ("-330 -70!, -330 -190, -220 -200!, -170 -100!", (-240, 0)),
        ("-300 100!, -320 220, -230 240!, -180 120!", (-220, 40)),
    ):
        model(p, at.shape(fin), "#c0a048", radiate(*at.at(*root)), tone=0.35, length=100, gap=10)
    p.lay(at.poly("110 10, 300 -20, 310 30, 120 50"), "key .9")
    p.lay(
        at.poly(
            [
                [
                    (u - 6, 40 - (u - 130) * 0.12),
                    (u + 2, 10 - (u - 130) * 0.12),
                    (u + 7, 38 - (u - 130) * 0.12),
                ]
                for u in range(150, 310, 22)
            ]
        ),
        line=1.2,
    )
    body = at.shape(
        "-520 -20!, -300 -100, -80 -136, 80 -124, 170 -84, 290 -54, 312 -30!, 220 -8, "
        "108 26!, 200 34, 300 14, 328 -6!, 326 40, 220 84, 80 130, -80 166, -300 130, "
        "-520 70!"
    )
    along = flow([at("-500 -20, -80 -120, 300 -40"), at("-500 70, -80 160, 320 30")])
    part(p, body, 3, "#e0f0b8")
    model(
        p,
        body,
        Graded("#18402c #488848 #c8d070 #f8f0c0", slope(*at.at(0, -130), *at.at(0, 150))),
        along,
        line=4.5,
        shade=0.6,
        length=80,
    )
    flank = body & at.poly("-600 -200, 10 -200, -10 200, -600 200")
    scales(p, flank, 24, 156, "key .6")
    p.lay(
        pieces(at(ring(x, y, 12, 5)) for x, y in scatter(44, -420, -116, 0, -30)) & body.shrunk(6),
        "#e8e890",
    )
    p.ink(
        at.stroke("30 -100, -6 -20, 6 70, 50 130; 66 -50, 44 10, 60 76; 110 24, 90 40, 88 62", 8),
        key=1,
    )
    p.lay(at.stroke("200 -70, 226 -24; 202 -44, 224 -54; 208 -32, 230 -42", 4), "#f0f0c0")
    p.lay(at.disc(134, -52, 38, 32), "#c8d070", line=3)
    eye(p, at.frame(134, -52, 1.6, 14), GOLD, (0.9, 0.3), 0.3)
    p.lay(at.stroke("84 -92, 130 -90, 178 -66", (6, 20, 6)), "#f4f0da", line=2)


def hook(at: Frame) -> Shape:
    return (
        at.stroke("0 0, 0 40, -8 66, -30 66, -36 36", (6, 7, 7, 2))
        | at.poly("-37 30, -38 52, -24 50")
        | at.disc(0, 0, 7)
    )


def regalia(p: Print) -> None:
    at = PIKE.frame(-50, -112, 1, 6)
    p.lay(at.tube([[(u, 0), (u * 1.15, 62)] for u in range(-54, 55, 13)], 11), GOLD, line=2)
    model(p, at.disc(0, -6, 68, 24), GOLD)
    hat = PIKE.frame(84, -112, 1, 6)
    brim = hat.shape("-140 14!, -84 -36, -40 -104, 30 -108, 76 -44, 134 10!, 0 -6")
    fur(p, hat.shape("0 -90!, -20 -160, -100 -180!, -60 -130"), "", heading(30), tone=0)
    p.lay(brim.grown(6), GOLD, line=2.4)
    carve(p, brim, "#68ac68", shine=0.5)
    model(p, hat.disc(0, -54, 20), "#d84838", line=2)
    ribbons = ("#d84838", "#f4f0da", "#3c7c98")
    for index, (u, v) in enumerate((u, v) for v in (84, -16) for u in (-300, -232, -164, -96, -28)):
        medal = Frame(*PIKE.at(u, v), 1.05, jitter(6))
        pin = medal.poly("-22 0, 22 0, 22 30, 0 44, -22 30")
        p.lay(pin, ribbons[index % 3], line=2.6)
        p.lay(pin.shrunk(2) & medal.rect(-6, 0, 6, 44), ribbons[(index + 1) % 3])
        if index % 2:
            p.lay(hook(medal.frame(4, 44, 0.8)).grown(2.5), GOLD, line=2)
        else:
            p.lay(
                (hook(medal.frame(0, 70, 0.55)) | hook(Frame(*medal.at(0, 70), 0.58, 0, -1))).grown(
                    1.6
                ),
                line=1.4,
            )
            model(p, medal.shape("0 40, 16 70, 0 90, -16 70"), GOLD, line=2.4, shade=0.5)


def bait(p: Print) -> None:
    glow(p, 712, 580, 84, "#fcf8c8")
    p.ink(stroke("700 96, 736 300, 738 530", (2.6, 2.6)) | hook(Frame(738, 530, 1.15)), key=1)
    worm = tube("756 570, 724 562, 746 530, 722 512, 690 522, 680 494", 12, 17, 18).moved(0, 60)
    model(p, worm, "#f08878", contours(worm) * 1j, line=2.2, shade=0.6)
    p.ink(disc(677, 555, 2.4) | disc(686, 554, 2.4), key=1)


def parade(p: Print) -> None:
    for rank in range(4):
        for place in range(5):
            at = Frame(
                190 + place * 112 + rank * 22, 950 + rank * 72 - place * 44, 0.8 + rank * 0.08, -20
            )
            minnow = at.shape(
                "50 0, 20 -15, 0 -15!, -8 -26!, -14 -12!, -32 -4!, -54 -18!, -48 0!, "
                "-54 16!, -32 4!, 14 15"
            )
            p.lay(minnow, Graded("#70a8a0 #fcf8e0", slope(*at.at(0, -14), *at.at(0, 6))), line=2.2)
            p.ink(at.disc(34, -3, 3.6) | at.stroke("22 -10, 18 0, 22 10; 12 0, -30 0", 2.6), key=1)
            p.lay(at.poly("22 -13, 22 -36, 38 -34, 37 -10"), "#d84838", line=2)


def draw() -> Print:
    p = Print("forest", light=(0.4, -1), red="#e85848")
    lake(p)
    pike(p)
    regalia(p)
    bait(p)
    parade(p)
    return p
