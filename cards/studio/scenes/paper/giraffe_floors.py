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
    light="dusk",
    viewpoint="cut-away",
    indoors=True,
    props=("scarf",),
    themes=("home", "neighbours"),
)

NECK = "250 1240, 310 900, 400 560, 480 300, 500 200"


def evening(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#283868 #6870a8 #d8a0a8")
    box.sheet(16)
    kit.town(box, "-40 900, 840 880", "#585888 #686090", "#c8d0e8", 100)
    kit.spots(box, kit.WHOLE, "#f0f4ff", 62, 4.5)


def flats(box: Box) -> None:
    box.sheet(36)
    for top, ground, print_colour in (
        (450, "#d87878", "#f0a898"),
        (700, "#388078", "#58a090"),
        (950, "#6858a0", "#8878b8"),
    ):
        box.cut(
            kit.rect(90, top, 610, 250),
            kit.printed(ground, print_colour, "diamonds" if top == 700 else "flowers", 30),
        )
        box.lamp((400, top + 90), 300, "#ffd890", 0.35)
    kit.window(box, (630, 630), 70, 110, "#485898", "#fff0dc", glow=0.2)
    kit.window(box, (160, 870), 70, 110, "#485898", "#fff0dc", glow=0.2)
    kit.lantern(box, (630, 1010), 30)


def neck(box: Box) -> None:
    box.sheet(52)
    kit.row(
        box,
        "170 1200, 246 880, 344 540, 436 280, 456 190",
        "#884420 #582810",
        "fur",
        (54, 40),
        (-170, -150),
        70,
    )
    hide = kit.limb(NECK, 190, 140, 112, 86, 76)
    box.cut(hide, "#fce8b8", relief=kit.roll((370, 680), 80, 105, 0.5))
    patches = [
        kit.placed(kit.star(0, 0, 24, 3, 0.92), point, kit.between(0, 120))
        for point in kit.scatter(kit.rect(100, 160, 500, 1080), 52, loose=0.08)
    ]
    box.cut(
        patches, "#d88028 #b85820", inside=hide, relief=kit.roll((370, 680), 80, 105, 0.5), gap=0.6
    )


def house_front(box: Box) -> None:
    box.sheet(72)
    for y in (688, 938, 1180):
        box.cut(kit.rect(80, y, 630, 24), kit.woodgrain("#583828 #70482c", 0), emboss=2)
    for x in (56, 690):
        kit.bricks(box, kit.rect(x, 450, 44, 780), "#884038 #a05040 #703434", 30)
    kit.shingles(box, "20 466!, 110 350!, 680 350!, 770 466!", "#383858 #484868", 28)
    box.cut(
        kit.joined(
            kit.scalloped("80 380, 110 340, 400 344, 680 340, 710 380", 90, 8),
            kit.scalloped("716 392, 400 386, 74 392", 56, 18),
        ),
        "#ffffff #d0dcf4",
        puff=0.4,
    )


def face(box: Box) -> None:
    box.sheet(64)
    with box.at((510, 190), 24, 1.1):
        for x in (-26, 8):
            box.strip(f"{x} -30, {x - 10} -100", "#e8b060", 18, 13)
            box.cut(kit.oval(x - 11, -104, 15), "#683018", puff=0.5)
            box.cut(kit.oval(x - 13, -116, 16, 9), "#ffffff")
        kit.leaf(box, (-36, -10), 150, 100, 44, "#d88028 #fce8b8", -0.2, fold=-0.6)
        skull = "-50 -10, -16 -54, 40 -46, 110 -12, 160 8, 156 50, 100 54, 20 56, -36 36"
        box.cut(skull, kit.wash("#f0b860 #fce8b8 #e8c8a0", (-40, 0), (160, 0)), puff=0.5)
        box.cut(
            [kit.oval(-16, 28, 15, 11), kit.oval(22, 38, 12, 9), kit.oval(74, -14, 14, 9, 20)],
            "#d88028",
            gap=0.5,
        )
        kit.eye(box, (24, -6), 25, "#583018", (0.4, 1), 0.4, "#d89848", -32, white="#ffffff")
        box.mark(kit.oval(138, 14, 8, 5, 30), "#683018")
        box.lines("150 40, 120 36, 96 44", "#683018", 3.5)
        box.cut("-10 -52, 30 -60, 90 -30!, 30 -42", "#ffffff", torn=2)
    kit.leaf(box, (534, 214), 90, 34, 16, "#e8fcff #78c8f0", belly=1.9)
    kit.leaf(box, (660, 300), 90, 60, 13, "#e8fcff #98c8f0")


def knitter(box: Box) -> None:
    box.sheet(62)
    wool = kit.printed("#287888", "#fff0dc", "stripes", 20, 90)
    box.strip("356 548, 400 566, 440 566", wool, 52)
    box.strip("360 570, 310 640, 240 606", wool, 38)
    box.cut([kit.rect(126, 560, 26, 128, 10), kit.rect(126, 636, 100, 52, 10)], "#68304c", emboss=4)
    person = Person("elder", "jumper", "balding", "long", "hooked", glasses=True)
    cut_person(
        box,
        figure(176, 636, 235, person, "sit", "smile", near_hand=(236, 600), far_hand=(246, 590)),
        skin="tan",
        hair="#e8e8e8",
        top="#f0c048",
    )
    box.thread("250 610, 300 680, 520 684, 560 672", "#287888", 3)
    box.cut(kit.oval(570, 668, 20), wool, puff=0.6)


def shelver(box: Box) -> None:
    for y in (780, 860):
        box.cut(kit.rect(262, y, 210, 12), "#583020", gap=4)
        for n, x in enumerate(range(280, 400, 19)):
            box.cut(
                kit.rect(x, y - 40 - n % 3 * 6, 17, 40 + n % 3 * 6),
                kit.any_of("#c83040 #284888 #f8f0dc #387048"),
            )
    box.cut("420 780!, 412 748!, 456 748!, 448 780!", "#d86848")
    kit.bush(box, (434, 736), 26, "#88c860 #286840")
    person = Person("slim", "overalls", "ponytail", "heart")
    cut_person(
        box,
        figure(560, 938, 225, person, "reach", "focus", facing=-1, far_hand=(478, 790)),
        skin="golden",
        hair="#201820",
        top="#e86838",
        legs="#e86838",
        shirt="#fff0dc",
    )


def hugger(box: Box) -> None:
    person = Person("stout", "shirt", "curls", "round", "broad")
    cut_person(
        box,
        figure(
            424,
            1180,
            215,
            person,
            "offer",
            "bliss",
            facing=-1,
            lean=16,
            near_hand=(310, 1100),
            far_hand=(310, 1060),
        ),
        skin="brown",
        hair="#281818",
        top=kit.printed("#f8f0dc", "#d84858", "stripes", 12),
        legs="#284878",
    )
    box.cut(kit.rect(510, 1110, 160, 70, 22), "#e8a838", emboss=5)
    box.cut([kit.rect(500, 1130, 32, 50, 12), kit.rect(648, 1130, 32, 50, 12)], "#c88020", emboss=4)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(440, 560, 1000), focus=60))
    evening(box)
    flats(box)
    neck(box)
    knitter(box)
    shelver(box)
    hugger(box)
    face(box)
    house_front(box)
