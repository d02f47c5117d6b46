"""She was a cherry tree once. The ship has gone to some trouble."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    bark,
    below,
    carve,
    cloud,
    contours,
    cumulus,
    disc,
    fade,
    flow,
    flowers,
    gouges,
    grass,
    heading,
    model,
    pieces,
    polar,
    poly,
    rect,
    ring,
    scatter,
    sky,
    spaced,
    spiral,
    sprig,
    stroke,
    union,
    water,
    wood,
)
from cards.studio.hands.prints.people import person_shape, print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A black sailing ship has crawled up a hill on its oars, dragging its anchor, so that "
        "its wooden figurehead can smell the blossom of a living tree."
    ),
    hero="object",
    mood="tender",
    light="day",
    viewpoint="level",
    props=("ship", "anchor"),
    themes=("love", "home"),
)


def coast(p: Print) -> None:
    sky(p, "#88b8b8 #e8ecd0 #fcf0d8", 800, cut=0.14)
    cloud(p, "250 190, 340 150, 440 190", (36, 58, 38))
    water(p, rect(0, 760, 800, 1200), "#88c0b0 #287878")
    slope_up = below("-20 1130, 200 1040, 480 880, 680 740, 820 710")
    p.lay(slope_up, fade("#b8d080 #588858", 700, 1200), line=3.5)
    grass(p, slope_up, "#305848", 0.22)
    p.lay(stroke("-20 1200, 80 1170, 190 1130", (50, 36, 20)), "#684830", line=2)


def cherry(p: Print) -> None:
    bark(p, "740 540, 690 440, 620 400", (26, 12), "#685040")
    bark(p, "740 740, 730 600, 750 420, 700 240", (52, 36, 18), "#685040")
    crown = cumulus("620 330, 640 200, 740 130, 810 280, 760 380", (60, 80, 90, 80, 60))
    p.lay(crown, "#f0b8c0", line=2.5)
    p.ink(gouges(crown, heading(0, 90, 30), 0.2, 9, 14), "#c85878")
    for x, y in [*scatter(30, 590, 90, 790, 400), (600, 400), (626, 430), (596, 436)]:
        p.lay(union([disc(*polar(x, y, 11, turn), 9) for turn in range(0, 360, 72)]), "", line=1.6)
        p.lay(disc(x, y, 5), "#d85070")


def rigging(p: Print, at: Frame) -> None:
    for x, height, half in ((-130, 400, 84), (50, 500, 104)):
        wood(p, at.tube(f"{x} 0, {x} {-height}", 14, 9), "#685040")
        for top, foot, reach in (
            (height - 40, height * 0.62, half * 0.7),
            (height * 0.57, 120, half),
        ):
            sail = at.shape(
                f"{x - reach} {-top}!, {x + reach} {-top}!, "
                f"{x + reach + 22} {-(top + foot) / 2}, {x + reach} {-foot}!, "
                f"{x} {-foot - 16}, {x - reach} {-foot}!, "
                f"{x - reach + 16} {-(top + foot) / 2}"
            )
            model(p, sail, "", heading(60), shade=0.6, hatch="#487878")
        p.lay(
            at.poly(f"{x} {-height}, {x - 70} {-height + 6}, {x} {-height + 26}"), "#d85070", line=2
        )
    p.ink(at.stroke("50 -490, 270 -90; -130 -390, -290 -110; -130 -390, 50 -490", (3, 3)), key=1)


def oar(p: Print, at: Frame, x: float, colour: str) -> None:
    knee, foot = (x + 56, 70), (x + 30, 206)
    model(
        p,
        at.tube(f"{x} 10!, {knee[0]} {knee[1]}!, {foot[0]} {foot[1]}!", 13)
        | at.tube(f"{x + 42} 150, {foot[0]} {foot[1]}", 16, 32),
        colour,
        line=3,
    )


def ship(p: Print) -> None:
    at = Frame(290, 790, 1, -27)
    rigging(p, at)
    for x in (-190, -80, 30):
        oar(p, at, x + 40, "#886848")
    hull = at.shape(
        "-300 -130!, -200 -120!, -190 -60!, 0 -44, 200 -60, 280 -110!, 250 10, 150 96, "
        "-100 110, -250 70"
    )
    carve(
        p,
        hull,
        "#88c0b0",
        flow([at("-280 -40, 0 10, 260 -50"), at("-250 60, 0 100, 200 60")]),
        shine=0.7,
        length=150,
        gap=10,
    )
    p.lay(at.stroke("-286 -56, 0 -30, 200 -46, 270 -90", (14, 14)), "#e0b868", line=2)
    for x in (-210, -110, -10, 90):
        p.lay(at.disc(x, 10, 14), "#e0b868", line=2)
        oar(p, at, x, "#e0c088")
    p.ink(
        pieces([ring(x, y, 9) for x, y, _ in spaced("60 960, 50 1040, 110 1100", 10)]).edge(4),
        key=1,
    )
    p.ink(
        stroke("110 1100, 190 1140; 128 1086, 110 1130; 200 1090, 210 1140, 164 1176", (14, 14)),
        key=1,
    )


def figurehead(p: Print) -> None:
    person = Person(
        "slim", "gown", "wavy", "oval", "straight", "lashes", sleeves="none", head_size=1.2
    )
    she = figure(
        490,
        660,
        480,
        person,
        "stand",
        "bliss",
        anchor="hips",
        tilt=16,
        far_hand=(622, 470),
        near_hand=(540, 560),
        nod=-16,
        wind=(-0.8, 0),
        view="profile",
    )
    with p.only(poly("300 300, 700 300, 640 700, 520 760, 420 720")):
        print_person(
            p,
            she,
            skin="#e8c890",
            hair="#a87038",
            top="#e0b878",
            skirt="#e0b878",
            trim="#a87038",
            halo=2,
        )
        timber = person_shape(she) - disc(she.head[0], she.head[1], she.head_size * 0.6)
        p.ink(gouges(timber, contours(timber), 0.14, 8, 70), "#785028")
    scroll = stroke([spiral(490, 720, 48, 2, 200)], (20, 12, 4))
    p.lay(disc(490, 720, 54), "#e0b868", line=3)
    p.ink(scroll, key=0.9)
    sprig(p, "520 430, 490 390, 494 350", "#78b858", 4, 30)


def captain(p: Print) -> None:
    model(p, poly("560 1130, 574 1040, 686 1040, 704 1130"), "#886848", heading(90), tone=0.2)
    p.lay(disc(630, 1040, 58, 16), "#e8c890", line=3)
    person = Person(
        "stout", "coat", "short", "round", "bulb", beard="full", hat="peaked", footwear="boots"
    )
    print_person(
        p,
        figure(620, 1036, 320, person, "sit_think", "bored", facing=-1, gaze=(-0.5, -1)),
        skin="tan",
        hair="#e8e8e0",
        top="#284878",
        hat="#284878",
        halo=2,
    )
    flowers(p, 14, (330, 1080, 520, 1170), "", 9)


def draw() -> Print:
    p = Print("fair")
    coast(p)
    cherry(p)
    ship(p)
    figurehead(p)
    captain(p)
    return p
