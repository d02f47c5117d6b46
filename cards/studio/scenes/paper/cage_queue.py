"""All the sky that is left is in the cage, and there is a waiting list. One of those inside
has doubts.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "In a dark cellar, a golden birdcage holds a whole blue sky with sun and clouds; grey "
        "birds queue along a pipe to get in, while one red bird inside looks out."
    ),
    hero="object",
    mood="eerie",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    props=("cage",),
    themes=("escape", "home"),
)

CAGE = "-230 280!, -230 -40, -170 -220, 0 -310, 170 -220, 230 -40, 230 280!"
PIPE = "360 770, 170 800, 90 870, 220 980, 520 1110, 860 1190"
PLUMAGE = ("#a8a8b0 #585868", "#b8a088 #605048", "#98a8b8 #485060")


def cellar(box: Box) -> None:
    box.sheet(4)
    kit.backdrop(box, "#141420 #202838")
    for width, height, palette in (
        (300, 640, "#282838 #202030"),
        (620, 860, "#383444 #302c3c"),
        (1000, 1090, "#504448 #443840"),
    ):
        box.forward(9)
        with box.outside(kit.arch(120, 1240, width, height + 60)):
            kit.bricks(box, kit.WHOLE, palette, 70 + width / 20, corner=6)
    box.lamp((480, 460), 560, "#88c8f8", 0.6)
    web = [[kit.polar((0, 0), r, a) for a in range(0, 91, 18)] for r in (70, 120, 170)]
    spokes = [[kit.polar((0, 0), r, a) for r in (0, 210)] for a in range(0, 91, 18)]
    box.lines([*web, *spokes], "#a8a8b0", 1.6)


def bird(box: Box, plumage: str, breast: str, gaze: kit.Point = (1, -0.6)) -> None:
    """A stout bird that faces right and stands on the origin."""
    box.lines(["-14 -40, -14 0!, 6 2", "14 -40, 16 0!, 36 2"], "#d09048", 6)
    kit.row(box, "-40 -80, -44 -56", plumage, "feather", (96, 84), (176, 150), 4)
    body = "-64 -66, -30 -130, 0 -190, 44 -194, 64 -150, 68 -90, 34 -34, -24 -30"
    box.cut(body, plumage, puff=0.6)
    kit.cover(box, "30 -130, 62 -126, 62 -84, 30 -42, 4 -70", breast, "scale", 24, 100)
    kit.cover(box, "0 -134, 16 -100, -14 -66, -60 -60, -36 -110", plumage, "feather", 46, 135)
    box.cut("58 -178!, 98 -170!, 62 -154!", "#f0a838", score="58 -168, 98 -170")
    kit.eye(
        box, (34, -168), 15, "#302028", gaze, 0.25, kit.ramp(plumage, 0.3), -14, white="#ffffff"
    )


def sky_inside(box: Box) -> None:
    with box.inside(CAGE):
        box.sheet(40)
        sky = kit.wash("#fff8d0 #88d8f8 #1878d8", (70, -110), radius=380)
        box.cut(CAGE, sky, glow=0.45, relief=kit.fan((70, -110), 26, 0.25))
        kit.sun(box, (70, -110), 62, "#fffcd0 #ffc020")
        kit.cloud(box, (-120, -20), 250, glow=0.3)
        kit.cloud(box, (170, 60), 190, glow=0.3)
        kit.far_birds(box, [(-90, -170, 50), (-40, -210, 36)], "#184878")
        box.cut(kit.below("-260 150, -60 120, 260 190", 320), "#a8d868", glow=0.3, torn=3)
        kit.tree(box, (-10, 150), 130, "#b8e068 #388848")
        box.cut(kit.below("-260 240, 80 190, 260 210", 320), "#48a048", glow=0.3, torn=3)
        kit.blossoms(box, kit.rect(-220, 220, 440, 60), "#fff8e0 #f8d038", 44, 12)
        box.forward(8)
        with box.at((120, 264), 6, 0.85):
            bird(box, "#f84838 #b81828", "#fcc070 #f88848", (1, 0.8))


def bars(box: Box) -> None:
    box.sheet(64)
    gold = "#f8d870 #b87820"
    doorway = kit.arch(-100, 282, 130, 190)
    side = kit.line("0 -310, 170 -220, 230 -40, 230 280")
    with box.outside(doorway):
        box.lines(
            [side * (share, 1) for share in (-1, -0.85, -0.55, -0.2, 0.2, 0.55, 0.85, 1)],
            gold,
            7,
            gap=3,
            shadow=0.4,
            edge=0.9,
        )
        box.lines("-230 -40, 0 -14, 230 -40", gold, 12, gap=3, shadow=0.4)
    box.lines(doorway, gold, 11, gap=3)
    box.lines(
        [f"{x} 270, {x} 130" for x in (-190, -220, -250)]
        + ["-165 150!, -280 110!, -280 290!, -165 276!"],
        "#d8a840",
        7,
        gap=5,
    )
    box.cut(
        kit.rect(-250, 276, 500, 52, 14), kit.printed("#e8b850", "#885018", "waves", 20), emboss=5
    )
    box.cut(kit.arch(0, -300, 90, 50), gold, puff=0.6)
    box.cut(kit.oval(0, -372, 32), gold, holes=kit.oval(0, -372, 20), emboss=3)
    box.thread("0 -400, -14 -560", "#988868", 8)


def queue(box: Box) -> None:
    box.sheet(80)
    box.strip(PIPE, "#988878 #585058", 20, 28, 40, 56, 76, fold=0.8)
    for n, (x, y, size, facing_left) in enumerate(
        (
            (290, 768, 0.55, False),
            (190, 786, 0.62, False),
            (90, 850, 0.72, False),
            (230, 968, 0.92, True),
            (430, 1052, 1.2, True),
            (680, 1126, 1.55, True),
        )
    ):
        box.forward(6)
        with box.at((x, y), 0, size, facing_left):
            bird(box, PLUMAGE[n % 3], "#f0e8d8 #b0a8a8")
            luggage(box, n % 3)


def luggage(box: Box, kind: int) -> None:
    if kind == 0:
        box.strip("-14 -146, 26 -134, 64 -142", "#886078", 20)
        box.strip("-10 -144, -50 -150, -80 -132", "#886078", 18, 22)
    elif kind == 1:
        box.cut([kit.arch(22, -192, 54, 40), kit.rect(-20, -198, 84, 9, 4)], "#303040", puff=0.5)
    else:
        box.thread("84 -168, 90 -110", "#d8c8a8", 3)
        box.cut(kit.rect(62, -112, 66, 50, 6), "#a87048 #704028", emboss=3)
        box.lines(["78 -112, 78 -62", "112 -112, 112 -62"], "#e0c080", 4)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-80, power=1.2, ambient=0.48, spot=(440, 640, 860), focus=80))
    cellar(box)
    box.beam([(300, 640), (720, 640), (840, 1200), (-40, 1100)], "#c8e8ff", 0.14, 20)
    with box.at((490, 420), -10, 1.12):
        sky_inside(box)
        bars(box)
    queue(box)
