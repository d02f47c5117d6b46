"""Her shout comes back from the canyon bigger each time, until the biggest cliff just smiles."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Mood, Person, figure, head

CARD = Card(
    description=(
        "A tiny girl shouts into a canyon whose cliffs are ever larger stone faces shouting "
        "back, except the last and largest, which smiles down at her."
    ),
    hero="place",
    mood="angry",
    light="dusk",
    viewpoint="wide",
    motifs=("child",),
    props=("cliff",),
    themes=("temper", "friendship"),
    interaction=True,
)


BELLOW = Mood(1.1, 0.2, -2, -1.3, -0.45, 1.8, 1.5)


def evening(box: Box) -> None:
    box.sheet(24)
    box.cut(
        kit.WHOLE,
        kit.wash("#fff0b0 #fcb878 #d87898 #6850a0", (150, 720), radius=800),
        crumple=0.3,
        glow=0.35,
        shadow=0,
    )
    box.cut(kit.oval(150, 700, 70), "#fff8d8", glow=0.9, shadow=0)
    kit.far_birds(box, [(170, 380, 46), (100, 450, 32), (220, 470, 26)], "#582850")
    for z, edge, colour in (
        (
            30,
            "-40 760!, 40 756!, 56 700!, 100 700!, 116 770!, 230 780!, 250 730!, 330 "
            "730!, 350 800!, 840 800!",
            "#e89080",
        ),
        (36, "-40 860!, 90 850!, 110 820!, 190 824!, 220 900!, 840 900!", "#b86078"),
    ):
        box.sheet(z)
        box.cut(kit.below(edge), f"{colour} #482858", crumple=0.5)


def cliff(box: Box, at: kit.Point, size: float, palette: str, mood: str) -> None:
    stone = Person(
        "burly",
        hair="bald",
        head="square",
        nose="hooked" if mood == "shout" else "straight",
        age=0.3,
    )
    kind = mood != "shout"
    face = head(
        at[0],
        at[1],
        size,
        stone,
        mood if kind else BELLOW,
        view="profile",
        facing=-1,
        tilt=-6 if kind else 4,
        gaze=(-0.6, 0.9 if kind else 0.3),
    )
    profile = next(part for part in face.parts if part.role == "skin").outlines[0]
    mesa = kit.points(
        "-36 -30, -33 -56, 10 -60, 44 -54, 70 -20, 110 40, 230 120, 700 400, 700 900, "
        "-60 900, -36 130, -18 96, -14 46"
    )
    rock = [profile, kit.placed(mesa, at, 0, size / 100)]
    light, middle, dark = palette.split()
    box.cut(
        rock,
        kit.marbled(f"{light} {middle} {middle}", -4, size / 5, 0.15, seed=int(size)),
        crumple=0.6,
        emboss=size / 60,
        edge=1,
        gap=4,
        glow=0.1,
    )
    with box.inside(rock):
        for step in range(7):
            y = at[1] + size * 0.62 + step * size * 0.2
            ledge = f"-40 {y + 14}, 300 {y - 6}, 560 {y + 10}, 840 {y - 10}"
            box.cut(kit.below(ledge), kit.mix(middle, dark, step / 5), torn=3, crumple=0.6, gap=2)
    cut_person(
        box,
        face.without("skin", "cheek"),
        skin=middle,
        hair=dark,
        white="#fce8c8",
        teeth="#fce8c8",
        mouth="#30102c",
        tongue="#98385c",
        iris=dark,
        glow=0.1,
    )
    if kind:
        kit.blossoms(
            box, kit.placed(kit.rect(-32, -62, 74, 9), at, 0, size / 100), "#fff0e0 #f878a0", 34, 17
        )
    else:
        x, y = face.mouth
        box.quill(
            [kit.arc(x + size * 0.1, y, size * reach, 150, 205) for reach in (0.26, 0.35, 0.44)],
            "#fff0d0",
            4,
            1.5 + size / 110,
        )


def cactus(box: Box, at: kit.Point, scale: float) -> None:
    with box.at(at, 0, scale):
        for stem in ("0 -40, -34 -50, -38 -100", "0 -60, 32 -70, 34 -116", "0 10, 0 -150"):
            box.strip(stem, "#1c4048 #38786c", 26, 26)


def girl(box: Box) -> None:
    box.sheet(128)
    box.cut(
        "-40 1090!, 110 1084!, 200 1100!, 170 1150!, 130 1240!, -40 1240!",
        "#402048 #1c1028",
        crumple=1,
        torn=3,
    )
    child = Person("child", "dress", "pigtails", "round", "snub", "round", footwear="boots")
    posed = figure(92, 1094, 250, child, "shout", "shout", view="quarter", wind=(-0.5, 0))
    cut_person(
        box,
        posed,
        skin="tan",
        hair="#201420",
        top="#fcf8ec",
        trim="#28a0a8",
        shoes="#28a0a8",
        glow=0.2,
    )
    cactus(box, (730, 1210), 1.3)


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-172, slant=0.9, spot=(380, 560, 900), key="#ffe4c0", power=1.3, fill="#b898d8"
        )
    )
    evening(box)
    box.sheet(48)
    cliff(box, (540, 250), 420, "#f8b880 #e09468 #985058", "tender")
    box.sheet(70)
    cliff(box, (620, 630), 270, "#e88058 #d06048 #80304c", "shout")
    box.sheet(90)
    cliff(box, (490, 905), 190, "#c05868 #a04060 #582050", "shout")
    box.sheet(110)
    cliff(box, (350, 1100), 120, "#8858a0 #6c4088 #30184c", "shout")
    girl(box)
