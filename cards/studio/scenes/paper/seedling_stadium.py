"""A whole stadium leaps to its feet for one seedling, and the groundsman stops his mower."""

from typing import TypeAlias

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Under floodlights a packed stadium cheers one seedling that has broken through the "
        "pitch, and the groundsman beside his mower raises his cap."
    ),
    hero="place",
    mood="triumphant",
    light="night",
    viewpoint="crowd",
    props=("mower",),
    themes=("growth", "celebration"),
)

SHIRTS = "#e86858 #f0b040 #f0e0d0 #5878c0 #c84868"
SKINS = "#f0c8a0 #c88858 #885030"
SPROUT = (230, 1070)
LAMPS = ((110, 130, -22), (450, 60, -4))
Fan: TypeAlias = list[list[kit.Array]]


def floodlights(box: Box) -> None:
    kit.backdrop(box, "#141840 #383078 #383078", 0.1)
    for x, y, angle in LAMPS:
        with box.at((x, y), angle):
            kit.ladder(box, "0 20, 0 260", "#585888", 26)
            box.cut(kit.rect(-76, -44, 152, 84, 8), "#484878")
            bulbs = [kit.oval(u, v, 14) for u in (-52, -17, 17, 52) for v in (-20, 16)]
            box.mark(bulbs, "#fff8d8", glow=1.6, halo=("#ffe8a0", 1.4, 26))


def fan(at: kit.Point, size: float) -> Fan:
    """The shirt, skin and hair of one cheering spectator."""
    lean, hands = (
        kit.jitter(12),
        [(side * kit.between(7, 15), -kit.between(31, 39)) for side in (-1, 1)],
    )
    shirt = [
        kit.arch(0, 12, 17, 32),
        *(kit.limb([(x * 0.5, -14), (x, y)], 5.5, 4) for x, y in hands),
    ]
    skin = [kit.oval(0, -25, 6.5), *(kit.oval(x, y, 2.8) for x, y in hands)]
    features = [kit.arc(0, -26.5, 7, 180, 360, 6), kit.oval(0, -22, 1.8, 2.2)]
    return [
        [kit.placed(part, at, lean, size) for part in parts] for parts in (shirt, skin, features)
    ]


def tier(box: Box, index: int) -> None:
    """One ring of the bowl, which sweeps towards us on the left."""
    size, y = 1.0 + index * 0.2, 290 + index * 52 + index**2 * 3.4
    rail = f"-40 {y + index * 14}, 220 {y + 50}, 540 {y - 10}, 840 {y - 170 + index * 10}"
    fans = [
        fan((x + kit.jitter(4), top + kit.jitter(5)), size * (1.25 - x / 1800))
        for x, top in kit.evenly(rail, step=28 * size)
    ]
    gloom = 0.62 - index * 0.07
    box.sheet(10 + index * 6)
    for part, palette in enumerate((SHIRTS, SKINS, "#382030")):
        for colour, group in dealt(fans, palette).items():
            outlines = [outline for one in group for outline in one[part]]
            box.cut(
                outlines, kit.mix(colour, "#282058", gloom), gap=1, shadow=0.7 if part == 0 else 0
            )
    wall = kit.below(kit.placed(kit.line(rail), (0, 6)), y + 360)
    box.cut(wall, kit.mix("#383078", "#181440", gloom), edge=1)


def dealt(fans: list[Fan], palette: str) -> dict[str, list[Fan]]:
    groups: dict[str, list[Fan]] = {}
    for one in fans:
        groups.setdefault(kit.any_of(palette), []).append(one)
    return groups


def pitch(box: Box) -> None:
    box.sheet(56)
    touchline = "-40 850, 220 812, 540 752, 840 650"
    box.cut(kit.limb(touchline, 44), kit.printed("#d8c8c0", "#b84848", "stripes", 90, 80))
    for n, colour in enumerate(("#144838", "#1c5840", "#144838", "#246848")):
        box.forward(4)
        edge = kit.placed(kit.line(touchline), (0, 16 + n * 60 + n * n * 18))
        box.cut(kit.below(edge), colour, fibre=2.5)
        kit.grass(box, kit.placed(edge, (0, 12)), f"#388850 {colour}", 24 + n * 8)
    for x, y, _ in LAMPS:
        box.beam([(x - 40, y), (x + 40, y), (390, 1090), (70, 1090)], "#fff0b0", 0.2, 6)
    box.beam(kit.oval(230, 1080, 220, 80), "#ffd870", 1.1, 12)


