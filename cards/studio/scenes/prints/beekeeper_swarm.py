"""The beekeeper's company at tea is his swarm. It has noticed the garden."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Point,
    Print,
    between,
    casement,
    cloth,
    distance,
    eye,
    flowers,
    gouges,
    heading,
    jitter,
    model,
    noise,
    pieces,
    planks,
    plaster,
    points,
    polar,
    rect,
    ring,
    shape,
    sky,
    spaced,
    sprig,
    stroke,
    tube,
    whole,
)
from cards.studio.hands.prints.people import person_shape, print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A veiled beekeeper offers tea to a woman made of his swarm, whose raised hand drifts "
        "away as bees towards the flowers at a half-shut window."
    ),
    hero="person",
    mood="lonely",
    light="pale",
    viewpoint="level",
    indoors=True,
    props=("teacup",),
    themes=("love", "memory"),
    interaction=True,
)

HONEY = "#f8c030"


def parlour(p: Print) -> None:
    plaster(p, whole(), Graded("#fffae4 #f8e8b8 #e8cc88", distance(300, 300) * (1 / 900)))
    cells = [
        np.array([polar(x + row % 2 * 45, y, 52, turn) for turn in range(30, 390, 60)])
        for row, y in enumerate(range(0, 1000, 78))
        for x in range(0, 860, 90)
    ]
    p.ink(stroke([cell[:4] for cell in cells], (4, 4)), brass=0.5)
    planks(p, Plane("-20 1010, 820 1010, 1100 1220, -300 1220"), "#d8a860", 9)
    window = Plane("130 110, 400 110, 400 460, 130 460")
    with p.only(window.area):
        sky(p, "#a0d0c8 #f8f4d0", 460)
        for x in range(150, 400, 50):
            sprig(p, [(x, 480), (x + jitter(20), between(290, 350))], "#78b078", 4, 40)
        flowers(p, 14, (140, 270, 390, 430), "", 22)
        p.lay(rect(130, 110, 400, 330), "#d8ece4", amount=0.5)
    casement(p, window.part(0, 0, 1, 0.62), "#a87850")
    p.lay(window.area.grown(16) - window.area, "#a87850", line=3)


def bees(p: Print, spots: list[Point], size: float) -> None:
    frames = [Frame(x, y, size * between(0.85, 1.15), between(0, 360)) for x, y in spots]
    wings = pieces(at(ring(-1, v, 4, 6)) for at in frames for v in (-8, 8))
    p.lay(wings, "#fffcf0", line=0.9)
    bodies = pieces(at(ring(0, 0, 11, 6.5)) for at in frames)
    p.lay(bodies, HONEY, line=1.4)
    p.ink(
        pieces(
            at(points(bar))
            for at in frames
            for bar in (
                "-5 -6, -2 -6, -2 6, -5 6",
                "2 -6, 5 -6, 5 6, 2 6",
                "8 -4, 13 -3, 13 3, 8 4",
            )
        ),
        key=1,
    )


def wife(p: Print) -> None:
    woman = Person("curvy", "gown", "bun", "heart", "straight", "lashes", sleeves="puff")
    body = figure(
        630,
        1160,
        960,
        woman,
        "stand",
        "bliss",
        facing=-1,
        view="profile",
        nod=-8,
        far_hand=(410, 440),
        near_hand=(720, 720),
        wind=(-0.2, 0),
    )
    swarm = person_shape(body)
    p.lay(swarm, "#e8a820")
    p.ink(gouges(swarm, heading(30, 90, 16), swarm.lit(20, 6) * 0.5 + 0.2, 8, 11), key=0.8)
    p.ink(swarm.edge(5).where(noise(9) + 0.35), key=1)
    xs, ys = np.arange(380, 800, 27, dtype=np.float32), np.arange(160, 1180, 27, dtype=np.float32)
    rows, columns = np.nonzero(swarm.soft(4).at(xs[None], ys[:, None]) > 0.8)
    spots = [(xs[u] + jitter(7), ys[v] + jitter(7)) for v, u in zip(rows, columns, strict=True)]
    face = Frame(body.head[0], body.head[1], body.head_size / 100)
    cheek = face.disc(-24, 8, 30, 40) & swarm.shrunk(3)
    p.lay(cheek.grown(12) & swarm.shrunk(3), "#f8d050", amount=cheek.soft(6) * 1.4)
    u, v = face.at(-24, 8)
    bees(p, [(x, y) for x, y in spots if np.hypot(x - u, y - v) > 54], 1.05)
    eye(p, face.frame(-24, -2, 0.55), HONEY, (-1, -0.4), 0.25)
    trail = [
        (x + jitter(8 + n), y + jitter(8 + n * 0.6))
        for n, (x, y, _) in enumerate(spaced("420 450, 380 420, 310 410, 200 380", 14))
    ]
    bees(p, [*trail, (470, 330), (480, 170), (740, 430), (450, 560)], 1.1)


def tea_table(p: Print) -> None:
    model(p, tube("370 860, 370 1100; 370 1080, 300 1140; 370 1080, 440 1140", 24), "#805838")
    cloth(
        p,
        shape("250 830!, 480 830!, 496 920!, 370 934, 236 920!"),
        "",
        "290 850, 280 920; 370 860, 370 930; 446 850, 460 920",
    )
    at = Frame(380, 790)
    model(
        p,
        at.disc(0, 0, 46, 40)
        | at.disc(0, -44, 9)
        | at.stroke("36 10, 62 -6, 76 -32", (20, 12, 8))
        | at.tube("-40 -20, -70 -14, -44 20", 8),
        "#70b4a0",
    )


def keeper(p: Print) -> None:
    model(p, tube("50 740, 60 1170; 54 990, 200 990", 22), "#a87850")
    man = figure(
        130,
        976,
        660,
        Person(
            "elder",
            "overalls",
            "short",
            "long",
            "bulb",
            beard="moustache",
            hat="straw",
            footwear="boots",
        ),
        "sit",
        "tender",
        gaze=(1, -0.7),
        nod=-8,
        lean=8,
        far_hand=(330, 700),
        grips=("relaxed", "cup"),
    )
    print_person(
        p,
        man,
        skin="golden",
        top="#588880",
        shirt="#fcf8e8",
        legs="#588880",
        hat="#e8bc4c",
        hair="#e0e0d8",
        beard="#e0e0d8",
    )
    at = Frame(man.head[0], man.head[1], man.head_size / 100)
    veil = at.shape("-84 -30!, 90 -34!, 84 50, 30 92, -60 70")
    p.ink(
        gouges(veil, heading(50), 0.11, 11, 200)
        | gouges(veil, heading(130), 0.11, 11, 200)
        | veil.edge(2),
        key=0.7,
    )
    cup = Frame(man.far_hand[0] + 6, man.far_hand[1] - 14)
    model(
        p,
        cup.shape("-28 -36!, 28 -36!, 18 0, -18 0")
        | cup.tube("-36 4, 36 4", 7)
        | cup.tube("26 -28, 42 -22, 22 -8", 5),
        "",
        line=3,
        shade=0.5,
    )
    p.ink(cup.stroke("-6 -46, 4 -66, -6 -86, 4 -108", 5), sepia=0.8)


def draw() -> Print:
    p = Print("brass", brass="#f8c438")
    parlour(p)
    wife(p)
    tea_table(p)
    keeper(p)
    return p
