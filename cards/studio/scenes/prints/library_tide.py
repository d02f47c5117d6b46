"""The reading room has got up a swell, and the librarian asks the whale to keep it down."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Line,
    Plane,
    Print,
    between,
    disc,
    flow,
    glow,
    gouges,
    halo,
    heading,
    jitter,
    model,
    pick,
    pieces,
    shape,
    spaced,
    stroke,
    tube,
    wave,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A reader rows a desk over a stormy sea of open books as a whale's tail of pages rises, "
        "and a librarian on a cliff of shelves says hush."
    ),
    hero="place",
    mood="wondrous",
    light="lamplit",
    viewpoint="wide",
    indoors=True,
    props=("book",),
    themes=("story", "journey"),
)

SPINES = ("#a06838", "#48908c", "#d8a848", "#684830", "#e8d8b0", "#306068")


def shelves(p: Print, wall: Plane, rows: int, columns: int) -> None:
    p.lay(wall.area, key=0.95)
    books: dict[str, list[Line]] = {colour: [] for colour in SPINES}
    for row in range(rows):
        for n in range(columns):
            top = (row + between(0.14, 0.4)) / rows
            books[pick(SPINES)].append(
                wall.part(
                    (n + 0.08) / columns, top, (n + 0.92) / columns, (row + 0.94) / rows
                ).corners
            )
    for colour, outlines in books.items():
        p.lay(pieces(outlines), colour)
    p.cut(
        wall.stroke(
            [[(0, (row + 0.55) / rows), (1, (row + 0.55) / rows)] for row in range(rows)], (3, 3)
        ),
        depth=0.3,
    )
    p.lay(
        wall.tube(
            [[(0, row / rows), (1, row / rows)] for row in range(rows + 1)]
            + [[(u, 0), (u, 1)] for u in (0, 1)],
            13,
        ),
        "#b88850",
        line=2.2,
    )


def reading_room(p: Print) -> None:
    shelves(p, Plane("100 -20, 820 -20, 820 800, 100 800"), 11, 40)
    p.lay(whole(), "#f8e0a0", amount=halo(400, 330, 560) * 0.5 + 0.3)
    glow(p, 400, 200, 240, "#fff0b8")
    p.ink(tube("400 -10, 400 130", 5), key=1)
    p.lay(disc(400, 186, 26), line=2)
    model(p, shape("330 180!, 356 140, 400 124, 444 140, 470 180!"), "#48a090")
    shelves(p, Plane("-30 -60, 150 20, 170 900, -30 1000"), 8, 8)
    shelves(p, Plane("630 430, 830 400, 830 1000, 610 900"), 4, 9)


def whale(p: Print) -> None:
    at = Frame(290, 730, 1.05, -10)
    tail = at.shape(
        "-70 60!, -44 -90, -40 -190, -150 -240, -210 -370!, -110 -340, 0 -290!, 110 -340, "
        "210 -380!, 150 -240, 44 -190, 56 -90, 100 60!"
    )
    p.lay(tail.grown(13), "#20484c", line=4)
    along = flow(
        [
            at("0 -200, -100 -280, -200 -360"),
            at("0 -200, 100 -280, 200 -370"),
            at("-60 -60, 60 -60"),
        ]
    )
    model(p, tail, "#fffae8", along, shade=0.6, shine=0)
    p.ink(gouges(tail.shrunk(14) - at.rect(-8, -300, 8, 60), along, 0.3, 15, 22), key=0.8)
    p.ink(at.stroke("0 -290, 2 -100, 10 60", (8, 4)), key=1)


def book(p: Print, at: Frame) -> None:
    p.lay(at.shape("-60 -22!, 0 -14!, 60 -22!, 64 34!, 0 40!, -64 34!"), pick(SPINES[:4]), line=2.4)
    for side in (-1, 1):
        page = at.shape(
            f"0 -16!, {side * 24} -34, {side * 54} -30!, {side * 57} 24!, {side * 24} 20, 0 33!"
        )
        p.lay(page, "#fffae8" if side < 0 else "#e8dcb8", line=2.2)
    lines = [
        f"{side * 8} {v + 4}, {side * 26} {v - 5}, {side * 48} {v - 3}"
        for side in (-1, 1)
        for v in (-16, -4, 8)
    ]
    p.ink(at.stroke(lines, 3), key=0.7)


def swell(p: Print, crest: str, size: float) -> None:
    wave(p, crest, "#58a8a0 #183840", 260, 0)
    for drop in (0, 62):
        for x, y, angle in spaced(crest, int(9 / size))[:: 2 if drop else 1]:
            book(
                p,
                Frame(
                    x + drop,
                    y + drop * size * 1.3 + jitter(8),
                    size * between(0.85, 1.1),
                    angle + jitter(16),
                ),
            )


def reader(p: Print) -> None:
    girl = figure(
        450,
        850,
        420,
        Person("slim", "jumper", "braid", "oval", "snub", glasses=True, scarf=True),
        "row",
        "wonder",
        facing=-1,
        gaze=(-0.8, -1),
        nod=-14,
        wind=(0.7, -0.2),
        near_hand=(400, 770),
        far_hand=(370, 760),
        tilt=8,
    )
    print_person(p, girl, halo=3, skin="tan", top="#e8b030", scarf="#48a898", hair="#302018")
    at = Frame(440, 850, 1, 12)
    for u in (-130, 130):
        model(p, at.stroke(f"{u} 0, {u} -110", (24, 14, 26, 14, 20, 10)), "#b07840", heading(12))
    wood(p, at.poly("-160 -20, 160 -20, 150 56, -150 56"), "#b07840", 12, line=4.5)
    p.lay(at.rect(-60, -4, 60, 36), "#d8a860", line=3)
    p.ink(at.disc(0, 16, 7), key=1)
    p.lay(
        tube("396 756, 300 930", 10) | stroke("310 910, 270 986", (14, 40, 30)), "#f8e8b8", line=2.6
    )


def librarian(p: Print) -> None:
    man = Person("lanky", "waistcoat", "balding", "long", "long", glasses=True, age=0.7)
    mouth = figure(720, 414, 320, man, "stand", "blow", facing=-1, lean=16).mouth
    body = figure(
        720,
        414,
        320,
        man,
        "stand",
        "blow",
        facing=-1,
        lean=16,
        near_hand=(mouth[0] - 2, mouth[1] + 16),
        far_hand=(620, 270),
        grips=("point", "flat"),
    )
    print_person(p, body, halo=3, skin="golden", top="#20282c", legs="#20282c", hair="#d0d0c8")


def draw() -> Print:
    p = Print("brass", verdigris="#58b8b0")
    reading_room(p)
    librarian(p)
    whale(p)
    swell(p, "-20 660, 160 740, 380 780, 600 720, 820 760", 0.65)
    reader(p)
    swell(p, "-20 820, 140 860, 300 970, 520 960, 700 900, 820 910", 0.9)
    swell(p, "-20 1100, 160 1050, 400 1130, 620 1110, 820 1020", 1.3)
    return p
