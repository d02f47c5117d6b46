"""He plays so well that the houses dance. The people who came to dance can only stare."""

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
    halo,
    hatch,
    heading,
    house,
    jitter,
    model,
    noise,
    open_hand,
    scales,
    spaced,
    stripes,
    tube,
    whole,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "A young fiddler plays in a night street while tall houses kick up their legs and "
        "cobbles fly, and a couple dressed for dancing stands still and stares."
    ),
    hero="person",
    mood="joyful",
    light="night",
    viewpoint="crowd",
    props=("fiddle",),
    themes=("music", "dance"),
    interaction=True,
)

GOLD = "#fdd040"


def night(p: Print) -> None:
    p.lay(whole(), Graded("#f8d860 #5888c8 #283c90 #141838", distance(260, 820) * (1 / 900)))
    hatch(p, whole(), "#88b0e0", around(260, 760), noise(80) * 0.14 + 0.1, 11, 150)
    street = below("-20 900, 400 860, 820 900")
    for index, x in enumerate(range(-10, 800, 96)):
        at = Frame(x, 900, 0.9, (-1) ** index * 13)
        house(p, at, "#30448c", "#181c40", GOLD, tall=100 + index * 37 % 70)
    bricks(
        p, street, "#6888c0", (0.035, 0.07), plane=Plane("-60 850, 860 850, 1700 1210, -900 1210")
    )
    p.lay(disc(330, 1090, 330, 100), "#f8d860", amount=halo(330, 1090, 320) * 0.7)


def dancing_house(p: Print, at: Frame, wall: str, legs: tuple[str, str], arms: str) -> None:
    for leg in legs:
        limb = at.tube(leg, 34, 22, 15)
        p.lay(limb, "", line=3)
        p.ink(limb.where(stripes(10, 17)), key=1)
        x, y, angle = spaced(at(leg), 6)[-1]
        clog = Frame(x, y, at.size, angle - 90).shape(
            "-14 -10!, 12 -10!, 26 4, 52 -4!, 40 24, -16 24!"
        )
        model(p, clog, GOLD, line=3)
    for arm in arms.split(";"):
        x, y, angle = spaced(at(arm), 8)[-1]
        p.lay(at.tube(arm, 18, 12, 12) | open_hand(Frame(x, y, at.size * 1.7, angle)), wall, line=3)
    front = at.shape("-84 0!, -68 -130, -92 -270!, 66 -280!, 92 -140, 84 0!, 0 12")
    model(p, front, wall, heading(at.angle + 90), shade=0.7)
    p.ink(
        at.stroke(
            "-76 -84, 0 -76, 90 -90; -76 -190, 0 -186, 84 -198; -70 -84, -30 4; 84 -90, 44 6",
            (7, 7),
        ),
        key=1,
    )
    p.lay(at.poly("24 -330, 24 -400, 54 -404, 54 -300"), "#c0946c", line=3)
    roof = at.shape("-122 -256!, -64 -320, -30 -420!, 24 -330, 100 -270!, -10 -274")
    carve(p, roof, "#88b0e0", shine=0.4)
    scales(p, roof, 20, at.angle + 90, "#f0d484")
    p.lay(at.stroke("-122 -256, -64 -320, -30 -420; -30 -420, 24 -330, 100 -270", 6), "#f0d484")
    for x in (-38, 34):
        p.lay(
            at.shape(f"{x - 22} -116!, {x - 20} -156, {x} -172, {x + 20} -156, {x + 22} -116!"),
            GOLD,
            line=3,
        )
        p.ink(at.stroke(f"{x} -170, {x} -116; {x - 20} -142, {x + 20} -142", (4, 4)), key=1)
    p.lay(at.disc(-8, -232, 17), GOLD, line=3)
    p.lay(at.shape("-34 -60!, 0 -54, 38 -62!, 24 -20, -18 -18"), "key 1")


def cobbles(p: Print) -> None:
    for x, y, turn in spaced("470 1100, 480 1000, 530 930", 4):
        model(
            p,
            Frame(x + jitter(20), y + jitter(30), 1, turn * 2).shape(
                "-20 -10, 18 -12, 22 10, -18 12"
            ),
            "#b8d0e8",
            line=2.5,
        )


def fiddle(p: Print, at: Frame) -> None:
    model(
        p,
        at.shape(
            "0 0, 10 -30, 40 -32, 56 -18!, 72 -26, 96 -22, 106 0, 96 22, 72 26, 56 18!, "
            "40 32, 10 30"
        ),
        "#e0a040",
        line=3,
    )
    p.ink(
        at.tube("50 0, 170 0", 10, 8)
        | at.disc(176, -2, 10)
        | at.stroke("30 -18, 52 -10; 30 18, 52 10", 4),
        key=1,
    )


def fiddler(p: Print) -> None:
    youth = Person(
        "lanky", "tailcoat", "tousled", "heart", "pointed", scarf=True, age=-0.2, head_size=1.2
    )
    pose = Pose(
        (16, -30), ((-20, 90), (80, 120)), ((6, -14), (76, -8)), 8, 40, ("hold", "hold"), drift=0.6
    )
    posed = figure(215, 1150, 600, youth, pose, "bliss", near_hand=(266, 800), far_hand=(388, 668))

    def instrument() -> None:
        fiddle(p, Frame(236, 706, 1, -16))
        p.lay(tube("260 816, 300 580", 6, 4), "", line=1.6)

    print_person(
        p,
        posed,
        instrument,
        skin="pale",
        hair="#181420",
        top="#181828",
        legs="#181828",
        scarf=GOLD,
        halo=3,
    )


def dancers(p: Print) -> None:
    lady = Person("curvy", "gown", "topknot", "round", "button", head_size=1.2)
    gentleman = Person(
        "stout", "tailcoat", "balding", "pear", "bulb", beard="handlebar", head_size=1.2
    )
    print_person(
        p,
        figure(730, 1160, 270, gentleman, "stand", "surprise", facing=-1, nod=-20, gaze=(-0.3, -1)),
        skin="tan",
        top="#181828",
        halo=2,
    )
    print_person(
        p,
        figure(636, 1170, 250, lady, "stand", "surprise", facing=-1, nod=-20, gaze=(-0.3, -1)),
        skin="brown",
        top="#f8f0d8",
        trim=GOLD,
        halo=2,
    )


def draw() -> Print:
    p = Print("indigo", light=(-1, 0.6), ochre="#fcd040", indigo="#3450b4")
    night(p)
    dancing_house(
        p,
        Frame(300, 380, 0.74, -20),
        "#a8c8e0",
        ("-40 0, -90 70!, -170 50", "40 0, 70 80!, 30 150"),
        "-76 -180, -150 -220, -150 -300; 80 -190, 150 -230, 230 -200",
    )
    dancing_house(
        p,
        Frame(590, 600, 1.15, 10),
        "#f8ecd0",
        ("-40 0, -100 70!, -50 160", "40 0, 74 110!, 70 220"),
        "-76 -180, -140 -200, -170 -260; 84 -180, 140 -140, 92 -80",
    )
    cobbles(p)
    dancers(p)
    fiddler(p)
    return p
