"""Whatever swings out of the clock is young again."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "An old man pushes a woman on a grandfather clock's pendulum; faint and grey inside the "
        "case, she swings out young and red-haired among blossom."
    ),
    hero="object",
    mood="joyful",
    light="lamplit",
    viewpoint="cut-away",
    indoors=True,
    interaction=True,
    themes=("time", "love", "age", "play"),
)

PIVOT = (250, 330)
WOOD = "#4c2c2c"
BRASS = "#dcac58"


def room() -> Drawing:
    yield kit.backdrop(linear("#101c2c #1c3440@.6 #14242c"))
    for x in range(10, 800, 44):
        yield stroke(f"M{x} 0V1060", "#48686c", 5, 0.2, dash="3 22")
    yield rect(0, 1060, 800, 140, linear("#34343c #14141e"))
    yield kit.streaks(50, 0, 1070, 800, 1200, "#0c101c #5c5048", 220)
    yield glow(640, 680, 520, "#90b888", 0.9, 600), glow(630, 680, 340, "#fff0c0", 1, 400)
    yield glow(630, 680, 230, "#fffbe4"), glow(580, 1110, 300, "#f0dca0", 0.55, 60)


def blossom() -> Drawing:
    boughs = (
        "410 450 500 400 610 380 790 300",
        "500 400 560 310 660 240",
        "610 380 700 410 800 480",
        "410 1010 520 1020 640 980 790 900",
    )
    for bough in boughs:
        yield ribbon(bough, [15, 8, 2], WOOD)
    for bough in boughs:
        for x, y in kit.spline(bough, 9)[4:]:
            yield kit.leaf(x, y, 26, between(0, 360), "#6c9464", 0.8)
            for _ in range(3):
                petals = kit.pick(["#f0a0a0 #fff4ec", "#d87c88 #f8c8c4"])
                yield kit.flower(
                    x + jitter(26), y + jitter(34), between(6, 14), petals, "#d88848", 5
                )
    for x, y in kit.scatter(70, 400, 440, 800, 1170):
        yield ellipse(x, y, 4.5, 2.4, kit.any_of("#f8c8c4 #e898a0"), 0.9, jitter(70))


def cog(x: float, y: float, radius: float) -> Drawing:
    yield stroke(kit.oval(x, y, radius), "#8c6838", 6)
    for angle in range(0, 360, 15):
        start = radius if angle % 60 else 0
        yield stroke(
            kit.polyline([kit.polar(x, y, start, angle), kit.polar(x, y, radius + 6, angle)]),
            "#8c6838",
            4,
        )


def timber(path: str) -> str:
    grain = kit.streaks(90, 60, 60, 440, 1110, "#24141c #84543c", 130, 90, 2)
    return solid(path, WOOD, "#14101c", "#e0a868", (1, 0), 12, grain)


def case() -> Drawing:
    yield kit.contact_shadow(230, 1116, 300, 1)
    yield rect(90, 370, 320, 660, kit.radial("#b87c44 #54342c@.55 #241820", 0.6, 0.72, 0.75))
    yield cog(190, 430, 52), cog(290, 416, 36), cog(350, 460, 28)
    yield stroke("M134 390V590", "#8c6838", 3, dash="3 5"), glow(134, 610, 110, "#ffd080", 0.8)
    yield kit.lantern(134, 610, 1.4)
    yield timber("M78 370H104V1020H78Z"), timber("M396 370H418V500Q400 490 396 470Z")
    yield timber("M396 1020V950Q402 936 418 930V1020Z")
    yield timber("M66 1010H430V1090H442V1118H390L376 1102H120L106 1118H54V1090H66Z")
    yield stroke(kit.box(100, 1032, 296, 46, 8), BRASS, 2, 0.6)


def hood() -> Drawing:
    yield timber(
        "M62 392V372H84V160H68V140Q140 140 170 92Q250 26 330 92Q360 140 430 140V160H414V372"
        "H436V392Z"
    )
    yield stroke(
        "M70 146Q144 146 174 98Q250 34 326 98Q356 146 428 146M66 376H432M102 176V356M396 176V356",
        BRASS,
        3,
        0.7,
    )
    yield kit.ball(250, 48, 13, BRASS), kit.ball(250, 238, 122, "#b8843c", (1, 1))
    yield circle(250, 238, 108, kit.radial("#fff0c8 #c8a878", 0.7, 0.7, 0.8))
    yield (
        stroke(kit.oval(250, 238, 100), WOOD, 2, dash="1 9"),
        stroke(kit.oval(250, 238, 68), WOOD, 1, 0.5),
    )
    for angle in range(0, 360, 30):
        yield kit.leaf(*kit.polar(250, 238, 74, angle), 20, angle, WOOD)
    yield (
        ribbon("258 244 214 208 198 194", [4, 11, 0], "#241820"),
        ribbon("242 246 290 198 314 174", [4, 8, 0], "#241820"),
    )
    yield circle(250, 238, 8, BRASS)


def rider(dress: str, skin: str, young: bool) -> Drawing:
    """She sits side-on at the origin, with the rod rising in front of her."""
    if young:
        for _ in range(46):
            lock = [
                (-44, -158 + jitter(10)),
                (-76, -160 + jitter(14)),
                (-98, -172 + jitter(20)),
                (-118 + jitter(24), -212 + jitter(26)),
            ]
            yield ribbon(lock, [12, 10, 6, 0], kit.any_of("#c84820 #e06c2c #a03420"))
    for drop in (14, 0):
        yield ribbon([(70, 4), (104, 26 + drop), (132, 46 + drop * 1.6)], [20, 16, 9], skin)
        yield place(fill("M-5-6L8-4 24 4Q24 10 12 9L-7 6Z", "#602830"), 132, 46 + drop * 1.6)
    yield ribbon("-40 -146 -38 -130 -34 -114", [14, 13, 16], skin)
    gown = (
        "M-50-120Q-36-128-24-122Q-4-100-10-84L-8-56Q30-42 68-26Q92-10 104 22Q84 48 56 46"
        "Q24 62-6 38Q-50 44-84 10Q-50 0-42-54Q-56-90-50-120Z"
    )
    folds = stroke(
        "M-16-50Q40-20 78 36M-24-48Q10 0 40 50M-34-48Q-30 0-10 36", kit.darker(dress), 2.5, 0.6
    )
    dots = kit.speckles(80, -80, -120, 100, 60, "#fff0dc", 2.4, 0.9)
    yield kit.shaded(gown, dress, (1, -1), 9, [folds, dots]), stroke("M-42-57L-9-59", "#fff0dc", 5)
    face = (
        Face(skin, "bob", "#c84820") if young else Face(skin, "bun", "#f0f0f0", "old", glasses=True)
    )
    yield head(-38, -154, 50, face, "tender", turn=60, tilt=-10)
    yield (
        ribbon("-34 -106 -14 -92 0 -100 4 -128", [14, 12, 10, 8], skin),
        ellipse(2, -132, 7, 8, skin),
    )
    yield ribbon("-42 -114 -32 -105 -22 -96", [15, 20, 17], kit.darker(dress, 0.15))


def pendulum(angle: float, passenger: Drawing) -> str:
    rod = stroke("M0 0V560", BRASS, 7), stroke("M2 0V560", "#fff0c0", 2)
    bob = kit.ball(0, 590, 58, BRASS, (1, -1)), stroke(kit.oval(0, 590, 46), "#8c6838", 2)
    return place([rod, bob, place(passenger, 0, 516, 1.08)], *PIVOT, 1, angle)


def draw() -> Drawing:
    husband = Person(
        "elder", Face("tan", "bald", "#e8e4e0", "old", beard="short"), Outfit("coat", "#3c5c68")
    )
    yield room(), blossom(), case()
    for radius in (566, 596, 626):
        arc = [kit.polar(*PIVOT, radius, angle) for angle in (68, 63, 58, 54)]
        yield ribbon(arc, [0, 7, 0], "#fff0c0", 0.6)
    yield kit.faded(pendulum(-4, rider("#a8acb8", "#dcd4d0", False)), 0.78)
    yield figure(146, 1012, 250, husband, "offer", "tender", near_hand=(212, 852)).svg
    yield pendulum(-43, rider("#c83c44", "#f4c4a0", True)), hood()
