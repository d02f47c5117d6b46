"""What a scene records about its card."""

from dataclasses import dataclass
from typing import Literal, get_args

Hero = Literal["person", "animal", "object", "place"]
Mood = Literal[
    "joyful", "funny", "tender", "lonely", "eerie", "angry", "triumphant", "calm", "wondrous"
]
Light = Literal["night", "pale", "day", "dusk", "lamplit"]
Viewpoint = Literal["level", "above", "below", "close-up", "cut-away", "wide", "crowd"]
Motif = Literal["moon", "stars", "child"]


@dataclass(frozen=True, kw_only=True)
class Card:
    """A card's description for screen readers, and the labels that the tally counts."""

    description: str
    """One sentence that says what is in the picture and leaves the meaning open."""
    hero: Hero
    mood: Mood
    light: Light
    viewpoint: Viewpoint
    indoors: bool = False
    motifs: tuple[Motif, ...] = ()
    props: tuple[str, ...] = ()
    """Conspicuous things that other cards might also use, in the singular: "umbrella", "boat"."""
    themes: tuple[str, ...] = ()
    interaction: bool = False
    """Two or more characters are doing something to each other."""

    def __post_init__(self) -> None:
        if not self.description.strip():
            raise ValueError("A card needs a description")
        if any(isinstance(labels, str) for labels in (self.motifs, self.props, self.themes)):
            raise ValueError('Motifs, props and themes are tuples, such as ("moon",)')
        _check("hero", self.hero, get_args(Hero))
        _check("mood", self.mood, get_args(Mood))
        _check("light", self.light, get_args(Light))
        _check("viewpoint", self.viewpoint, get_args(Viewpoint))
        for motif in self.motifs:
            _check("motif", motif, get_args(Motif))


def _check(field: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise ValueError(f"Unknown {field} {value!r}; choose from {', '.join(allowed)}")
