"""Winter drives his drifts up to the summer pasture, and turns back for the one that lags."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    between,
    carve,
    chips,
    cumulus,
    curve,
    disc,
    fade,
    fir,
    flow,
    frayed,
    gouges,
    grass,
    heading,
    hills,
    jitter,
    model,
    noise,
    polar,
    poly,
    radiate,
    ragged,
    rect,
    ripples,
    scatter,
    shadow,
    shape,
    sky,
    spiral,
    stroke,
    tube,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "An old shepherd drives a flock of snowdrifts up a mountain and stoops to one little "
        "drift that lags behind, melting among purple crocuses."
    ),
    hero="person",
    mood="tender",
    light="pale",
    viewpoint="wide",
    props=("crook",),
    themes=("winter", "leaving"),
    interaction=True,
)


def mountain(p: Print) -> None:
    sky(p, "#78a8d8 #c8e0e8 #fcf0c0", 600)
    hills(p, "400 420, 600 300, 700 340, 820 260", "#98a8d0 #e4ecec", 200, 3)
    peak = poly(
        ragged(
            curve(
                "-20 330!, 130 220, 300 70!, 400 190, 520 380, 820 560!, 820 1220!, -20 1220!", True
            ),
            2.4,
            4,
        )
    )
    p.lay(peak, fade("#98b0d0 #80b0a8 #90c470 #c4dc68 #88b858", 150, 1200), line=3)
    p.shade(
        gouges(
            peak,
            flow("300 80, 100 400, -20 520; 300 80, 500 460, 800 640; 0 900, 800 860", 10),
            noise(170, 50) * 0.25 + 0.16,
            8,
        ),
        0.7,
    )
    cap = peak & shape("60 200, 300 20, 500 300, 400 290, 330 330, 230 280, 110 320")
    p.lay(frayed(cap, radiate(300, 40), 8) & peak.shrunk(3))
    p.shade(gouges(cap & poly("300 70, 320 340, 520 340, 420 100"), heading(56), 0.4), 0.8)
    trail = stroke(
        "330 300, 370 390, 200 470, 150 540, 260 600, 250 720, 160 840", (50, 50, 60, 80, 100, 60)
    )
    p.lay(frayed(trail, heading(-4), 12), "#dcecf4")
    grass(p, rect(0, 880, 800, 1200), "#488058", 0.15, 34)
    for x, y, height in ((40, 600, 120), (76, 620, 80), (760, 620, 130)):
        p.lay(fir(x, y, height), "#2c5058")


def drift(p: Print, at: Frame, sad: bool = False) -> None:
    p.shade(at.disc(6, 26, 84, 12), 0.6)
    legs = at.stroke("-40 10, -42 44; -20 10, -18 48; 24 10, 22 48; 44 10, 48 44", (15, 9, 1))
    p.lay(legs, "#d0e8f4", line=1 + at.size)
    heap = cumulus(
        at("-34 -8, 0 -20, 40 -6"), (28 * at.size, 36 * at.size, 26 * at.size)
    ) | at.shape("-80 20!, -30 -10, 40 -10, 100 16!, 20 24")
    model(
        p,
        heap,
        "",
        heading(-8, 14),
        shade=0.7,
        shine=0,
        line=1.4 + at.size,
        hatch="ice 1",
        length=30,
    )
    flake = at.stroke(
        [[polar(14, -14, 20, a), polar(14, -14, -20, a)] for a in (30, 90, 150)], (4, 4)
    )
    p.lay(flake, "#5888c8")
    face = at.frame(-66, -26, 1, -20 if sad else 14)
    p.lay(face.shape("14 -14!, 40 -12, 50 4!, 22 2"), "#7c98c8", line=1 + at.size)
    p.lay(face.shape("22 -6, 6 -22, -16 -16, -36 8, -24 22, 8 18"), "#f0f8fc", line=1.2 + at.size)
    p.ink(face.disc(-6, -4, 3.6) | face.disc(-31, 9, 3.6), key=1)


def shepherd(p: Print) -> None:
    old = Person(
        "elder",
        "robe",
        "long",
        "gaunt",
        "hooked",
        "hooded",
        beard="long",
        hat="brimmed",
        sleeves="wide",
    )
    man = figure(
        610,
        1110,
        760,
        old,
        "stoop",
        "tender",
        facing=-1,
        gaze=(-0.7, 1),
        far_hand=(330, 920),
        near_hand=(560, 760),
        grips=("hold", "cup"),
        bend=-22,
        lean=-14,
        wind=(0.3, 0),
    )
    x, y = man.chest
    cape = shape(
        [
            (x - 10, y - 84),
            (x + 90, y - 70),
            (760, 800),
            (840, 1100),
            (690, 1110),
            (x + 60, y + 200),
        ]
    )
    shadow(p, disc(640, 1116, 190, 24))
    carve(p, cape, "#a8c8e8", radiate(x, y - 160), tone=0.1, length=100)
    p.cut(chips(60, 620, 640, 790, 1080, 7) & cape.shrunk(8))
    u, v = man.near_hand

    def crook() -> None:
        model(
            p,
            tube(
                [
                    [(u + 20, 1130), (u, v), (u - 14, v - 330)],
                    spiral(u + 28, v - 334, 42, 0.8, 175),
                ],
                14,
            ),
            "#d0a068",
            line=2.6,
        )

    print_person(
        p,
        man,
        crook,
        skin="rosy",
        top="#5878b0",
        hair="#f8f8f8",
        beard="#f8f8f8",
        hat="#28344c",
        trim="#f8f8f8",
    )


def crocuses(p: Print) -> None:
    for x, y in scatter(22, 30, 1130, 440, 1200) + scatter(5, 30, 960, 90, 1060):
        at = Frame(x, y, between(0.7, 1.1), jitter(16))
        p.ink(at.stroke("0 0, 0 -24; 0 0, -16 -30; 0 0, 16 -28", (5, 2)), mint=1, key=0.6)
        p.lay(
            at.shape("0 -18, -17 -34, -16 -60!, -6 -46!, 0 -66!, 7 -46!, 17 -60!, 16 -34"),
            "#9860c8",
            line=2,
        )
        p.lay(at.stroke("0 -24, 0 -52", 6), "#fce060")


def draw() -> Print:
    p = Print("frost", violet="#a870d0", primrose="#f8e468", mint="#90d0b0")
    mountain(p)
    for x, y, size, flip in (
        (300, 340, 0.36, 1),
        (370, 372, 0.42, 1),
        (300, 420, 0.48, -1),
        (200, 452, 0.54, -1),
        (130, 520, 0.62, -1),
        (250, 556, 0.7, 1),
        (170, 660, 0.85, 1),
        (320, 690, 0.9, 1),
        (170, 800, 1.1, 1),
    ):
        drift(p, Frame(x, y, size, 8 * flip, flip))
    shepherd(p)
    puddle = disc(210, 1050, 130, 30, 0.06)
    p.lay(puddle, "#88c0e8", line=2.4)
    p.cut(ripples(210, 1052, 110, 0.2) & puddle)
    drift(p, Frame(190, 1004, 0.95, 0, -1), sad=True)
    for x, y in ((130, 1026), (262, 1016)):
        p.lay(Frame(x, y).shape("0 -14!, 6 4, 0 10, -6 4"), "#d0e8f4", line=1.6)
    crocuses(p)
    return p
