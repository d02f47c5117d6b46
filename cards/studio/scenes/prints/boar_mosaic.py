"""A boar roots up the turf, and what lies under it has been waiting to be found."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Direction,
    Frame,
    Graded,
    Print,
    Shape,
    around,
    carve,
    chips,
    curve,
    disc,
    distance,
    eye,
    fade,
    flow,
    flowers,
    fur,
    gouges,
    grass,
    heading,
    model,
    noise,
    poly,
    radiate,
    ragged,
    ripples,
    shadow,
    slope,
    tube,
    whole,
)

CARD = Card(
    description=(
        "A boar roots up the turf and uncovers a huge mosaic eye that looks at him and weeps a "
        "spring, from which a striped piglet drinks."
    ),
    hero="animal",
    mood="eerie",
    light="day",
    viewpoint="above",
    themes=("secret", "memory"),
)

EYE = Frame(390, 760, 1, -14)


def turf(p: Print) -> None:
    p.lay(whole(), Graded("#d0d078 #94a048 #4c6438", slope(100, 0, 300, 1300)))
    grass(p, whole(), "#38502c", 0.16, 34)
    flowers(p, 14, (40, 200, 200, 330), "", 12)


def tesserae(area: Shape, along: Direction) -> Shape:
    """The joints between small stones laid in rows."""
    rows = gouges(area, along, 0.13, 19, 900, 0.05)
    return rows | gouges(area, along * 1j, 0.13, 21, 900, 0.3)


def mosaic(p: Print) -> None:
    at = EYE
    hole = poly(
        ragged(
            curve(
                "-20 680, 120 520, 340 440, 560 470, 780 560, 800 800, 640 960, 400 1040, "
                "140 1020, -20 900",
                True,
            ),
            6,
            4,
        )
    )
    carve(p, hole.grown(24), "#a07848", radiate(390, 760), tone=0.16, length=20)
    white = at.shape("-330 40!, -190 -90, 0 -140, 200 -100, 350 10!, 190 100, 0 126, -190 100")
    iris = at.disc(60, -34, 128) & white
    lids = flow(
        [
            at("-330 40, 0 -140, 350 10"),
            at("-330 40, 0 126, 350 10"),
            at("-380 -90, 0 -260, 380 -130"),
        ]
    )
    with p.only(hole):
        p.lay(whole(), "#f4c040")
        p.lay(white.grown(70), "#eca868")
        p.lay(at.stroke("-400 -100, -200 -220, 40 -262, 400 -150", (30, 60, 56, 20)), "#503828")
        p.lay(white.grown(20), "#182858")
        p.lay(white)
        p.shade(white, white.lit(0, -40) * 0.4)
        p.lay(iris, Graded("#88d0d8 #3c78c8 #1c3488", distance(*at.at(60, -34)) * (1 / 100) - 0.4))
        p.shade(gouges(hole - iris, lids, noise(14) * 0.9, 19, 16), 0.25)
        p.cut(gouges(hole, lids, noise(14) * 0.7, 19, 16), depth=0.35)
        p.ink(tesserae(hole - iris, lids) | tesserae(iris, around(*at.at(60, -34))), key=0.5)
        p.lay(at.disc(66, -42, 54), key=1)
        p.cut(at.rect(20, -84, 46, -58))
        p.shade(hole, hole.lit(-8, -18) * 0.9)
    grass(p, hole.grown(40) - hole.grown(16), "#a8b858", 0.5, 40)


def spring(p: Print) -> None:
    path = "90 870, 110 960, 200 1040, 250 1100"
    stream = tube(path, 26, 44, 50, 80) | disc(290, 1120, 150, 54, 0.05)
    p.lay(stream, fade("#a8e0e0 #4c94d0", 860, 1170), line=3)
    p.cut(
        gouges(stream - disc(290, 1130, 150, 50), flow(path), 0.3, 9)
        | ripples(350, 1120, 110) & stream
    )


def boar(p: Print) -> None:
    at, glint = Frame(530, 290, 0.98, -22), "#d8b070"
    shadow(p, disc(610, 440, 190, 50), -20)
    carve(
        p,
        at.tube("-70 70, -80 140!, -110 186; 150 70, 170 130!, 150 190", 56, 30, 24),
        glint,
        shine=0.5,
    )
    body = at.shape(
        "-290 46!, -220 6, -160 -70, -70 -134, 60 -130, 190 -96, 240 0, 200 90, 60 100, "
        "-60 106, -170 104, -280 96!"
    ) | at.tube("-20 60, -10 150!, -30 210; 190 40, 220 130!, 210 200", 74, 36, 28)
    crest = at.stroke(
        [
            [(u, -100 + abs(u + 20) * 0.16), (u + 26, -172 + abs(u + 20) * 0.3)]
            for u in range(-140, 150, 14)
        ],
        (20, 1),
    )
    fur(
        p,
        body | crest,
        glint,
        flow([at("-280 50, -100 -80, 200 -70"), at("-200 90, 0 40, 200 80")], 10),
        dark=True,
        length=44,
        tone=0.2,
    )
    model(p, at.shape("-126 -50!, -130 -110, -100 -156!, -80 -100, -90 -46!"), "#8c6848")
    model(p, at.disc(-288, 70, 17, 32), "#e0a880")
    p.ink(at.disc(-291, 58, 4, 7) | at.disc(-290, 82, 4, 7), key=1)
    p.cut(at.stroke("-270 88, -220 84, -180 70", 4) | at.stroke("-190 -30, -166 -42, -140 -34", 5))
    model(p, at.stroke("-210 86, -238 46, -226 -10", (26, 20, 1)), "", shade=0.4, line=2.6)
    eye(p, at.frame(-164, -4, 1.05), "#d09030", (-0.5, 0.8), 0)
    p.lay(chips(26, 170, 330, 280, 450, 8), "#604428", line=1.6)


def piglet(p: Print) -> None:
    at = Frame(530, 1070, 0.95, -12)
    p.ink(
        at.tube(
            "-30 30, -36 76; -6 30, -4 80; 60 30, 54 78; 80 20, 90 72; 96 -10, 118 -24, 112 -40",
            14,
            8,
        ),
        key=1,
    )
    body = at.shape("-124 40!, -80 -6, -30 -40, 50 -44, 100 -10, 80 38, -20 44, -116 58!")
    model(p, body, "#a87040", heading(-12), length=20)
    p.lay(
        at.stroke("-40 -24, 30 -32, 90 -14; -44 -2, 30 -8, 94 4; -36 20, 30 16, 84 24", 11),
        "#fce8b8",
    )
    model(p, at.shape("-64 -10!, -66 -50!, -40 -20"), "#70482c", line=2.4)
    eye(p, at.frame(-78, 16, 0.5, -20), lid=1)


def draw() -> Print:
    p = Print("ocean", sand="#f8d050")
    turf(p)
    mosaic(p)
    spring(p)
    boar(p)
    piglet(p)
    return p
