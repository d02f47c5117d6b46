"""The smith takes the kinks out of lightning. The next customer is waiting."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    arch,
    below,
    between,
    bricks,
    carve,
    cumulus,
    distance,
    eye,
    glow,
    halo,
    heading,
    model,
    part,
    pieces,
    polar,
    poly,
    radiate,
    rain,
    rope,
    shape,
    sky,
    star,
    stroke,
    tube,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A broad woman smith grips a lightning bolt in tongs and hammers it straight, beside a "
        "jar of finished needles, while a small tethered cloud waits at the window."
    ),
    hero="person",
    mood="triumphant",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    props=("hammer", "anvil"),
    themes=("work", "weather"),
)

STRIKE = (290, 846)
SPARK = "#fcf060"


def forge(p: Print) -> None:
    bricks(p, whole(), Graded("#d8c0c8 #8868b0 #382860", distance(*STRIKE) * (1 / 800)), (96, 44))
    floor = below("-20 1060, 820 1040")
    carve(p, floor, "#a888c8", heading(0, 6), tone=halo(300, 1060, 500) * 0.3, shine=0.2)
    window = arch(60, 130, 370, 560)
    model(p, window.grown(22), "#b8a0b0", radiate(215, 300), tone=0.1)
    with p.only(window):
        sky(p, "#181438 #405880", 560)
        rain(p, window, 105, "#a8d0d0")


def customer(p: Print) -> None:
    puff = cumulus("200 250, 270 226, 350 250", (40, 58, 42))
    p.lay(
        stroke(
            "220 280, 204 316!, 226 322!, 210 366; 330 284, 346 316!, 324 326!, 344 366",
            (14, 11, 2),
        ),
        SPARK,
        line=1.6,
    )
    model(p, puff, "#d8e0e0", length=24, shade=0.7)
    for x in (268, 314):
        eye(p, Frame(x, 240, 0.8), "#8062b4", (0.3, 1), 0)
    p.ink(stroke("250 220, 278 208; 332 220, 306 208; 278 276, 292 268, 308 276", 5), key=1)
    rope(p, "350 270, 400 330, 396 420, 420 400", 9, "#e0c088")


def anvil(p: Print) -> None:
    wood(p, shape("190 980!, 400 980!, 420 1150!, 300 1166, 170 1150!"), "#a07850", 90)
    iron = shape(
        "60 868!, 190 862!, 420 862!, 420 900!, 350 930, 356 960, 396 990!, 196 990!, "
        "236 956, 220 920, 130 902"
    )
    part(p, iron, 3, SPARK)
    carve(p, iron, "#e8d890", heading(0), shine=0.5, tone=0.1)


def bolt(p: Print) -> None:
    jagged = poly(
        "96 300, 160 330, 130 440, 220 430, 170 590, 262 570, 226 730, 296 716, 300 846, "
        "268 846, 268 756, 184 776, 212 624, 110 650, 160 484, 64 500"
    )
    live = jagged | stroke("280 850, 470 846", (24, 18, 12))
    p.lay(live.grown(40), SPARK, amount=live.soft(16) * 1.2)
    p.lay(live.grown(4), key=1)
    p.lay(live, SPARK)
    p.cut(live.shrunk(9))
    p.lay(
        pieces(
            star(*polar(*STRIKE, between(70, 230), between(-200, 10)), between(8, 20))
            for _ in range(18)
        ),
        "#fffbd0",
        line=1,
    )


def smith(p: Print) -> None:
    woman = Person(
        "plump",
        "shirt",
        "puffs",
        "round",
        "broad",
        "lashes",
        apron=True,
        sleeves="rolled",
        footwear="boots",
        legwear="long_skirt",
        lips=True,
    )
    body = figure(
        590,
        1150,
        820,
        woman,
        "stride",
        "joy",
        facing=-1,
        gaze=(-0.8, 0.8),
        near_hand=(716, 330),
        far_hand=(410, 730),
        grips=("hold", "hold"),
        near_foot=(720, 1150),
        far_foot=(510, 1150),
        lean=6,
        flip_elbows=(True, False),
    )

    def tools() -> None:
        at = Frame(body.near_hand[0], body.near_hand[1], 1, -24)
        model(p, at.tube("0 50, 0 -170", 22), "#e0b878")
        model(
            p,
            at.poly("-72 -206, 60 -200, 84 -170, 60 -136, -72 -130"),
            "#a8d0c8",
            heading(-24),
            line=4.5,
        )

    x, y = body.far_hand
    tongs = tube(
        [[(x + 30, y - 40), (396, 816), (366, 866)], [(x + 44, y - 20), (396, 816), (356, 830)]], 11
    )
    part(p, tongs, 2)
    p.lay(tongs, key=1)
    print_person(
        p,
        body,
        tools,
        halo=4,
        skin="brown",
        top="#84ccb0",
        apron="#c89850",
        skirt="#302850",
        hair="#201828",
    )


def needles(p: Print) -> None:
    for n in range(5):
        at = Frame(92, 1150, 1, (n - 2) * 8)
        p.lay(at.stroke("0 0, 0 -214", (2, 10, 15)) | at.disc(0, -212, 9, 14), SPARK, line=2)
        p.ink(at.disc(0, -206, 2.6, 10), key=1)
    model(p, shape("54 1060!, 130 1060!, 144 1120, 130 1170!, 54 1170!, 40 1120"), "#58a898")


def draw() -> Print:
    p = Print("violet", light=(-1, 0.3), citron="#fce840")
    forge(p)
    glow(p, *STRIKE, 330, "#fcf4a0")
    customer(p)
    anvil(p)
    bolt(p)
    smith(p)
    needles(p)
    return p
