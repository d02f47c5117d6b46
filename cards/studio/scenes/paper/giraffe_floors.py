"""Everybody in the house knows a piece of the giraffe. Nobody has met its face."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A giraffe's neck rises through three warm flats, where tenants hug it, hang shelves on "
        "it and knit it a scarf; above the roof, its head is alone in the snow."
    ),
    hero="animal",
    mood="lonely",
    light="night",
    viewpoint="cut-away",
    indoors=True,
    props=("scarf",),
    themes=("home", "neighbours"),
)

NECK = "200 1260, 330 980, 500 720, 620 470, 620 290, 520 190"
FLATS = (
    "270 520!, 780 560!, 770 720!, 250 690!",
    "130 700!, 740 744!, 720 950!, 110 920!",
    "-40 936!, 680 974!, 660 1240!, -40 1240!",
)


def evening(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, kit.wash("#182450 #485898 #d8a0a8", (0, 0), (0, 760)))
    kit.sky_bands(box, "-40 330, 400 250, 840 330", "-40 110, 400 50, 840 90", "#384880 #182048", 3)
    box.sheet(16)
    kit.town(box, "-40 760, 840 860", "#585888 #484878", "#c8d0e8", 110)
    kit.town(box, "-40 960, 840 1200", "#383860 #303058", "#a8b0d8", 150)
    kit.spots(box, kit.WHOLE, "#f0f4ff", 66, 4.5)


def flats(box: Box) -> None:
    box.sheet(34)
    top, middle, bottom = FLATS
    box.cut(top, kit.printed("#c85860", kit.lighter("#c85860", 0.25), "flowers", 30))
    box.cut(middle, kit.printed("#287870", kit.lighter("#287870", 0.25), "diamonds", 30))
    box.cut(bottom, kit.printed("#684898", kit.lighter("#684898", 0.25), "flowers", 30))
    for at in ((420, 590), (300, 800), (540, 1050)):
        box.lamp(at, 220, "#ffd890", 0.55)
    kit.lantern(box, (610, 1030), 30)
    kit.window(box, (660, 900), 64, 110, "#485898", "#fff0dc", glow=0.2)


def neck(box: Box) -> None:
    box.sheet(48)
    mane = "300 1240, 410 1000, 560 750, 668 480, 664 270, 560 150"
    kit.row(box, mane, "#a85828 #582810", "fur", (64, 52), (20, -50), 76)
    hide = kit.limb(NECK, 230, 180, 140, 116, 106, 100)
    box.cut(hide, "#fce8b8", puff=0.6)
    patches = [
        kit.placed(kit.star(0, 0, 28, 3, 0.92), point, kit.between(0, 120))
        for point in kit.scatter(kit.rect(60, 140, 660, 1100), 60, loose=0.08)
    ]
    box.cut(patches, "#d88028 #b85820", inside=hide, emboss=3, gap=0.6)


def house_front(box: Box) -> None:
    box.sheet(76)
    for flat in FLATS:
        with box.outside(flat):
            kit.bricks(box, kit.inset(flat, -26)[0], "#884038 #a05040 #703434", 34, angle=4)
    kit.shingles(box, "210 506!, 320 430!, 760 462!, 840 554!", "#383858 #484868", 28)
    for drift in (
        "290 440, 520 446, 790 474",
        "96 684, 170 676, 236 684",
        "-20 914, 40 910, 96 916",
    ):
        box.cut(kit.limb(drift, 20, 44, 36, 20), "#ffffff #d0dcf4", puff=0.5, torn=3)
    kit.row(box, "220 510, 330 520", "#e8fcff #98c8f0", "fur", (54, 26), (90, 90), 5)


def face(box: Box) -> None:
    box.sheet(66)
    with box.at((470, 200), -20, 1.9, flip=True):
        for x in (-26, 8):
            box.strip(f"{x} -30, {x - 14} -84", "#e8b060", 18, 13)
            box.cut(kit.oval(x - 15, -86, 13), "#683018", puff=0.5)
            box.cut(kit.oval(x - 18, -96, 15, 8), "#ffffff", puff=0.5)
        skull = "-50 -10, -16 -54, 40 -46, 110 -12, 160 8, 156 50, 100 54, 20 56, -36 36"
        box.cut(skull, kit.wash("#f0b860 #fce8b8 #e8c8a0", (-40, 0), (160, 0)), puff=0.6)
        box.strip("-6 -44, 50 -32, 124 2", "#c87028 #e8a858", 10, 26, 14, fold=0.5)
        box.cut("118 0, 156 4, 166 30, 152 54, 116 50", "#d8a880 #b88060", puff=0.7)
        spots = [kit.oval(-16, 28, 15, 11), kit.oval(20, 40, 12, 9), kit.oval(60, 30, 11, 8, 20)]
        box.cut(spots, "#d88028", gap=0.5)
        kit.leaf(box, (-30, -14), 140, 84, 38, "#d88028 #fce8b8", -0.2, fold=-0.6)
        kit.eye(box, (24, -4), 24, "#583018", (0.4, 1), 0.4, "#d89848", -32, white="#ffffff")
        box.mark(kit.oval(142, 16, 8, 5, 30), "#683018")
        box.lines("156 42, 124 36, 96 46", "#683018", 3)
        box.cut("0 -52, 36 -58, 96 -26!, 34 -42", "#ffffff", torn=2)
        kit.leaf(box, (26, 14), 70, 26, 12, "#e8fcff #58b0e8", belly=1.9)
    kit.leaf(box, (204, 380), 90, 80, 18, "#e8fcff #98c8f0")
    box.quill(
        [
            kit.scroll("160 340, 110 330, 80 280", 22),
            kit.scroll("160 370, 110 400, 70 390", 16, -1),
        ],
        "#d8e8ff",
        5,
        2,
    )


def knitter(box: Box) -> None:
    wool = kit.printed("#287888", "#fff0dc", "stripes", 20, 90)
    box.strip("510 590, 570 624, 640 630", wool, 56)
    box.strip("520 610, 480 670, 430 650", wool, 40)
    person = Person("elder", "jumper", "balding", "long", "hooked", glasses=True, head_size=1.2)
    posed = figure(
        350,
        585,
        400,
        person,
        "sit",
        "smile",
        anchor="head",
        near_hand=(410, 668),
        far_hand=(440, 644),
    )
    cut_person(box, posed, skin="tan", hair="#e8e8e8", top="#f0c048", glow=0.1)
    box.lines(["400 680, 470 606", "460 680, 414 606"], "#f0f0f8", 4)


def shelver(box: Box) -> None:
    with box.at((380, 842), 4):
        box.cut(kit.rect(0, 0, 210, 12), "#583020", gap=4)
        for n in range(5):
            tall = 44 + n % 3 * 7
            box.cut(
                kit.rect(24 + n * 21, -tall, 19, tall),
                kit.any_of("#c83040 #284888 #f8f0dc #387048"),
            )
    person = Person("slim", "overalls", "ponytail", "heart", head_size=1.2)
    posed = figure(
        250, 785, 440, person, "reach", "focus", anchor="head", lean=12, far_hand=(400, 790)
    )
    cut_person(box, posed, skin="golden", hair="#201820", top="#e86838", shirt="#fff0dc", glow=0.1)


def hugger(box: Box) -> None:
    person = Person("stout", "shirt", "curls", "round", "broad", head_size=1.15)
    posed = figure(
        420,
        1055,
        620,
        person,
        "offer",
        "bliss",
        anchor="head",
        facing=-1,
        lean=16,
        near_hand=(260, 1170),
        far_hand=(230, 1090),
    )
    shirt = kit.printed("#f8f0dc", "#d84858", "stripes", 18)
    cut_person(box, posed, skin="brown", hair="#281818", top=shirt, glow=0.1)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, power=1.25, spot=(420, 560, 920), focus=60))
    evening(box)
    flats(box)
    neck(box)
    for flat, tenant in zip(FLATS, (knitter, shelver, hugger), strict=True):
        box.sheet(58)
        with box.inside(flat):
            tenant(box)
    face(box)
    house_front(box)
