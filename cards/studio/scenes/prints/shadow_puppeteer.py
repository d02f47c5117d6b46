"""The king's shadow works his strings. He has been offered scissors, and would rather not."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    Shape,
    around,
    disc,
    distance,
    gouges,
    halo,
    model,
    noise,
    open_hand,
    part,
    poly,
    profile_head,
    shape,
    stripes,
    tiles,
    tube,
    union,
    whole,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A proud king strides along on strings worked by his own huge shadow on the wall, and "
        "waves away the scissors that a small jester offers."
    ),
    hero="person",
    mood="eerie",
    light="pale",
    viewpoint="level",
    indoors=True,
    props=("crown", "scissors"),
    themes=("power", "freedom"),
    interaction=True,
)

MUSTARD, PURPLE = "#e4bc38", "#7848a8"
KING = Person(
    "stout",
    "jacket",
    "bob",
    "pear",
    "pointed",
    "hooded",
    beard="goatee",
    hat="crown",
    legwear="tights",
    cloak=True,
)


def gallery(p: Print) -> None:
    p.lay(whole(), Graded("#fffcec #f8ecc0 #e4c880", distance(200, 700) * (1 / 900)))
    p.ink(
        gouges(
            whole(),
            around(200, 760),
            (1 - halo(200, 760, 800, 200)) * 0.26 + noise(120) * 0.08,
            10,
            110,
        ),
        tan=0.4,
    )
    tiles(p, Plane("-100 1040, 900 1040, 1200 1220, -400 1220"), "#fcf4d8", MUSTARD, 10, 3)
    model(p, tube("-20 1026, 820 1026", 30), "#f0e4c8")


def master(p: Print) -> None:
    at = Frame(590, 250, 1.9, -16, -1)
    giant = union(
        [
            profile_head(at),
            at.poly("-44 -26, -54 -92, -28 -62, -12 -104, 6 -64, 32 -94, 32 -30"),
            at.shape("20 36, 40 36!, 50 78!, 14 56"),
            shape(
                "560 350, 680 330, 800 430, 840 700!, 820 1030!, 660 1040!, 560 1030!, "
                "590 860, 510 700, 520 500"
            ),
            tube("580 440, 440 450!, 330 330", 120, 70, 44),
            open_hand(Frame(340, 340, 3.2, 200)),
            poly("560 1028, 680 1036, 330 1140, 220 1136"),
        ]
    )
    p.lay(giant, key=0.95, violet=0.7)
    p.lay(gouges(giant.shrunk(4), around(200, 760), 0.1 + noise(120) * 0.08, 10, 110), "#8868b0")
    p.lay(
        at.shape("8 -12!, 20 -17, 31 -8!, 19 -6") | at.shape("38 24!, 20 22, 2 12!, 14 30, 34 32!"),
        "#fcf0c0",
    )


def king(p: Print) -> None:
    body = figure(
        290,
        1140,
        600,
        KING,
        "stride",
        "proud",
        facing=-1,
        view="quarter",
        nod=-12,
        lean=-8,
        wind=(0.5, 0),
        far_hand=(130, 690),
        near_hand=(410, 720),
        far_foot=(160, 1080),
        grips=("relaxed", "flat"),
    )
    print_person(
        p,
        body,
        halo=3,
        skin="rosy",
        top=MUSTARD,
        cloak=PURPLE,
        legs=PURPLE,
        hat=MUSTARD,
        hair="#a06838",
        beard="#a06838",
        trim="#ffffff",
    )
    bar = Frame(270, 330, 1, -10)
    for u, end in (
        (-120, body.far_hand),
        (-60, body.far_foot),
        (10, body.crown),
        (120, body.near_hand),
    ):
        string = tube([[bar.at(u, 0), (end[0], end[1])]], 4.5)
        part(p, string, 2)
        p.lay(string | disc(end[0], end[1], 6), key=1)
    p.lay(bar.tube("-130 0, 130 0; -30 -60, 20 60", 18), key=1, violet=0.6)


def jester(p: Print) -> None:
    fool = figure(
        640,
        1176,
        330,
        Person("teen", "leotard", "short", "heart", "snub", legwear="tights"),
        "offer",
        "worry",
        facing=-1,
        gaze=(-1, -0.8),
        far_hand=(520, 940),
    )
    x, y = fool.far_hand
    at = Frame(x - 6, y - 10, 1.1, -36)
    blades = at.poly("-10 0, 34 -110, 10 -10; 10 0, -34 -110, -10 -10") | (
        at.disc(-16, 14, 17) | at.disc(16, 14, 17)
    ) - at.disc(-16, 14, 8) - at.disc(16, 14, 8)
    p.lay(blades.grown(3), "#e8f4f0", line=3)

    def motley(role: str, area: Shape) -> None:
        if role in ("top", "legs"):
            p.lay(area.shrunk(2).where(stripes(60, 34) * stripes(120, 34)), "#fcf4d8")

    print_person(p, fool, halo=3, decorate=motley, skin="tan", top="#48a888", legs="#48a888")
    cap = Frame(fool.head[0], fool.head[1] - 22)
    for tip in (-1, 0, 1):
        p.lay(
            cap.stroke(
                f"{tip * 12} 0, {tip * 30} -36, {tip * 54 + 6} {-56 + abs(tip) * 30}", (28, 16, 3)
            ),
            "#48a888" if tip else MUSTARD,
            line=2.4,
        )
        p.lay(cap.disc(tip * 54 + 6, -58 + abs(tip) * 36, 7), MUSTARD, line=2)


def draw() -> Print:
    p = Print("violet", light=(-1, 0.2), citron="#f8d848")
    gallery(p)
    master(p)
    king(p)
    jester(p)
    return p
