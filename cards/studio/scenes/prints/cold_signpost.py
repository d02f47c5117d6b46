"""It is too cold to point. The roads have come in to sleep, and the traveller can wait till
spring.
"""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    between,
    chips,
    cumulus,
    curve,
    disc,
    eye,
    fir,
    flow,
    glow,
    gouges,
    heading,
    hills,
    jitter,
    model,
    part,
    pieces,
    polar,
    rect,
    shadow,
    shape,
    sky,
    spaced,
    stars,
    stroke,
    tapered,
    tube,
    union,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "On a snowy night a shivering signpost hugs itself with its pointing arms while the "
        "roads coil up at its foot, and a traveller with a lantern offers it a scarf."
    ),
    hero="object",
    mood="lonely",
    light="night",
    viewpoint="level",
    motifs=("stars",),
    props=("signpost", "lantern"),
    themes=("choice", "sleep"),
)

FACE = Frame(370, 330, 1, 16)
SNOW_SHADE = "#6880b8"


def night(p: Print) -> None:
    sky(p, "#101838 #283870 #7890c0", 760, heading(20, 14), 0.2)
    p.cut(stars(20, 420, 20, 780, 300, 8))
    p.ink(
        union([fir(x, 780, 150 + abs(x - 520) * 0.75 + jitter(30)) for x in range(-10, 840, 64)]),
        key=1,
    )
    snow = hills(p, "-20 720, 300 770, 600 750, 820 780", "#b8c8e0 #f8f8f0", 200)
    p.ink(gouges(snow, heading(8, 14), wipe(600, 900, 0, 1100, 0.02, 0.26), 11, 90), SNOW_SHADE)
    glow(p, 700, 960, 170, "#f8c860")


def road(p: Print, lead: str, at: Frame) -> None:
    """A road that has come in from the distance and curled up like a cat."""
    shadow(p, at.disc(0, 30, 160, 44))
    tracks = (
        (curve(lead), (4, 26, 50)),
        (at("-120 -10, -90 36, 20 46, 120 16, 110 -26"), (54, 54)),
        (at("110 -26, 20 -52, -80 -44, -60 -6, 40 -4"), (52, 52)),
    )
    for track, widths in tracks:
        p.lay(tube([track], *widths), "#485070", line=3.5)
        p.cut(
            union(
                [
                    Frame(x, y, 1, angle).stroke("-11 0, 11 0", (6, 6))
                    for x, y, angle in spaced(track, 8)
                ]
            )
        )
    model(p, at.disc(56, -12, 52, 36), "#687090")
    p.cut(at.stroke("26 -18, 38 -8, 50 -18; 64 -18, 76 -8, 88 -18", 6))


def arm(p: Print, path: str, tip: Frame, colour: str) -> None:
    board = stroke(path, (64, 74, 70)) | tip.poly(
        "-8 -35, 30 -35, 30 -60, 116 0, 30 60, 30 35, -8 35"
    )
    part(p, board, 2.5)
    p.lay(
        pieces(
            [
                tapered([(x, y), (x + 2, y + between(70, 116))], (24, 1))
                for x, y, _ in spaced(path, 12)[5:]
            ]
        ),
        "#d8ecf8",
        line=2,
    )
    model(p, board, colour, flow(path), length=130, tone=0.08, line=4.5, shade=0.5)


