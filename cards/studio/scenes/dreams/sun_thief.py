"""An old woman has stolen the sun, for the sake of one tomato plant."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, ribbon, stroke
from cards.studio.kit.faces import features
from cards.studio.kit.figures import Face, Light, Outfit, Person, distant_figure, figure

CARD = Card(
    description=(
        "A laughing old woman freewheels downhill with the sun roped to her bicycle, tiny "
        "policemen chasing from a starry town, towards a cottage and one drooping tomato plant."
    ),
    hero="person",
    mood="triumphant",
    light="dusk",
    viewpoint="wide",
    motifs=("stars",),
    themes=("escape", "theft", "care", "time"),
)

SUN = (335, 440)
SKYLINE = "-20 700 130 748 330 872 560 982 820 1050"
INK = "#241030"


def sky() -> Drawing:
    yield kit.backdrop(
        kit.linear("#0c0a30 #2c1650@.3 #7a2858@.58 #e05a3c@.8 #ffb050", 100, 0, 760, 1000)
    )
    yield kit.clip("M0 0H800V60L300 300L0 720Z", kit.stars(260, 0, 700))
    yield glow(*SUN, 560, "#ff6a20", 0.85), kit.wisps(22, 480, 900, "#ffb070 #b04060", 0.4)
    yield kit.cloud(780, 400, 150, 70, "#e87860", "#58205c", 0.7)
    yield kit.hill("300 900 520 850 680 880 820 830", kit.linear("#c04c4c #f09050@.4"))
    yield kit.hill("400 960 620 930 820 900", kit.linear("#8c3450 #c8604c@.4"))


def sun() -> Drawing:
    for angle in range(0, 360, 9):
        reach = between(50, 100)
        tip = kit.polar(*SUN, 230 + reach, angle)
        flame = [
            kit.polar(*SUN, 215, angle),
            kit.polar(*SUN, 230 + reach / 2, angle + 2),
            (tip[0] - 34, tip[1] - 22),
        ]
        yield ribbon(flame, [52, 26, 0], kit.any_of("#ff8a1c #ffa828 #f86420"), 0.9)
    yield circle(*SUN, 238, kit.radial("#fffbd0 #ffe460@.5 #ffb628@.88 #ff9420"))
    for _ in range(190):
        radius, start = between(60, 232), between(0, 360)
        yield ribbon(
            [kit.polar(*SUN, radius, start + turn) for turn in (0, 9, 18)],
            [0, 6, 0],
            kit.any_of("#fff8c0 #ffb030"),
            0.4,
            3,
        )
    yield features(
        325, 390, 260, "surprised", turn=12, tilt=14, gaze=(1, 0.7), ink="#9a3410", iris="#c86010"
    )
    for rope in (
        "M345 718C180 650 110 480 176 262",
        "M370 740C520 640 570 440 490 260",
        "M99 470C180 610 420 650 556 530",
    ):
        yield (
            stroke(rope, "#e07818", 17, 0.5),
            stroke(rope, "#6a2420", 9),
            stroke(rope, "#d89050", 4, dash="5 9"),
        )


def hillside() -> Drawing:
    for plot, width in (((14, 720), 44), ((58, 730), 34), ((92, 745), 28)):
        yield kit.house(*plot, width, width * 1.7, "#3c2c70", "#1c1440")
    yield kit.hill(SKYLINE, kit.radial("#f09430 #a04838@.22 #48204c@.55 #1c1034", 470, 900, 560))
    for offset, width in ((60, 22), (150, 36), (270, 50)):
        yield ribbon(
            [(x, y + offset) for x, y in kit.points(SKYLINE)], [width / 2, width], "#241040", 0.3
        )
    yield ribbon(
        [(x, y + 10) for x, y in kit.points(SKYLINE)],
        [8, 26, 44, 34],
        kit.across("#5c3468 #ffc868@.5 #f8a050"),
    )
    for x, y in kit.scatter_in("0 770 300 910 560 1030 800 1100 800 1220 0 1220", 620):
        heat = 1 - ((x - 480) ** 2 + (y - 930) ** 2) ** 0.5 / 480
        yield kit.grass(
            2,
            x - 6,
            y,
            x + 6,
            y + 6,
            16 + (y - 760) / 11,
            kit.ramp("#281848 #642c58 #c85c3c #ffb848", heat + kit.jitter(0.2)),
            lean=0.4,
        )
    for x, y in kit.scatter_in("30 930 300 1000 520 1130 400 1190 20 1190", 22):
        yield (
            stroke(f"M{x} {y}q-14 20-10 50", "#381c44", 3),
            kit.flower(x, y, (y - 760) / 17, "#e87020 #ffd058", "#48182c", 12),
        )


def police() -> Drawing:
    for x, y, height in ((44, 800, 70), (112, 846, 86), (196, 900, 104)):
        yield glow(x, y - 30, 70, "#ff9838", 0.5), kit.contact_shadow(x - 20, y, 50)
        runner = [
            distant_figure(x, y, height, "#5878e0", "run", build="stout", dark="#181440"),
            fill(
                kit.arch(x + height * 0.13, y - height * 0.84, height * 0.22, height * 0.24),
                "#283890",
            ),
        ]
        yield runner


def wheel(x: float) -> Drawing:
    for angle in range(0, 180, 18):
        yield stroke(
            kit.polyline([kit.polar(x, -58, 54, angle), kit.polar(x, -58, -54, angle)]),
            "#ffe0a0",
            1.3,
            0.8,
        )
    yield (
        stroke(kit.oval(x, -58, 57), INK, 10),
        stroke(kit.oval(x, -58, 51), "#ffd080", 2),
        circle(x, -58, 7, INK),
    )


def cyclist() -> Drawing:
    frame = (
        "M-90-58L-40-150L-6-56ZM-6-56L72-150M92-58L70-200q14-26-20-26M-90-58L-130-146M-46-136H-19"
        "0q-40-6-56-40"
    )
    yield stroke("M-184-134l-16 22M-64-136l-14-36", "#6a2420", 9)
    yield wheel(-90), wheel(92), stroke(frame, INK, 11), stroke(frame, "#30b0a8", 5)
    yield (
        ellipse(-42, -156, 26, 8, INK),
        ribbon("-50 -344 -90 -330 -130 -290 -180 -270", [14, 36, 22, 0], "#c8203c"),
    )
    yield ribbon("-50 -336 -84 -300 -110 -266 -144 -236", [12, 28, 0], "#98183c")
    gran = Person(
        "elder",
        Face("peach", "headscarf", "#c8203c", age="old", nose=1.3),
        Outfit("dress", "#1c6078", "#f8e8d0", pattern="flowers"),
    )
    yield figure(
        -66,
        -150,
        420,
        gran,
        "sit",
        "laughing",
        near_hand=(58, -226),
        far_hand=(80, -410),
        near_foot=(118, -118),
        far_foot=(122, -176),
        lean=-4,
        nod=-12,
        wind=-1,
        shadow=False,
        light=Light((-1, -1), "#ffd880", "#301448", 0.9),
    ).svg


def garden() -> Drawing:
    yield (
        kit.contact_shadow(760, 1074, 110),
        kit.house(750, 1074, 104, 80, "#f8b880", "#58204c", "#fff4b0"),
        fill(kit.arch(748, 1074, 22, 34), "#1c6078"),
    )
    yield kit.contact_shadow(700, 1180, 90), glow(660, 1090, 130, "#ffb850", 0.7)
    yield stroke("M690 1130C700 1050 660 1020 628 1076", "#2c6838", 7)
    for x, y, angle in (
        (692, 1100, 50),
        (688, 1080, 120),
        (682, 1058, 62),
        (660, 1048, 100),
        (644, 1056, 170),
    ):
        yield kit.leaf(x, y, 42, angle, kit.across("#245c38 #88b048"))
    yield (
        kit.ball(626, 1094, 22, "#f02c20"),
        kit.flower(628, 1075, 13, "#2c6838 #58983c", "#2c6838", 5),
    )
    yield fill("M654 1128h72v16h-6l-8 42h-44l-8-42h-6Z", kit.across("#f8a060 #8c3838"))


def draw() -> Drawing:
    yield sky(), hillside(), kit.place(sun(), 24, 60), garden(), police()
    yield kit.turned(kit.contact_shadow(490, 962, 210), 24, 490, 962)
    yield kit.place(cyclist(), 478, 952, 1.06, 24)
    yield (
        kit.streaks(26, 200, 760, 340, 860, "#ffd880", 90, 28, 3, 0.7),
        kit.speckles(60, 0, 160, 260, 640, "#ffc850", 3.5, 0.9),
    )
