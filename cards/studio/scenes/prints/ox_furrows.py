"""An ox ploughs the sea, and this year's ships are coming up nicely."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Line,
    Print,
    cumulus,
    curve,
    disc,
    eye,
    fade,
    flow,
    glow,
    jitter,
    lerp,
    model,
    part,
    rect,
    rope,
    scales,
    shape,
    sky,
    spiral,
    stroke,
    tube,
    water,
    wave,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A golden ox ploughs the sea into furrows with fish in them, where little sailing ships "
        "sprout in rows, while a mermaid shakes her fist."
    ),
    hero="animal",
    mood="wondrous",
    light="day",
    viewpoint="above",
    props=("ship",),
    themes=("work", "water"),
)

WHEAT = "#ecbc60"
OX = Frame(360, 840, 1.05, -6)


def furrow(index: float) -> Line:
    return curve(
        [
            (470 + index * 46, 150),
            (440 + index * 96, 380),
            (380 + index * 150, 700),
            (230 + index * 230, 1240),
        ]
    )


def sea(p: Print) -> None:
    sky(p, "#f0d898 #fcf4d8", 160)
    glow(p, 500, 150, 190, "#f8c860")
    p.lay(disc(500, 150, 60), "#fffce8", line=2)
    water(p, rect(0, 150, 800, 1200), "#90c0d0 #3068a0 #183868", swell=26)
    for index in range(-6, 5):
        line = furrow(index)[: None if index > 0 else 175]
        ridge = stroke([line], (44, 94, 150, 230) if index > 0 else (44, 90, 136))
        with p.only(rect(0, 150, 800, 1200)):
            model(
                p,
                ridge,
                fade("#88b8d0 #3870b0", 150, 800),
                flow([line]),
                line=3,
                shade=1.3,
                shine=1.3,
                gap=8,
                length=110,
            )
            p.lay(cumulus(line, (2, 5, 8, 10)))
    wave(
        p,
        "-20 700, 120 670, 260 710, 400 690, 480 760, 400 1000, 330 1220",
        "#4888b8 #183868",
        200,
        12,
    )


def sprout(p: Print, at: Frame) -> None:
    p.ink(at.tube("0 0, 2 -130", 5), key=1)
    for side, top in ((-1, -100), (1, -126)):
        p.lay(
            at.shape(f"0 -24!, {side * 46} -44, {side * 40} {top * 0.75}, 2 {top}!"),
            "#fcf8e0",
            line=1.4 + at.size * 1.6,
        )
        p.ink(
            at.stroke(f"{side * 4} -30, {side * 30} -64; {side * 4} -60, {side * 24} -84", 3),
            ochre=1,
            sky=1,
        )
    p.lay(at.shape("-50 -20!, 50 -20!, 30 10, -30 10"), WHEAT, line=1.4 + at.size * 1.6)
    p.lay(at.shape("2 -128!, 20 -146, 42 -142!, 24 -126"), "#78b070", line=1.4)


def crop(p: Print) -> None:
    for along, size in ((22, 0.4), (66, 0.6), (122, 0.8)):
        for index in range(-4, 4):
            x, y = furrow(index)[along]
            sprout(p, Frame(x, y, size * lerp(1.1, 0.6, (index + 4) / 7), jitter(8)))


def ox(p: Print) -> None:
    at = OX
    body = at.shape(
        "-170 -60, -90 -150, 0 -140, 120 -120, 196 -90, 206 20, 196 130!, 130 130!, "
        "116 70!, 0 90, -40 150!, -120 150!, -170 90"
    )
    part(p, body, 3)
    model(
        p,
        body,
        WHEAT,
        flow(
            [
                at("-150 -70, -60 -130, 190 -90"),
                at("-80 -60, -50 40, -80 140"),
                at("150 -40, 130 40, 160 130"),
            ],
            8,
        ),
        line=5,
        tone=0.05,
        length=40,
    )
    p.ink(
        at.stroke("-30 -60, -10 20, -30 90; 120 -50, 100 10, 116 70; 196 -84, 236 -40, 226 50", 7),
        key=1,
    )
    model(p, at.tube("-110 -160, -84 -60, -120 70", 30), "#885830")
    face = at.frame(-196, -10, 1.1, 14)
    for side in (-1, 1):
        model(
            p,
            face.shape(f"{side * 50} -40!, {side * 90} -46, {side * 112} -20!, {side * 60} -8"),
            "#d09848",
            line=3,
        )
        model(
            p,
            face.stroke(f"{side * 40} -66, {side * 96} -90, {side * 90} -160", (32, 24, 2)),
            "",
            line=3.4,
        )
    model(
        p,
        face.shape("-56 -64, 0 -84, 56 -64, 56 10, 38 80, -38 80, -56 10"),
        "#f4d080",
        1j,
        line=4.5,
        length=24,
        shade=0.7,
    )
    model(p, face.disc(0, 84, 46, 34), "#e8d0b8", shade=0.5)
    p.ink(
        face.disc(-18, 78, 8, 6)
        | face.disc(18, 78, 8, 6)
        | face.stroke("-26 100, 0 106, 26 100", 4)
        | stroke([face(spiral(u, -56, 12, 1.2, u * 9)) for u in (-22, 0, 22)], 4),
        key=1,
    )
    for side in (-1, 1):
        eye(p, face.frame(side * 32, -6, 0.75, side * 14), "#805020", (-0.4, 0.3), 0.4)
    rope(p, [at.at(-84, -50), at.at(100, 0), (620, 850)], 10, "#f8e8b8")


def plough(p: Print) -> None:
    model(
        p,
        tube("600 856, 690 850; 660 880, 720 780, 760 770; 676 900, 750 820, 784 820", 17),
        "#b88040",
    )
    model(p, shape("650 850!, 700 870!, 700 930!, 580 960!, 640 910"), "#d8e0e8", line=4)
    wave(
        p,
        "-20 1010, 120 1020, 240 984, 380 980, 500 940, 640 956, 820 910",
        "#78b0d0 #284c88",
        260,
        14,
    )
    for x, y, turn in ((700, 700, -50), (640, 770, -120), (690, 1060, -40)):
        at = Frame(x, y, 0.9, turn)
        model(
            p,
            at.shape("50 0!, 14 -18, -28 -4!, -54 -20!, -48 0!, -54 20!, -28 4!, 14 18"),
            "",
            line=2.6,
            shade=0.5,
        )
        p.ink(at.disc(30, -3, 3.6), key=1)


def mermaid(p: Print) -> None:
    tail = tube("260 1200, 180 1170, 150 1120", 60, 24) | shape(
        "150 1130!, 104 1080!, 150 1094!, 196 1074!"
    )
    model(p, tail, "#c8e0a0")
    scales(p, tail, 15)
    woman = figure(
        330,
        1220,
        380,
        Person("curvy", "jumper", "wavy", "round", "snub"),
        "shout",
        "anger",
        anchor="hips",
        gaze=(0.5, -1),
        far_hand=(420, 1010),
        grips=("hold", "hold"),
        lean=-8,
        nod=-14,
    )
    print_person(
        p, woman.without("legs", "shoes"), halo=3, skin="tan", top="#f0f0d8", hair="#e0a030"
    )


def draw() -> Print:
    p = Print("indigo", indigo="#3060a8", ochre="#f4c050")
    sea(p)
    crop(p)
    ox(p)
    plough(p)
    mermaid(p)
    return p
