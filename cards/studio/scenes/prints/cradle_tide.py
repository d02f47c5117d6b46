"""The sea goes as the cradle goes, and the cradle goes as the cat pleases."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    around,
    beam,
    below,
    carve,
    cumulus,
    disc,
    eye,
    flow,
    fur,
    glow,
    gouges,
    heading,
    model,
    part,
    planks,
    radiate,
    scales,
    shadow,
    shaggy,
    shape,
    slope,
    stroke,
    tube,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, head

CARD = Card(
    description=(
        "In an attic a cat's paw rocks a cradle with a sleeping baby, and the whole moonlit sea "
        "outside the round window tilts with it, whales and all."
    ),
    hero="object",
    mood="eerie",
    light="night",
    viewpoint="level",
    indoors=True,
    motifs=("moon", "child"),
    props=("cradle", "whale"),
    themes=("sleep", "power"),
)

TILT = -22
SEA = Frame(430, 420, 1, TILT)
CRADLE = Frame(330, 940, 1.12, TILT)


def attic(p: Print) -> None:
    planks(p, Plane("-20 0, 820 0, 820 1000, -20 1000"), "#34487c", 9, 0.2)
    planks(p, Plane("-40 980, 840 980, 1200 1220, -400 1220"), "#4c6890", 10)
    for path in ("-40 260, 260 -40", "840 200, 620 -40"):
        carve(p, tube(path, 90), "#7898c0", flow(path), shine=0.5, length=120)


def whale(p: Print, at: Frame) -> None:
    p.cut(at.stroke("-44 -60, -48 -100, -72 -112; -44 -60, -38 -104, -16 -114", (3, 9, 4)))
    body = at.shape(
        "-96 10, -88 -44, -36 -62, 24 -30, 62 -26, 74 -60!, 50 -90!, 82 -78!, 114 -92!, "
        "92 -56!, 80 0, 30 24"
    )
    part(p, body, 2)
    carve(p, body, "#98c8d8", heading(at.angle), shine=0.6)
    eye(p, at.frame(-50, -32, 0.5), "#e6b450", (-0.6, 0.6), 0)
    p.cut(at.stroke("-92 -16, -60 -10, -34 -16", 3))


def view(p: Print) -> None:
    at = SEA
    p.lay(whole(), Graded("#1c2c60 #4878a8 #b8e0d0", slope(*at.at(0, -330), *at.at(0, 0))))
    glow(p, 330, 230, 150, "#f8f4d0", rings=True)
    p.lay(disc(330, 230, 48), "#fcf4c8", line=2)
    whale(p, at.frame(110, -4, 1.3, -8))
    whale(p, at.frame(-180, -2, 0.65, -14))
    for v, colours in ((0, "#78c8b8 #388890"), (80, "#58b0a8 #28687c"), (170, "#409898 #184060")):
        crest = at([(u, v + 13 * (-1) ** n) for n, u in enumerate(range(-400 + v, 480, 60))])
        sea = below(crest, 760)
        p.lay(sea, Graded(colours, slope(*at.at(0, v), *at.at(0, v + 100))))
        p.cut(gouges(sea, flow([crest]), sea.lit(-10, -26) * 0.5 + 0.06, 9), depth=0.8)
        p.lay(cumulus(crest, (7,)))


def window(p: Print) -> None:
    glass = disc(430, 410, 300, wobble=0.004)
    with p.only(glass):
        view(p)
    rim = glass.grown(30) - glass
    model(p, rim, "#b8a888", around(430, 410), tone=0.12)
    beam(p, "250 690, 600 690, 680 1180, 40 1180", "#b8e0d8", 0.55)


def cradle(p: Print) -> None:
    at = CRADLE
    shadow(p, disc(380, 1130, 240, 30))
    model(
        p,
        at.tube("-210 96, -120 150, 0 168, 120 150, 210 96", 22, 34, 22)
        | at.tube("-110 60, -120 146; 110 60, 120 146", 30),
        "#c89050",
    )
    model(
        p,
        at.shape("-200 -20!, -206 -130, -140 -204, -50 -210!, -50 -20!"),
        "#c89050",
        radiate(*at.at(-50, -20)),
        tone=0.15,
    )
    model(p, at.disc(-90, -60, 80, 60), "", shade=0.5)
    baby = head(
        *at.at(-70, -84),
        108,
        Person("toddler", "robe", "short", "round", "button"),
        "sleep",
        tilt=-56,
    )
    print_person(p, baby, skin="golden", hair="#805030")
    quilt = at.shape("-40 -20!, -20 -76, 70 -96, 170 -60, 190 -20!")
    model(p, quilt, "#68c0b0")
    scales(p, quilt.shrunk(4), 26, TILT - 90, "indigo .9")
    side = at.shape("-216 -40!, 0 -24, 216 -50!, 170 84!, -170 84!")
    wood(p, side, "#e8b868", TILT, line=5)
    p.lay(
        at.tube("0 4, 0 62; -18 18, 18 18; -32 42, -20 60, 0 66, 20 60, 32 42", 8)
        | at.disc(0, 0, 9),
        key=1,
    )


def cat(p: Print) -> None:
    coat = "#f0c070"
    body = shape("680 900, 770 860, 850 960, 850 1170!, 660 1166!, 650 1040")
    fur(p, body, coat, heading(100, 10))
    p.ink(gouges(body, heading(10, 14), 0.34, 26, 60), tan=1.3, key=0.3)
    fur(p, tube("760 1160, 640 1166, 570 1140", 36, 30), coat, length=16)
    arm = tube("700 980, 630 950, 580 860, 548 808", 70, 50, 46, 48)
    fur(p, arm, coat, flow("700 980, 630 950, 548 808"), length=18)
    p.ink(stroke("530 796, 544 818; 548 786, 560 810", 4), key=1)
    at = Frame(700, 850, 1, -10)
    fur(
        p,
        at.shape(
            "-76 10, -70 -40!, -70 -104!, -24 -62, 24 -62!, 70 -104!, 70 -40!, 76 10, 44 56, -44 56"
        ),
        coat,
        radiate(*at.at(0, 20)),
        length=16,
        tone=0.04,
    )
    p.lay(shaggy(at.disc(0, 24, 44, 26), radiate(*at.at(0, 20)), 10))
    for side in (-1, 1):
        eye(p, at.frame(side * 32, -8, 1.1, side * -12), "#88d8b0", (0, 0), 0.4)
        p.ink(
            at.stroke(
                f"0 22, {side * 10} 38, {side * 28} 32; {side * 36} 22, {side * 110} 12; "
                f"{side * 36} 30, {side * 106} 42",
                3.6,
            ),
            key=1,
        )
    p.ink(at.poly("-10 14, 10 14, 0 26"), key=1)


def draw() -> Print:
    p = Print("indigo", light=(0.3, -1), sky="#78ccc4")
    attic(p)
    window(p)
    cradle(p)
    cat(p)
    return p
