"""The smoke remembers being a forest. The fawn remembers who lived in it."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "Smoke from tall factory chimneys forms the pale crowns of a ghostly forest with a doe "
        "standing among them, and a small real fawn looks up at her from the yard."
    ),
    hero="place",
    mood="lonely",
    light="dusk",
    viewpoint="below",
    props=("chimney", "deer"),
    themes=("memory", "work"),
)

STACKS = (
    (60, 190, 470, 120, 44),
    (330, 370, 560, 84, 30),
    (760, 640, 430, 130, 50),
    (540, 510, 640, 60, 24),
)


def dusk(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#202838 #484058 #a86058 #f09858")
    box.sheet(16)
    roofs = [
        (x + dx, y) for x in range(-40, 860, 110) for dx, y in ((0, 960), (0, 890), (110, 960))
    ]
    box.cut([*roofs, (900, 1240), (-40, 1240)], "#583840 #382430")
    box.mark([kit.rect(x, 980, 26, 40) for x in range(10, 800, 55)], "#f8a040", glow=0.7)


def crown(box: Box, x: float, y: float, radius: float, palette: str) -> None:
    kit.cover(
        box,
        kit.scalloped(kit.arc(x, y, radius, 0, 360, radius * 0.72), radius * 0.7, radius * 0.14),
        palette,
        "leaf",
        46,
        -90,
        90,
        glow=0.14,
    )


def smoke(box: Box) -> None:
    for z, (x, y), crowns, palette in (
        (22, (510, 640), ((500, 500, 76),), "#90a8a0 #687880"),
        (28, (370, 560), ((330, 390, 110),), "#b0d0b8 #789890"),
        (40, (190, 470), ((70, 270, 120), (200, 150, 140)), "#e8f8dc #88b8a0"),
        (46, (640, 430), ((740, 250, 110), (700, 90, 130)), "#e8f8dc #88b8a0"),
    ):
        box.sheet(z)
        for cx, cy, radius in crowns:
            crown(box, cx, cy, radius, palette)
        for cx, cy, _ in crowns:
            for sway in (-50, 40):
                box.strip(
                    f"{x} {y + 10}, {x - sway * 0.3} {y - 50}, "
                    f"{(x + cx) / 2 + sway * 0.5} {(y + cy) / 2 - 10}, {cx + sway} {cy}",
                    "#a8a8b0 #f0f4e8",
                    30,
                    20,
                    12,
                    2,
                    glow=0.15,
                )


def curls(box: Box) -> None:
    for _, x, top, width, _ in STACKS:
        for side in (-1, 1):
            stem = (
                f"{x} {top}, {x + side * width * 0.3} {top - 40}, "
                f"{x + side * width * 0.75} {top - 44}"
            )
            box.quill(kit.scroll(stem, width * 0.2, side), "#d8d8e0", 6, 3)


def chimneys(box: Box) -> None:
    for foot, x, top, width, z in STACKS:
        box.sheet(z + 8)
        stack = (
            f"{x - width * 0.3} {top}!, {x + width * 0.3} {top}!, {foot + width * 0.6} 1120!, "
            f"{foot - width * 0.6} 1120!"
        )
        kit.bricks(box, stack, "#884038 #703034 #984c3c", width / 4, angle=(x - foot) / 12)
        box.tint(
            kit.limb([(x + width * 0.3, top), (foot + width * 0.55, 1120)], width * 0.4),
            "#201018",
            0.45,
            8,
        )
        box.cut(
            kit.placed(
                kit.rect(-width * 0.4, -8, width * 0.8, width * 0.26, 4), (x, top), (x - foot) / 12
            ),
            "#302028",
            emboss=3,
        )


def doe(box: Box) -> None:
    box.sheet(62)
    with box.at((450, 220), 10, 1.15):
        ghost = "#fffff4 #c8e8d8"
        for spine in (
            "-50 10, -60 70, -46 130, -70 170",
            "-30 10, -24 70, -30 140",
            "60 0, 84 60, 70 110, 96 160",
            "44 10, 50 70, 40 140",
        ):
            box.strip(spine, ghost, 34, 14, 9, 1, glow=0.35)
        kit.leaf(box, (84, -26), -40, 40, 20, "#ffffff", glow=0.35)
        box.cut(
            [kit.oval(10, -6, 86, 42), kit.limb("-50 -14, -90 -40, -116 -20", 54, 34, 32)],
            ghost,
            puff=0.5,
            glow=0.35,
            halo=("#c8ffe0", 0.25, 18),
        )
        for angle in (-130, -70):
            kit.leaf(box, (-114, -30), angle, 56, 24, "#ffffff #c8e8d8", glow=0.35)
        box.cut(kit.limb("-118 -22, -128 34", 44, 34, 16), ghost, puff=0.5, glow=0.35)
        kit.eye(box, (-118, -4), 8, lid=1)
        box.bead((-129, 38), 5, "#486860")
    kit.confetti(box, "380 560, 440 700, 400 860", "#c8e8d0 #e8f8dc", 6, 28, 40)


def fawn(box: Box) -> None:
    box.sheet(74)
    kit.bricks(box, kit.below("-40 1100, 840 1090"), "#484050 #383040 #585060", 60, corner=10)
    box.lamp((420, 1020), 260, "#ffc880", 0.6)
    box.sheet(86)
    with box.at((450, 1040), 0, 1.1):
        box.lines(
            [
                "-34 10, -40 60, -50 110",
                "-20 10, -18 60, -20 114",
                "44 0, 62 56, 58 110",
                "30 10, 42 60, 34 112",
            ],
            "#c87838",
            20,
            9,
            7,
            glow=0.1,
        )
        kit.leaf(box, (60, -16), -30, 30, 16, "#fff4e0")
        box.cut(
            [kit.oval(6, 0, 62, 32), kit.limb("-34 -6, -48 -50, -50 -84", 44, 28, 28)],
            "#f0a050 #c87030",
            puff=0.6,
            glow=0.15,
        )
        kit.spots(box, kit.oval(14, -6, 48, 20), "#fff8e8", 17, 4.5, glow=0.2)
        for angle in (10, 165):
            kit.leaf(box, (-48, -88), angle, 56, 24, "#c87030 #f8c8a0", fold=-0.5, glow=0.1)
        box.cut(kit.limb("-48 -92, -58 -136", 46, 34, 14), "#f8b868", puff=0.5, glow=0.15)
        box.bead((-42, -104), 7, "#181018")
        box.bead((-59, -140), 6, "#181018")
    box.sheet(110)
    for x, y in ((120, 1150), (700, 1170)):
        box.cut(
            f"{x - 70} {y + 80}!, {x - 52} {y}!, {x + 52} {y}!, {x + 74} {y + 80}!",
            "#382420",
            relief=kit.concertina(0, 20),
        )
        box.cut(kit.oval(x, y, 54, 18), "#c89868")
        box.quill([kit.oval(x, y, r, r / 3) for r in (14, 28, 42)], "#784828", 2)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(420, 520, 1000), focus=64))
    dusk(box)
    smoke(box)
    curls(box)
    chimneys(box)
    doe(box)
    fawn(box)
