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


def cellar(box: Box) -> None:
    box.sheet(8)
    kit.bricks(box, kit.WHOLE, "#383438 #302c34 #403838", 96, corner=6)
    box.lamp((400, 480), 620, "#88c8f8", 0.5)
    box.sheet(22)
    box.lines(["740 -20, 740 700!, 840 700", "60 1240, 60 860!, -40 860"], "#484040", 40, emboss=8)
    web = [[kit.polar((0, 0), r, a) for a in range(0, 91, 18)] for r in (70, 120, 170)]
    box.lines(
        [*web, *([kit.polar((0, 0), r, a) for r in (0, 210)] for a in range(0, 91, 18))],
        "#888890",
        1.6,
    )


def sky_inside(box: Box) -> None:
    with box.inside(CAGE):
        box.sheet(36)
        box.cut(kit.rect(-260, -330, 520, 640), "#2088e0 #78d0f8 #f8f8d0", glow=0.5)
        kit.sun(box, (70, -130), 62, "#fffcd0 #ffd030")
        kit.cloud(box, (-100, -30), 230, glow=0.3)
        kit.cloud(box, (150, 70), 190, glow=0.3)
        kit.far_birds(
            box, [(-90, -170, 50), (-40, -200, 36), (30, 40, 44), (-150, 70, 40)], "#184878"
        )
        for edge, colour in (
            ("-260 180, -60 150, 260 210", "#98d868"),
            ("-260 250, 80 200, 260 220", "#58b048"),
        ):
            box.cut(kit.below(edge, 320), colour, glow=0.3, torn=3)
        box.forward(12)
        kit.bird(box, (130, 196), 130, "#e02028 #f89858")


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
    box.strip("-40 1140, 840 1090", "#685850", 44, fold=0.8)
    box.strip("840 960, 420 930, 270 900", "#685850", 36, fold=0.8)
    for x, y in ((150, 1129), (620, 1102), (560, 942)):
        box.cut(kit.rect(x - 12, y - 30, 24, 60, 4), "#886848", emboss=3)
    box.forward(8)
    plumage = ("#686870 #c8c0b8", "#584840 #b8a088", "#485060 #a8b0b8")
    for n, x in enumerate(range(720, 300, -130)):
        kit.bird(box, (x, 886 - (720 - x) * 0.085), 135, plumage[n % 3], angle=10, flip=True)
    for n, x in enumerate(range(60, 800, 160)):
        kit.bird(box, (x, 1056 - x * 0.057), 160, plumage[n % 3], angle=-10)
    kit.bird(box, (220, 760), 150, "#788898 #f0e8d8", True, -30)
    box.lamp((330, 800), 340, "#c8e8ff", 0.4)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-100, power=1.0, ambient=0.5, spot=(400, 600, 900), focus=64))
    cellar(box)
    with box.at((420, 470), 7):
        sky_inside(box)
        bars(box)
    queue(box)
