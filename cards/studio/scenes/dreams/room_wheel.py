"""Every room she ever lived in rides the wheel, and she is winding it backwards."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    stroke,
)
from cards.studio.kit.animals import animal
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Light, Outfit, Person, distant_figure, figure
from cards.studio.kit.poses import PoseName

CARD = Card(
    description=(
        "On a tidal flat, an old woman cranks a Ferris wheel of lit rooms; the lowest dips in "
        "the sea and the next rises empty and dripping."
    ),
    hero="place",
    mood="lonely",
    light="dusk",
    viewpoint="wide",
    themes=("time", "memory", "home", "water"),
)

HUB = (400, 460)
RADIUS = 312
WATERLINE = 880
IRON = "#2c2040"
DARK = "#542c30"


def shore() -> Drawing:
    yield kit.backdrop(
        kit.linear("#384070 #8078a0@.22 #e098a0@.48 #ffd8a0@.68 #f0b0a0@.69 #a080a0@.82 #404070")
    )
    yield (
        kit.cloud(120, 330, 320, 170, "#c8a0b0", "#686888", 0.5),
        kit.cloud(740, 640, 280, 170, "#f8d0c0", "#c098a8", 0.7),
    )
    yield kit.wisps(22, 60, 810, "#f8d0c0 #78749c", 0.35), glow(330, 815, 420, "#fff0b0", 1, 240)
    yield [kit.bird(x, y, 0.45, IRON) for x, y in kit.points("90 150 140 120 740 800")]


def silhouette(
    x: float, height: float, pose: PoseName, colour: str, facing: int = 1, *, skirted: bool = False
) -> str:
    return distant_figure(x, 124, height, colour, pose, facing=facing, skirted=skirted)


def nursery() -> Drawing:
    yield fill("M-52 84H8Q6 114-22 114Q-52 114-52 84ZM-52 86Q-56 54-24 56V86Z", "#fff8ec")
    yield stroke("M-54 116q32 16 64 0M-40 110v10M-4 110v10M-52 86H8", DARK, 3.5)
    yield (
        stroke("M-10 34v12M-28 46h36M-28 46v8M8 46v14", DARK, 1.4),
        circle(-28, 56, 4, "#d84858"),
        circle(8, 64, 5, "#4878a8"),
    )
    yield silhouette(40, 84, "offer", "#4878a8", -1, skirted=True)


def classroom() -> Drawing:
    yield kit.rect(-58, 44, 70, 44, "#8c5830"), kit.rect(-54, 48, 62, 36, "#285048")
    yield stroke("M-48 76l10-20 10 20z" + kit.oval(-10, 66, 10), "#ffffff", 1.6)
    yield stroke("M-58 104h26M-54 104v20M-36 104v20M-20 104h26M-16 104v20M2 104v20", DARK, 4.5)
    yield circle(-44, 97, 5, "#d83038"), silhouette(40, 84, "point", "#783858", -1, skirted=True)


def wedding() -> Drawing:
    yield stroke("M-66 38Q0 62 66 38", "#e04868", 8, dash="0.1 12")
    yield (
        fill("M-26 48Q-56 80-54 124H-4Q-8 84-18 72Z", "#ffffff"),
        silhouette(-24, 80, "offer", "#ffffff", skirted=True),
    )
    yield (
        silhouette(22, 86, "offer", "#302848", -1),
        fill("M40 124v-16h4v-12h4v-10h8v10h4v12h4v16z", "#fff8ec"),
    )


def kitchen() -> Drawing:
    yield (
        kit.rect(-62, 88, 36, 36, "#383040"),
        stroke("M-54 88V34", "#383040", 7),
        glow(-44, 108, 18, "#ff8838"),
    )
    yield circle(-36, 81, 8, "#c83838"), stroke("M-16 98h56M-10 98v26M34 98v26M0 58h50", DARK, 4)
    yield (
        stroke("M6 50h42", "#4878a8", 11, dash="0.1 14"),
        ellipse(8, 92, 11, 5, "#fff8ec"),
        silhouette(50, 78, "carry", "#388070", -1),
    )


def workshop() -> Drawing:
    yield stroke("M-20 100h80M-12 100v24M52 100v24M0 48v20M-5 48h10M20 46v24M38 46l8 22", DARK, 4)
    yield fill("M0 86H50L40 98H8Z", "#b83830"), fill("M26 84V58L44 84Z", "#ffffff")
    yield silhouette(-42, 82, "offer", "#485c94", skirted=True)


def parlour() -> Drawing:
    chair = [
        fill(kit.box(-58, 68, 14, 48, 6), "#983848"),
        fill(kit.box(-56, 98, 42, 20, 6), "#b84858"),
        stroke("M-52 118v6M-20 118v6", DARK, 4),
    ]
    yield (
        kit.mirrored(chair),
        stroke("M0 124V70", DARK, 2.5),
        glow(0, 62, 40, "#ffffff"),
        fill("M-13 72l6-20h14l6 20z", "#fff8d8"),
    )
    yield distant_figure(-38, 100, 66, "#586888", "sit", build="elder", dark="#e8e4e8")


def rinsed_room() -> Drawing:
    yield (
        kit.rect(-70, 30, 140, 100, kit.linear("#283860 #6898b0")),
        kit.rect(-40, 52, 24, 30, "#a8b8c8", 0.5),
    )
    yield (
        kit.frond("40 124 46 100 38 76", 10, "#285058"),
        stroke("M10 32v26", IRON, 1.5),
        circle(10, 62, 4, "#a8b8c8"),
    )


def cabin(contents: Drawing, wall: str, *, lit: bool) -> Drawing:
    """A doll's-house room hanging from the origin."""
    opening = kit.box(-66, 34, 132, 94)
    yield glow(0, 84, 170, "#ffb838", 0.9) if lit else ""
    yield (
        kit.rect(-73, 28, 146, 108, IRON),
        fill(opening, kit.radial(f"#fff088 {wall}", 0.5, 0.3, 0.75)),
    )
    yield kit.clip(
        opening,
        [kit.rect(x, 34, 4, 94, "#c86838", 0.16) for x in range(-62, 66, 12)],
        kit.rect(-70, 121, 140, 9, "#a05838"),
        contents,
    )
    roof = "M-86 36Q-40 20 0-10Q40 20 86 36Z"
    tiles = "#a05060 #884458 #b86870" if lit else "#586080 #485070"
    yield (
        kit.rect(40, -2, 13, 26, IRON),
        fill(roof, IRON),
        kit.clip(roof, kit.scales(-90, -10, 90, 40, tiles, IRON, 15)),
    )
    yield circle(0, -6, 7, "#f8d090"), stroke("M-78 136H78", IRON, 6)


