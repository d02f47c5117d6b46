"""A whale has come to the window to hear the story, whose fish are already loose in the room."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "A whale looks through a tall window at a child reading on a pile of books, while "
        "goldfish swim out of the pages past a black cat."
    ),
    hero="animal",
    mood="wondrous",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    motifs=("child",),
    themes=("stories", "home", "water", "friendship"),
)

WINDOW = "M170 780V350A265 265 0 0 1 700 350V780Z"
LAMPLIGHT = Light((-1, -0.6), "#ffe0a0", "#3a3060", 0.7)
READER = Person(
    "child",
    Face("#7a4a30", "afro", "#24141c", "child"),
    Outfit("shirt", "#fbe8c0", "#e9d0a8", "#3f8a9a", "#c9382f", "stripes"),
)


def room() -> Drawing:
    yield kit.backdrop(kit.linear("#2a1626 #6a2f2e@.5 #8a4630@.72"))
    sprig = kit.frond("0 22 2 0 0 -22", 13, "#e8a860", 1.5)
    spots = [(column * 72 + row % 2 * 36, row * 84) for column in range(12) for row in range(11)]
    yield kit.faded([kit.place(sprig, x, y) for x, y in spots], 0.2)
    yield kit.rect(0, 880, 800, 320, kit.linear("#7a4630 #2c1626"))
    for board in range(-9, 9):
        yield stroke(f"M{430 + board * 52} 885L{430 + board * 125} 1200", "#24121e", 2.5, 0.55)
    yield kit.rect(0, 846, 800, 38, kit.linear("#b07a4a #3a1c24"))


def whale_skin() -> Drawing:
    mouth = "M120 530Q300 640 480 610Q580 590 625 530"
    yield kit.speckles(150, 140, 220, 720, 420, "#b9e4dc", 7, 0.45)
    yield fill(f"{mouth}Q660 640 740 660V800H120Z", kit.linear("#b5d4c8 #4f88a0"))
    for pleat in range(7):
        groove = f"M120 {556 + pleat * 22}Q380 {690 + pleat * 24} 740 {610 + pleat * 30}"
        yield stroke(groove, "#2f5f84", 4, 0.5)
    yield stroke(f"{mouth}M608 520q24 0 34 20", "#10244a", 7)
    for x, y in kit.scatter(22, 590, 350, 690, 430):
        barnacle = between(3, 8)
        yield circle(x, y, barnacle, "#c9d8c0", 0.8), circle(x, y + 1, barnacle * 0.45, "#27507c")


def whale_eye() -> Drawing:
    white = "M335 458Q380 385 455 398Q505 410 528 462Q480 520 415 512Q360 504 335 458Z"
    lid = "M330 460Q378 378 456 392Q510 404 533 464Q440 410 330 460Z"
    yield glow(430, 455, 160, "#0f2044", 0.6)
    for fold, colour in enumerate(["#8fc4c8", "#12284e", "#7ab0bc"]):
        wide, deep = fold * 13, fold * 9
        above = (
            f"M{325 - wide} {450 - fold * 6}Q420 {350 - fold * 34} {538 + wide} {452 - fold * 5}"
        )
        below = f"M{345 - deep} {490 + deep}Q430 {545 + fold * 20} {520 + deep} {490 + fold * 7}"
        yield stroke(above + below, colour, 3, 0.55)
    iris = [
        circle(412, 468, 54, kit.radial("#ffd070 #c9742a@.7 #4a2420")),
        circle(408, 472, 30, "#120e22"),
        kit.inner_edge(white, "#0f1838", 0, 22, 8, 0.8),
        circle(390, 478, 8, "#fff4cf"),
        circle(434, 446, 5, "#c9f8f0"),
    ]
    yield fill(white, "#e9e4c4"), kit.clip(white, iris)
    yield kit.solid(lid, "#3f7098", "#16305a", None, (0, -1), 10)
    yield stroke("M335 458Q440 412 528 462Q480 520 415 512Q360 504 335 458", "#0f1838", 5)


def ocean() -> Drawing:
    head = "M120 300Q330 170 740 250V740Q420 800 120 620Z"
    hide = kit.linear("#4f88a0 #27507c@.55 #1a3058")
    rays = [fill(f"M{x} 60l40 0 -120 500 -70 0z", "#f0ffdc", 0.25) for x in (330, 450, 600)]
    yield kit.backdrop(kit.linear("#b5f0cf #3fb0b0@.25 #14587a@.7")), kit.blurred(rays, 8)
    yield kit.solid(head, hide, "#0f2044", "#c9f8e0", (0, -1), 44, whale_skin()), whale_eye()
    for x, y in kit.scatter(14, 560, 130, 680, 330):
        yield stroke(kit.oval(x, y, between(3, 9)), "#e8fff0", 1.5, 0.7)
    for x in (190, 230, 640, 680):
        weed = [(x, 800), (x + jitter(20), 730), (x + jitter(30), between(620, 690))]
        yield kit.frond(weed, 26, "#0f3a4a #1a5a58")


def window() -> Drawing:
    yield glow(435, 480, 520, "#4fc4b8", 0.35), kit.clip(WINDOW, ocean())
    yield stroke("M170 330H700M290 130V780M580 130V780", "#2c1a28", 7)
    yield stroke(WINDOW, "#2c1622", 30), stroke(WINDOW, "#b07a50", 13)
    yield kit.rect(135, 772, 600, 30, kit.linear("#9fc4a8 #4a2a2a"))
    yield fill("M190 900H690L800 1140H60Z", kit.linear("#7fe0c8/.45 #7fe0c8/0"), 1, 8)


def curtain() -> Drawing:
    cloth = "M-20 -10H260Q230 330 95 560Q150 720 140 905Q60 925 -20 905Z"
    folds = []
    for fold in range(8):
        line = [(fold * 36, -10), (fold * 29, 300), (20 + fold * 10, 560), (fold * 20, 910)]
        folds.append(ribbon(line, [20, 14, 4, 14], "#d95a44" if fold % 2 else "#4a1228", 0.65))
    yield kit.solid(cloth, "#a82f34", "#2c0f26", "#f0a880", (1, 0), 26, kit.blurred(folds, 3))
    yield stroke("M-10 545Q50 585 100 558", "#e8b050", 9)


def rug() -> Drawing:
    yield ellipse(370, 1075, 300, 70, "#8f2f34")
    for ring in range(5):
        braid = kit.oval(370, 1075, 300 - ring * 26, 70 - ring * 7)
        yield stroke(braid, "#2f5f6a" if ring % 2 else "#e0a050", 5, 0.7, dash="9 8")


def lamp() -> Drawing:
    yield glow(150, 840, 400, "#ffb050", 0.55)
    yield stroke("M110 1070V830", "#2a1420", 7), ellipse(110, 1072, 38, 9, "#2a1420")
    yield glow(110, 810, 150, "#ffe0a0", 0.9)
    yield fill("M78 740H142L176 830Q110 848 44 830Z", kit.linear("#ffb850 #fff6c8"))
    yield stroke("M46 836Q110 856 174 836", "#e08a3a", 7, dash="1 9")


def book_pile() -> Drawing:
    yield kit.contact_shadow(290, 1085, 150, 0.8, "#1c0c1c")
    for level in range(7):
        cover = kit.rect(-66, -23, 132, 23, kit.any_of("#2f6a70 #c98a3a #7a2f48 #3a4a78"))
        pages = kit.rect(-50, -18, 116, 13, kit.across("#fbe8b8 #b98a68"))
        x, y = 280 + jitter(12), 1085 - level * 23
        yield kit.place([cover, pages], x, y, 1 - level * 0.03, jitter(3))


def reader() -> Drawing:
    child = figure(
        282,
        926,
        270,
        READER,
        "sit",
        "joy",
        near_hand=(336, 872),
        far_hand=(366, 858),
        nod=-14,
        gaze=(0.6, -0.9),
        light=LAMPLIGHT,
    )
    book = [
        fill("M0 4L-4-46 28-36 58-56 58-6 28 12Z", "#2f5f8a"),
        fill("M-2-4L0-50 28-40 54-60 54-14 28 4Z", kit.across("#fffbe0 #d9b888@.5 #fff4d0")),
    ]
    yield child.body, kit.place(book, *child.near_hand), child.near_arm


def story_fish() -> Drawing:
    grown = [(430, 765, 0.6, -40), (490, 850, 0.85, -20), (590, 830, 0.65, 10)]
    yield [kit.goldfish(*fish) for fish in [*grown, (640, 940, 1.1, 20), (540, 985, 0.55, 5)]]
    fry = [(395, 800, 0.25, -50), (465, 720, 0.35, -35), (515, 690, 0.28, -30), (560, 900, 0.3, 15)]
    yield [kit.goldfish(*fish, "#ffd070") for fish in fry]


def cat() -> Drawing:
    body = (
        "M-38 0Q-52-60-22-100Q-38-118-30-138L-32-166-10-150H6L26-168 28-136"
        "Q34-116 18-100Q54-56 40 0Z"
    )
    yield kit.contact_shadow(10, 0, 110, 0.9, "#120814")
    yield ribbon("20 -6 70 -4 92 -36 76 -66", [15, 12, 11, 5], "#1a1424")
    yield kit.solid(body, "#1a1424", None, "#8fdcc8", (-0.6, -1), 14)


def draw() -> Drawing:
    yield room(), window(), kit.mirrored(curtain(), 425), rug(), lamp()
    yield book_pile(), reader(), story_fish(), kit.place(cat(), 680, 1150)
    yield kit.rect(0, 0, 800, 420, kit.linear("#1a0c20/.55 #1a0c20/0"))
