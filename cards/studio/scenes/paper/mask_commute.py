"""Everybody on the tram wears the same smile. She puts hers down, and a bird lands on it."""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import (
    Mood,
    Person,
    figure,
    stranger,
)

CARD = Card(
    description=(
        "Passengers on a tram all hold smiling paper plates over their faces, but one "
        "tearful woman has lowered hers and a blackbird sings on it, while her neighbour "
        "peeps."
    ),
    hero="person",
    mood="eerie",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    props=("mask", "tram"),
    themes=("disguise", "music"),
    interaction=True,
)

COATS = "#40544c #34444c #4c5c58 #2c3c3c #546460"


def tram(box: Box) -> None:
    box.sheet(22)
    kit.backdrop(box, "#102428 #28484c #102024")
    kit.rain(box, kit.rect(0, 100, 800, 400), "#588888", 40, 112)
    box.sheet(32)
    windows = [
        kit.placed(
            kit.rect(0, 0, 170 + step * 22, 260 + step * 30, 26),
            (-30 + step * (196 + step * 11), 170 - step * 22),
            -5,
        )
        for step in range(4)
    ]
    box.cut(kit.WHOLE, "#8ca090 #3c5450", holes=windows, emboss=5)
    for x, y in ((250, 76), (560, 36)):
        box.cut(kit.oval(x, y, 64, 18, -6), "#f0fcd8", glow=1, halo=("#d0f0c0", 0.6, 30))
    box.forward(10)
    box.lines(["-40 160, 840 70", "410 112, 410 600"], "#b8b890", 11, 15, gap=4)
    for x in (90, 250, 560, 720):
        y = 156 - x // 10
        box.lines(f"{x} {y}, {x + 5} {y + 50}", "#38302c", 9, 9)
        box.cut(kit.oval(x + 7, y + 72, 24), "#c8c8a8", holes=kit.oval(x + 7, y + 72, 16))


def plate(box: Box, at: kit.Point, radius: float, angle: float, squash: float = 1) -> None:
    with box.at(at, angle, radius / 60):
        box.cut(
            kit.oval(0, 0, 60, 60 * squash),
            "#f0f0e0",
            relief=kit.fan((0, 0), 34, 0.9),
            gap=4,
            glow=0.08,
        )
        box.mark(kit.oval(0, 0, 45, 45 * squash), "#f4f4e8", glow=0.1, shadow=0.3, gap=0.5)
        eyes = [kit.oval(x, -13 * squash, 5, 8 * squash) for x in (-15, 15)]
        box.mark([*eyes, kit.limb(kit.arc(0, 0, 29, 20, 160, 28 * squash), 3, 5, 3)], "#1c2428")


def passenger(box: Box, x: float, y: float, height: float, number: int) -> None:
    person = replace(
        stranger(number),
        build="average" if number % 2 else "stout",
        garment="coat",
        beard=None,
        scarf=False,
        head_size=1.1,
    )
    facing, radius = (-1) ** number, height * 0.105
    posed = figure(
        x,
        y,
        height,
        person,
        "stand",
        "sleep",
        anchor="head",
        view="front",
        facing=facing,
        near_hand=(x - facing * radius * 0.3, y + radius * 1.25),
        grips=("hold", "relaxed"),
    )
    coat = kit.any_of(COATS)

    def mask() -> None:
        plate(box, (x, y + radius * 0.18), radius, kit.between(-12, 12))

    cut_person(
        box,
        posed,
        mask,
        skin=kit.pick(["#a8a494", "#847868", "#988c78"]),
        top=coat,
        trim=coat,
        hat=kit.darker(coat, 0.2),
        shirt="#90a098",
        hair="#24282c",
        legs="#20282c",
    )


def neighbour(box: Box) -> None:
    box.sheet(96)
    man = Person("stout", "coat", "short", "round", "bulb", "round", hat="bowler")
    posed = figure(
        150,
        700,
        860,
        man,
        "stand",
        "wonder",
        anchor="head",
        gaze=(1, 0.6),
        near_hand=(104, 846),
        grips=("hold", "relaxed"),
    )
    cut_person(
        box,
        posed,
        lambda: plate(box, (84, 756), 88, -24),
        skin="#d8a888",
        top="#34444c",
        trim="#34444c",
        hat="#283438",
        shirt="#90a098",
    )


def blackbird(box: Box) -> None:
    with box.at((400, 886), 0, 1.1):
        box.lines(["-4 40, -8 76", "16 40, 16 76"], "#e88820", 4, 4)
        kit.row(box, "40 20, 50 10", "#302c40 #14121c", "feather", (92, 100), (30, 5), 4)
        box.cut(
            "-52 -70, -24 -76, -6 -44, 44 -12, 52 30, 0 48, -42 16, -50 -30",
            "#38344c #14121c",
            puff=0.8,
            edge=1,
        )
        kit.row(box, "-14 -14, 14 4", "#484460 #1c1828", "feather", (60, 70), (40, 20), 5)
        box.cut(
            ["-46 -70!, -72 -102!, -36 -76!", "-52 -56!, -88 -78!, -48 -68!"], "#fc9818", glow=0.4
        )
        box.cut(kit.oval(-30, -56, 7), "#fcb020", gap=0.3)
        box.bead((-30, -56), 4.5, "#0c0c10")
    for stem, colour in (
        ("330 766, 300 700, 330 620, 390 590", "#fcc040"),
        ("344 760, 360 710, 400 680", "#f87838"),
        ("318 776, 280 730, 276 660", "#fce080"),
    ):
        box.strip(kit.scroll(stem, 20, 1), colour, 2, 8, 5, 3, glow=0.7, gap=3)


def woman(box: Box) -> None:
    box.lamp((380, 800), 130, "#ffb860", 1.6)
    box.sheet(116)
    person = Person(
        "slim", "coat", "wavy", "heart", "straight", "lashes", freckles=True, head_size=1.15
    )
    feeling = Mood(0.85, 0.2, 1, 0.9, 0.5, tears=True)
    posed = figure(
        615,
        780,
        1150,
        person,
        "stand",
        feeling,
        anchor="head",
        facing=-1,
        nod=8,
        gaze=(-1, 0.4),
        near_hand=(510, 1030),
        far_hand=(420, 1040),
        grips=("cup", "cup"),
    )
    cut_person(
        box,
        posed,
        skin="golden",
        hair="#a03818",
        top=kit.printed("#c84828", "#e88040", "checks", 30),
        glow=0.1,
    )
    box.forward(6)
    plate(box, (420, 980), 128, 4, 0.42)
    blackbird(box)
    box.lamp((470, 830), 170, "#ffa850", 0.3)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-115, spot=(480, 760, 720), key="#fff4dc", power=1.2, fill="#98c0b8")
    )
    tram(box)
    for z, y, height, places in (
        (50, 330, 400, (50, 190, 330, 480, 620, 760)),
        (70, 490, 580, (90, 290, 500, 720)),
    ):
        box.sheet(z)
        for index, x in enumerate(places):
            passenger(box, x, y - x * 0.05 + index % 2 * 22, height, z + index)
    neighbour(box)
    woman(box)
