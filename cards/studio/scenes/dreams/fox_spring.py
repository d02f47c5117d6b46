"""A sleeping fox keeps one spring warm inside the curl of its tail until the winter is over."""

from math import hypot, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "A giant fox sleeps in the snow, curled around a green meadow where a woman dances "
        "between a cottage and a tree in blossom."
    ),
    hero="animal",
    mood="tender",
    light="pale",
    viewpoint="level",
    themes=("home", "sleep", "shelter", "time"),
)

BODY = "110 800 100 620 220 460 420 405 610 460 720 620 715 830 420 900 110 800"
TAIL = "715 740 730 900 620 1030 420 1075 220 1040 70 930 240 945 420 915 580 885 665 820 715 740"
DANCER = Person("slim", Face("peach", "bun", "#f4f0ea", "old"), Outfit("dress", "#2f6ab0"))


def winter() -> Drawing:
    peaks = "M-20 440L110 290 190 370 290 310 450 440 700 350 820 420V600H-20Z"
    yield kit.backdrop(kit.linear("#4a5c94 #a8a8cc@.18 #fbdcc8@.36 #e4e4f0@.5 #a8b4d8"))
    yield glow(640, 350, 330, "#ffe8c0", 0.95), circle(640, 350, 50, "#fff6d8")
    yield fill(peaks, kit.linear("#f0e8f0 #a8a8cc"), 0.9)
    for x, y in kit.scatter(46, 0, 470, 800, 520):
        yield kit.pine(x, y, between(50, 110), "#8890b8")
    yield kit.hill("-20 530 200 500 600 510 820 540", kit.linear("#f8f0f0 #b0bcdc"))
    yield glow(380, 1030, 500, "#3a4488", 1, 170)


def back_colour(x: float, y: float) -> str:
    shade = (y - 400) / 760 + (400 - x) / 1500 + jitter(0.13)
    return kit.ramp("#ffc878 #f08a38 #d0542a #7a2c38", shade)


def back() -> Drawing:
    yield fill(kit.curve(BODY), kit.linear("#f09a44 #a83c2c"))
    yield kit.fur(BODY, 1700, lambda *at: kit.heading((410, 760), at) + 78, back_colour, 46, 0.2)
    for x, y, height in [(400, 412, 62), (436, 414, 86), (470, 420, 56), (560, 446, 64)]:
        yield kit.pine(x, y, height, "#4a5884")
    yield ribbon("290 432 420 404 540 426 630 480", [0, 26, 20, 0], "#fbf6f6")


def spring() -> Drawing:
    yield glow(490, 760, 250, "#5a1c28", 0.9, 200), glow(500, 770, 250, "#ffe890", 1, 220)
    yield glow(490, 780, 150, "#fffbd8"), ellipse(490, 840, 190, 80, kit.linear("#d9e060 #4f9440"))
    twigs: list[kit.Point] = []
    yield kit.tree(575, 800, 52, 13, "#5a3430", 4, -92, 43, twigs)
    for x, y in twigs * 6:
        petal = kit.any_of("#ffd8dc #f8a0b4 #fff4ec")
        yield circle(x + jitter(16), y + jitter(14), between(4, 9), petal)
    yield kit.house(452, 812, 54, 66, "#f6e6c8", "#2f7a8c", "#3a5a88", 0, "#6a4450")
    yield fill(kit.arch(452, 812, 14, 23), "#c9382f")
    yield kit.speckles(130, 380, 820, 640, 890, "#ffffff #e8402f #ffe060", 3.8, 1)
    yield figure(526, 872, 108, DANCER, "dance", "laughing", facing=-1, wind=0.5).svg


def tail_colour(x: float, y: float) -> str:
    if x + jitter(45) < 270:
        return kit.ramp("#fffaf0 #f0e0dc #a8a0c0", (y - 930) / 150 + jitter(0.2))
    shade = (hypot(x - 430, y - 640) - 240) / 230 + jitter(0.14)
    return kit.ramp("#ffc070 #ee8034 #c0462a #6a2838", shade)


def tail() -> Drawing:
    yield fill(kit.curve(TAIL), kit.across("#fff4e8 #fff0e0@.22 #d9602c@.4 #c9502a"))
    yield kit.fur(TAIL, 1500, lambda *at: kit.heading((400, 560), at) + 88, tail_colour, 56, 0.18)


def ear() -> Drawing:
    yield fill("M40-92Q74-180 134-212Q158-120 122-40Z", kit.linear("#3a2030 #d9602c@.55 #ee8838"))
    yield fill("M70-88Q90-146 124-172Q134-116 114-66Z", kit.linear("#5a2c38 #fbe0cc"))


def cheek() -> Drawing:
    ruff = "160 28 110 24 70 52 34 120 80 76 160 28"
    yield fill("M170 24Q110 6 66 46Q34 84 16 150L28 156Q84 76 170 24Z", "#fff4e6")
    yield kit.fur(ruff, 90, lambda *_: -8, lambda *_: kit.any_of("#fffaf0 #e9dce0"), 26)
    yield ribbon("32 32 54 36 78 24 98 2", [2, 7, 6, 1], "#3a1c28")


def brow_colour(x: float, _: float) -> str:
    return kit.ramp("#ffcc80 #f08c3a #d0582c", 0.5 - x / 400 + jitter(0.25))


def head() -> Drawing:
    skull = (
        "M-122-52Q-70-104 0-104Q70-104 122-52Q136-4 166 26Q84 70 24 150"
        "Q0 166-24 150Q-84 70-166 26Q-136-4-122-52Z"
    )
    brow = "-116 -50 0 -100 116 -50 130 0 60 20 0 120 -60 20 -130 0 -116 -50"
    yield glow(0, 50, 210, "#4a1828", 0.75), kit.mirrored(ear())
    yield kit.solid(skull, kit.linear("#f8a448 #e26c2c"), "#a83c30", None, (1, -0.4))
    yield kit.fur(brow, 420, lambda *at: kit.heading((0, 150), at), brow_colour, 24, 0.2)
    yield kit.mirrored(cheek())
    yield fill("M-20 140Q0 130 20 140Q16 164 0 166Q-16 164-20 140", "#2a1826")
    yield ellipse(5, 142, 6, 3, "#b9a8b8")


def snow() -> Drawing:
    for step in range(9):
        x = 470 + step * 17 + step % 2 * 12 + sin(step * 0.6) * 30
        yield ellipse(x, 1100 + step * 11, 5, 3, "#6a74a8", 0.7)
    yield kit.pine(30, 1260, 330, "#2c3860", "#eef0fa")
    yield kit.pine(780, 1270, 260, "#2c3860", "#eef0fa")
    for x, y in kit.scatter(380, 0, 0, 800, 1200):
        if hypot(x - 500, y - 780) > 170:
            yield circle(x, y, between(1, 3.8), "#ffffff", between(0.5, 1))


def draw() -> Drawing:
    yield winter(), back(), spring(), tail(), kit.place(head(), 235, 765, 1.02, -14), snow()
