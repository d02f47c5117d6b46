"""A letter for the mountain, after all these ages. The one opposite is not watching, not at all."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    between,
    cloud,
    disc,
    fir,
    flow,
    gouges,
    halo,
    heading,
    hills,
    house,
    jitter,
    model,
    noise,
    part,
    poly,
    radiate,
    rect,
    shape,
    sky,
    stroke,
    tube,
    union,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Mood, Person, figure, head

CARD = Card(
    description=(
        "A postwoman on enormous stilts wades through cloud to hand a sealed letter to a "
        "blushing mountain, while the mountain opposite watches from the corner of its eye."
    ),
    hero="person",
    mood="joyful",
    light="pale",
    viewpoint="below",
    props=("stilts", "letter"),
    themes=("love", "work"),
    interaction=True,
)

LETTER = (470, 330)


def peak(p: Print, outline: str, snow: str, colour: str, ridges: str) -> Shape:
    mass = poly(outline)
    model(
        p,
        mass,
        colour,
        flow(ridges, 8),
        tone=noise(50, 3, 70) * 0.1 + wipe(0, 560, 0, 1000, 0, 0.4),
        shade=0.8,
        length=80,
    )
    model(p, shape(snow) & mass, "", flow(ridges, 8), shade=0.5, hatch="lilac 1", line=3)
    return mass


def admirer(p: Print) -> None:
    peak(
        p,
        "-40 620, 40 520, 110 440, 170 520, 220 600, 330 860, 400 1100, -40 1100",
        "110 400!, 200 560!, 150 540!, 120 570!, 80 540!, 20 570!",
        "#9cb8b8",
        "110 440, 0 800; 110 440, 280 860",
    )
    face = head(
        106,
        650,
        190,
        Person(nose="hooked", eyes="hooded"),
        "sly",
        facing=-1,
        gaze=(1, -0.6),
        features_only=True,
    )
    p.lay(disc(100, 680, 80, 70), "#9cb8b8", amount=halo(100, 680, 90, 50))
    print_person(p, face, skin="#a8c0c0", cheek="#f4a4b0")


def beloved(p: Print) -> None:
    peak(
        p,
        "260 1100, 400 720, 470 520, 520 330, 590 200, 650 90, 720 190, 840 340, 840 1100",
        "650 50!, 800 290!, 740 270!, 700 320!, 650 270!, 600 320!, 570 280!, 500 330!",
        "#c8b8d4",
        "650 90, 420 800; 650 90, 650 900; 650 90, 840 500",
    )
    p.lay(disc(640, 480, 150, 170), "#ecc4cc", amount=halo(640, 480, 170, 90))
    face = head(
        664,
        430,
        330,
        Person(nose="broad", eyes="lashes"),
        Mood(0.95, 0.5, 3, 0.6, 0.9, 0.3, 0.8),
        facing=-1,
        gaze=(-1, -0.2),
        features_only=True,
    )
    print_person(p, face, skin="#ecc0cc", cheek="#f07890", hair="#585070")
    p.ink(
        gouges(disc(716, 490, 36, 24) | disc(546, 490, 24, 22), heading(-60), 0.35, 9, 30),
        "pink 1 key .3",
    )
    p.ink(
        union(
            fir(x, 800 - (x - 440) * 0.2 + jitter(20), between(60, 100))
            for x in range(440, 800, 34)
        ),
        key=1,
    )


def valley(p: Print) -> None:
    hills(p, "-20 1040, 300 1070, 820 1020", "#a8ccb0 #78a890", 160)
    for x, y in ((470, 1150), (540, 1166), (620, 1140), (90, 1150)):
        house(p, Frame(x, y, 0.5), "#fcf4e0", "#e88898", tall=60)
    p.ink(
        union(fir(x, y, 130) for x, y in ((720, 1200), (770, 1180), (680, 1220), (30, 1210))), key=1
    )


def envelope(p: Print) -> None:
    at = Frame(LETTER[0], LETTER[1], 1, -18)
    p.lay(at.rect(-10, -42, 104, 32), "", line=3.5)
    p.ink(at.stroke("-8 -40, 47 2!, 102 -40", (3, 3)), key=1)
    p.lay(at.shape("47 22!, 29 0, 37 -12, 47 -4!, 57 -12, 65 0"), "pink 1.4", line=1.6)


def postwoman(p: Print) -> None:
    woman = Person(
        "slim",
        "jacket",
        "ponytail",
        "heart",
        "snub",
        "lashes",
        hat="peaked",
        legwear="skirt",
        footwear="boots",
        head_size=1.15,
    )
    posed = figure(
        280,
        690,
        500,
        woman,
        "stride",
        "joy",
        view="quarter",
        lean=8,
        far_hand=LETTER,
        near_hand=(196, 470),
        grips=("hold", "pinch"),
        wind=(-0.3, 0),
        gaze=(1, 0),
    )
    for (x, y), ground in ((posed.far_foot, 130), (posed.near_foot, 400)):
        pole = tube(f"{x} {y - 60}, {ground} 1230", 11, 24)
        part(p, pole)
        wood(p, pole | rect(x - 20, y, x + 44, y + 14), "#d8b070", 90)

    def satchel() -> None:
        p.ink(stroke(f"{posed.chest[0] + 20} {posed.chest[1] - 36}, 226 450", (8, 8)), key=1)
        p.lay(poly("190 430, 236 418, 242 450, 196 460"), "", line=2)
        model(p, shape("176 450!, 262 440!, 266 510, 184 520"), "#e8b858")
        envelope(p)

    print_person(
        p,
        posed,
        satchel,
        skin="brown",
        top="#303858",
        skirt="#303858",
        legs="#f090a8",
        hat="#303858",
        band="#f8d860",
        trim="#f8d860",
        halo=2.5,
    )


def draw() -> Print:
    p = Print("blossom", key="#2a2440")
    sky(p, "#b8c0e4 #fbe4c0 #fbd0c0", 800, radiate(*LETTER), 0.25)
    admirer(p)
    beloved(p)
    valley(p)
    cloud(p, "-20 900, 260 880, 520 920, 820 870", (70, 90, 60, 84), under="#c8c4e4")
    postwoman(p)
    cloud(p, "120 990, 420 980", (34, 50, 36), under="#c8c4e4")
    return p
