"""After all those winters on the wall, the bison would like to come nearer the fire."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    carve,
    chips,
    distance,
    eye,
    flame,
    flow,
    frayed,
    fur,
    glow,
    gouges,
    heading,
    model,
    noise,
    open_hand,
    part,
    pieces,
    poly,
    radiate,
    ring,
    scatter,
    shadow,
    shaggy,
    shape,
    spiral,
    stroke,
    tube,
    whole,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A painted bison leans out of a cave wall, turning shaggy and real, to warm its nose at "
        "a little fire, while a child paints it a red scarf."
    ),
    hero="animal",
    mood="tender",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    motifs=("child",),
    props=("campfire",),
    themes=("time", "friendship"),
    interaction=True,
)

OCHRE, EMBER = "#b8502c", "#f0a848"


def cave(p: Print) -> None:
    p.lay(whole(), Graded("#fcecb0 #f4cc80 #dca060 #a87048", distance(300, 900) * (1 / 1000)))
    p.ink(
        gouges(whole(), heading(-20, 40, 200), noise(170, 70) * 0.3 + 0.04, 9, 50),
        brick=0.35,
        dusk=0.2,
    )
    for x, y, turn in ((90, 330, -100), (70, 470, -80), (720, 760, -70)):
        palm = open_hand(Frame(x, y, 2.2, turn))
        p.ink(palm.grown(40) - palm, brick=palm.soft(16) * 2.2)
    for path in (
        "-20 -20!, 480 -20!, 400 50!, 370 130!, 330 60!, 230 90!, 200 190!, 160 100!, "
        "60 170!, 30 260!, -20 280!",
        "-20 1120!, 200 1130, 500 1110, 820 1060!, 820 1220!, -20 1220!",
    ):
        carve(p, shape(path), EMBER, heading(0 if "1220" in path else 80, 14), shine=0.5, tone=0.1)


def painting(p: Print) -> None:
    hind = shape(
        "400 250, 540 200, 680 200, 750 260, 744 380, 730 450!, 756 540!, 736 600!, "
        "716 596!, 716 540!, 660 450!, 650 540!, 664 600!, 634 604!, 610 470!, 480 540"
    )
    p.ink(hind, OCHRE, amount=noise(40) * 0.2 + hind.lit(0, -70) * 0.4 + 0.6)
    p.ink(
        (
            hind.edge(9)
            | stroke("740 240, 776 200, 756 140, 770 110; 690 280, 660 360, 666 440", 14)
        ).where(noise(12) + 0.7),
        key=0.9,
    )
    p.ink(pieces(ring(x, 150 - (x - 520) * 0.08, 9) for x in range(520, 720, 34)), OCHRE)


def bison(p: Print) -> None:
    shadow(p, shape("330 700, 560 560, 560 860, 480 960, 380 900"), 60, 0.7)
    carve(
        p,
        tube("470 560, 500 740!, 470 880", 130, 60, 48)
        | poly("440 870, 496 876, 500 930, 424 926"),
        EMBER,
        shine=0.6,
    )
    hump = shape("170 480, 230 310, 360 210, 500 210, 570 340, 570 540, 480 680, 300 660")
    along = flow("500 220, 300 300, 200 480; 540 400, 480 660", 16)
    real = wipe(420, 0, 590, 0, 1, 0)
    with p.only(
        shaggy(hump, along, 30).where(real - 0.8)
        | gouges(hump.grown(20), along, real * 1.15, 9, 50)
    ):
        fur(p, hump, "#d88c48", along, dark=True, length=46, tone=0.35)


def muzzle(p: Print) -> None:
    at = Frame(280, 650, 1.12, 12)
    skull = at.shape(
        "-120 -100, 0 -160, 120 -100, 130 20, 84 130, 50 250!, 0 220!, -30 260!, -80 140, -128 20"
    )
    part(p, skull, 4, EMBER)
    fur(p, skull, "#f0b060", radiate(*at.at(0, -150)), dark=True, length=34, tone=0.2)
    curls = [at(spiral(x, y, 17, 1.2, x * 9)) for x, y in scatter(22, -80, -130, 80, -50)]
    p.lay(stroke(curls, 4.5), "#e0a058")
    for side in (-1, 1):
        model(
            p,
            at.stroke(f"{side * 104} -70, {side * 166} -96, {side * 160} -184", (48, 36, 2)),
            "#fcf0d0",
            line=3.4,
        )
        p.lay(at.disc(side * 68, 6, 27, 20), "#a86838")
        eye(p, at.frame(side * 68, 6, 1.05, side * 14), "#804820", (0.6, 0.5), 0.35)
    model(p, at.shape("-56 110, 0 90, 56 110, 50 164, 0 182, -50 164"), "#b88060", shine=1.4)
    p.ink(
        at.disc(-26, 126, 12, 9) | at.disc(26, 126, 12, 9) | at.stroke("-36 156, 0 168, 36 156", 6),
        key=1,
    )


def scarf(p: Print) -> None:
    for path, widths in (
        ("190 500, 300 440, 430 490, 460 620, 400 760", (40, 66, 66, 44)),
        ("460 620, 530 660, 560 740, 556 790", (50, 54, 50)),
    ):
        paint = stroke(path, widths)
        p.lay(frayed(paint, flow(path), 4), "#e03820")
        p.lay(gouges(paint.shrunk(5), flow(path) * 1j, 0.3, 26), "#fcd870")


def child(p: Print) -> None:
    girl = figure(
        660,
        1130,
        400,
        Person(
            "child",
            "tunic",
            "tousled",
            "round",
            "snub",
            sleeves="none",
            legwear="bare",
            footwear="bare",
            belt=True,
        ),
        "reach",
        "smile",
        facing=-1,
        gaze=(-0.9, -0.7),
        far_hand=(580, 840),
        near_hand=(690, 990),
        grips=("cup", "pinch"),
    )
    x, y = girl.far_hand
    p.lay(tube([[(x + 8, y + 16), (x - 16, y - 40)]], 7), "#fcecc0", line=1.8)
    print_person(
        p,
        girl,
        halo=2,
        skin="tan",
        top="#a87840",
        hair="#302018",
        trim="#f8e4b8",
        decorate=lambda role, area: (
            p.ink(chips(40, 600, 880, 740, 1060, 6) & area, key=1) if role == "top" else None
        ),
    )
    x, y = girl.near_hand
    model(p, shape([(x - 30, y - 22), (x + 30, y - 22), (x, y + 4)]), "#e03820", line=2.4)


def fire(p: Print) -> None:
    glow(p, 250, 1050, 170, "#fff0a0")
    for x, height, lean in ((210, 90, -18), (290, 100, 16), (250, 150, 0)):
        flame(p, x, 1116, height, lean)
    model(p, tube("170 1146, 320 1112; 180 1112, 330 1150", 24), "#805030")


def draw() -> Print:
    p = Print("hearth", light=(-0.6, 1), brick="#e05030")
    cave(p)
    painting(p)
    bison(p)
    scarf(p)
    muzzle(p)
    fire(p)
    child(p)
    return p
