"""Who a person is: build, head and clothes. The hand that paints them chooses the colours."""

from dataclasses import dataclass
from typing import Literal

BuildName = Literal[
    "toddler", "child", "teen", "slim", "curvy", "average", "lanky", "burly", "stout", "plump",
    "elder", "ancient",
]  # fmt: skip
HeadShape = Literal["oval", "round", "long", "square", "heart", "pear", "gaunt"]
Nose = Literal["button", "snub", "straight", "pointed", "hooked", "broad", "bulb", "long"]
Eyes = Literal["almond", "round", "narrow", "hooded", "lashes"]
Hair = Literal[
    "short", "tousled", "quiff", "cropped", "bob", "long", "wavy", "bun", "topknot", "ponytail",
    "pigtails", "braid", "curls", "afro", "puffs", "locs", "balding", "wild", "bald",
]  # fmt: skip
Beard = Literal["moustache", "handlebar", "goatee", "short", "full", "long"]
Hat = Literal[
    "top", "bowler", "brimmed", "straw", "cap", "beanie", "beret", "crown", "pointed", "nightcap",
    "chef", "souwester", "peaked", "fez", "turban", "kerchief", "hood", "helmet",
]  # fmt: skip
Garment = Literal[
    "shirt", "jumper", "waistcoat", "overalls", "jacket", "coat", "tailcoat", "tunic", "dress",
    "gown", "robe", "leotard",
]  # fmt: skip
Sleeves = Literal["long", "rolled", "short", "puff", "wide", "none"]
Legwear = Literal["trousers", "baggy", "shorts", "tights", "bare", "skirt", "long_skirt"]
Footwear = Literal["shoes", "boots", "bare"]

SKINS = {
    "pale": "#efc8a8",
    "rosy": "#e8ac8a",
    "golden": "#e2ad74",
    "olive": "#c99a68",
    "tan": "#bd7f4e",
    "brown": "#96592f",
    "deep": "#6b3d24",
}


@dataclass(frozen=True)
class Build:
    """Lengths for a figure 100 tall. `widths` are the seat, waist, chest and shoulders."""

    head: float
    neck: float
    torso: float
    widths: tuple[float, float, float, float]
    arm: float
    limb: float
    belly: float = 0
    bust: float = 0
    stoop: float = 0
    age: float = 0  # -1 is a baby and 1 is very old

    @property
    def leg(self) -> float:
        return 100 - self.head - self.neck - self.torso

    @property
    def hand(self) -> float:
        return 7.6 + self.limb * 0.34


BUILDS: dict[BuildName, Build] = {
    "toddler": Build(32, 0.0, 32, (25, 25, 23, 22), 27, 8.4, belly=2.5, age=-1),
    "child": Build(25, 1.6, 29.5, (19, 17, 18, 19), 29, 6.4, belly=1, age=-0.7),
    "teen": Build(19.5, 2.8, 28.5, (16, 13, 16, 18.5), 30.5, 5.2, age=-0.3),
    "slim": Build(17.5, 3.4, 28.5, (17.5, 11.5, 16, 18), 30.5, 5.0, bust=1.6),
    "curvy": Build(18, 2.8, 30, (24, 15.5, 20, 20), 30, 6.3, bust=2.8),
    "average": Build(17.5, 2.6, 31, (17.5, 16, 20, 23), 31.5, 6.2),
    "lanky": Build(15.5, 4.2, 28.5, (13, 11, 14, 17), 33.5, 4.4, stoop=4),
    "burly": Build(16.5, 0.8, 38, (22, 24, 32, 35), 35, 9.4, belly=1, bust=1.5),
    "stout": Build(18.5, 0.4, 38, (29, 33, 29, 25), 31, 8.0, belly=5, age=0.3),
    "plump": Build(19.5, 1.0, 34, (32, 26, 27, 23), 29.5, 7.8, belly=1.5, bust=3),
    "elder": Build(18.5, 1.8, 32, (20, 19, 19.5, 20), 31, 5.6, belly=1.5, stoop=12, age=0.75),
    "ancient": Build(19.5, 1.5, 34, (18, 17, 18, 17), 32, 4.7, stoop=30, age=1),
}


@dataclass(frozen=True)
class Person:
    build: BuildName = "average"
    garment: Garment = "shirt"
    hair: Hair = "short"
    head: HeadShape = "oval"
    nose: Nose = "straight"
    eyes: Eyes = "almond"
    beard: Beard | None = None
    hat: Hat | None = None
    sleeves: Sleeves | None = None
    legwear: Legwear | None = None
    footwear: Footwear = "shoes"
    apron: bool = False
    cloak: bool = False
    scarf: bool = False
    belt: bool = False
    glasses: bool = False
    freckles: bool = False
    lips: bool = False
    age: float | None = None
    head_size: float = 1

    @property
    def frame(self) -> Build:
        return BUILDS[self.build]

    @property
    def years(self) -> float:
        """The face's age, from -1 to 1."""
        return self.frame.age if self.age is None else self.age
