"""The scarecrow sheltered the crows from the blizzard, so they are taking him south."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Point,
    Print,
    around,
    between,
    carve,
    chips,
    cloth,
    cumulus,
    disc,
    distance,
    fir,
    gouges,
    halo,
    heading,
    hills,
    house,
    jitter,
    model,
    part,
    pick,
    polar,
    radiate,
    rope,
    scatter,
    swallow,
    tube,
    union,
    whole,
    wood,
)

CARD = Card(
    description=(
        "Crows carry a beaming scarecrow by the sleeves high above snowy fields, while more "
        "crows roost in rows inside his open coat."
    ),
    hero="object",
    mood="joyful",
    light="day",
    viewpoint="below",
    themes=("friendship", "escape"),
    interaction=True,
)

BODY = Frame(370, 700, 0.86, 24)
STRAW, COAT = "#f4cc58", "#7c9cc4"
CUFFS = ((-215, -300), (262, -290))


def straw(p: Print, at: Frame) -> None:
    for _ in range(2):
        p.lay(
            at.stroke(
                [[(0, jitter(12)), polar(0, 0, between(56, 96), jitter(36))] for _ in range(7)],
                (10, 7, 2),
            ),
            STRAW,
            line=1.4,
        )


def lodger(p: Print, at: Frame, asleep: bool) -> None:
    carve(
        p,
        at.shape("-24 0, -28 -34, -16 -66, 8 -72, 22 -54, 26 -24, 18 0"),
        "#a8c0d8",
        1j,
        shine=0.5,
        length=16,
    )
    p.lay(at.poly("16 -60, 42 -48, 18 -44"), "#f0b040", line=1.6)
    p.cut(
        at.stroke("-6 -56, 2 -51, 10 -56", 4) if asleep else at.disc(3, -55, 6) - at.disc(5, -55, 3)
    )


def sack_head(p: Print) -> None:
    at = BODY.frame(0, -190, 1, -8)
    for side in (-1, 1):
        straw(p, at.frame(side * 56, -44, 0.8, 90 - side * 70))
    model(
        p,
        at.poly("-30 60, 30 60, 70 112, 26 100, 0 122, -26 100, -70 112") | at.disc(0, 0, 78, 80),
        "#f4dcac",
        shade=0.6,
        length=14,
    )
    rope(p, at("-40 72, 0 84, 40 72"), 13, STRAW)
    for u in (-28, 30):
        p.lay(at.disc(u, -10, 15), key=1)
        p.cut(at.disc(u + 5, -15, 5))
        p.ink(at.disc(u * 1.7, 20, 15), peach=0.9)
    p.ink(
        at.stroke("-44 26, 0 54, 46 24", (4, 6, 4))
        | at.stroke("-30 30, -36 46; -12 42, -14 58; 12 42, 14 58; 32 28, 38 44", 4),
        key=1,
    )
    p.lay(at.poly("0 -2, 14 22, -10 22"), "#e8803c", line=2)
    model(
        p,
        at.shape("-140 -26!, -64 -66!, -50 -130, 10 -150, 56 -126, 64 -72!, 136 -60!, 0 -40"),
        "#8c7058",
        heading(6),
        tone=0.12,
    )


def winter(p: Print) -> None:
    p.lay(whole(), Graded("#fcd878 #fbf0d0 #d8e4e8 #8ca4c8", distance(820, 330) * (1 / 1100)))
    p.lay(
        gouges(disc(820, 330, 620), radiate(820, 330), halo(820, 330, 620) * 0.55, 12, 120),
        "#f8b850",
    )
    land = hills(p, "-20 900, 400 910, 820 980", "#b8c8e0 #fbf8ec", 200)
    fields = Plane("-100 890, 900 950, 1500 1300, -700 1300")
    with p.only(land):
        for u in range(9):
            for v in range(5):
                field = fields.rect(u / 9, v / 5, (u + 1) / 9, (v + 1) / 5)
                p.ink(
                    gouges(field, heading(pick((5, 60, -30))), between(0.05, 0.4), 8, 60), dove=0.8
                )
                p.ink(field.edge(3), key=0.7)
    for x, y, size in ((560, 1100, 0.4), (630, 1126, 0.5), (690, 1070, 0.3)):
        house(p, Frame(x, y, size), "#e8a070", "", tall=60)
    p.ink(union([fir(x, y, 54) for x, y in scatter(14, 700, 1090, 800, 1190)]), key=0.95)
    storm = cumulus("-40 520, 30 740, 20 940, 150 1140, 330 1240", (70, 130, 100, 140, 90))
    carve(p, storm, "#a8c0d8", around(0, 900), shine=0.5)
    p.cut(chips(240, 0, 440, 460, 1200, 6))


def scarecrow(p: Print) -> None:
    at = BODY
    wood(p, at.tube("0 0, 0 470", 24, 18), "#b08858", 117)
    for leg, foot in (
        ("-50 200, -100 320, -190 350", at.frame(-186, 350, 0.9, 160)),
        ("60 200, 120 320, 70 420", at.frame(72, 414, 0.9, 116)),
    ):
        straw(p, foot)
        model(p, at.stroke(leg, (96, 76, 60)), "#c87850", tone=0.06)
    for (u, v), side in zip(CUFFS, (-1, 1), strict=True):
        straw(p, at.frame(u, v, 0.8, -90 + side * 50))
        sleeve = f"{side * 60} -50, {side * 170} -130, {u} {v}"
        cloth(p, at.stroke(sleeve, (100, 76, 50)), COAT, [at(sleeve)], line=4)
    coat = at.shape(
        "-50 -116!, 50 -116!, 130 -60, 180 90, 190 260!, 120 240!, 70 296!, 10 256!, "
        "-70 296!, -130 250!, -230 280!, -250 226!, -340 210!, -220 90, -140 -60"
    )
    part(p, coat, 3)
    cloth(
        p,
        coat,
        COAT,
        [at("-110 -50, -190 100, -290 200"), at("110 -50, 160 100, 166 240")],
        line=4.5,
    )
    lining = at.shape("0 -100!, 96 -30, 136 100, 140 226!, 0 240, -190 220!, -150 100, -100 -30")
    p.lay(lining, Graded("#fce898 #e8a848", distance(*at.at(0, 60)) * (1 / 240)), line=4)
    for v, count, size in ((70, 2, 1.5), (206, 3, 1.55)):
        p.lay(at.tube(f"{-count * 50 - 10} {v + 2}, {count * 46} {v + 2}", 12), "#a07040", line=2)
        for n in range(count):
            lodger(p, at.frame((n - count / 2 + 0.35) * 94, v, size, jitter(7)), n != 1)


def carrier(p: Print, at: Frame, grip: Point) -> None:
    for u in (-14, 6):
        legs = tube(
            [[at.at(u, 10), (grip[0] + u, grip[1] - 10), (grip[0] + u * 1.6, grip[1] + 22)]], 13, 7
        )
        p.ink(legs, key=1)
    for root in (at.frame(10, -4, 0.85, 58), at.frame(-4, 0, 1, -8)):
        quills = [
            [(0, 0), polar(0, 0, reach * 0.6, turn + 9), polar(0, 0, reach, turn)]
            for reach, turn in (
                (136, -104),
                (142, -116),
                (134, -128),
                (120, -140),
                (100, -152),
                (80, -164),
            )
        ]
        carve(p, root.stroke(quills, (36, 40, 30, 3)), "#a8c0d8", radiate(*at.at(0, 0)), shine=0.5)
    body = at.shape(
        "60 -10, 42 -26, 14 -12, -30 -2, -96 10!, -92 26!, -80 42!, -28 22, 10 26, 46 8"
    )
    carve(p, body, "#a8c0d8", heading(at.angle), shine=0.5, length=28)
    p.lay(at.poly("54 -20, 96 -6, 54 2"), "#f0b040", line=2.4)
    p.cut(at.disc(42, -12, 6) - at.disc(43, -12, 3))


def draw() -> Print:
    p = Print("linen", light=(1, -0.6), key="#241e24", dove="#7c9cc4", wheat="#f8d870")
    winter(p)
    for x, y, size in ((720, 830, 0.6), (640, 870, 0.4)):
        p.ink(swallow(Frame(x, y, size, -24)), key=1)
    scarecrow(p)
    sack_head(p)
    carrier(p, Frame(322, 280, 1.55, -10), BODY.at(*CUFFS[0]))
    carrier(p, Frame(676, 400, 1.05, -30), BODY.at(*CUFFS[1]))
    return p
