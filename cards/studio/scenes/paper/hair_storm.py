"""Her temper is a thundercloud. He has brought the plant that needed watering."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "A shouting woman's hair billows into a thundercloud with lightning that fills the "
        "room, and a small calm man holds a pot plant out under its rain to flower."
    ),
    hero="person",
    mood="angry",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    props=("pot plant",),
    themes=("temper", "love"),
    interaction=True,
)

STORM = "#8c84b4 #585084 #383058 #221c38"
# Each bank of cloud: its line, its lobes' radius and its tone.
BANKS = (
    ("-30 60, 300 20, 830 30", 120, 0.95),
    ("20 210, 330 150, 820 170", 108, 0.7),
    ("330 290, 560 290, 820 300", 92, 0.42),
    ("470 400, 620 410, 790 405", 66, 0.15),
)


def parlour(box: Box) -> None:
    box.sheet(30)
    kit.room(
        box,
        kit.printed("#c89438", "#dcb050", "stripes", 46, 90),
        "#5c3424 #74442c #482820",
        top=1020,
        trim="#e8d8b0",
    )
    box.forward(6)
    with box.at((735, 640), 22):
        box.cut(kit.oval(0, 0, 52, 66), "#6a3c24", emboss=4)
        box.cut(kit.oval(0, 0, 39, 53), "#f0e0c0")
        box.cut("0 28!, -26 -4, -14 -24, 0 -10!, 14 -24, 26 -4", "#c83838", puff=0.6)
    box.tint(kit.rect(-40, -40, 900, 620), "#282040", 0.7, 70)


def weather(box: Box) -> None:
    box.sheet(58)
    kit.rain(box, "450 430!, 790 430!, 720 1060!, 430 1060!", "#cfe8f8", 40, 98)
    box.sheet(66)
    for bolt in (
        "500 380!, 566 390!, 506 520!, 560 516!, 462 660!, 496 658!, 392 810!, 436 "
        "686!, 402 690!, 478 552!, 432 560!",
        "700 400!, 746 400!, 738 470!, 780 464!, 772 590!, 748 496!, 704 506!",
    ):
        box.cut(bolt, "#fff8c8 #ffd430", glow=1.1, halo=("#ffd860", 0.9, 22))


def cloud(box: Box) -> None:
    for line, radius, tone in BANKS:
        box.forward(8)
        for (x, y), _, _ in list(kit.along(line, 5 if radius > 100 else 4))[::-1]:
            size, y = radius * kit.between(0.9, 1.15), y + kit.between(-24, 24)
            colour = kit.ramp(STORM, tone)
            lobe = kit.scalloped(kit.arc(x, y, size, 0, 360, size * 0.88), size * 0.8, size * 0.13)
            box.cut(
                lobe,
                f"{kit.darker(colour, 0.25)} {kit.lighter(colour, 0.08)}",
                puff=0.7,
                gap=4,
                edge=0.9,
            )
            box.quill(
                kit.coil((x, y), size * 0.7, 2.6, kit.between(60, 160)),
                kit.lighter(colour, 0.15),
                8,
            )
    box.lamp((530, 400), 110, "#ffd860", 0.5)
    box.cut(
        "600 110!, 560 190!, 596 186!, 548 270!, 636 164!, 600 168!, 634 106!",
        "#ffe060",
        glow=1,
        halo=("#c8a0ff", 0.8, 26),
    )


def woman(box: Box) -> None:
    box.sheet(112)
    kit.strands(
        box,
        "120 660, 20 540, 10 350, 120 200, 300 130",
        "250 540, 270 450, 340 390, 450 350",
        "#221c38 #383058 #585084",
        8,
        58,
    )
    person = Person(
        "curvy",
        "dress",
        "cropped",
        "heart",
        "pointed",
        "lashes",
        sleeves="rolled",
        lips=True,
        head_size=1.08,
    )
    pose = Pose((2, 16), ((-40, 40), (24, 150)), ((0, 0), (10, 0)), -2, 48, ("hold", "hold"))
    posed = figure(205, 610, 1180, person, pose, "shout", anchor="head", gaze=(1, 0.5))
    box.forward(8)
    cut_person(
        box,
        posed,
        skin="rosy",
        hair="#221c38",
        top=kit.printed("#b82838", "#e86858", "dots", 30),
        trim="#f4e8d0",
        iris="#4c8858",
        cheek="#e06858",
    )
    box.forward(5)
    for index, lock in enumerate(
        (
            "118 620, 70 520, 70 400, 130 300",
            "134 580, 104 480, 130 370, 210 290",
            "160 545, 150 450, 200 350, 300 270",
            "196 535, 200 450, 260 370, 370 310",
            "236 535, 250 460, 320 400, 420 370",
            "272 548, 300 490, 360 450, 450 440",
        )
    ):
        box.strip(lock, "#221c38 #484070 #7870a4", 4, 60, 50, 6, fold=0.6, gap=3)
        box.quill(kit.scroll(kit.evenly(lock, 30)[8:], 20 + index % 3 * 6, 1), "#9c94c4", 7)
    box.bead((124, 668), 11, "#f0c040")


def plant(box: Box, at: kit.Point) -> None:
    with box.at(at):
        for stem in ("0 -50, -20 -100, -56 -100, -70 -56", "4 -50, 22 -92, 50 -88, 58 -56"):
            kit.frond(box, stem, "#a8a048 #787830", 28, 13)
        kit.frond(box, "0 -50, -6 -120, -20 -180", "#8cd850 #3c9840", 40, 20)
        kit.flower(box, (-22, -192), 34, "#ffe8f0 #f06898", 8, 2)
        box.cut("-36 -50!, 36 -50!, 26 6!, -26 6!", "#d86c38", relief=kit.roll((0, 0), 36))
        box.cut(kit.rect(-41, -60, 82, 17, 3), "#e88448")


def gardener(box: Box) -> None:
    box.sheet(100)
    box.cut(kit.oval(610, 1150, 190, 30), kit.marbled("#6c98b8 #a8c8dc", 0, 20), gap=0.5)
    man = Person(
        "stout",
        "waistcoat",
        "balding",
        "round",
        "bulb",
        beard="moustache",
        glasses=True,
        head_size=1.2,
    )
    posed = figure(
        690,
        1150,
        370,
        man,
        "offer",
        "bliss",
        facing=-1,
        view="quarter",
        nod=-20,
        lean=-6,
        near_hand=(590, 960),
        far_hand=(556, 950),
    )
    cut_person(
        box,
        posed,
        lambda: plant(box, (566, 950)),
        skin="golden",
        hair="#8c8488",
        top="#2c8070",
        legs="#443850",
        shoes="#b83838",
    )
    box.lamp((590, 860), 130, "#fff0b0", 0.25)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-40, spot=(420, 680, 760), power=1.25, fill="#a8a4e0"))
    parlour(box)
    weather(box)
    cloud(box)
    gardener(box)
    woman(box)
