"""The stripes of sun from a barred window make a staircase. The rat has already taken the bed."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    Shape,
    arch,
    around,
    beam,
    bricks,
    carve,
    cloth,
    disc,
    fade,
    gloom,
    gouges,
    heading,
    jitter,
    lerp,
    model,
    part,
    rect,
    shape,
    slope,
    spaced,
    stripes,
    stroke,
    swallow,
    tube,
    union,
    whole,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A prisoner in stripes strides up a staircase of sunlight towards the barred window "
        "of his dungeon, while a rat lounges in his bed."
    ),
    hero="place",
    mood="triumphant",
    light="day",
    viewpoint="level",
    indoors=True,
    props=("bed",),
    themes=("escape", "light"),
)

SUN = "#fcec90"
STEPS = 9


def dungeon(p: Print) -> None:
    bricks(p, whole(), "#486858", (104, 56))
    floor = Plane("-20 1010, 820 1010, 1000 1220, -200 1220")
    bricks(p, floor.area, "#587060", (150, 50))
    gloom(p, 470, 480, 560, 1)
    vault = whole() - shape("40 1230!, 30 500, 130 170, 420 10, 760 60, 900 300!, 900 1230!")
    carve(p, vault, "#689078", around(520, 520), shine=0.5)
    p.cut(
        stroke(
            [
                [(x + jitter(2), y), (x + jitter(3), y + 44)]
                for y in (420, 490)
                for x in (96, 110, 124, 138, 176, 190, 204, 218)
            ],
            4,
        ),
        depth=0.7,
    )
    p.cut(
        stroke("84 456, 150 428; 164 456, 230 428; 84 526, 150 498; 164 526, 230 498", 4), depth=0.7
    )


def window(p: Print) -> None:
    beam(p, "540 200, 700 360, 330 1130, 20 1060", SUN, 0.4)
    p.lay(arch(520, 130, 720, 372), "#a8b888", line=4)
    opening = arch(542, 152, 698, 352)
    p.lay(opening, fade("#a8d8d8 #fffce0", 150, 320), line=3)
    p.ink(swallow(Frame(650, 230, 0.4, -20)), key=1)
    p.ink(
        tube("574 160, 556 260, 574 352; 612 150, 596 260, 612 352; 668 160, 684 260, 668 352", 9)
        & opening,
        key=1,
    )


def tread(step: int) -> tuple[float, float, float]:
    """The middle of a step, and half its width."""
    share = step / (STEPS - 1)
    return lerp(170, 606, share), lerp(1090, 396, share**0.9), lerp(128, 76, share)


def staircase(p: Print) -> None:
    for step in reversed(range(STEPS)):
        x, y, half = tread(step)
        at = Frame(x, y, half / 100)
        riser = at.poly("-100 8, 80 8, 56 56, -124 56")
        p.lay(gouges(riser, heading(116), wipe(x, y, x, y + half * 0.6, 0.6, 0.1), 8, 60), SUN)
        p.lay(
            at.poly("-76 -18, 104 -18, 80 10, -100 10"),
            Graded(f"#fffce8 {SUN}", slope(x + half, y, x - half, y)),
        )


def prisoner(p: Print) -> None:
    def striped(role: str, area: Shape) -> None:
        if role in ("top", "legs", "hat"):
            p.ink(area.where(stripes(8, 26)), key=0.9)

    x, y, _ = tread(2)
    man = Person("lanky", "shirt", "wild", "long", "long", beard="long", footwear="bare")
    pose = figure(
        x + 30,
        y - 6,
        540,
        man,
        "stride",
        "joy",
        lean=14,
        gaze=(1, -0.7),
        near_foot=(x - 10, y - 14),
        far_foot=(tread(3)[0] + 70, tread(3)[1] - 16),
    )
    print_person(
        p,
        pose,
        halo=3.5,
        decorate=striped,
        skin="golden",
        top="#f8f0d0",
        legs="#f8f0d0",
        hair="#c88040",
        beard="#c88040",
    )


def bed(p: Print) -> None:
    wood(
        p,
        tube("470 1050, 470 1160; 756 960, 756 1160", 24) | rect(470, 1070, 756, 1110),
        "#a88048",
        0,
    )
    model(p, disc(690, 1020, 62, 40), "#f0e8c8")
    model(p, tube("490 1040, 440 1060, 420 1120, 380 1130", 12, 3), "#d8b898", line=2)
    at = Frame(676, 966, 1.15, 12, -1)
    model(p, at.tube("0 40, -56 0, -34 -30", 20, 14), "#989888")
    model(p, at.disc(-20, -40, 24), "#d8b898")
    model(
        p,
        at.shape("-36 10, -16 -28, 24 -28, 84 -20!, 50 14, 40 60, -20 60"),
        "#e0d8b8",
        shade=0.4,
        length=14,
    )
    p.ink(
        at.disc(84, -20, 7)
        | at.stroke(
            "10 -12, 22 -4, 34 -12; 30 10, 48 8, 62 -2; 70 -16, 100 -50; 72 -12, 116 -24", 3.5
        ),
        key=1,
    )
    cloth(
        p,
        shape("478 1050!, 530 990, 590 1020, 700 1036!, 740 1080!, 720 1124!, 484 1120!"),
        "#b8a850",
        "530 1010, 530 1110; 610 1040, 630 1116",
    )


def shackle(p: Print) -> None:
    links = union(
        [disc(x, y, 12, 8).edge(4) for x, y, _ in spaced("130 1160, 190 1166, 260 1150", 8)]
    )
    p.lay(links | (disc(286, 1146, 22).edge(7) - rect(296, 1120, 320, 1150)), "#c8d0b8", line=1.5)
    part(p, disc(90, 1136, 42), 2)
    carve(p, disc(90, 1136, 42), SUN)


def draw() -> Print:
    p = Print("forest", light=(1, -1))
    dungeon(p)
    window(p)
    staircase(p)
    prisoner(p)
    bed(p)
    shackle(p)
    return p
