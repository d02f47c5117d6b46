"""The scarecrow sheltered the crows from the blizzard, so they are taking him south."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Point,
    Print,
    between,
    carve,
    chips,
    cloth,
    cumulus,
    disc,
    distance,
    fir,
    flow,
    gouges,
    halo,
    heading,
    hills,
    house,
    jitter,
    model,
    noise,
    polar,
    radiate,
    rope,
    scatter,
    stroke,
    swallow,
    tube,
    whole,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "Crows carry a beaming scarecrow by the sleeves high above snowy fields, while more "
        "crows roost in rows inside his open coat."
    ),
    hero="object",
    mood="joyful",
    light="pale",
    viewpoint="below",
    themes=("friendship", "escape"),
    interaction=True,
)

BODY = Frame(400, 520, 1.05, 14)
STRAW, COAT = "#f4cc58", "#7c9cc4"


def winter(p: Print) -> None:
    p.lay(whole(), Graded("#fce8a0 #fbf5e0 #d8e4e8 #9cb4d0", distance(800, 200) * (1 / 1200)))
    wind = flow("0 1000, 300 760, 800 600; 0 400, 400 200, 800 120", 8)
    p.ink(
        gouges(
            whole(), wind, noise(300, 50, -30) * 0.25 + wipe(0, 900, 700, 300, 0.22, -0.04), 9, 130
        ),
        dove=0.4,
    )
    p.lay(
        gouges(disc(800, 160, 560), radiate(800, 160), halo(800, 160, 560) * 0.6, 12, 120),
        "#f8c860",
    )
    land = hills(p, "-20 1010, 400 1040, 820 1110", "#f0f0f0 #fbf8ec", 100)
    for path in (
        "-20 1080, 400 1110, 820 1190",
        "-20 1170, 300 1180, 500 1220",
        "200 1026, 130 1100, 30 1200",
        "450 1050, 400 1130, 360 1220",
        "650 1080, 630 1200",
    ):
        p.lay(cumulus(path, (4, 6, 5)) & land, "#506078")
    house(p, Frame(150, 1070, 0.45), "#e8c080", "", tall=60)
    p.ink(fir(80, 1060, 70) | fir(250, 1080, 56) | fir(560, 1130, 66) | fir(590, 1140, 46), key=0.9)
    p.cut(chips(260, 0, 300, 560, 1100, 6))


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


def scarecrow(p: Print) -> None:
    at = BODY
    wood(p, at.poly("-13 0, 13 0, 13 480, 0 520, -13 480"), "#b08858", 104)
    for side in (-1, 1):
        straw(p, at.frame(side * 80 - 30, 390, 0.9, 100 - side * 14))
        model(
            p,
            at.stroke(f"{side * 40} 200, {side * 70} 310, {side * 80 - 30} 396", (90, 70, 60)),
            "#c88860",
            tone=0.06,
        )
        straw(p, at.frame(side * 270, -70, 0.9, 90 - side * 96))
    coat = at.shape(
        "-50 -110!, 50 -110!, 170 -60, 220 100, 270 250!, 200 246!, 170 290!, 110 260!, "
        "50 296!, -20 266!, -90 306!, -140 270!, -220 306!, -310 270!, -236 100, -176 -60"
    )
    cloth(
        p,
        coat,
        COAT,
        [at(f"{u * 0.7} -60, {u} 90, {u * 1.2 - 10} 270") for u in (-205, 195)],
        line=4.5,
    )
    lining = at.shape(
        "-30 -90!, 30 -90!, 136 -30, 180 110, 216 246!, 0 262, -236 256!, -190 110, -140 -30"
    )
    p.lay(lining, Graded("#fce898 #e8a848", distance(*at.at(0, 60)) * (1 / 240)), line=4)
    p.ink(gouges(lining, radiate(*at.at(0, -200)), 0.16, 9), peach=1)
    for row, (v, count) in enumerate(((20, 4), (116, 5), (212, 5))):
        p.lay(at.tube(f"{-count * 36} {v + 2}, {count * 36} {v + 2}", 10), "#a07040", line=2)
        for n in range(count):
            lodger(
                p,
                at.frame((n - count / 2 + 0.5) * 70, v, between(1, 1.12), jitter(7)),
                (n + row) % 3 > 0,
            )
    for side in (-1, 1):
        arm = at.stroke(f"{side * 30} -96, {side * 150} -66, {side * 280} -76", (50, 66, 84))
        cloth(p, arm, COAT, [at(f"{side * 70} -90, {side * 160} -60, {side * 260} -66")], line=4)
        model(
            p,
            at.poly(
                f"{side * 24} -118, {side * 96} -104, {side * 70} -70, {side * 96} -44, "
                f"{side * 30} -64"
            ),
            "#48608c",
        )
    for u, v in ((-210, -70), (226, 200)):
        p.lay(at.frame(u, v, 1, u).rect(-22, -20, 22, 20), "#e8906c", line=2.4)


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


def carrier(p: Print, at: Frame, grip: Point) -> None:
    for u in (-10, 8):
        p.ink(tube([[at.at(u, 10), (grip[0] + u, grip[1])]], 6), key=1)
    wing = (
        "20 -2!, 26 -40, 6 -86, -30 -116!, -22 -88!, -46 -102!, -34 -74!, -56 -82!, -38 -56!, "
        "-56 -56!, -34 -30, -24 0!"
    )
    carve(p, at.frame(6, 0, 0.9, 42).shape(wing), "#a8c0d8", radiate(*at.at(0, 0)), shine=0.4)
    carve(
        p,
        at.shape(wing)
        | at.shape("56 -8, 38 -22, 14 -10, -30 -6, -84 -8!, -90 10!, -76 24!, -28 16, 10 22, 44 8"),
        "#a8c0d8",
        radiate(*at.at(20, 0)),
        shine=0.5,
        length=28,
    )
    p.lay(at.poly("52 -16, 86 -4, 52 2"), "#f0b040", line=1.8)
    p.cut(at.disc(40, -10, 5) - at.disc(41, -10, 2.4))


def draw() -> Print:
    p = Print("linen", light=(1, -0.6), key="#241e24", dove="#7c9cc4", wheat="#f8d870")
    winter(p)
    scarecrow(p)
    sack_head(p)
    carrier(p, Frame(186, 280, 1.05, -14), BODY.at(-240, -106))
    carrier(p, Frame(686, 400, 1.05, -18), BODY.at(246, -106))
    for x, y, size in ((640, 170, 0.8), (720, 240, 0.5), (680, 900, 0.5)):
        p.ink(swallow(Frame(x, y, size, -24)), key=1)
    p.lay(
        stroke(
            [[(x, y), (x - 30, y + 24 + jitter(14))] for x, y in scatter(12, 40, 820, 220, 980)], 7
        ),
        STRAW,
        line=1.2,
    )
    return p
