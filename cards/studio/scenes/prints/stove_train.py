"""They are travelling without getting out of bed. The wolf only wants to warm his paws."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    below,
    carve,
    chips,
    cumulus,
    fir,
    flame,
    flowers,
    frayed,
    gouges,
    grass,
    heading,
    hills,
    model,
    part,
    shape,
    sky,
    spiral,
    stripes,
    stroke,
    union,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, head

CARD = Card(
    description=(
        "A blue-tiled stove steams through a snowy forest on wheels, with a family asleep on "
        "top under a quilt; flowers spring up in its track, where a wolf trots contentedly."
    ),
    hero="object",
    mood="joyful",
    light="dusk",
    viewpoint="level",
    motifs=("child",),
    props=("stove", "quilt"),
    themes=("home", "journey"),
)


def forest(p: Print) -> None:
    sky(p, "#404880 #c890a0 #f8d8a8", 700, cut=0.12)
    hills(p, "-20 620, 400 560, 820 500", "#c8d0e8 #f8f4ec", 200)
    for x, y, height in ((60, 660, 300), (150, 620, 200), (690, 560, 230), (770, 580, 330)):
        carve(p, fir(x, y, height), "", heading(20), shine=0.8)
    snow = below("-20 760, 400 700, 820 600")
    p.lay(snow, "", line=2)
    p.ink(gouges(snow, heading(-14, 10), 0.14, 11, 100), "#7890c8")
    track = shape("840 640!, 840 1130!, 560 1140, 300 1110, 260 1020, 400 800")
    p.lay(frayed(track, heading(-14), 30), "#88b058")
    grass(p, track, "#305838", 0.3)
    flowers(p, 22, (560, 900, 780, 1000), "#f8d048", 11)
    flowers(p, 10, (700, 690, 790, 800), "#f07838", 9)


def smoke(p: Print) -> None:
    plume = cumulus(
        "130 410, 170 310, 270 210, 420 150, 620 130, 800 170", (36, 46, 60, 78, 90, 90)
    )
    model(p, plume, "", shade=0.6, hatch="#5868a8")
    p.ink(
        stroke(
            [
                spiral(x, y, r, 1.5, x)
                for x, y, r in ((262, 220, 28), (410, 156, 42), (580, 130, 48), (730, 160, 44))
            ],
            4,
        ),
        "#404880",
    )


def wheel(p: Print, at: Frame) -> None:
    p.lay(
        at.disc(0, 0, 100).edge(22)
        | at.disc(0, 0, 22)
        | union([at.frame(0, 0, 1, turn).rect(-96, -5, 96, 5) for turn in range(0, 180, 30)]),
        "#e06828",
        line=3.5,
    )
    p.ink(at.disc(0, 0, 110).edge(8), key=1)


def stove(p: Print, at: Frame) -> None:
    carve(
        p,
        at.poly("-190 -200, -200 -330, -226 -400, -120 -400, -140 -330, -140 -200"),
        "#a8b8e0",
        heading(80),
    )
    body = at.rect(-230, -190, 250, 150)
    p.lay(body, "", line=5)
    for x in range(-230, 250, 80):
        for y in range(-190, 140, 85):
            tile = at.frame(x + 40, y + 42)
            p.outline(tile.rect(-40, -42, 40, 43), 2)
            p.ink(
                union(
                    [
                        tile.frame(0, 0, 1, turn).shape("6 0!, 20 -9, 34 0!, 20 9")
                        for turn in range(0, 360, 60)
                    ]
                ),
                "#2850b0",
            )
    p.shade(body, wipe(200, 600, 640, 900, 0, 0.35))
    for y in (-200, 150):
        model(p, at.tube(f"-244 {y}, 262 {y}", 34), "#3860b8")
    p.lay(at.shape("-210 110!, -210 -20, -130 -90, -50 -20, -50 110!"), "key 1", line=8)
    for x, height in ((-170, 110), (-92, 120), (-130, 160)):
        flame(p, *at.at(x, 104), height, 0.3)
    carve(p, at.poly("-230 160, -310 270, -150 270, -150 160"), "#a8b8e0", heading(110), tone=0.25)
    for x, y, size in ((-70, 222, 0.56), (130, 180, 0.95)):
        wheel(p, at.frame(x, y, size))
    p.lay(at.tube("-60 246, 160 220", 14), "#d8d8e0", line=3)


def sleepers(p: Print, at: Frame) -> None:
    model(
        p,
        at.shape("-120 -220, -110 -330, 60 -350, 240 -330, 256 -220"),
        "",
        hatch="#5868a8",
        shade=0.5,
    )
    family = (
        (
            -50,
            -330,
            112,
            Person("stout", "shirt", "balding", "round", "bulb", beard="full", hat="nightcap"),
        ),
        (70, -310, 84, Person("child", "shirt", "tousled", "round")),
        (180, -326, 104, Person("curvy", "shirt", "braid", "oval", "snub")),
    )
    for x, y, size, person in family:
        print_person(
            p,
            head(*at.at(x, y), size, person, "sleep", view="front", tilt=x / 8 - 16),
            skin="rosy",
            hair="#885028",
            hat="#e06828",
        )
    quilt = at.shape(
        "-130 -268!, -40 -280, 60 -262, 170 -280, 270 -264!, 320 -200, 370 -150!, 250 -150, "
        "60 -170, -120 -160!"
    )
    model(p, quilt, "#e06828", shade=0.6)
    p.lay(quilt.shrunk(4).where(stripes(35, 44)) & quilt.where(stripes(125, 44)), "#f8d880")


def wolf(p: Print, at: Frame) -> None:
    pelt = (
        at.shape(
            "-60 -70, 0 -76, 70 -70, 100 -100, 140 -110!, 120 -60, 80 -40, 70 -20, -50 -20, -80 -60"
        )
        | at.shape(
            "-40 -70, -46 -130!, -62 -108!, -76 -134!, -90 -104, -140 -100!, -134 -80, -80 -56"
        )
        | at.tube(
            "-50 -30, -80 -10, -104 -20; -30 -30, -34 30; 56 -30, 40 30; 66 -40, 90 0, 110 24",
            22,
            12,
        )
    )
    part(p, pelt, 3)
    model(p, pelt, "#9098b0", heading(10), tone=0.12, length=20)
    p.ink(at.disc(-138, -94, 7), key=1)
    p.ink(at.stroke("-98 -96, -88 -90, -76 -96; -130 -86, -104 -76, -88 -78", 5), key=1)


def draw() -> Print:
    p = Print("winter", cobalt="#2850b0")
    forest(p)
    p.cut(chips(60, 20, 20, 780, 560, 4))
    smoke(p)
    engine = Frame(370, 780, 0.98, -8)
    stove(p, engine)
    sleepers(p, engine)
    wolf(p, Frame(650, 1140, 0.95, -8))
    return p
