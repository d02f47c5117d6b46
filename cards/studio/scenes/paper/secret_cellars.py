"""Under a street of identical houses, every cellar is enormous and nothing like the next."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Two neighbours greet each other outside three identical beige houses, whose huge "
        "cellars hide a sea with a whale, a rocket and a jungle with a parrot."
    ),
    hero="place",
    mood="wondrous",
    light="day",
    viewpoint="cut-away",
    props=("rocket",),
    themes=("secret", "neighbours"),
    interaction=True,
)

STREET = "-40 300, 840 244"
SEA = (
    "96 290!, 146 288!, 150 370, 290 400, 368 520, 360 690, 250 790, 90 780, 20 640, 34 460, 92 380"
)
HANGAR = (
    "630 256!, 680 252!, 690 330, 770 420, 784 640, 760 810, 620 836, 500 790,"
    "478 580, 530 410, 622 340"
)
JUNGLE = (
    "392 272!, 440 270!, 444 560, 450 790, 540 880, 720 910, 770 1060, 660 1170,"
    "360 1180, 100 1150, 50 1000, 150 870, 330 840, 400 740"
)


def sea(box: Box) -> None:
    box.cut(kit.rect(0, 270, 400, 560), "#b8f0f0 #48a8e0 #1848a8", glow=0.2, crumple=0.4)
    for y, colour in ((470, "#2888d8"), (600, "#1860c0"), (720, "#1840a0")):
        box.cut(
            kit.below(kit.scalloped(f"0 {y}, 400 {y - 10}", 56, -13), 820),
            kit.marbled(f"{colour} {kit.lighter(colour, 0.1)}", vein="#88c8f0"),
            glow=0.12,
            torn=3,
        )
    box.forward(6)
    with box.at((200, 615), -8):
        for angle in (-135, -60):
            kit.leaf(box, (-112, -62), angle, 62, 30, "#283060")
        whale = (
            "-122 -66!, -100 -66!, -76 -14, -10 -46, 80 -60, 136 -20, 132 40, 60 74, -40 62,-108 10"
        )
        box.cut(whale, "#404888 #202858", puff=0.6)
        box.cut(
            "-50 70!, 20 30, 140 14!, 140 90!",
            kit.printed("#f0ecf0", "#a0b0d8", "stripes", 9, -8),
            inside=whale,
        )
        kit.leaf(box, (20, 24), 130, 62, 28, "#404888")
        kit.eye(box, (72, -2), 11, "#302030", skin="#404888", white="#ffffff")
        box.quill(
            [
                kit.scroll("70 -60, 64 -120, 40 -156", 15, -1),
                kit.scroll("74 -60, 82 -116, 100 -140", 13),
            ],
            "#ffffff",
            5,
            2,
        )
    for x in (80, 130, 280):
        kit.frond(box, f"{x} 800, {x + 10} 750, {x - 6} 715", "#f87878 #f8a888", 30, 10)
    kit.fish(box, (210, 740), 60, "#f8b030 #fff0a0", flip=True)
    kit.ladder(box, "122 280, 122 470", "#a87048", 26)


def hangar(box: Box) -> None:
    box.cut(kit.rect(470, 240, 330, 620), "#381848 #882848 #f06828", glow=0.3)
    kit.ladder(box, "720 830, 720 450", "#582848", 44)
    kit.ladder(box, "656 250, 656 390", "#d8a060", 26)
    box.forward(8)
    kit.flame(box, (612, 716), 130, 94, 0.6)
    with box.at((622, 570), 4):
        hull = "0 -190!, 48 -110, 60 10, 36 150!, -36 150!, -60 10, -48 -110"
        box.cut(
            [kit.shape("40 40!, 96 110, 96 190!, 36 140!") * (side, 1) for side in (-1, 1)],
            "#e83828",
            puff=0.5,
            glow=0.1,
        )
        box.cut(hull, "#f8f4e8", relief=kit.roll((0, 0), 60), glow=0.15)
        box.cut(
            [kit.rect(-70, -200, 140, 100), kit.rect(-70, 84, 140, 22)],
            "#e83828",
            inside=hull,
            relief=kit.roll((0, 0), 60),
            glow=0.15,
        )
        for y, radius in ((-44, 26), (30, 16)):
            box.cut(kit.oval(0, y, radius + 6), "#d8a040", emboss=2)
            box.bead((0, y), radius, "#3890c8", 0.5)
    for x in (540, 700):
        kit.cloud(box, (x, 826), 150, "#ffe0b0 #f8a070", glow=0.3)


def jungle(box: Box) -> None:
    box.cut(
        kit.rect(30, 260, 760, 940),
        kit.wash("#f8f8a0 #98d058 #187048", (420, 960), radius=380),
        glow=0.35,
    )
    kit.ladder(box, "417 270, 424 700, 424 900", "#a87048", 26)
    for palette, size in (("#48a058 #68b858", 230), ("#106848 #208050", 160)):
        box.forward(6)
        for x in (90, 250, 580, 730):
            for angle in range(-150, -20, 30):
                kit.leaf(
                    box,
                    (x + kit.jitter(20), 1170),
                    angle + kit.jitter(10),
                    size * kit.between(0.8, 1.2),
                    54,
                    kit.any_of(palette),
                    kit.jitter(0.15),
                    relief=kit.concertina(angle + 30, 13),
                    glow=0.1,
                )
    kit.frond(box, "180 870, 300 960, 420 1050, 560 980, 620 880", "#106848 #308848", 40, 20, 0)
    kit.row(box, "376 1010, 386 1016", "#e82828 #2868d8", "fur", (130, 110), (126, 108), 4)
    kit.bird(box, (412, 992), 150, "#e82828 #e82828 #f8c030", angle=-26, beak="#fff0d0")
    for x, y in ((210, 1070), (620, 1090), (520, 1140)):
        kit.flower(box, (x, y), 40, "#d82070 #ffa0b0", 6, 2)


def earth(box: Box) -> None:
    caves = [SEA, HANGAR, JUNGLE]
    box.sheet(40)
    box.cut(kit.below(STREET), "#a87850", holes=caves, edge=1)
    box.sheet(50)
    wider = [rim for cave in caves for rim in kit.inset(cave, -9)]
    box.cut(kit.below(STREET), "#785040", holes=wider, crumple=0.3, edge=0.8)
    with box.outside(wider):
        for y, colour in ((400, "#684438"), (580, "#583838"), (800, "#483038"), (1020, "#382838")):
            box.cut(
                kit.below(f"-40 {y}, 300 {y - 40}, 600 {y + 10}, 840 {y - 40}"),
                colour,
                torn=4,
                crumple=0.3,
            )
        kit.spots(box, kit.below(STREET), "#987860", 44, 6)
    box.cut(kit.limb(STREET, 26), kit.printed("#c8c0b0", "#a8a090", "stripes", 40, 86))


def street(box: Box) -> None:
    for x in (120, 416, 664):
        kit.seed("the same house")
        kit.house(box, (x, kit.height_at(STREET, x) - 10), 132, 110, "#e0d0b0", "#988878", lit=0)
    box.forward(6)
    man = figure(
        214, 271, 165, Person("lanky", "coat", hat="bowler", beard="moustache"), "wave", "calm"
    )
    woman = figure(
        318, 264, 150, Person("plump", "coat", "bob", glasses=True), "offer", "smile", facing=-1
    )
    cut_person(box, man, skin="tan", top="#887868", hat="#585050")
    cut_person(box, woman, skin="pale", top="#a89080")
    kit.tree(box, (540, 254), 100, "#a0a880 #889070")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(400, 600, 1100)))
    kit.backdrop(box, kit.wash("#b8c8d0 #f0e8d8", (0, 0), (0, 280)), 0.1)
    for cave, fill in ((SEA, sea), (HANGAR, hangar), (JUNGLE, jungle)):
        box.sheet(4)
        with box.inside(cave):
            fill(box)
    earth(box)
    box.sheet(22)
    street(box)
