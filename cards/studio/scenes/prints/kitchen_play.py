"""Kings, dragons and mermaids go to the theatre to see a woman peel potatoes."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    around,
    carve,
    casement,
    cloth,
    disc,
    eye,
    fade,
    glow,
    heading,
    jitter,
    model,
    part,
    pieces,
    poly,
    rect,
    scales,
    shadow,
    shape,
    spaced,
    star,
    stripes,
    stroke,
    tiles,
    tube,
    union,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "On a theatre stage a woman peels potatoes in an ordinary kitchen, while a dragon "
        "weeps and a king and a mermaid applaud in the audience."
    ),
    hero="place",
    mood="triumphant",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    props=("stage", "crown"),
    themes=("story", "home"),
    interaction=True,
)

PLUM = "#782858"
BUTTER = "#f8dc78"
GOLD = "#e8b030"
GREEN = "#488868"
POTATO = "#c89858"


def kitchen(p: Print) -> None:
    p.lay(whole(), BUTTER)
    p.ink(rect(0, 0, 800, 560).where(stripes(90, 40)), "#f8e8a8")
    glow(p, 470, 400, 250, "#fffadc")
    tiles(p, Plane("100 560, 820 560, 900 690, 20 690"), "#fcf0d0", "#c8a078", 10, 3)
    p.lay(rect(300, 200, 410, 330), fade("#88b8d8 #e8f0e8", 200, 330))
    casement(p, Plane("300 200, 410 200, 410 330, 300 330"), "#b8d0d8", 2, 2)
    p.ink(tube("670 440, 670 100", 26), key=0.9)
    carve(p, rect(590, 440, 730, 590), "#c8b8c8", shine=0.5)
    p.lay(rect(616, 496, 690, 550), "#f08830", line=3)
    p.ink(rect(616, 496, 690, 550).where(stripes(90, 15)), key=1)
    model(p, rect(600, 392, 660, 438), "#88a8b8")
    p.lay(stroke("620 386, 606 350, 626 320; 644 384, 634 350, 648 316", 9), "", line=1.2)


def cook(p: Print) -> None:
    shadow(p, disc(450, 644, 130, 14))
    wood(p, tube("520 530, 534 640; 476 530, 466 640; 464 530, 536 530", 14), "#a87040", 90)
    woman = Person("plump", "dress", "bob", "round", "snub", apron=True, sleeves="rolled")
    pose = figure(
        496,
        520,
        420,
        woman,
        "sit",
        "calm",
        facing=-1,
        nod=12,
        near_hand=(424, 452),
        far_hand=(392, 440),
        gaze=(-0.6, 0.8),
    )
    print_person(p, pose, skin="brown", top="#6890b0", apron="")
    model(p, disc(392, 428, 22, 17), POTATO, line=2.5)
    p.lay(poly("422 450, 396 408, 410 412, 428 442"), "", line=2)
    p.lay(
        stroke("376 436, 352 460, 372 476, 346 498, 366 516, 340 540, 350 566", (8, 8)),
        POTATO,
        line=1.6,
    )
    for x, y in ((316, 580), (344, 574), (370, 582)):
        model(p, disc(x, y, 19, 15), POTATO, line=2)
    model(p, poly("294 584, 392 584, 380 652, 306 652"), "#a8b0b8", heading(90))


def proscenium(p: Print) -> None:
    for drape, folds in (
        (
            "-20 -20!, 330 -20!, 270 240, 170 440!, 210 700!, -20 700!",
            "260 0, 210 240, 140 430, 170 690; 170 0, 140 260, 100 440, 100 690; 70 0, "
            "50 400, 40 690",
        ),
        (
            "820 -20!, 690 -20!, 730 240, 766 440!, 748 700!, 820 700!",
            "740 0, 770 260, 786 440, 780 690",
        ),
    ):
        cloth(p, shape(drape), PLUM, folds)
    model(p, tube("70 440, 176 436", 16), GOLD)
    for x in range(720, 0, -200):
        swag = shape(f"{x - 120} -20!, {x + 120} -20!, {x + 100} 60!, {x} 122, {x - 100} 60!")
        p.lay(swag.grown(9), GOLD, line=2.5)
        model(p, swag, PLUM, around(x, -40), tone=0.2)
    carve(p, rect(-20, 690, 820, 1220), "#a878a8", heading(0), shine=0.2, tone=0.03)
    p.lay(rect(-20, 716, 820, 1220), fade("#a86888 #482850 #201830", 716, 1100))
    model(p, tube("-20 696, 820 696", 22), GOLD)
    for x, y, angle in ((250, 664, 10), (600, 660, 170), (560, 676, 200)):
        rose = Frame(x, y, 1, angle)
        p.lay(rose.stroke("0 0, -50 2", (4, 3)), GREEN, line=1)
        model(p, rose.disc(0, 0, 11), "#d83840", line=2)


def far_rows(p: Print) -> None:
    hats = (
        "-24 -44!, -28 -84!, -12 -62!, 0 -90!, 12 -62!, 28 -84!, 24 -44!",
        "-44 -40!, -20 -50!, 10 -130!, 22 -50!, 44 -40!",
        "-20 -40!, -50 -60, -44 -100!, -30 -66, 0 -56!, 30 -66, 44 -100!, 50 -60, 20 -40!",
    )
    for index, x in enumerate(range(270, 820, 96)):
        at = Frame(x, 826 + index % 2 * 16, 0.95, jitter(8))
        guest = (
            at.disc(0, -26, 27, 30)
            | at.shape("-52 420!, -44 40, 0 0, 44 40, 52 420!")
            | at.shape(hats[index % 3])
        )
        part(p, guest, 2.5, BUTTER)
        p.lay(guest, "key 1")


def dragon(p: Print) -> None:
    neck = "60 1230, 70 1020, 90 880, 150 800"
    p.lay(
        union(
            [
                Frame(x, y, 1, angle).poly("-26 -50, -6 -112, 26 -50")
                for x, y, angle in spaced(neck, 8)
            ]
        ),
        GOLD,
        line=2.5,
    )
    body = tube(neck, 230, 150, 120)
    part(p, body, 3, BUTTER)
    model(p, body, GREEN)
    scales(p, body.shrunk(4), 26, 90, "key .7")
    at = Frame(170, 790, 1.15, -22)
    model(p, at.tube("-30 -40, -70 -80, -76 -140; 0 -50, -24 -100, -14 -146", 26, 18, 2), "#f8e8c0")
    skull = at.shape("-70 0, -40 -54, 20 -56, 60 -28, 120 -36, 146 -10, 136 30, 60 50, -30 62")
    part(p, skull, 2.5, BUTTER)
    model(p, skull, "#68a878", shade=0.7)
    p.ink(at.stroke("134 14, 80 20, 44 18, 26 30", 5) | at.disc(120, -16, 7, 5), key=1)
    p.lay(at.poly("104 17, 110 36, 118 16; 76 20, 82 38, 90 19"), "", line=1.5)
    eye(p, at.frame(14, -20, 1.1, -14), BUTTER, (0.8, -0.3), 0.1)
    p.ink(at.stroke("-14 -36, 12 -42, 30 -56", 6), key=1)
    for x, y in ((176, 800), (170, 846)):
        p.lay(Frame(x, y).shape("0 -16!, 11 8, 0 20, -11 8"), "#a8d8f0", line=2)
    cloth(
        p, shape("230 860!, 290 880, 320 960!, 270 950, 236 990!, 214 920"), "", "240 880, 250 950"
    )
    model(p, tube("110 1060, 210 1010, 236 900", 66, 46, 40), GREEN)


def admirers(p: Print) -> None:
    king = Person("stout", "jumper", "wavy", "round", "bulb", beard="full", hat="crown")
    pose = figure(
        370,
        990,
        760,
        king,
        "offer",
        "joy",
        anchor="head",
        view="profile",
        nod=-22,
        gaze=(0.4, -1),
        near_hand=(490, 1050),
        far_hand=(504, 1036),
    )
    print_person(
        p,
        pose,
        halo=3,
        skin="rosy",
        top="#b83048",
        trim="",
        hat=GOLD,
        hair="#e8e0d0",
        beard="#e8e0d0",
    )
    tail = "700 1230, 760 1120, 740 1010"
    part(p, tube(tail, 90, 50, 24), 3, BUTTER)
    model(
        p,
        tube(tail, 90, 50, 24) | shape("740 1024!, 690 980, 684 916!, 736 966!, 784 908!, 786 976"),
        "#48a0a0",
    )
    scales(p, tube(tail, 84, 44, 20), 16, -90, "key .7")
    mermaid = Person("slim", "leotard", "long", "heart", eyes="lashes", sleeves="none")
    pose = figure(
        630,
        1030,
        720,
        mermaid,
        "offer",
        "wonder",
        anchor="head",
        facing=-1,
        view="profile",
        nod=-20,
        gaze=(-0.5, -1),
        near_hand=(552, 1090),
        far_hand=(546, 1076),
    )
    print_person(p, pose, halo=3, skin="olive", top="#48a0a0", hair="#88c8a8")
    p.lay(pieces([star(660, 1000, 20, 5)]), "#f08830", line=2)


def draw() -> Print:
    p = Print("fair", light=(0.4, -1))
    kitchen(p)
    cook(p)
    proscenium(p)
    far_rows(p)
    dragon(p)
    admirers(p)
    return p
