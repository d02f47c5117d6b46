"""The boots have come home. Their shadow has not, and a slipper is taking no chances."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    below,
    bricks,
    carve,
    eye,
    fade,
    flow,
    frayed,
    fur,
    gouges,
    grass,
    heading,
    model,
    noise,
    points,
    poly,
    profile_head,
    radiate,
    shape,
    sky,
    stroke,
    tree,
    tube,
    union,
)

CARD = Card(
    description=(
        "Two old boots on a doorstep cast the long shadow of a wanderer striding over the hills "
        "with stick and bundle, while a slipper holds on to one lace."
    ),
    hero="object",
    mood="lonely",
    light="dusk",
    viewpoint="above",
    props=("boots",),
    themes=("journey", "memory"),
)


def downs(p: Print) -> None:
    sky(p, "#8878b0 #e8a890 #fcd898", 170)
    for skyline, colours in (
        ("-20 150, 200 100, 480 140, 820 90", "#a888b0 #f0c098"),
        ("-20 200, 260 220, 560 160, 820 200", "#e8a470 #fcd898"),
        ("-20 360, 200 320, 520 380, 820 330", "#eca868 #fce0a4"),
        ("-20 540, 300 580, 620 520, 820 550", "#f0b070 #fce4b0"),
    ):
        land = below(skyline)
        top = float(points(skyline)[:, 1].min())
        p.lay(land, fade(colours, top, top + 170))
        p.ink(
            gouges(
                land, flow(skyline, 8), land.lit(0, -70) * 0.4 + noise(160, 40) * 0.15 + 0.04, 8, 60
            ),
            clay=0.55,
            violet=0.12,
        )
    road = stroke("330 950, 480 760, 300 560, 330 400, 620 290, 700 176", (260, 150, 90, 54, 28, 8))
    p.lay(frayed(road, heading(-10), 5), "#fdf0cc", amount=0.85)
    for x, y, height in ((90, 350, 110), (150, 336, 70), (90, 600, 150), (260, 226, 50)):
        p.ink(stroke([[(x, y), (x + height * 0.8, y - height * 0.5)]], height / 3), violet=0.6)
        tree(p, x, y, height, "#80a088")


def wanderer(p: Print) -> None:
    at = Frame(560, 270, 0.95, 6)
    silhouette = union(
        [
            profile_head(at),
            at.shape("-84 -10!, -44 -36!, -34 -84, 24 -88, 36 -42!, 90 -40!, 0 -16"),
            at.shape("-10 30, 40 30!, 56 84!, 10 70"),
            shape(
                "520 320, 570 340, 566 440, 530 560, 540 660!, 440 650, 350 670!, 290 610!, "
                "390 520, 450 380"
            ),
            tube("420 620, 320 770, 170 1000; 490 620, 530 740!, 390 960", 76, 54, 66),
            tube("530 380, 600 470!, 686 440", 52, 36, 30),
            tube("700 380, 640 770; 620 400, 350 260", 11),
            shape("366 276!, 404 340, 380 396, 310 392, 304 332"),
            poly("366 284, 330 232, 364 244, 398 230"),
        ]
    )
    p.lay(silhouette, fade("#74609c #403060", 200, 900))
    p.ink(gouges(silhouette, heading(-8, 14, 200), 0.3, 8, 70), key=0.7)


def doorstep(p: Print) -> None:
    step = poly("-20 900, 620 930, 820 1220, -20 1220")
    bricks(
        p,
        step,
        "#e8b888",
        (0.34, 0.5),
        mortar="#604058",
        plane=Plane("-20 900, 620 930, 830 1230, -140 1230"),
        joint=6,
    )
    p.outline(step, 5)
    grass(p, poly("620 900, 820 880, 820 1150"), "#68887c", 0.3, 44)
    p.lay(stroke("170 1130, 230 910; 400 1050, 430 900", (170, 60)), "#403060")


def boot(p: Print, at: Frame) -> None:
    leather = "#a85c30"
    carve(
        p,
        at.shape("-84 -16!, 40 -10, 170 -26!, 166 4, 60 18, -10 8!, -14 22!, -82 20!"),
        "#f2cb84",
        shine=0.5,
    )
    upper = at.shape(
        "-84 -220!, -10 -206, 50 -226!, 44 -140, 76 -92, 144 -76, 170 -24!, 50 -4, "
        "-84 -10!, -88 -70, -70 -130"
    )
    model(
        p,
        upper,
        leather,
        flow([at("-70 -150, -10 -130, 44 -150"), at("-80 -30, 40 -30, 160 -46")], 10),
        line=4.5,
        tone=0.08,
    )
    p.lay(at.disc(-17, -222, 66, 19), key=1)
    model(p, at.disc(-17, -222, 70, 23) - at.disc(-17, -223, 58, 13), "#e0a060", line=2.4)
    p.ink(
        at.stroke(
            "110 -84, 96 -50, 104 -12; 8 -200, 6 -130, 40 -74, 10 -30, -30 -8; -74 -120, "
            "-44 -110, -20 -116; -78 -96, -50 -90",
            5,
        ),
        key=1,
    )
    for u, v in ((18, -184), (16, -156), (22, -128), (36, -104), (56, -86)):
        p.lay(at.tube(f"{u} {v}, {u + 32} {v - 14}", 8), "#fce8b8", line=1.6)


def slipper(p: Print) -> None:
    at = Frame(630, 1130, 1.05, -6, -1)
    model(p, at.shape("-110 0, -90 -26, 0 -24, 90 -10, 90 26, -20 28"), "#fce8c8", line=3.4)
    toe = at.shape("-14 -52!, 50 -46, 104 -6, 84 22, -14 22!, -4 -14")
    model(p, toe, "#48b8b0", line=3.4)
    p.lay(
        gouges(toe.shrunk(4), heading(40), 0.25, 16)
        | gouges(toe.shrunk(4), heading(130), 0.25, 16),
        "#c8f0e0",
    )
    p.lay(tube("396 900, 470 980, 530 1080, 548 1116, 500 1150, 470 1140", 9), "#fce8b8", line=2)
    fur(p, at.disc(64, -48, 24), "", radiate(*at.at(64, -48)), length=14)
    eye(p, at.frame(56, -8, 0.7), "#8672ac", (0.6, -0.8), 0.1)


def draw() -> Print:
    p = Print("desert", light=(-1, 0.2))
    downs(p)
    doorstep(p)
    wanderer(p)
    boot(p, Frame(372, 1060, 0.92, -6))
    boot(p, Frame(160, 1140, 1.05, -2))
    slipper(p)
    return p