def face(p: Print) -> None:
    at = FACE
    board = at.poly(
        "-150 -170, 170 -170, 170 -196, 270 -130, 170 -66, 170 -92, -150 -92, -116 -130"
    )
    for u in range(120, 230, 26):
        p.lay(
            pieces(
                [tapered([at.at(u, -110), polar(*at.at(u, -110), between(80, 130), 90)], (24, 1))]
            ),
            "#d8ecf8",
            line=2,
        )
    wood(p, board, "#e8c060", 16, line=4.5)
    model(
        p, cumulus(at("-140 -180, 0 -190, 160 -182"), (16, 28, 16)), "", hatch=SNOW_SHADE, shade=0.5
    )
    for u in (-40, 42):
        eye(p, at.frame(u, -14, 1.55, u * 0.25), "#5878b8", (0.9, 0.8), 0.3)
    p.ink(at.stroke("-74 -40, -18 -64; 76 -40, 22 -64", 10), key=1)
    p.lay(at.shape("-50 80, 0 70, 50 80, 46 114, 0 108, -46 114"), "", line=4)
    p.ink(
        at.stroke("-48 96, 0 90, 48 96; -26 76, -26 110; 0 72, 0 108; 26 76, 26 110", (3, 3)), key=1
    )
    model(p, at.tube("6 14, 66 40", 34, 48), "#e04838")
    p.lay(pieces([tapered([at.at(72, 58), at.at(96, 150)], (20, 1))]), "#d8ecf8", line=2)
    p.cut(
        at.stroke(
            "-116 -30, -132 14, -116 60; -146 -16, -160 20, -146 54; 128 -50, 144 -10, "
            "132 26; 158 -40, 172 -8, 162 22",
            8,
        )
    )


def signpost(p: Print) -> None:
    spine = "230 1010, 270 860, 216 690, 290 480, 400 230"
    post = stroke(spine, (120, 116, 140, 176, 190))
    part(p, post, 3)
    model(p, post, "#c09058", flow(spine, 6), length=180, tone=0.16, line=5)
    face(p)
    model(p, shape("110 1030, 180 976, 300 980, 370 1036"), "", hatch=SNOW_SHADE, line=0)
    arm(p, "300 660, 410 690, 380 770, 220 760", Frame(220, 760, 1, 10, flip=-1), "#f0e4c8")
    arm(p, "240 480, 110 520, 140 610, 330 590", Frame(330, 590, 1, -16), "#e8c060")


def traveller(p: Print) -> None:
    person = Person("slim", "coat", "braid", "heart", "snub", hat="beanie", footwear="boots")
    she = figure(
        690,
        1150,
        560,
        person,
        "tiptoe",
        "tender",
        facing=-1,
        far_hand=(540, 690),
        far_arm_in_front=True,
        near_hand=(730, 900),
        gaze=(-1, -1),
        nod=-18,
        lean=-6,
        wind=(0.7, 0),
    )
    print_person(p, she, skin="golden", hair="#201820", top="#283868", hat="#d84030", halo=2.5)
    x, y = she.far_hand
    for u, v, bend in ((-50, 200, -44), (0, 160, -8)):
        drape = f"{x} {y - 6}, {x + bend} {y + 80}, {x + u} {y + v}"
        tassels = [
            [(x + u + n, y + v - 4), (x + u + n - 4, y + v + 34)] for n in range(-20, 21, 10)
        ]
        p.lay(stroke(tassels, (8, 5)), "#e04838", line=1.4)
        scarf = stroke(drape, (30, 50, 54))
        model(p, scarf, "#e04838", heading(0), tone=0.1)
        p.lay(scarf.shrunk(3) & rect(0, y + v - 44, 800, y + v - 26), "#f8e8c8")
    at = Frame(she.near_hand[0], she.near_hand[1] + 56, 1.2)
    p.lay(at.poly("-22 -22, 22 -22, 26 34, -26 34"), "#ffe070", line=5)
    p.ink(at.poly("-26 -20, 0 -46, 26 -20") | at.rect(-2, -20, 2, 34), key=1)


def draw() -> Print:
    p = Print("winter", light=(1, 0.2), ice="#4868b0")
    night(p)
    road(p, "580 760, 470 820, 500 880, 360 930, 350 990", Frame(440, 1000, 0.75))
    signpost(p)
    road(p, "70 734, 30 820, 110 900, 50 1000, 70 1100", Frame(200, 1110, 1.1))
    traveller(p)
    p.cut(chips(150, 0, 0, 800, 800, 5) - disc(370, 330, 120))
    return p
