"""Two strangers are eating the same noodle. The cook could have cut it."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Figure, Mood, Person, figure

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


LAST_LOOP = "30 756, 30 860, 130 960, 250 1040, 330 980, 270 930, 230 1000, 340 1060, 470 1010"


def kitchen(box: Box) -> None:
    box.sheet(24)
    box.cut(kit.WHOLE, kit.printed("#281c30", "#402838", "checks", 70), shadow=0)
    box.sheet(34)
    for x, y, radius in ((430, 80, 54), (760, 70, 44), (60, 100, 46)):
        box.thread(f"{x} -20, {x} {y}", "#101020")
        kit.lantern(box, (x, y), radius)
    cook = Person(
        "stout", "jacket", "cropped", "round", "bulb", "narrow", beard="moustache", hat="chef"
    )
    posed = figure(
        620, 230, 560, cook, "arms_crossed", "sly", anchor="head", facing=-1, gaze=(-1, 0.4)
    )
    cut_person(box, posed, skin="olive", top="#e8e0d0", hat="#f0e8d8", shirt="#c83030")
    for flip in (False, True):
        with box.at((716, 340), 20, 0.9, flip):
            box.cut("-14 30!, 6 -20, 26 -70!, 14 -6, -6 36!", "#e0e8f0", edge=1)
            box.cut(kit.oval(-16, 48, 15), "#e0b040", holes=kit.oval(-16, 48, 8))


def counter(box: Box, z: float, y: float) -> None:
    box.sheet(z)
    box.cut(
        f"-40 {y + 70}!, 840 {y - 10}!, 840 1240!, -40 1240!",
        kit.printed(kit.wash("#34447c #181c44", (0, y), (0, y + 400)), "#48589c", "waves", 44),
        relief=kit.concertina(0, 44, 0.3),
    )
    box.cut(
        f"-40 {y + 30}!, 840 {y - 50}!, 840 {y + 10}!, -40 {y + 90}!",
        kit.woodgrain("#c02c28 #981c24", -5),
        edge=1,
        gap=4,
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
    box.sheet(46)
    man = Person("lanky", "jumper", "quiff", "oval", "long", "round", glasses=True, head_size=1.25)
    posed = figure(
        190,
        260,
        800,
        man,
        "sit",
        SLURP,
        anchor="head",
        gaze=(0.8, 0.8),
        near_hand=(200, 470),
        far_hand=(330, 460),
    )
    cut_person(
        box,
        posed,
        skin="rosy",
        hair="#b85820",
        top=kit.printed("#288880", "#88d0b8", "diamonds", 26),
        cheek="#e86060",
        glow=0.08,
    )
    return posed


def diners(box: Box) -> None:
    box.sheet(70)
    for x, y, diner, mood, skin, coat, facing in (
        (
            90,
            640,
            Person("elder", "coat", "bun", "long", "hooked", glasses=True),
            "stern",
            "pale",
            "#684878",
            1,
        ),
        (
            265,
            640,
            Person("burly", "jacket", "bald", "square", "broad", beard="full"),
            "surprise",
            "brown",
            "#486088",
            1,
        ),
        (
            715,
            570,
            Person("average", "jacket", "short", "pear", "bulb", hat="bowler"),
            "bored",
            "tan",
            "#587058",
            -1,
        ),
    ):
        posed = figure(
            x, y, 560, diner, "stand", mood, anchor="head", facing=facing, gaze=(facing, -0.5)
        )
        cut_person(box, posed, skin=skin, top=coat, hair="#c8c8d0" if x < 100 else "#281c20")
        half = 92 if x == 265 else 60
        for turn in range(2):
            level = y + 84 + turn * 30
            noodle(box, f"{x - half} {level}, {x} {level + 18}, {x + half} {level - 6}", 11)


def sweetheart(box: Box) -> Figure:
    box.sheet(108)
    woman = Person(
        "curvy", "dress", "topknot", "round", "button", "lashes", lips=True, head_size=1.15
    )
    posed = figure(
        600,
        915,
        980,
        woman,
        "sit",
        SLURP,
        anchor="head",
        facing=-1,
        nod=-12,
        gaze=(-0.9, -0.8),
        near_hand=(540, 1170),
        far_hand=(400, 1150),
    )
    cut_person(
        box,
        posed,
        skin="golden",
        hair="#1c1828",
        top=kit.printed("#e8a828", "#fcecc0", "flowers", 26),
        cheek="#e86058",
        glow=0.08,
    )
    kit.flower(box, posed.head + np.array((66, -64)), 30, "#fcd0d8 #e04868", 8, 2)
    return posed


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-100, spot=(420, 600, 900), key="#ffe8c8", power=1.2))
    kitchen(box)
    his = admirer(box).mouth
    counter(box, 58, 470)
    bowl(box, (290, 505), 0.95)
    diners(box)
    counter(box, 84, 810)
    for x in (100, 262):
        bowl(box, (x, 868 - x * 0.09), 0.75)
    box.sheet(92)
    box.lamp((500, 560), 130, "#ff5060", 1.2)
    noodle(box, f"{his[0]} {his[1]}, 290 330, 380 400, 370 520, 330 600, 356 716", 13)
    noodle(box, "176 740, 160 716, 148 720", 11)
    noodle(
        box,
        "356 750, 430 760, 500 700, 610 590, 626 500, 560 462, 506 524!, 456 462, 396 "
        "500, 410 590, 510 690, 600 720, 656 660",
    )
    hers = sweetheart(box).mouth
    counter(box, 120, 1175)
    bowl(box, (340, 1190), 1.5)
    noodle(
        box,
        f"{LAST_LOOP}, {hers[0]} {hers[1]}",
        16,
    )
