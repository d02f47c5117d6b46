"""They came to knock her house down. She has always been good with plants."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A wrecking ball bursts into a huge pink peony as it swings at the last little house "
        "among grey towers, where a woman on the balcony tips a watering can over it."
    ),
    hero="object",
    mood="triumphant",
    light="day",
    viewpoint="below",
    props=("watering can", "crane"),
    themes=("home", "change"),
)

CHAIN = "250 130, 290 330, 350 560"


def towers(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#7890a0 #c0c8c8 #f0e4d0")
    for z, x, top, width, angle, colour in (
        (14, 330, 420, 170, 3, "#a8b0b4"),
        (16, 560, 200, 190, -4, "#98a0a8"),
        (26, 40, 300, 220, 8, "#707884"),
        (28, 800, 60, 220, -9, "#606878"),
    ):
        box.sheet(z)
        with box.at((x, 1200), angle):
            height = 1200 - top
            box.cut(
                kit.rect(-width / 2, -height, width, height + 60),
                colour,
                score=[(width * 0.3, -height), (width * 0.3, 60)],
            )
            box.mark(
                [
                    kit.rect(dx, -y, 20, 30)
                    for y in range(60, height - 10, 54)
                    for dx in range(16 - width // 2, width // 2 - 24, 36)
                ],
                kit.darker(colour, 0.3),
            )


def crane(box: Box) -> None:
    box.sheet(50)
    low, high = "-40 420, 260 130", "-40 310, 250 100"
    rails = [kit.evenly(high, 9), kit.evenly(low, 9)]
    box.lines([(rails[n % 2][n], rails[1 - n % 2][n + 1]) for n in range(8)], "#c88818", 10)
    box.lines([low, high], "#f8c028", 18, gap=3)
    kit.gear(box, (254, 116), 40, "#484850")
    for n, (point, angle, _) in enumerate(kit.along(CHAIN, 12)):
        if n % 2:
            box.cut(
                kit.placed(kit.rect(-32, -7, 64, 14, 7), point, angle), "#585864", emboss=2, gap=5
            )
        else:
            box.cut(
                kit.placed(kit.rect(-32, -20, 64, 40, 19), point, angle),
                "#383840",
                holes=kit.placed(kit.rect(-20, -8, 40, 16, 8), point, angle),
                emboss=3,
            )
    box.strip("350 560, 300 480, 324 400, 262 330, 286 240, 250 190", "#388848", 12, 6)
    for x, y, angle in ((322, 400, -30), (266, 320, -160), (284, 240, -20)):
        kit.leaf(box, (x, y), angle + 50, 70, 30, "#286840 #68b058")
        for turn in (-18, 18, 0):
            kit.leaf(box, (x, y), angle + turn, 62, 36, "#a81850 #f878a8", blunt=0.5)


def cottage(box: Box) -> None:
    box.sheet(60)
    with box.at((690, 1130), -3):
        kit.bricks(box, kit.rect(-130, -620, 280, 640), "#e89868 #d88058 #f0a878", 36)
        kit.shingles(box, "-170 -610!, 10 -790!, 190 -610!", "#287880 #389098 #206068", 26)
        kit.window(box, (20, -410), 100, 160, arched=True)
        kit.window(box, (30, -190), 90, 110)
        box.cut(kit.arch(30, 10, 90, 150), "#287880", emboss=3)
        kit.blossoms(box, kit.rect(-30, -200, 130, 36), "#f878a8 #fff0e0", 24, 14)


def peony(box: Box) -> None:
    box.sheet(80)
    with box.at((340, 770), -14):
        for angle in (150, 110, 70):
            kit.leaf(box, (0, 0), angle, 330, 110, "#1c5038 #58a050", 0.1)
        for reach, count, petal in (
            (255, 13, "#880838 #e02870"),
            (210, 12, "#b81050 #f85890"),
            (165, 10, "#d82868 #ff90b8"),
            (118, 9, "#e84880 #ffc0d4"),
            (74, 7, "#f06898 #ffe0e8"),
        ):
            box.forward(5)
            for n in range(count):
                with box.at((44, 10), n * 360 / count + reach + kit.jitter(6), reach / 100):
                    frill = kit.joined(
                        "0 0, 50 -30", kit.scalloped("76 -36, 98 0, 76 36", 20, 5), "50 30, 0 0"
                    )
                    box.cut(
                        frill,
                        kit.wash(petal, (20, 0), (100, 0)),
                        relief=kit.fan((-20, 0), 26, 0.35, -0.3),
                        lift=((0, 0), (100, 0), 9),
                        glow=0.06,
                    )
        for x, y in kit.scatter(kit.oval(44, 10, 30), 12):
            box.bead((x, y), 6, "#ffd040")
        box.forward(8)
        husk = kit.joined(
            kit.arc(0, 0, 240, 112, 300),
            "120 -208!, 60 -160!, 70 -116!, 0 -110!, 4 -60!, -56 -44!, -36 16!, -84 60!, "
            "-50 116!, -100 160!, -90 222!",
        )
        box.cut(
            husk,
            kit.wash("#787888 #282830 #14141c", (-90, -140), radius=260),
            relief=kit.dome((0, 0), 215, 0.9),
            edge=1,
            gap=5,
        )
        for x, y in kit.arc(0, 0, 210, 130, 285)[::22]:
            box.bead((x, y), 8, "#888898")
        box.cut(kit.oval(56, -244, 34), "#383840", holes=kit.oval(56, -248, 16), emboss=4)


def tenant(box: Box) -> None:
    box.sheet(96)
    person = Person(
        "plump", "dress", "bun", "round", "button", hat="kerchief", apron=True, sleeves="rolled"
    )
    she = figure(
        712,
        730,
        360,
        person,
        "offer",
        "proud",
        facing=-1,
        lean=14,
        far_hand=(590, 480),
        gaze=(-1, 0.6),
    )
    cut_person(
        box,
        she,
        skin="olive",
        hair="#482820",
        top=kit.printed("#f8d048", "#ffffff", "dots", 14),
        hat="#e83868",
        apron="#fff8e8",
    )
    with box.at(she.far_hand, -30):
        box.lines(["-70 34, -130 -6", "-30 -14, 6 -14, 4 30, -20 40"], "#48a8b0", 13, 8)
        box.cut(
            [kit.rect(-80, -20, 62, 72, 8), kit.shape("-122 8!, -146 6!, -132 -24!")],
            "#68c8c8 #287888",
            puff=0.4,
        )
    for x, y in ((462, 560), (446, 590), (474, 600), (458, 630), (430, 622)):
        kit.leaf(box, (x, y), 104, 26, 11, "#e8fcff #68c8e8", belly=1.8)
    box.lines(
        [f"{x} 650, {x} 730" for x in range(630, 820, 24)] + ["616 650, 830 640"], "#282c38", 7
    )
    box.cut(kit.rect(610, 726, 230, 20), "#fff0dc", emboss=2)


def rubble(box: Box) -> None:
    box.sheet(120)
    for x, y in kit.evenly("-20 1130, 200 1150, 420 1190, 840 1200", 16):
        slab = kit.placed(
            "-60 -20!, -10 -46!, 56 -30!, 64 40!, -50 60!", (x, y + kit.jitter(24)), kit.jitter(50)
        )
        box.cut(slab, kit.any_of("#484c58 #606470 #383c48"), crumple=0.5, gap=4)
    kit.confetti(box, "120 1080, 380 1110, 600 1130", "#f85890 #ff90b8", 9, 36)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-100, spot=(460, 680, 850), focus=96))
    towers(box)
    crane(box)
    cottage(box)
    peony(box)
    tenant(box)
    rubble(box)
