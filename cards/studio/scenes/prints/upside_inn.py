"""The whole inn feasts on the ceiling. The newcomer's feet are on the floor, but his scarf has
begun to rise.
"""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    arch,
    carve,
    chips,
    cloth,
    cumulus,
    disc,
    fade,
    fur,
    gloom,
    glow,
    jitter,
    model,
    planks,
    plaster,
    poly,
    rect,
    shadow,
    shape,
    stripes,
    stroke,
    tube,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Revellers, a fiddler and a dog feast upside down on an inn's ceiling, while one "
        "astonished newcomer stands on the floor with his scarf and hat rising."
    ),
    hero="place",
    mood="joyful",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    props=("table", "fiddle"),
    themes=("celebration", "stranger"),
    interaction=True,
)

WINE = "#782850"
AMBER = "#e8a838"


def inn(p: Print) -> None:
    plaster(p, whole(), "#d89050")
    glow(p, 420, 400, 480, "#fcecb0")
    for post in ("30 0, 40 1000", "770 0, 760 1000", "40 760, 180 990"):
        wood(p, tube(post, 44), "#583028", 90)
    planks(p, Plane("-20 -20, 820 -20, 820 90, -20 170"), "#784030", 9)
    planks(p, Plane("-20 990, 820 990, 1100 1220, -300 1220"), "#a87050", 9)
    p.lay(arch(520, 770, 700, 992), fade("#202048 #485080", 770, 990), line=8)
    p.cut(chips(26, 530, 820, 690, 980, 5))
    wood(p, poly("700 800, 770 770, 770 1050, 700 992"), "#885030", 90)
    gloom(p, 400, 420, 860, 0.45)


def tankard(p: Print, x: float, y: float, angle: float) -> None:
    at = Frame(x, y, 1, angle)
    p.ink(at.tube("16 -12, 34 -8, 32 12, 16 14", 6), key=1)
    model(p, at.rect(-17, -22, 17, 24), "#b8b8b0", line=2.5)
    p.lay(cumulus(at("-14 28, 0 32, 14 28"), (10, 12)), "", line=2)


def revellers(p: Print) -> None:
    guests = (
        (
            250,
            330,
            Person("stout", "waistcoat", "balding", "round", "bulb", beard="full"),
            "rosy",
            WINE,
            1,
        ),
        (400, 310, Person("curvy", "dress", "curls", "heart"), "deep", "#c85030", -1),
        (
            530,
            300,
            Person("elder", "jacket", "wild", "long", "hooked", glasses=True),
            "tan",
            "#487050",
            1,
        ),
    )
    for x, y, guest, skin, top, facing in guests:
        pose = figure(
            x,
            y,
            420,
            guest,
            "cheer" if facing < 0 else "wave",
            "laugh",
            anchor="hips",
            tilt=174,
            facing=facing,
        )
        print_person(p, pose, skin=skin, top=top)
        tankard(p, pose.far_hand[0], pose.far_hand[1] + 10, jitter(20))


def table(p: Print) -> None:
    wood(p, tube("190 140, 194 300; 590 104, 596 260", 26), "#583028", 90)
    linen = shape("150 220!, 250 226, 340 200, 450 210, 630 176!, 636 290!, 156 336!")
    cloth(
        p,
        linen,
        "#fcf4dc",
        "250 230, 252 320; 350 206, 354 310; 460 212, 462 300; 560 192, 562 290",
    )
    p.ink(tube("152 250, 632 204", 12) & linen, WINE)
    model(p, shape("280 324!, 370 316!, 364 350, 326 368, 288 354"), "#b86028")
    model(p, tube("352 350, 380 380", 12, 8, 14), "#fcf0d0", line=2)
    carve(
        p,
        shape("452 308!, 490 304!, 494 350, 480 366, 482 396!, 470 396!, 468 368, 454 354"),
        "#d8a0b8",
    )


def fiddler(p: Print) -> None:
    player = Person("lanky", "tailcoat", "quiff", "long", "pointed")
    pose = figure(
        690,
        310,
        430,
        player,
        "jig",
        "bliss",
        anchor="hips",
        tilt=186,
        far_hand=(596, 460),
        near_hand=(650, 420),
    )

    def fiddle() -> None:
        at = Frame(pose.chest[0] - 30, pose.chest[1] + 44, 0.9, 176)
        model(p, at.disc(-6, 0, 26) | at.disc(28, 0, 21), "#c86028")
        p.ink(at.tube("0 0, 100 0", 7) | at.tube("0 70, 24 -70", 4), key=1)

    print_person(p, pose, fiddle, skin="olive", top="#383050", legs=WINE)


def dog(p: Print) -> None:
    at = Frame(100, 162, 1, 174, -1)
    body = at.shape(
        "-50 0!, -52 -50, -14 -110, -14 -150, 24 -166, 74 -176!, 66 -152, 34 -130, 36 -60, 44 0!"
    )
    fur(p, body | at.tube("-46 -16, -76 -40, -76 -76", 16, 6), "#f8ecd0", length=16)
    carve(p, at.shape("-4 -160!, -36 -140, -34 -104, -6 -120"), "")
    p.ink(at.disc(74, -174, 8) | at.disc(24, -150, 4), key=1)
    p.lay(at.tube("-14 -110, 34 -104", 10), WINE, line=2)


def newcomer(p: Print) -> None:
    shadow(p, disc(380, 1140, 120, 18))
    man = Person("slim", "coat", "tousled", "gaunt", "straight", footwear="boots")
    pose = figure(380, 1140, 440, man, "look_up", "surprise", facing=-1, gaze=(0, -1))
    x, y = pose.chest.tolist()
    scarf = Frame(x, y).tube("0 -20, 80 -40, 90 -130, 130 -220", 24, 30)
    model(p, scarf, "#d83828")
    p.cut(scarf.shrunk(3).where(stripes(10, 30)), depth=0.8)
    print_person(p, pose, halo=2.5, skin="pale", top="#506080", hair="#583020")
    model(p, Frame(x, y).tube("-22 -22, 26 -20", 22), "#d83828")
    at = Frame(pose.crown[0] - 60, pose.crown[1] - 50, 1, -24)
    carve(p, at.disc(0, 0, 50, 9) | at.shape("-30 0!, -26 -36, 26 -36, 30 0!"), "#c8c8d8")
    model(p, rect(170, 1060, 300, 1146), "#a86038")
    p.ink(
        stroke("196 1060, 196 1146; 274 1060, 274 1146; 214 1060, 235 1040, 256 1060", (7, 7)),
        key=1,
    )


def draw() -> Print:
    p = Print("hearth", light=(-0.5, 0.6))
    inn(p)
    revellers(p)
    table(p)
    fiddler(p)
    dog(p)
    newcomer(p)
    return p
