"""The professor's lectures are very well attended. There are a few more free seats each week."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    carve,
    distance,
    flow,
    fur,
    gouges,
    heading,
    jitter,
    model,
    part,
    pick,
    radiate,
    scales,
    shape,
    spaced,
    stroke,
    tube,
    whole,
    wood,
)

CARD = Card(
    description=(
        "A huge bespectacled owl spreads a wing whose feathers are rows of benches full of "
        "attentive mice, some seats empty, beside a slate that shows an owl swooping on a mouse."
    ),
    hero="animal",
    mood="eerie",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    props=("slate", "spectacles"),
    themes=("trust", "hunger"),
    interaction=True,
)

ROWS = (
    ("80 570, 280 620, 500 600", 6, (5,)),
    ("60 710, 280 760, 520 710", 6, (4, 5)),
    ("80 860, 300 900, 540 820", 6, (3, 5)),
    ("140 1000, 350 1030, 570 930", 5, (1, 3, 4)),
)


def hollow(p: Print) -> None:
    p.lay(whole(), Graded("#e0c870 #788848 #203020", distance(380, 620) * 0.0015))
    p.ink(
        gouges(
            whole(),
            flow("0 0, 20 600, 0 1200; 400 0, 400 1200; 800 0, 780 600, 800 1200", 8),
            0.22,
            12,
            140,
        ),
        "#304028",
    )


def slate(p: Print) -> None:
    at = Frame(250, 300, 1, -6)
    p.ink(at.stroke("-120 -110, 0 -190, 120 -110", (4, 4)), key=1)
    wood(p, at.rect(-170, -120, 170, 120), "#b08850", 0)
    p.lay(at.rect(-150, -100, 150, 100), "key 1")
    p.cut(
        at.stroke(
            "-120 -70, -70 -50, -44 -20, -30 -60, 10 -86; -120 -70, -90 -24, -50 0, "
            "-14 -10, 10 -86; -40 0, -26 24; -26 -2, -10 18; 60 76, 76 52, 104 56, 124 76, "
            "60 76; 60 76, 30 66",
            (4.5, 4.5),
        )
    )
    p.cut(at.disc(-34, -22, 4) | at.disc(-22, -26, 4) | at.disc(100, 48, 10).edge(3))
    p.cut(at.stroke("10 0, 50 6, 80 30; 62 30, 80 30, 78 12", (4, 4)))


def pupil(p: Print, x: float, y: float, size: float, coat: str) -> None:
    at = Frame(x, y, size, jitter(7))
    body = at.shape("-24 4!, -20 -30, 0 -44, 18 -28, 22 4!") | at.shape(
        "-16 -46, 0 -66, 38 -66!, 18 -40, 0 -34"
    )
    p.lay(at.disc(12, -74, 12), coat, line=2.5)
    model(p, body, coat, line=2.8, shade=0.5, length=14)
    p.lay(at.disc(-14, -68, 16), coat, line=2.5)
    p.lay(at.disc(-14, -68, 9), "#e09878")
    p.ink(at.disc(12, -57, 3.6) | at.disc(38, -66, 4), key=1)


def wing(p: Print) -> None:
    for edge, count, _ in ROWS[::-1]:
        for x, y, _angle in spaced(edge, count * 2 - 1)[::-1]:
            feather = tube(f"{x + 16} {y - 60}, {x - 14} {y + 110}", 50, 62, 44)
            carve(p, feather, "#d0a858", heading(100), shine=0.5, tone=0.08, line=3)
            p.lay(stroke(f"{x + 10} {y - 20}, {x - 14} {y + 124}", 4), "#d0a858")
    for edge, count, empty in ROWS:
        for seat, (x, y, _) in enumerate(spaced(edge, count)):
            if seat not in empty:
                pupil(p, x, y, 1.15, pick(("", "#e8dcc0", "#d0d0c8")))
        model(p, tube(edge, 26, 30), "#c89848", flow(edge), line=3)


def owl(p: Print) -> None:
    body = shape("520 480, 700 430, 840 520, 850 1000, 700 1120, 560 1040, 500 760")
    part(p, body, 4, "key 1")
    model(p, body, "#d8b070", heading(90), shade=0.8)
    scales(p, body, 34, 90, long=1.5)
    wood(p, tube("380 1160, 830 1120", 70), "#685030", -5)
    for x in (590, 720):
        p.lay(
            stroke(
                f"{x} 1070, {x - 34} 1110, {x - 34} 1160; {x} 1070, {x} 1166; {x} 1070, "
                f"{x + 32} 1110, {x + 34} 1156",
                (24, 20, 2),
            ),
            "#e8b038",
            line=3,
        )
    at = Frame(610, 390, 1, -12)
    fur(
        p,
        at.shape(
            "-170 -190!, -80 -130, 0 -140, 80 -130, 170 -190!, 180 -20, 130 110, 0 150, "
            "-130 110, -180 -20"
        ),
        "#d0a858",
        radiate(610, 400),
        dark=True,
    )
    for side in (-1, 1):
        mask = at.disc(side * 74, 0, 88, 96)
        p.lay(mask, "#f4e8c8", line=3)
        p.ink(gouges(mask, radiate(*at.at(side * 66, 0)), 0.22, 7, 30), "#785028")
    for side in (-1, 1):
        p.lay(at.disc(side * 68, -4, 44), "#f08820", line=5)
        p.ink(
            at.disc(side * 68 - 14, 8, 22)
            | at.disc(side * 68, -4, 46) & at.rect(-200, -60, 200, -16),
            key=1,
        )
        p.cut(at.disc(side * 68 - 20, 2, 6))
        p.lay(at.disc(side * 68, 6, 60).edge(8), "#e8c048", line=2)
    p.lay(stroke([at("4 96, 40 130, 30 170, 60 196")], (9, 6, 2)), "#e8a890", line=2)
    model(p, at.shape("-22 36, 0 20, 22 36, 0 116!"), "#484030")


def draw() -> Print:
    p = Print("forest", ember="#f08820")
    hollow(p)
    slate(p)
    wing(p)
    owl(p)
    return p