def ironwork() -> Drawing:
    x, y = HUB
    for angle in range(0, 360, 15):
        yield stroke(
            kit.polyline([HUB, kit.polar(x, y, RADIUS, angle + 5)]), IRON, 1.6 if angle % 45 else 5
        )
        yield stroke(
            kit.polyline(
                [kit.polar(x, y, RADIUS - 26 * (i % 2), angle + i * 3.75) for i in range(5)]
            ),
            IRON,
            2,
        )
        yield stroke(kit.oval(*kit.polar(x, y, 104, angle + 12), 13), IRON, 2)
    yield [
        stroke(kit.oval(x, y, r), IRON, w)
        for r, w in ((RADIUS, 8), (RADIUS - 26, 4), (118, 4), (90, 3))
    ]
    for angle in range(0, 360, 5):
        yield (
            glow(*kit.polar(x, y, RADIUS + 4, angle), 18, "#ffd878"),
            circle(*kit.polar(x, y, RADIUS + 4, angle), 4, "#fff8d8"),
        )
    leg = [
        stroke("M400 460L230 890M400 460L280 890", IRON, 8),
        stroke("M356 600l-28 40 14 40-44 40 18 50-52 40 34 40-56 30", IRON, 3),
    ]
    yield (
        kit.mirrored(leg, x),
        kit.ball(x, y, 36, "#786080"),
        kit.flower(x, y, 30, "#fff0c0 #d89858", IRON, 12),
    )


