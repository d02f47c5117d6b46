"""Named poses, all facing right."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Grip = Literal["relaxed", "open", "flat", "cup", "point", "hold", "pinch"]
View = Literal["front", "quarter", "profile", "back"]
Support = Literal["feet", "seat", "floor", "air"]
Angles: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Pose:
    """A body along one line of action.

    `spine` is the forward lean of the pelvis and of the chest. A limb is the angles of its two
    bones: 0 hangs down, 90 points forward, 180 up and -90 back. The near limb comes first.
    `nod` drops the chin. `turn` is 0 with the chest to us and 90 side on. `sway` raises the far
    hip and drops the far shoulder. `drift` is how hard the movement itself blows the cloth back.
    """

    spine: Angles
    arms: tuple[Angles, Angles]
    legs: tuple[Angles, Angles]
    nod: float = 0
    turn: float = 50
    grips: tuple[Grip, Grip] = ("relaxed", "relaxed")
    view: View = "quarter"
    support: Support = "feet"
    sway: float = 0
    drift: float = 0


OPEN: tuple[Grip, Grip] = ("open", "open")
HOLD: tuple[Grip, Grip] = ("hold", "hold")
FLAT: tuple[Grip, Grip] = ("flat", "flat")
CUP: tuple[Grip, Grip] = ("cup", "cup")

# fmt: off
POSES: dict[str, Pose] = {
    "stand": Pose((5, -8), ((-14, 6), (6, 24)), ((-2, -5), (15, 1)), 3, 35, sway=-6),
    "akimbo": Pose((5, -9), ((-48, 42), (48, -38)), ((-12, -11), (17, 8)), -9, 15, HOLD, sway=-5),
    "arms_crossed": Pose((3, -12), ((8, 108), (-2, -100)), ((-5, -6), (17, 12)), -7, 30, FLAT),
    "think": Pose((6, -4), ((26, 150), (34, -24)), ((-2, -4), (16, -8)), 8, 40, HOLD, sway=-5),
    "shrug": Pose((4, -6), ((-24, -108), (26, 112)), ((-6, -4), (12, 0)), -12, 12, OPEN, sway=7),
    "wave": Pose((4, -12), ((-18, 2), (112, 168)), ((-3, -6), (15, 2)), -8, 25,
                 ("relaxed", "open"), sway=-8),
    "point": Pose((12, 0), ((-52, 18), (100, 106)), ((-17, -23), (25, 4)), -6, 45,
                  ("hold", "point"), "profile", drift=0.2),
    "offer": Pose((8, 20), ((32, 88), (52, 98)), ((-10, -24), (19, 0)), 6, 62, CUP),
    "reach": Pose((16, -2), ((-48, -34), (138, 150)), ((4, 0), (-22, -48)), -28, 50, OPEN,
                  "profile", sway=-10, drift=0.3),
    "look_up": Pose((4, -18), ((-24, -6), (4, 30)), ((-4, -9), (13, 4)), -34, 55, view="profile"),
    "cheer": Pose((6, -12), ((-132, -156), (130, 158)), ((-14, -16), (20, 6)), -14, 18, OPEN),
    "lift": Pose((8, -10), ((-122, -184), (124, 184)), ((-26, -10), (32, 2)), -10, 15, FLAT),
    "sing": Pose((8, -16), ((-8, 122), (88, 118)), ((-9, -14), (16, 8)), -20, 35,
                 ("flat", "open"), sway=-6),
    "shout": Pose((14, 30), ((-48, -14), (-30, 4)), ((-16, -30), (28, 0)), -4, 60, HOLD, "profile"),
    "recoil": Pose((-18, -14), ((28, 146), (72, 138)), ((6, -34), (36, 26)), -4, 45, OPEN),
    "weep": Pose((0, 34), ((28, 158), (40, 160)), ((6, -8), (14, -6)), 34, 60, FLAT),
    "slump": Pose((-6, 30), ((-2, 4), (6, 10)), ((4, -8), (14, -4)), 32, 60),
    "bow": Pose((34, 74), ((-4, 80), (-112, -128)), ((-6, -16), (22, 20)), 52, 60,
                ("flat", "open"), "profile"),
    "peer": Pose((30, 52), ((-34, 20), (18, -8)), ((8, -14), (24, -4)), 6, 65, view="profile"),
    "walk": Pose((7, -1), ((-28, -8), (22, 58)), ((25, 17), (-12, -36)), -2, 66, drift=0.25),
    "stride": Pose((14, 2), ((-52, -10), (38, 104)), ((34, 24), (-22, -44)), -8, 66, HOLD,
                   "profile", drift=0.55),
    "trudge": Pose((16, 44), ((-14, 160), (8, 22)), ((32, -4), (-8, -38)), 26, 72,
                   ("hold", "relaxed"), "profile", drift=0.15),
    "carry": Pose((0, -14), ((14, 84), (30, 92)), ((24, 10), (-10, -32)), -4, 62, CUP, drift=0.15),
    "tiptoe": Pose((14, 34), ((-8, 104), (52, 124)), ((76, -6), (2, -34)), 2, 66,
                   ("pinch", "pinch")),
    "run": Pose((26, 10), ((-76, -8), (50, 128)), ((70, -2), (-26, -62)), -6, 62, HOLD, drift=0.8),
    "flee": Pose((30, 4), ((-98, -128), (96, 128)), ((58, 22), (-34, -104)), -8, 55, OPEN, drift=1),
    "skate": Pose((62, 34), ((-104, -112), (92, 100)), ((18, -8), (-84, -98)), -4, 55, OPEN,
                  drift=0.8),
    "dance": Pose((16, -24), ((-98, -72), (140, 202)), ((2, -2), (-48, -112)), -20, 35,
                  ("open", "relaxed"), sway=-8, drift=0.6),
    "jig": Pose((-10, 12), ((-118, -176), (62, -24)), ((2, -14), (84, 6)), 8, 25,
                ("open", "hold"), sway=8, drift=0.3),
    "balance": Pose((-8, 14), ((-104, -122), (78, 96)), ((6, 0), (-34, -62)), 12, 20, OPEN),
    "throw": Pose((4, -28), ((-104, -168), (108, 116)), ((-6, -36), (40, 24)), -16, 35,
                  ("hold", "open"), "profile", drift=0.3),
    "pull": Pose((-40, -22), ((62, 88), (76, 84)), ((50, 42), (38, -22)), -12, 68, HOLD, "profile"),
    "haul": Pose((44, 58), ((-12, 122), (16, 112)), ((-28, -48), (52, -18)), 22, 70, HOLD,
                 "profile"),
    "push": Pose((50, 38), ((66, 112), (88, 114)), ((-32, -48), (48, -16)), 14, 72, FLAT,
                 "profile"),
    "dig": Pose((24, 48), ((-34, 44), (28, 48)), ((-12, -26), (40, -2)), 30, 58, HOLD),
    "stoop": Pose((46, 84), ((-30, 14), (22, 34)), ((14, -18), (34, -4)), 52, 68,
                  ("relaxed", "pinch"), "profile"),
    "climb": Pose((16, 2), ((48, 132), (146, 166)), ((92, -8), (8, -4)), -26, 70, HOLD, "profile"),
    "crouch": Pose((22, 48), ((14, 74), (42, 76)), ((98, -32), (108, -18)), 18, 64),
    "kneel": Pose((8, 2), ((18, 78), (56, 108)), ((-6, -92), (88, -4)), 2, 56, CUP),
    "kneel_low": Pose((8, 28), ((14, 62), (34, 76)), ((70, -92), (74, -90)), 22, 62),
    "crawl": Pose((86, 72), ((-18, 52), (18, 74)), ((18, -90), (-14, -94)), 4, 74, FLAT),
    "sit": Pose((-8, 10), ((0, 62), (18, 70)), ((84, -12), (92, 14)), 4, 56, support="seat"),
    "sit_think": Pose((6, 46), ((-2, 146), (8, 70)), ((88, -16), (94, 4)), 8, 60,
                      ("hold", "relaxed"), support="seat"),
    "sit_swing": Pose((-24, -6), ((-44, -24), (6, 62)), ((82, -16), (96, 48)), -10, 50, FLAT,
                      support="seat"),
    "sit_ground": Pose((-30, -8), ((-52, -34), (48, 80)), ((90, 84), (134, 28)), -6, 55,
                       ("flat", "relaxed"), support="floor"),
    "huddle": Pose((-8, 44), ((30, 84), (44, 70)), ((140, 16), (144, 22)), 30, 68, support="floor"),
    "cross_legged": Pose((2, -3), ((-22, 20), (24, -16)), ((-76, 82), (76, -82)), 4, 8, CUP,
                         "front", "floor"),
    "ride": Pose((10, 16), ((26, 84), (44, 92)), ((58, -16), (62, -10)), -4, 66, HOLD,
                 support="seat", drift=0.6),
    "row": Pose((-36, -18), ((26, 92), (48, 88)), ((106, 58), (112, 52)), -8, 66, HOLD,
                support="seat"),
    "lie": Pose((-92, -76), ((74, 128), (100, 70)), ((90, 88), (128, 44)), -62, 60,
                  support="floor"),
    "sleep": Pose((-96, -78), ((84, 118), (96, 88)), ((100, 76), (116, 60)), -66, 55, FLAT,
                  support="floor"),
    "leap": Pose((16, -18), ((-104, -122), (122, 140)), ((84, 62), (-56, -88)), -18, 45, OPEN,
                 support="air", drift=0.9),
    "jump": Pose((10, -16), ((-128, -160), (134, 164)), ((4, -84), (52, -52)), -16, 28, OPEN,
                 support="air", drift=0.3),
    "fly": Pose((88, 54), ((-62, -84), (112, 118)), ((-82, -96), (-66, -122)), 6, 55, OPEN,
                support="air", drift=1),
    "float": Pose((30, -8), ((-66, -44), (84, 124)), ((-18, -44), (10, -66)), -18, 40,
                  support="air", drift=0.45),
    "dive": Pose((118, 146), ((-128, -112), (46, 36)), ((-108, -96), (-118, -138)), 100, 70, FLAT,
                 "profile", "air", drift=0.6),
    "fall": Pose((-66, -38), ((-112, -158), (148, 178)), ((104, 56), (146, 104)), -30, 35, OPEN,
                 support="air", drift=-0.7),
    "hang": Pose((16, 2), ((-42, -20), (166, 176)), ((-8, -26), (20, -48)), -16, 35,
                 ("open", "hold"), support="air", sway=-14, drift=0.4),
}
# fmt: on
