"""Two strangers are eating the same noodle. The cook could have cut it."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Figure, Mood, Person, figure, hand

CARD = Card(
    description=(
        "A man and a woman at opposite ends of a noodle bar slurp one long noodle, which "
        "ties up the diners between them and loops into a heart, while the cook looks on "
        "slyly."
    ),
    hero="person",
    mood="funny",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    props=("noodle", "bowl"),
    themes=("love", "hunger"),
    interaction=True,
)

NOODLE = "#fce8a0"
SLURP = Mood(1.15, brow_lift=5, worry=0.3, mouth_open=0.4, mouth_width=0.45)
HEART = (
    "400 560, 440 480, 520 410, 640 290, 650 180, 570 140, 510 210!, 440 150, 370 200, 390 310, "
    "510 410, 550 490, 490 600, 470 700"
)


def bar_room(box: Box) -> None:
    box.sheet(8)
    kit.planks(box, kit.WHOLE, "#282040 #342848 #201c38", 70, 90)
    window = kit.oval(520, 290, 240)
    box.cut(
        window,
        kit.wash("#f86848 #c02840 #781c40", (510, 270), radius=250),
        glow=0.4,
        relief=kit.fan((510, 280), 28, 0.35),
        halo=("#ff5040", 0.4, 50),
    )
    box.forward(8)
    box.cut(kit.oval(520, 290, 262), kit.woodgrain("#a06838 #784828", 30), holes=window, emboss=5)
    box.sheet(30)
    for x, y, radius in ((60, 190, 34), (180, 110, 48), (790, 90, 76)):
        box.thread(f"{x} -20, {x} {y}", "#101020")
        kit.lantern(box, (x, y), radius)


def counter(box: Box) -> None:
    box.sheet(84)
    box.cut(
        "-40 610!, 840 1130!, 840 1240!, -40 1240!", kit.woodgrain("#c83428 #981c24", 32), edge=1
    )
    front = kit.printed("#202858", "#40508c", "waves", 44)
    box.cut(
        "-40 730!, 560 1240!, -40 1240!", front, relief=kit.concertina(0, 54, 0.4), edge=1, gap=4
    )


def bowl(box: Box, at: kit.Point, scale: float) -> None:
    with box.at(at, -4, scale):
        box.quill(
            [kit.scroll(f"{x} -70, {x - 12} -96, {x + 2} -124", 11, 1) for x in (-40, -8)],
            "#b8c0e0",
            3,
        )
        box.lines(["10 -50, 78 -112", "18 -46, 92 -100"], "#d8a060", 4, 6)
        box.cut(kit.oval(0, -48, 66, 17), "#c88838")
        box.quill([kit.coil((x, -52), 15, 2) for x in (-34, -6, 26)], NOODLE, 3, 2)
        box.cut(
            "-68 -48!, 0 -34, 68 -48!, 48 -6, 24 6!, -24 6!, -48 -6",
            kit.printed("#f4ecdc", "#3058a0", "flowers", 20),
            puff=0.8,
        )


def noodle(box: Box, path: kit.Outline, width: float = 14) -> None:
    line = kit.evenly(path, 122)
    # In lengths, because one strip that crosses itself leaves a hole.
    for start in (0, 40, 80):
        box.strip(line[start : start + 42], NOODLE, width, width, fold=0.6, gap=3, glow=0.2)


def admirer(box: Box) -> Figure:
    box.sheet(40)
    man = Person("lanky", "jumper", "quiff", "oval", "long", "round", glasses=True, head_size=1.3)
    posed = figure(
        120,
        400,
        780,
        man,
        "sit",
        SLURP,
        anchor="head",
        lean=14,
        gaze=(1, 0.3),
        near_hand=(70, 630),
        far_hand=(170, 610),
    )
    jumper = kit.printed("#288880", "#88d0b8", "diamonds", 26)
    cut_person(box, posed, skin="rosy", hair="#b85820", top=jumper, cheek="#e86060", glow=0.1)
    return posed


def diners(box: Box) -> None:
    """Two strangers, lashed back to back."""
    box.sheet(56)
    lady = Person("elder", "coat", "bun", "long", "hooked", glasses=True, head_size=1.2)
    posed = figure(275, 560, 600, lady, "arms_crossed", "stern", anchor="head", facing=-1, tilt=-10)
    cut_person(box, posed, skin="pale", top="#785090", hair="#c8c8d0")
    gent = Person("burly", "jacket", "bald", "square", "broad", beard="full", head_size=1.2)
    posed = figure(405, 600, 620, gent, "shrug", "surprise", anchor="head", gaze=(0.3, -1), tilt=8)
    cut_person(box, posed, skin="brown", top="#4868a0")
    box.forward(8)
    for y in (650, 690, 730):
        noodle(box, f"215 {y}, 270 {y + 44}, 390 {y + 68}, 484 {y + 44}", 13)


def sweetheart(box: Box) -> Figure:
    box.sheet(72)
    woman = Person(
        "curvy", "dress", "topknot", "round", "button", "lashes", lips=True, head_size=1.15
    )
    posed = figure(
        668,
        720,
        1300,
        woman,
        "sit",
        SLURP,
        anchor="head",
        facing=-1,
        nod=-8,
        lean=14,
        gaze=(-1, -0.6),
        near_hand=(700, 1120),
        far_hand=(600, 1060),
    )
    dress = kit.printed("#e8a828", "#fcecc0", "flowers", 30)
    cut_person(box, posed, skin="golden", hair="#1c1828", top=dress, cheek="#e86058", glow=0.1)
    kit.flower(box, posed.head + np.array((84, -76)), 42, "#fcd0d8 #e04868", 8, 2)
    return posed


def cook(box: Box) -> None:
    box.sheet(120)
    man = Person(
        "stout", "jacket", "cropped", "round", "bulb", "narrow", beard="handlebar", hat="chef"
    )
    posed = figure(
        120, 1040, 900, man, "arms_crossed", "sly", anchor="head", gaze=(1, -0.6), tilt=8
    )
    cut_person(box, posed, skin="olive", top="#d8d0c8", hat="#e8e0d0", shirt="#c83030")
    for flip in (False, True):
        with box.at((290, 1090), 24, 1.4, flip):
            box.cut("-14 30!, 6 -20, 26 -70!, 14 -6, -6 36!", "#e0e8f0", edge=1)
            box.cut(kit.oval(-16, 48, 15), "#e0b040", holes=kit.oval(-16, 48, 8))
    cut_person(box, hand((262, 1160), 84, "hold", (190, 1300)), skin="olive", top="#d8d0c8")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-100, spot=(440, 560, 860), key="#ffe8c8", power=1.25))
    bar_room(box)
    box.forward(4)
    noodle(box, HEART, 17)
    his = admirer(box).mouth
    noodle(box, f"{his[0]} {his[1]}, 230 440, 240 370, 200 390, 210 520, 215 650", 13)
    diners(box)
    hers = sweetheart(box).mouth
    counter(box)
    for at, scale in (((90, 720), 0.8), ((290, 870), 1.0), ((560, 1130), 1.9)):
        bowl(box, at, scale)
    box.forward(6)
    noodle(box, f"484 774, 450 870, 500 950, 560 900, 510 860, 530 810, {hers[0]} {hers[1]}", 16)
    cook(box)