def wheel() -> Drawing:
    yield ironwork()
    rooms = [
        (185, nursery(), "#ff9860"),
        (230, classroom(), "#ffb020"),
        (275, wedding(), "#ff7850"),
        (320, kitchen(), "#ffa020"),
        (5, workshop(), "#f89028"),
        (50, parlour(), "#f87830"),
    ]
    for angle, contents, wall in rooms:
        yield place(
            cabin(contents, wall, lit=True), *kit.polar(*HUB, RADIUS, angle), 1.06, jitter(3)
        )
    goldfish = [kit.rect(-70, 72, 140, 60, "#489098", 0.85), kit.goldfish(10, 88, 0.5)]
    yield place(cabin(goldfish, "#b8b878", lit=True), *kit.polar(*HUB, RADIUS, 95), 1.06, 4)
    x, y = kit.polar(*HUB, RADIUS, 140)
    yield place(cabin(rinsed_room(), "#7890a8", lit=False), x, y, 1.06, -4)
    for dx in range(-66, 80, 14):
        yield stroke(
            f"M{x + dx} {y + 142}V{between(840, 884):.0f}",
            "#e8f0fc",
            between(1.5, 4),
            0.8,
            dash=f"{between(14, 50):.0f} 8",
        )


def wet_sand() -> Drawing:
    yield kit.streaks(60, 230, 890, 430, 1080, "#ffe098 #ffc060", 70, 0, 5, 0.9)
    yield kit.streaks(220, 0, 826, 800, 1200, "#f8d0c0 #686890 #a898b0", 130, 0, 3.5, 0.7)
    yield [
        stroke(kit.oval(x, WATERLINE + 2, r, r / 10), "#fff0e0", 2, 0.7, dash="70 20")
        for x in (372, 160, 550)
        for r in (60, 110)
    ]
    bank = "M-20 1170Q200 1130 300 1120T560 1070T820 1050V1220H-20Z"
    ribs = kit.streaks(170, 0, 1050, 800, 1200, "#b88890 #201830", 80, -8, 4, 0.6)
    yield (
        stroke(bank, "#f8e0d8", 7, 0.8),
        kit.solid(bank, kit.linear("#584468 #241c3c"), texture=ribs),
    )


def winder() -> Drawing:
    light = Light((-1, -1), "#ffd0a0", "#302850", 0.8)
    yield stroke("M372 474L462 1024M432 452L524 1000", "#302440", 2.5)
    yield kit.contact_shadow(494, 1128, 80), stroke("M466 1126L494 1012L522 1126", "#302440", 8)
    yield (
        stroke(kit.oval(494, 1012, 34), "#302440", 12, dash="3 11"),
        stroke(kit.oval(494, 1012, 30), "#c89058", 7),
    )
    yield (
        kit.flower(494, 1012, 30, "#c89058 #c89058", "#302440", 6),
        stroke("M494 1012L540 1030h14", "#302440", 6),
    )
    who = Person(
        "elder", Face("peach", "bun", "#f0e8ec", "old"), Outfit("coat", "#d03840", scarf="#f0d8a8")
    )
    yield figure(
        612,
        1134,
        226,
        who,
        "carry",
        "sad",
        facing=-1,
        lean=18,
        nod=-22,
        near_hand=(552, 1032),
        far_hand=(542, 1026),
        gaze=(-0.6, -1),
        wind=0.6,
        light=light,
    ).svg
    dog = animal(730, 1144, 84, "dog", "play", "sad", facing=-1, coat="#e8dcd0", light=light)
    yield ribbon([(626, 1064), (650, 1090), dog.mouth], [44, 18, 6], "#983044"), dog.svg


def draw() -> Drawing:
    above_water = kit.clip(kit.box(0, 0, 800, WATERLINE), wheel())
    yield shore(), place(above_water, 0, WATERLINE * 1.5, squash=-0.5, opacity=0.55), above_water
    yield wet_sand(), winder()
