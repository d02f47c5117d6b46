"""The light that comes through the keyhole is the right shape. It only needs lifting."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    around,
    below,
    bricks,
    carve,
    disc,
    distance,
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
    star,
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

KEY = Frame(610, 300, 1, 126)
SUNLIGHT = "#fff0a8"


def cell(p: Print) -> None:
    bricks(
        p,
        whole(),
        "#303c64",
        (0.3, 0.085),
        mortar="key 1",
        joint=6,
        plane=Plane("-20 -20, 420 -20, 420 1100, -20 1300"),
    )
    p.shade(whole(), wipe(400, 600, 0, 100, 0.3, 0.8))
    ground = below("-20 1040, 360 930!, 820 1010")
    p.lay(ground, fade("#485880 #202848", 930, 1200), line=4)
    p.lay(gouges(ground, heading(-4), halo(300, 1090, 460) * 0.9, 9, 110), "#f0cc68")


def door(p: Print) -> None:
    planks(p, Plane("360 -20, 830 -20, 830 1010, 360 930"), "#343450", 4, 0.5)
    carve(p, poly("352 770, 820 820, 820 910, 352 836"), "#8898c0", heading(6), shine=0.5)
    plate = shape(
        "620 90!, 690 150, 764 170!, 744 330, 770 490!, 690 510, 620 580!, 550 510, "
        "470 490!, 496 330, 476 170!, 550 150"
    )
    part(p, plate, 4, "#8898c0")
    carve(p, plate, "#c8b070", around(620, 330), shine=0.6)


def sunbeam(p: Print) -> None:
    """The rays leave the keyhole loose, and close up into a key as they fall."""
    at, rays = KEY, radiate(*KEY.at(-160, 0))
    fan = at.poly("-20 -50, 900 -330, 900 300, -20 50")
    p.lay(
        gouges(fan, rays, fan.soft(30) * wipe(610, 300, 100, 1000, 0.34, 0.04), 11, 260), "#d8b860"
    )
    x, y = at.at(640, 0)
    p.lay(poly(star(x, y, 215, 18)) - disc(x, y, 80), "#f8c840")
    bow = disc(x, y, 142) - disc(x, y, 78)
    teeth = at.poly("170 0, 170 -170, 222 -170, 222 -112, 262 -112, 262 -170, 316 -170, 316 0")
    light = union(
        [bow, teeth, at.poly("0 -24, 530 -42, 530 42, 0 24"), at.tube("460 -54, 460 54", 30)]
    )
    p.lay(gouges(light.grown(34), rays, light.soft(16) * 1.5, 8, 90), "#f8c840")
    p.lay(light, Graded(f"#fffdf0 {SUNLIGHT} #fcd858", distance(610, 300) * (1 / 800)))
    p.cut(gouges(light, rays, 0.35, 9, 200))
    hole = disc(620, 262, 62) | poly("596 290, 644 290, 676 440, 564 440")
    p.lay(hole, fade("#88c0ec #f8f8e8", 200, 380), line=3)
    glow(p, 616, 276, 60, SUNLIGHT)
    p.lay(poly(star(616, 274, 54, 12)) | disc(616, 274, 30), "#fcd040")
    p.lay(at.stroke("20 -14, 240 -24; 20 0, 300 0; 20 14, 220 24", (4, 14, 8)))


def mouse(p: Print, at: Frame, arms: str, dazzled: bool = False) -> None:
    p.lay(
        at.stroke("-30 -20, -80 -6, -110 -40, -96 -76", (9, 6, 2))
        | at.tube("-16 -16, -44 6, -24 8; 14 -16, 30 6, 50 6", 9),
        "#e8b8a0",
        line=2,
    )
    body = at.shape("-40 -20, -38 -80, -8 -120, 26 -100, 38 -50, 20 -10") | at.shape(
        "-20 -124, 2 -158, 66 -172!, 44 -124, 14 -104"
    )
    part(p, body, 3, "key 1")
    p.lay(at.disc(6, -172, 18), "#a89078", line=3)
    fur(p, body, "#c8b8a0", heading(100), length=16)
    p.lay(at.disc(-22, -156, 25), "#c8b8a0", line=3)
    p.lay(at.disc(-21, -155, 15), "#e8a890")
    p.ink(
        at.disc(24, -146, 5)
        | at.disc(66, -172, 6)
        | at.stroke("52 -156, 84 -140; 50 -152, 70 -124", 2),
        key=1,
    )
    if dazzled:
        p.lay(at.disc(22, -146, 14) | at.disc(42, -164, 11) | at.tube("22 -146, -4 -146", 5), key=1)
        p.cut(at.stroke("15 -146, 24 -154", 4))
    p.lay(at.tube(arms, 16, 10), "#c8b8a0", line=2.5)


def gang(p: Print) -> None:
    rope(p, "420 640, 350 520!, 268 290!, 240 270, 212 296!, 170 580!, 120 720", 9, "#c8b080")
    p.lay(stroke("240 -10, 240 280", (8, 8)), "#a8b0c8", line=2)
    model(p, disc(240, 300, 34) - disc(240, 300, 9), "#c8b070")
    mouse(p, Frame(104, 690, 1.0, 0), "4 -96, 44 -100, 68 -120")
    mouse(p, Frame(470, 1030, 1.35, -8, flip=-1), "4 -96, 44 -130, 62 -186")
    mouse(p, Frame(90, 1190, 1.15, 8), "4 -96, 50 -120, 70 -170")
    mouse(p, Frame(690, 1190, 1.9, 6, flip=-1), "4 -96, 54 -92, 100 -112", dazzled=True)


def draw() -> Print:
    p = Print("indigo", light=(-0.4, -1))
    cell(p)
    door(p)
    sunbeam(p)
    gang(p)
    return p
