"""The columns have remembered that they were copied from beeches."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    beam,
    branches,
    disc,
    distance,
    foliage,
    gouges,
    halo,
    hatch,
    heading,
    mix,
    model,
    noise,
    radiate,
    rect,
    slope,
    tiles,
    tube,
    whole,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A cathedral's stone columns turn into living trees and its vault into branches; deer "
        "sit in the pews, and a woodcutter in the aisle holds his cap."
    ),
    hero="place",
    mood="calm",
    light="day",
    viewpoint="below",
    indoors=True,
    props=("axe",),
    themes=("faith", "growth"),
)

VANISHING = (450, 860)


def east_end(p: Print) -> None:
    p.lay(whole(), Graded("#fcf4b8 #c8d870 #488860 #183830", distance(450, 600) * (1 / 620)))
    p.cut(gouges(disc(450, 600, 300), radiate(450, 600), halo(450, 600, 300) * 0.6, 9), depth=0.8)
    hatch(p, rect(0, 0, 800, 480), "#c8e068", heading(50, 70, 30), noise(60) * 0.3 + 0.3, 13, 18)
    at = Frame(450, 590)
    p.lay(at.disc(0, 0, 92), key=1)
    for n in range(12):
        p.lay(
            at.frame(0, 0, 1, n * 30).shape("24 0!, 62 -14, 84 0, 62 14"),
            ("#fce050", "#78c8c0", "#fff8d0")[n % 3],
        )
    p.lay(at.disc(0, 0, 18), "#fce050")
    for u in (-52, 0, 52):
        p.lay(at.frame(u, 110).shape("-18 140!, -18 30, 0 0!, 18 30, 18 140!"), "#fffce0", line=3.6)
    tiles(p, Plane("330 870, 570 870, 1500 1230, -600 1230"), "#f4ecc0", "#78a070", 12, 10)


def bay(p: Print, size: float, depth: float) -> None:
    """A pair of columns and the arch between them; `depth` is 0 nearby and 1 far off."""
    stone, leaves = mix("#a8b0a0", "#dce4b0", depth), mix("#58a040", "#d4e468", depth)
    for side in (-1, 1):
        at = Frame(*VANISHING, size, 0, side)
        foliage(p, at("400 -640, 300 -800, 130 -930"), (70 * size, 96 * size, 60 * size), leaves)
    for side in (-1, 1):
        at = Frame(*VANISHING, size, 0, side)
        limbs = at.stroke("370 -480, 300 -690, 160 -850, -14 -940", (60, 40, 26, 10)) | at.stroke(
            "380 -480, 400 -700, 480 -900; 366 -560, 330 -780, 290 -960; 300 -690, "
            "190 -740, 110 -730; 200 -810, 190 -900, 130 -990",
            (40, 18, 4),
        )
        trunk = (
            at.shape("330 200!, 334 -200, 336 -400, 330 -540, 410 -540, 424 -300, 430 200!") | limbs
        )
        model(
            p,
            trunk,
            Graded(
                f"{stone} {mix('#705838', '#a0a868', depth)}",
                slope(*at.at(0, -100), *at.at(0, -480)),
            ),
            tone=noise(70, 14, 90) * wipe(*at.at(0, -100), *at.at(0, -500), 0, 0.3)
            + wipe(*at.at(0, -100), *at.at(0, -500), 0, 0.3 - depth * 0.2),
            line=2 + size * 2,
        )
        p.ink(
            at.stroke(
                "354 160, 356 -100, 358 -300; 380 160, 380 -100, 380 -360; 406 160, "
                "404 -100, 402 -280",
                (7, 6, 1),
            ),
            key=0.8,
        )
        model(
            p,
            at.tube("326 -130, 434 -130", 26)
            | at.tube("320 160, 440 160", 30)
            | at.rect(306, 176, 454, 240),
            stone,
            heading(0),
            line=2.6,
        )


def deer(p: Print, at: Frame, antlers: bool) -> None:
    if antlers:
        rack = branches(*at.at(-12, -150), 130 * at.size, -116, 3) | branches(
            *at.at(8, -152), 130 * at.size, -70, 3
        )
        p.lay(rack.grown(2), "#fcf4d0", line=1.8)
    body = at.shape(
        "-50 20!, -40 -40, -20 -80, -24 -130, -4 -156, 24 -150, 64 -132, 60 -114, 24 -104, "
        "26 -60, 46 20!"
    ) | at.shape("-16 -140!, -44 -170, -66 -166!, -50 -140")
    model(p, body, "#d89c50", length=18, line=3)
    p.ink(at.disc(62, -126, 6) | at.stroke("6 -136, 16 -130, 26 -134", 4.5), key=1)
    p.cut(at.disc(-20, -30, 4) | at.disc(-4, -46, 4) | at.disc(0, -16, 4))


def pews(p: Print) -> None:
    for row, (y, size, gap) in enumerate(((930, 0.5, 60), (1010, 0.75, 100), (1150, 1.15, 130))):
        for side in (-1, 1) if row < 2 else (1,):
            for seat in range(2):
                deer(
                    p,
                    Frame(450 + side * (gap + (54 + seat * 120) * size), y, size, 0, -side),
                    (seat + row) % 2 == 0,
                )
            near, far = 450 + side * gap, 450 + side * (gap + 260 * size)
            wood(p, rect(near, y - 8, far, y + 60 * size), "#805830", 0, gap=9)
            model(p, tube([[(near, y - 24 * size), (near, y + 66 * size)]], 24 * size), "#805830")


def woodcutter(p: Print) -> None:
    man = figure(
        190,
        1240,
        480,
        Person("burly", "waistcoat", "balding", "square", "broad", beard="full", sleeves="rolled"),
        "look_up",
        "wonder",
        view="profile",
        gaze=(0.6, -1),
        near_hand=(252, 960),
        far_hand=(262, 940),
    )
    x, y = man.near_hand
    print_person(
        p,
        man,
        lambda: model(
            p,
            Frame(x + 14, y + 4, 1, 70).shape("-40 6!, -26 -26, 20 -28, 36 0!, 62 12!"),
            "#e8c838",
        ),
        halo=2.5,
        skin="rosy",
        top="#182820",
        shirt="#f4f0da",
        hair="#906030",
        beard="#906030",
        legs="#305058",
    )
    at = Frame(370, 1150, 1, -14)
    p.lay(at.tube("-70 0, 90 0", 13), "#e0b060", line=2.4)
    model(p, at.shape("60 -16!, 92 -16!, 106 48!, 50 48!"), "#b8d0d0")


def draw() -> Print:
    p = Print("forest", light=(-1, -0.4))
    east_end(p)
    for size, depth in ((0.38, 1), (0.52, 0.7), (0.7, 0.35)):
        bay(p, size, depth)
    beam(p, "-40 130, 40 40, 700 1000, 420 1080", "#fff8c0", 0.55)
    bay(p, 0.96, 0)
    pews(p)
    woodcutter(p)
    return p
