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
SPROUT = (520, 990)
Fan: TypeAlias = list[list[kit.Array]]


def floodlights(box: Box) -> None:
    kit.backdrop(box, "#141840 #383078 #383078", 0.1)
    for x, y, angle in ((110, 90, -16), (690, 70, 14)):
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
    size, y = 0.8 + index * 0.13, 250 + index * 36 + index**2 * 2.2
    rail = f"-40 {y + 30 + index * 13}, 200 {y + 22}, 520 {y - 6}, 840 {y - 24 + index * 9}"
    fans = [
        fan((x + kit.jitter(4), top + kit.jitter(5)), size)
        for x, top in kit.evenly(rail, step=25 * size)
    ]
    gloom = 0.64 - index * 0.045
    box.sheet(10 + index * 5)
    for part, palette in enumerate((SHIRTS, SKINS, "#382030")):
        for colour, group in dealt(fans, palette).items():
            box.cut(
                [outline for one in group for outline in one[part]],
                kit.mix(colour, "#302860", gloom),
                gap=1,
                shadow=0.7 if part == 0 else 0,
            )
    box.cut(
        kit.below(kit.placed(kit.line(rail), (0, 6)), y + 260),
        kit.mix("#484090", "#201c50", gloom),
        edge=1,
    )


def dealt(fans: list[Fan], palette: str) -> dict[str, list[Fan]]:
    groups: dict[str, list[Fan]] = {}
    for one in fans:
        groups.setdefault(kit.any_of(palette), []).append(one)
    return groups


def pitch(box: Box) -> None:
    touchline = "-40 850, 200 746, 520 716, 840 772"
    box.sheet(62)
    box.cut(
        kit.limb(kit.placed(kit.line(touchline), (0, -14)), 44),
        kit.printed("#f0e0d0", "#e05850", "stripes", 90, 80),
    )
    box.cut(kit.below(touchline), kit.printed("#1c6048", "#2c7850", "stripes", 130, -14), fibre=2.5)
    box.mark(kit.oval(520, 1000, 290, 130), "#e8f0d8", holes=kit.oval(520, 999, 279, 122))
    for x, y in ((110, 90), (690, 70)):
        box.beam([(x - 50, y), (x + 50, y), (670, 1010), (370, 1010)], "#fff0b0", 0.26, 6)
    box.beam(kit.oval(520, 1000, 200, 86), "#ffd870", 1.1, 12)


def seedling(box: Box) -> None:
    box.sheet(78)
    with box.at(SPROUT):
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


def groundsman(box: Box) -> None:
    box.sheet(96)
    man = Person(
        "stout",
        "overalls",
        "balding",
        "pear",
        "bulb",
        beard="moustache",
        sleeves="rolled",
        footwear="boots",
    )
    pose = figure(
        130,
        1150,
        440,
        man,
        "wave",
        "tender",
        lean=8,
        near_hand=(200, 975),
        far_hand=(262, 770),
        gaze=(1, 0.3),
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
        shirt=kit.printed("#f0e0c8", "#d85848", "checks", 12),
        glow=0.1,
    )
    box.cut(
        kit.placed("-10 0!, 4 -30, 44 -34, 62 -6!, 84 6!", pose.far_hand, -20),
        "#d8a848",
        emboss=3,
        glow=0.1,
    )
    box.lines([pose.near_hand, (290, 1120)], "#c8d0d8", 8, gap=3)
    box.cut(kit.rect(296, 1076, 64, 44, 10), "#383848", relief=kit.concertina(90, 8, 0.9))
    box.cut("256 1160!, 266 1114, 380 1112, 416 1160!", "#f04838 #a82028", puff=0.6)
    for x in (278, 388):
        kit.gear(box, (x, 1162), 24, "#303040", 18)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-100, power=1.25, fill="#9898e0", spot=(480, 800, 760)))
    floodlights(box)
    for index in range(9):
        tier(box, index)
    pitch(box)
    box.sheet(66)
    kit.confetti(box, "40 200, 300 130, 520 200, 780 170", "#f0b040 #e86858 #fff0d8", 34, 16, 80)
    for ribbon, colour in (
        ("-10 420, 90 380, 150 440, 250 410", "#f0b040"),
        ("810 400, 730 460, 670 420, 610 480", "#f88070"),
    ):
        box.quill(kit.scroll(ribbon, 18), colour, 8, 3)
    seedling(box)
    groundsman(box)
