"""Tall houses huddle like penguins round a tiny cottage. A glass tower stands apart and shivers."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "In a blizzard, tall houses with beaks and flippers huddle round a tiny glowing "
        "cottage on the biggest one's feet, while a glass tower shivers alone."
    ),
    hero="place",
    mood="tender",
    light="night",
    viewpoint="level",
    themes=("family", "winter"),
    interaction=True,
)

SNOW = "#f0f0fc"


def blizzard(box: Box) -> None:
    kit.backdrop(box, "#182050 #384880 #7888b8", 0.12)
    box.sheet(6)
    for y in (90, 240, 420, 620):
        kit.wisp(box, f"900 {y - 70}, 640 {y}, 360 {y + 10}, 100 {y + 70}", "#8898c8", 64)
    box.sheet(16)
    kit.hill(box, "-40 860, 400 850, 840 790", "#a8b8e0 #7080b8")


def tower(box: Box) -> None:
    with box.at((722, 836), 3):
        box.cut(
            "-42 0!, -42 -390!, 42 -430!, 42 0!", "#88c8d8 #4878a8", score="14 -420, 14 0", edge=1
        )
        box.mark(
            [kit.rect(x, y, 15, 18) for x in (-36, -17, 2, 21) for y in range(-290, -20, 25)],
            "#c8ecf4",
        )
        for x, flip in ((-19, False), (17, True)):
            kit.eye(
                box, (x, -346), 14, "#284868", (-0.9, 0.4), 0.1, "#68a8c8", -22, flip, "#ffffff"
            )
        box.mark(kit.limb("-16 -312!, -8 -318!, 0 -312!, 8 -318!, 16 -312!", 3), "#203858")
        box.cut(
            [
                kit.blade((x, -404 - x / 2), 90, kit.between(24, 44), 9, belly=0.4)
                for x in range(-40, 44, 11)
            ],
            SNOW,
        )
        box.quill(
            [kit.scalloped([(x, -300), (x, -190)], 18, 6, True) for x in (-62, 56)], "#d8e8f8", 3, 2
        )


def tall_house(box: Box, height: float, brick: str, roof: str, awake: bool = False) -> None:
    """Stands on (0, 0) and bows to the right."""
    top = -height
    walls = f"-120 0!, -140 {top * 0.4}, -96 {top}!, 116 {top + 14}!, 140 {top * 0.4}, 120 0!"
    kit.bricks(box, walls, f"{brick} {kit.darker(brick, 0.14)} {kit.lighter(brick, 0.1)}", 38)
    box.cut(
        f"-70 -4!, -92 {top * 0.36}, -40 {top + 160}, 70 {top + 160}, 116 {top * 0.36}, 96 -4!",
        "#f0e0cc #d0b8b0",
        inside=walls,
        puff=0.6,
    )
    for y in range(int(top + 270), -200, 112):
        for x in (-26, 54):
            kit.window(box, (x, y), 40, 62, "#ffc870 #e88840", "#583040", arched=True, glow=0.35)
    for x, flip in ((-26, False), (66, True)):
        box.cut(kit.oval(x, top + 84, 32), "#f0e0cc", gap=1)
        kit.eye(
            box,
            (x, top + 84),
            24,
            "#583828",
            (0.4, 1),
            0.4 if awake else 1,
            "#d8c0b0",
            -8,
            flip,
            "#fff8e8",
        )
    box.cut(
        f"-6 {top + 112}!, 50 {top + 112}!, 40 {top + 190}!",
        "#f8a838 #e06828",
        score=f"22 {top + 112}, 40 {top + 190}",
        gap=4,
    )
    with box.at((10, top + 16), 4):
        box.cut(kit.rect(-84, -130, 34, 100), kit.darker(brick), relief=kit.concertina(90, 14))
        kit.shingles(box, "-140 12!, 0 -140!, 140 12!", f"{roof} {kit.darker(roof, 0.15)}", 30)
        box.cut(
            (
                "-152 16!, -90 -70, 0 -158!, 90 -70, 152 16!, 110 -10, 70 -50, 36 -56, 0 -90,"
                "-40 -52, -76 -46, -110 -8"
            ),
            SNOW,
            torn=3,
            puff=0.4,
        )


def flipper(box: Box, spine: str, roof: str) -> None:
    kit.shingles(box, kit.limb(spine, 50, 92, 80, 50, 6), f"{roof} {kit.lighter(roof, 0.12)}", 26)


def cottage(box: Box) -> None:
    box.sheet(88)
    for x, angle in ((286, 10), (404, -10)):
        box.cut(
            kit.placed(
                "-50 -26!, 50 -26!, 74 34!, 38 24!, 4 42!, -30 24!, -70 34!", (x, 1070), angle
            ),
            "#f8a030 #d86020",
            relief=kit.fan((x, 990), 16),
        )
    box.lamp((345, 960), 170, "#ffa040", 0.6)
    box.sheet(98)
    with box.at((345, 1056), -5):
        box.cut(
            "-70 0!, -78 -60, -66 -126!, 66 -126!, 78 -60, 70 0!",
            "#ffe0a0 #f8b868",
            puff=0.6,
            glow=0.4,
        )
        for x in (-32, 32):
            box.cut(kit.oval(x, -76, 21), "#885030")
            box.mark(kit.oval(x, -76, 17), "#fff0b0", glow=1.2)
            box.bead((x, -79), 13, "#382028")
        box.cut("-12 -58!, 12 -58!, 0 -38!", "#f88828")
        box.mark(kit.arch(0, 0, 30, 30), "#d84838", glow=0.4)
        kit.cover(
            box,
            "-92 -124, -50 -184, 0 -208, 50 -184, 92 -124, 0 -128",
            "#f8e0a0 #c89850",
            "fur",
            46,
            lambda at: 90 - at[0] * 0.5,
            glow=0.15,
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-50, key="#e8ecff", fill="#9098d8", power=1.0, spot=(340, 700, 780)))
    blizzard(box)
    tower(box)
    box.sheet(30)
    kit.hill(box, "-40 960, 400 940, 840 1000", "#d0d8f4 #8890c8")
    box.sheet(40)
    with box.at((90, 960), 2, 0.85):
        tall_house(box, 700, "#584878", "#303860")
    box.sheet(56)
    with box.at((330, 1050), 2, 1.18):
        tall_house(box, 650, "#a84038", "#383050", awake=True)
    box.sheet(72)
    with box.at((610, 1100), -11, 0.8, True):
        tall_house(box, 520, "#783860", "#284058")
    with box.at((50, 1120), 12, 0.86):
        tall_house(box, 470, "#386878", "#583050")
    cottage(box)
    flipper(box, "30 850, 120 980, 270 1020", "#583050")
    flipper(box, "630 830, 550 970, 420 1016", "#284058")
    box.sheet(114)
    kit.hill(box, "-40 1080, 200 1118, 400 1122, 560 1082, 840 1040", "#f0f0fc #a0a8d8")
    box.quill(
        [kit.scroll("820 200, 700 250, 600 240", 22), kit.scroll("820 940, 740 960, 690 940", 16)],
        SNOW,
        5,
        1.6,
    )
    kit.spots(box, kit.WHOLE, "#ffffff", 56, 3.6, shadow=0)