def seedling(box: Box) -> None:
    box.sheet(78)
    with box.at(SPROUT, -4, 1.3):
        for angle in (-160, -125, -55, -20):
            kit.leaf(
                box, kit.polar((0, 14), 24, angle), angle, 66, 44, "#583828 #78b048", belly=0.6
            )
        box.cut(kit.oval(0, 12, 62, 26), "#684028 #382018", torn=3, crumple=0.8)
        box.forward(14)
        box.strip("0 14, -12 -60, 6 -130, 0 -180", "#f0f8b0 #a8e040", 17, 13, 11, glow=0.4)
        for angle, bend in ((-146, -0.16), (-40, 0.16)):
            kit.leaf(
                box,
                (0, -174),
                angle,
                150,
                84,
                "#e0f870 #78d030",
                bend,
                12,
                glow=0.45,
                halo=("#e0ff80", 0.3, 18),
            )
        kit.leaf(box, (0, -176), -92, 46, 22, "#f0ffa0", glow=0.6)
        box.bead((78, -226), 8, "#e0f8f0")
        kit.spots(box, kit.oval(0, 10, 120, 40), "#583828", 24, 5)


def mower(box: Box, handle: kit.Point) -> None:
    box.lines([handle, (560, 1090)], "#c8d0d8", 12, gap=3)
    with box.at((540, 1110), -8):
        box.cut(kit.cog(20, 50, 140, 30) * (1, 0.2) + (0, 44), "#f0f8ff #8898b0")
        box.cut(kit.rect(10, -84, 84, 54, 10), "#383848", relief=kit.concertina(90, 9, 0.9))
        box.cut("-116 44!, -84 -30, 10 -50, 116 -36, 150 44!", "#f04838 #981828", puff=0.7)
        for x in (-54, 100):
            box.cut(kit.cog(x, 46, 36, 20), "#202030", gap=3)
            box.bead((x, 46), 15, "#e0b048")


def groundsman(box: Box) -> None:
    box.sheet(100)
    man = Person(
        "stout",
        "overalls",
        "balding",
        "pear",
        "bulb",
        beard="handlebar",
        sleeves="rolled",
        footwear="boots",
    )
    pose = figure(
        720,
        1150,
        760,
        man,
        "stride",
        "tender",
        facing=-1,
        lean=16,
        nod=16,
        near_hand=(640, 850),
        far_hand=(450, 480),
        gaze=(-0.8, 0.9),
        grips=("hold", "hold"),
    )
    cut_person(
        box,
        pose,
        skin="brown",
        hair="#d8d8d8",
        beard="#e8e8e0",
        top="#4868a8",
        legs="#4868a8",
        shirt=kit.printed("#f0e0c8", "#d85848", "checks", 18),
        glow=0.1,
    )
    with box.at(pose.far_hand, 14, 1.5, flip=True):
        cap = kit.printed("#e8b850", "#b07830", "checks", 9)
        box.cut("-10 0!, 4 -34, 44 -38, 62 -10!, 88 4!", cap, puff=0.6, glow=0.15)
    box.forward(8)
    mower(box, tuple(pose.near_hand))


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-110, power=1.3, fill="#9898e0", spot=(360, 780, 820)))
    floodlights(box)
    for index in range(7):
        tier(box, index)
    kit.confetti(box, "40 260, 300 200, 520 200, 780 90", "#f0b040 #e86858 #fff0d8", 34, 16, 80)
    pitch(box)
    seedling(box)
    groundsman(box)
    box.sheet(124)
    kit.grass(box, "-40 1220, 840 1230", "#286040 #0c2420", 80, 8)
