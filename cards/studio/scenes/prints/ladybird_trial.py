"""The court gives the ladybird its whole attention. The elephant takes Justice with him."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    arch,
    around,
    beam,
    carve,
    disc,
    eye,
    fade,
    fur,
    hatch,
    heading,
    model,
    part,
    planks,
    shadow,
    spiral,
    stroke,
    tiles,
    tube,
    union,
    whole,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, hand, head

CARD = Card(
    description=(
        "Judges in wigs glare through a huge magnifying glass at a tiny ladybird in the dock, "
        "while behind them an elephant tiptoes out with a golden statue of Justice."
    ),
    hero="person",
    mood="funny",
    light="day",
    viewpoint="crowd",
    indoors=True,
    props=("magnifying glass", "elephant", "statue"),
    themes=("justice", "secret"),
    interaction=True,
)

GOLD = "#f4c840"
GREY = "#a8b0b0"
LENS = (400, 830)


def courtroom(p: Print) -> None:
    planks(p, Plane("-20 0, 820 0, 820 640, -20 640"), "#98a060", 9, 0.14)
    p.shade(whole(), wipe(500, 0, 0, 0, 0, 0.5))
    p.lay(arch(560, 90, 860, 640), fade("#fcf0c0 #f8f4e0", 100, 600), line=9)
    tiles(p, Plane("-200 620, 1000 620, 1500 1220, -700 1220"), "#e8e0c0", "#889058", 12, 7)


def justice(p: Print, at: Frame) -> None:
    model(
        p,
        at.shape("-30 0!, -16 -70, -18 -104, 18 -104, 16 -70, 30 0!")
        | at.disc(0, -122, 17)
        | at.rect(-38, 0, 38, 16)
        | at.tube("12 -98, 44 -112, 60 -140", 11),
        GOLD,
        line=2.5,
    )
    p.ink(
        at.rect(-17, -128, 17, -120)
        | at.stroke(
            "26 -146, 98 -136; 30 -146, 18 -116; 30 -146, 42 -116; 94 -136, 82 -106; "
            "94 -136, 106 -106",
            (3, 3),
        ),
        key=1,
    )
    p.lay(at.shape("14 -116!, 46 -116!, 30 -104; 78 -106!, 110 -106!, 94 -94"), GOLD, line=2)


def elephant(p: Print) -> None:
    at = Frame(490, 450, 0.95, 0)
    shadow(p, disc(490, 660, 110, 14))
    p.ink(at.stroke("-100 40, -150 30, -166 -4", (8, 5, 10)), key=1)
    model(p, at.tube("20 70, 100 90!, 96 160", 66, 44, 30), GREY)
    model(
        p,
        at.shape("-110 30, -80 -80, 10 -120, 80 -60, 76 60, 0 110, -70 104")
        | at.tube("-44 80, -30 150, -44 212", 76, 46, 24),
        GREY,
    )
    justice(p, at.frame(156, -116, 1.2, -2))
    model(
        p,
        at.disc(20, -150, 66, 62) | at.tube("56 -140, 110 -96, 170 -84, 190 -110", 54, 32, 18),
        GREY,
    )
    model(p, at.shape("-6 -190, -70 -214, -112 -160, -84 -90, -20 -104"), "#c8b8b0")
    p.lay(at.stroke("46 -112, 70 -84, 104 -72", (14, 10, 1)), "", line=2)
    eye(p, at.frame(36, -160, 0.8), "#584030", (-1, 0.6), 0.35)
    model(p, at.tube("0 -50, 30 10, 84 -20", 50, 38, 32), GREY)


def judge(p: Print, at: Frame, person: Person, mood: str, skin: str) -> None:
    robe = at.shape("-150 420!, -130 120, -40 56, 50 66, 116 150, 130 420!")
    part(p, robe)
    carve(p, robe, "#a8b078", heading(90), shine=0.4)
    p.lay(at.poly("6 70, 44 70, 56 146, 30 140, 26 96, 18 146, -6 140"), "", line=2.5)
    model(p, at.shape("-86 110, -84 -20, -50 -80, 20 -88, 66 -50, 76 100, 0 40"), "", shade=0.5)
    x, y = at.at(0, 0)
    print_person(
        p,
        head(x, y, at.size * 140, person, mood, tilt=at.angle, gaze=(0.9, 0.8)),
        skin=skin,
        hair="#707070",
    )
    curls = [(-66, level) for level in range(100, -40, -27)] + [
        (44, -56),
        (-48, -54),
        (14, -66),
        (-18, -68),
    ]
    for curl_x, curl_y in curls:
        p.lay(at.disc(curl_x, curl_y, 24, 17), "", line=2.4)
        p.ink(stroke([spiral(*at.at(curl_x, curl_y), at.size * 11, 1.3, 0)], 2.6), key=0.9)


def magnifier(p: Print) -> None:
    x, y = LENS
    model(p, tube(f"{x - 110} {y + 120}, {x - 270} {y + 310}", 34, 48), "#985830")
    model(p, disc(x, y, 168), GOLD, around(x, y))
    p.lay(disc(x, y, 146), "#f0c098", line=4)
    with p.only(disc(x, y, 144)):
        hatch(p, disc(x, y, 144), "#a86040", around(x, y + 10), 0.16, 9, 80)
        eye(p, Frame(x + 4, y + 22, 6.4, 16), "#58903c", (0.7, 0.6), 0.12)
        fur(
            p,
            tube(f"{x - 130} {y - 110}, {x} {y - 80}, {x + 130} {y - 14}", 30, 44, 30),
            "#d8d8d0",
            heading(-30),
        )
        p.cut(stroke(f"{x - 122} {y + 30}, {x - 96} {y + 90}, {x - 44} {y + 122}", 12))
    print_person(
        p,
        hand((x - 210, y + 240), 170, "hold", (-60, y + 200)),
        skin="rosy",
        top="#181818",
        trim="#f8f4e8",
        halo=2,
    )


def accused(p: Print) -> None:
    beam(p, "540 880, 500 950, 640 1170, 770 1040", "#fcf4c8", 0.8)
    shadow(p, disc(660, 1156, 80, 12))
    at = Frame(660, 1050, 1)
    p.ink(
        at.stroke(
            "-28 -4, -52 -24, -54 -46; 28 -4, 50 -24, 54 -46; -8 -50, -20 -78; 6 -50, 16 -78",
            (5, 4),
        ),
        key=1,
    )
    model(p, at.disc(0, 6, 38, 40), "#e03020")
    p.ink(
        at.disc(0, -36, 22, 19)
        | at.disc(-18, 0, 7)
        | at.disc(18, -2, 7)
        | at.disc(-12, 22, 6)
        | at.disc(14, 20, 6)
        | at.stroke("0 -20, 0 44", (3, 3)),
        key=1,
    )
    p.cut(at.disc(-9, -38, 7) | at.disc(8, -38, 7))
    p.ink(at.disc(-11, -40, 3) | at.disc(6, -40, 3), key=1)
    rails = union(at.rect(x - 4, 40, x + 4, 96) for x in range(-56, 57, 28))
    wood(p, rails | at.rect(-68, 34, 68, 46) | at.rect(-68, 92, 68, 108), "#b07840", 0)


def draw() -> Print:
    p = Print("orchard", light=(1, -1))
    courtroom(p)
    elephant(p)
    judge(
        p,
        Frame(230, 290, 0.95, 16),
        Person("lanky", hair="bald", head="gaunt", nose="pointed", glasses=True, age=0.7),
        "stern",
        "pale",
    )
    judge(
        p,
        Frame(120, 480, 1.0, 10),
        Person("plump", hair="bald", head="round", nose="broad", lips=True, age=0.4),
        "shout",
        "brown",
    )
    judge(
        p,
        Frame(200, 690, 1.25, 20),
        Person("stout", hair="bald", head="pear", nose="bulb", age=0.7),
        "anger",
        "rosy",
    )
    magnifier(p)
    accused(p)
    return p
