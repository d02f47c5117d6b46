"""It is three in the morning, and he has trodden on the one that creaks."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A staircase rears up like a cobra, with banisters for a hood and red carpet for a "
        "tongue, and hisses at a man creeping home with his shoes in his hand."
    ),
    hero="place",
    mood="angry",
    light="night",
    viewpoint="below",
    indoors=True,
    props=("stairs", "shoes"),
    themes=("home", "fear"),
    interaction=True,
)


def hall(box: Box) -> None:
    box.sheet(6)
    kit.room(
        box,
        kit.printed("#183c38", "#204c44", "stripes", 56, 90),
        "#282030 #685868",
        980,
        "#586058",
        tiled=True,
    )
    box.sheet(18)
    box.cut(kit.rect(-20, 470, 200, 520), "#404848", emboss=4)
    box.cut(kit.rect(-20, 490, 178, 500), "#6888c8 #b8d8f0", glow=0.5)
    box.beam("0 990!, 158 990!, 520 1240!, 0 1240!", "#a8c8ff", 0.4, 8)
    box.cut(kit.oval(130, 300, 62), "#886030", emboss=4)
    box.cut(kit.oval(130, 300, 50), "#d8d0b0")
    box.lines("130 260!, 130 300!, 162 300!", "#201820", 5)


def hood(box: Box) -> None:
    box.sheet(44)
    with box.at((570, 400), 6):
        outline = (
            "0 -260, 170 -190, 240 -20, 170 190, 70 330!, -10 330!, -150 170, -230 -30, -170 -190"
        )
        box.cut(outline, kit.wash("#e89038 #883020 #381418", (0, 0), radius=300), glow=0.2)
        for x, y in kit.evenly(kit.shape(outline), 30)[:-1]:
            box.strip([(x * 0.25, y * 0.25), (x, y)], "#fff0d0", 8, 10, 24, 9, 18, 10, fold=0.7)
        box.lines(kit.shape(outline), kit.woodgrain("#783820 #a05428", 40), 32, gap=4, emboss=4)


def steps(box: Box) -> None:
    flight = "540 1220, 610 1040, 560 860, 630 660, 620 480"
    stops = [(x, y, 230 - 150 * t**0.7, 62 - 34 * t) for (x, y), _, t in kit.along(flight, 16)]
    for n, (x, y, half, rise) in enumerate(stops[::-1]):
        box.sheet(52 + n * 2.5)
        box.cut(kit.rect(x - half + 8, y - 20, half * 2 - 16, rise + 30), "#482018 #884424", gap=1)
        box.cut(
            kit.rect(x - half, y - 34, half * 2, rise * 0.42, 7), "#fff4dc #e0c8a0", emboss=3, gap=3
        )
        box.cut(kit.rect(x - half * 0.42, y - 35, half * 0.84, rise + 30), "#881020", gap=0.4)
        box.mark(kit.rect(x - half * 0.42, y - 35, half * 0.84, rise * 0.44), "#f03848")
    box.forward(6)
    for side in (-1, 1):
        posts = [
            [(x + side * (half - 10), y - 30), (x + side * (half + 14), y - 30 - rise * 2.2)]
            for x, y, half, rise in stops[:13]
        ]
        box.lines(posts, "#fff0d0", 8, 16, 7, 9, gap=3)
        rail = ", ".join(f"{top[0]} {top[1]}" for _, top in posts[::2])
        box.strip(rail, "#b86830 #884020", 28, 18, fold=0.7)
        box.bead(posts[0][1], 30, "#b86830")


def head(box: Box) -> None:
    box.sheet(100)
    with box.at((520, 350), 14):
        box.cut("-110 10!, 110 10!, 70 170, -20 200, -90 150", "#300810")
        box.strip("-100 60, -80 170, -10 206, 70 170, 100 60", "#783820 #a05428", 26, gap=3)
        box.forward(4)
        carpet = "-6 100, -60 170, -170 200, -200 300"
        for tip in ("-196 280, -230 340, -270 366", "-196 280, -180 350, -196 400"):
            box.strip(tip, "#f03848", 34, 22, 2)
        box.strip(carpet, "#a81028 #f03848", 70, 64, 56, 50, fold=0.2)
        kit.stitches(box, carpet, "#f8c850", 12, 7)
        for x in (-74, 62):
            kit.leaf(box, (x, 44), 92, 112, 32, "#e8d8b8 #fffcf0", x / 600)
        box.cut(
            "-140 -30, -90 -110, 0 -126, 90 -110, 140 -30, 100 56, 0 80, -100 56",
            kit.woodgrain("#884020 #b06030 #703018", 90),
            puff=0.7,
            gap=4,
        )
        box.cut(
            "-40 -120!, 40 -120!, 26 76!, -26 76!",
            kit.printed("#d82838", "#f0c050", "diamonds", 26),
            relief=kit.concertina(90, 36),
            gap=1,
        )
        for x in (-76, 76):
            kit.eye(
                box, (x, -22), 46, "#ffd020", (-0.8, 0.8), 0.22, "#582410", 24, x > 0, slit=True
            )
            box.lamp((x, -22), 70, "#ffc030", 0.4)


def latecomer(box: Box) -> None:
    box.sheet(112)
    person = Person(
        "stout",
        "jacket",
        "balding",
        "pear",
        "bulb",
        "round",
        beard="moustache",
        footwear="bare",
        scarf=True,
    )
    he = figure(
        130,
        1160,
        450,
        person,
        "tiptoe",
        "fear",
        lean=-18,
        nod=-18,
        gaze=(1, -1),
        far_hand=(220, 890),
        wind=(-0.8, 0),
    )
    cut_person(
        box,
        he,
        glow=0.12,
        skin="rosy",
        hair="#683820",
        top=kit.printed("#4878b0", "#88b0d8", "checks", 18),
        legs="#888098",
        scarf="#f8c038",
    )
    for turn in (60, 96):
        with box.at(he.far_hand, turn):
            box.cut(
                "0 -22!, 30 -22!, 56 -8, 84 -2, 84 12!, 0 12!",
                "#e89848 #a85820",
                puff=0.5,
                glow=0.1,
            )
            box.lines("0 12, 84 12", "#f8e8c8", 5)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-150, power=1.1, ambient=0.5, spot=(420, 600, 900), focus=96))
    hall(box)
    hood(box)
    steps(box)
    head(box)
    latecomer(box)
