"""One salmon takes the lift up the waterfall. The attendant has a napkin in his collar."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A salmon in a hat rides up a waterfall in a gilded lift beside a bear attendant with "
        "a napkin and a hidden fork, while other salmon leap below."
    ),
    hero="animal",
    mood="eerie",
    light="day",
    viewpoint="below",
    props=("lift",),
    themes=("hunger", "luck"),
    interaction=True,
)

BRASS = "#f8d070 #c88828"
CORAL = "#e84848 #f88868 #ffd8b8"
FUR = "#885030 #482820"


def falls(box: Box) -> None:
    kit.backdrop(box, "#58a8a0 #186068", 0.1)
    box.sheet(10)
    kit.strands(
        box,
        "130 -120, 90 500, -20 1240",
        "640 -120, 700 500, 830 1240",
        "#187078 #48a8a0 #a8e0d0 #58b8b0 #e0f4e8 #389090",
        13,
        84,
        2,
        "#ffffff",
    )
    for side, ledges in (
        (0, "-40 -20!, 120 -20!, 100 160!, 50 200!, 70 420!, 20 470!, 30 720!, -40 800!"),
        (1, "840 -20!, 660 -20!, 690 130!, 670 250!, 740 330!, 730 560!, 790 640!, 840 860!"),
    ):
        box.sheet(30)
        box.cut(ledges, "#385058 #182838", crumple=1, torn=4)
        for y in (170, 440):
            kit.frond(
                box,
                f"{side * 820 - 10} {y + 60}, {50 + side * 700} {y}, {130 + side * 540} {y + 10}",
                "#488850 #78a858",
                44,
                13,
            )


def bear(box: Box) -> None:
    box.strip("130 20, 200 60!, 206 -20", FUR, 56, 46, 40)
    box.cut(
        [
            kit.limb("206 0, 210 -110", 8),
            *(kit.limb(f"210 -100, {x} -116, {x} -156", 5, 5, 2) for x in (197, 210, 223)),
        ],
        "#e8ecf0",
        edge=1,
    )
    box.cut(kit.oval(206, -30, 23), "#684028", puff=0.6)
    box.cut(
        "-10 230!, -16 60, 10 -40, 90 -60, 160 -20, 180 90, 170 230!", "#284078 #182850", puff=0.7
    )
    for y in (130, 170, 205):
        box.bead((60, y), 8, "#f8c848")
    box.cut(
        "10 -30!, 70 -14, 136 -34!, 116 50, 66 116!, 22 50",
        kit.printed("#ffffff", "#e04040", "checks", 20, 20),
        relief=kit.fan((70, -70), 24),
        gap=3,
    )
    with box.at((74, -96), -8):
        for x in (-50, 58):
            box.cut(kit.oval(x, -58, 25), "#684028", puff=-0.6)
        kit.cover(
            box, kit.oval(4, 0, 76, 68), FUR, "fur", 30, lambda at: kit.heading((-20, 10), at)
        )
        box.cut(kit.oval(-26, 26, 44, 33, -8), "#d8a870", puff=0.7, gap=3)
        box.cut("-60 4!, -24 2!, -42 24!", "#201820", emboss=3)
        box.mark(kit.limb("-56 38, -26 44, 4 30, 8 22", 3.5), "#301820")
        kit.leaf(box, (-10, 38), -30, 28, 18, "#f06878", belly=1.4, blunt=0.5)
        for x, flip in ((-34, False), (22, True)):
            kit.eye(box, (x, -22), 16, "#c88020", (-1, 0.3), 0.4, "#684028", 8, flip, "#fff4d8")
        box.cut(
            kit.placed(kit.rect(-36, -40, 72, 42, 5), (6, -62), 8),
            "#284078",
            relief=kit.roll((6, 0), 36),
        )
        box.lines("-29 -73, 42 -63", "#f8c848", 8)


def passenger(box: Box) -> None:
    box.cut("-110 150!, -190 226!, -116 210!, -44 228!", "#e84848", relief=kit.fan((-110, 150), 36))
    box.cut("-160 -10!, -214 30, -206 90!, -156 90!", "#e84848", relief=kit.fan((-130, 20), 40))
    kit.cover(
        box,
        "-112 190, -160 80, -164 -30, -120 -70, -66 -30, -66 80",
        "#d83848 #f88060 #ffd0b0",
        "scale",
        26,
        90,
        0,
    )
    box.cut(
        (
            "-168 -26!, -160 -100, -112 -146, -62 -150!, -72 -128!, -52 -118!, -58 -70,"
            "-64 -24!, -116 -12"
        ),
        "#88a878 #f0c8a0",
        puff=0.6,
        gap=3,
    )
    box.lines("-164 -46, -120 -34, -76 -50", "#587858", 1, 4, 1)
    box.cut(kit.oval(-114, -92, 21), "#f8e8a0", gap=1)
    box.bead((-110, -94), 13, "#201820", 0.5)
    box.cut(kit.arc(-114, -97, 22, 180, 360, 18), "#a868a8", gap=1)
    box.lines(["-56 -156, -68 -140, -78 -120", "-46 -122, -62 -118, -78 -120"], "#d82040", 8, 13, 4)
    for x, y in kit.evenly("-166 -26, -116 -6, -62 -24", 9):
        box.bead((x, y), 7, "#fff8f0")
    with box.at((-152, -130), -38):
        kit.leaf(box, (-10, -16), -130, 96, 30, "#ffffff #f8c8d8", -0.2, belly=1.4)
        box.cut([kit.oval(0, 0, 66, 12), kit.arch(0, 0, 64, 40)], "#883888", emboss=4)
    kit.leaf(box, (-112, 24), 60, 76, 38, "#e84848 #ffb890", belly=1.6)
    box.lines("-84 124, -70 84, -30 124", "#f8d070", 3)
    box.cut(
        kit.rect(-96, 120, 80, 60, 6),
        kit.printed("#fff0e8", "#883888", "stripes", 16, 90),
        relief=kit.roll((-72, 0), 44),
    )


def lift(box: Box) -> None:
    box.sheet(50)
    box.thread(["-8 -380, -8 -620", "8 -380, 8 -620"], "#483830", 6)
    cage = kit.arch(0, 236, 470, 590)
    box.cut(
        cage,
        kit.wash("#fff0c0 #e8a860 #884838", (-60, -60), radius=380),
        glow=0.25,
        relief=kit.fan((0, 236), 50, 0.4),
    )
    box.lines(
        [f"{x} 236, {x} -130, {x * 0.6} -290, 0 -354" for x in range(-180, 200, 60)], "#b87828", 5
    )
    box.sheet(64)
    bear(box)
    passenger(box)
    box.sheet(76)
    box.cut(kit.arch(0, 236, 486, 600), BRASS, holes=kit.arch(0, 236, 454, 584), emboss=4, edge=1)
    box.quill(
        [kit.scroll(f"{s * 228} -120, {s * 190} -230, {s * 110} -290", 30, -s) for s in (-1, 1)],
        "#f8d070",
        7,
        3,
    )
    box.cut(
        "-260 226!, 260 226!, 250 262!, 120 300, 0 350!, -120 300, -250 262!",
        BRASS,
        relief=kit.fan((0, 380), 40),
        edge=1,
        gap=4,
    )
    box.cut(kit.rect(-264, 220, 528, 24, 8), BRASS, emboss=4)
    kit.gear(box, (0, -380), 44, "#e8b048")


def leapers(box: Box) -> None:
    box.sheet(46)
    kit.fish(box, (110, 900), 170, CORAL, -66)
    kit.fish(box, (690, 860), 160, CORAL, 110)
    box.sheet(60)
    kit.water(box, "-40 1060, 400 1090, 840 1040", "#389090 #58b0a8", 90, 4)
    box.sheet(74)
    kit.fish(box, (530, 990), 240, CORAL, 52, True)
    kit.fish(box, (270, 1060), 200, CORAL, -58)
    box.sheet(86)
    for x in (60, 400, 740):
        kit.cloud(box, (x, 1200), 420, "#ffffff #b8e0d8")
    kit.spots(box, kit.rect(0, 900, 800, 220), "#ffffff", 46, 5)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-115, power=1.15, spot=(380, 450, 820)))
    falls(box)
    with box.at((340, 500), 7):
        lift(box)
    leapers(box)
