"""The river is leaving its bed, and has forgotten to take off the bridge."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Form,
    Frame,
    Plane,
    Print,
    beside,
    between,
    bricks,
    carve,
    cumulus,
    curve,
    eye,
    fade,
    flow,
    gouges,
    heading,
    hills,
    house,
    jitter,
    lerp,
    model,
    noise,
    pick,
    pieces,
    points,
    polar,
    radiate,
    ragged,
    shadow,
    sky,
    stroke,
    tree,
    tube,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "A winding river rears out of its bed as a giant eel, wearing a stone bridge as a "
        "collar and a mill wheel, while a frog waves a handkerchief from the dry mud."
    ),
    hero="place",
    mood="lonely",
    light="day",
    viewpoint="wide",
    props=("bridge",),
    themes=("leaving", "water"),
)

COURSE = (
    "300 196, 420 226, 440 262, 260 320, 130 430, 130 590, 250 760, 420 850, 570 790, 600 660, "
    "540 530, 540 420"
)


def country(p: Print) -> None:
    sky(p, "#a8c0c8 #f4e4b0", 200)
    hills(p, "-20 170, 140 110, 300 190, 480 120, 640 160, 820 100", "#7890a0 #d0d8c0", 110, 2)
    land = hills(p, "-20 210, 300 190, 820 220", "#dcd890 #b4b060 #8c9448", 900)
    colours = ("#e8d488", "#c4c470", "#dcc078", "#a8b468")
    plain = Plane("-500 205, 1300 205, 2400 1260, -1500 1260")
    for v in range(8):
        for u in range(3, 11):
            field = (
                plain.rect(u / 14 + v % 2 * 0.02, v / 8, (u + 1) / 14 + v % 2 * 0.02, (v + 1) / 8)
                & land
            )
            p.lay(field, pick(colours))
            p.ink(
                gouges(field, heading(pick((0, 30, -24, 70))), 0.06 + v * 0.012, 7 + v * 0.6, 60),
                sepia=0.5,
                verdigris=0.4,
            )
            p.ink(field.edge(2), verdigris=0.8, key=0.3)
    for x, y in (
        (560, 250),
        (600, 256),
        (130, 262),
        (90, 280),
        (330, 440),
        (372, 470),
        (740, 620),
        (730, 980),
    ):
        tree(p, x, y, 20 + y / 7, "#7c9450")
    house(p, Frame(320, 590, 0.62), "#f8ecd0", "#a87850", tall=60)


def dry_bed(p: Print) -> None:
    course = "130 560, 140 780, 150 940, 300 1070, 560 1130, 860 1240"
    bed = stroke(course, (100, 170, 250, 270, 280))
    carve(p, bed.grown(12).moved(0, -6), "#c0a060", heading(90), tone=0.2, length=16)
    plates = [
        ragged(
            Frame(x + row % 2 * 38, y)(points("0 -27, 34 -13, 34 13, 0 27, -34 13, -34 -13")), 4, 1
        )
        for row, y in enumerate(range(540, 1240, 47))
        for x in range(0, 840, 76)
    ]
    mud = pieces(plates) & bed
    p.lay(bed, "#8a6440")
    p.lay(mud, fade("#d0b078 #f8e4b0", 700, 1050))
    p.ink(gouges(mud, flow(course), bed.lit(30, -20) * 0.4 + 0.08), sepia=0.6)
    shadow(p, stroke("170 760, 330 930, 560 960, 760 880", (70, 110, 90, 30)), -10, 0.9)
    for x, y in ((44, 900), (60, 1190), (130, 1200), (740, 1100)):
        tips = [(x + jitter(50), y - between(90, 170)) for _ in range(6)]
        p.ink(
            stroke([[(x, y), (lerp(x, u, 0.3), (y + v) / 2), (u, v)] for u, v in tips], (7, 1))
            | tube([[(u, v), (u, v + 24)] for u, v in tips[:3]], 10),
            key=1,
        )
    boat = Frame(560, 1110, 1, 16)
    wood(p, boat.shape("-90 -30!, 0 -16, 90 -36!, 56 16, -60 18"), "#a87850", 16)


def eel(p: Print) -> None:
    line = curve(COURSE)
    body = stroke([line], (5, 22, 44, 76, 104, 132, 150, 156, 146, 140))
    at = Frame(560, 400, 1.1, -18)
    head = at.shape(
        "-96 70, -80 -20, -10 -66, 90 -54, 176 -10, 176 14!, 60 26!, 164 40!, 140 62, 60 84, 30 140"
    )
    along = flow([line, at("-60 20, 40 -20, 170 0")], 6)
    crest = beside(line[int(len(line) * 0.62) :], 0)
    p.lay(cumulus(beside(crest, -74), (4, 13, 18, 16, 20)), line=1.8)
    whole_eel = body | head
    facing = Form(whole_eel).facing(p.light)
    p.lay(whole_eel, fade("#b8d4dc #5c8cac #2c5478", 190, 640), line=3.5)
    p.ink(
        gouges(whole_eel, along, (0.3 - facing * 0.5) * wipe(0, 240, 0, 460, 0, 1), 9, 100), key=0.9
    )
    p.cut(gouges(whole_eel, along, facing * 0.3 + noise(90, 30) * 0.2 + 0.12, 9, 70), depth=0.9)
    p.lay(at.disc(62, -18, 30, 24), "#5c8cac")
    eye(p, at.frame(62, -18, 1.5), "#e8bc4c", (-0.8, 0.7), 0.35)
    p.cut(
        at.stroke("176 16, 70 26, 30 44", 6)
        | at.stroke("-20 10, -26 40, -12 70; -40 10, -46 40, -32 70", 5)
    )
    model(
        p,
        at.shape("-10 80!, 50 100, 96 160!, 30 150, 0 130"),
        "#a8ccd4",
        radiate(*at.at(-14, 76)),
        tone=0.25,
    )
    for x, y, turn in ((170, 630, 56), (290, 790, 40), (130, 480, 96)):
        fish = Frame(x, y, 0.8, turn)
        p.lay(
            fish.shape("40 0!, 10 -14, -24 -3!, -44 -14!, -40 14!, -24 3!, 10 14"),
            "#f0c858",
            line=2,
        )
        p.ink(fish.disc(24, -2, 3), key=1)
    for x, y in (
        (330, 910),
        (380, 950),
        (440, 960),
        (500, 930),
        (560, 900),
        (700, 520),
        (410, 1000),
    ):
        p.lay(Frame(x, y).shape("0 -24!, 9 4, 0 14, -9 4"), "#88b4d0", line=1.8)


def bridge(p: Print) -> None:
    at = Frame(596, 668, 1, -12)
    span = at.shape(
        "-168 -10!, -90 -40, 0 -56, 90 -40, 168 -10!, 164 110!, 92 112!, 70 40, 0 6, "
        "-70 40, -92 112!, -164 110!"
    )
    p.shade(span.moved(4, 16), 0.8)
    bricks(p, span, "#f0dcac", (36, 20))
    p.outline(span, 4)
    p.lay(at.tube("-174 -14, -90 -46, 0 -62, 90 -46, 174 -14", 16), "#faf0d4", line=3)
    p.ink(at.tube("120 -40, 120 -110", 5), key=1)
    p.lay(at.poly("108 -134, 132 -134, 127 -108, 113 -108"), "#f8dc60", line=3)


def mill_wheel(p: Print) -> None:
    at = Frame(430, 850)
    spokes = at.tube(
        [[(0, 0), polar(0, 0, 80, turn)] for turn in range(10, 370, 45)], 9
    ) | at.stroke(
        [[polar(0, 0, 56, turn), polar(0, 0, 90, turn)] for turn in range(10, 370, 20)], (15, 15)
    )
    p.lay(spokes, "#d0a060", line=2)
    model(p, at.disc(0, 0, 78) - at.disc(0, 0, 56) | at.disc(0, 0, 15), "#d0a060", line=2.6)


def frog(p: Print) -> None:
    at, green = Frame(230, 1090, 1.05), "#78b048"
    shadow(p, at.disc(10, 30, 70, 12))
    p.lay(at.shape("70 -136!, 120 -170, 186 -150!, 156 -116, 150 -70!, 110 -110"), line=3)
    p.ink(at.stroke("80 -136, 120 -150, 168 -144; 84 -130, 120 -124, 144 -92", 3), slate=1)
    model(p, at.tube("20 -50, 62 -78, 72 -134", 20, 14, 16), green, line=2.6)
    model(
        p,
        at.shape("-56 20, -50 -36, -20 -84, 30 -104, 52 -90, 36 -50, 30 10")
        | at.disc(-4, -100, 16),
        green,
        length=16,
    )
    model(p, at.tube("-40 16, 6 -14!, -20 26!, 34 30", 34, 24, 12, 10), green, line=2.6)
    eye(p, at.frame(-2, -101, 0.62, -20), "#e8bc4c", (0.7, -0.7), 0.1)
    p.ink(at.stroke("50 -90, 18 -76, 4 -60", 4), key=1)


def draw() -> Print:
    p = Print("brass", slate="#5484b0")
    country(p)
    dry_bed(p)
    eel(p)
    bridge(p)
    mill_wheel(p)
    frog(p)
    return p
