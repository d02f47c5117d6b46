"""Strangers, and small figures cheap enough to paint by the dozen."""

from dataclasses import replace
from random import Random
from typing import get_args

from .parts import FEATURES, Part
from .person import Beard, BuildName, Eyes, Garment, Hair, Hat, HeadShape, Nose, Person
from .placing import Figure

SKIRTED_BUILDS: tuple[BuildName, ...] = ("slim", "curvy", "plump", "elder", "child", "teen")
TROUSERED_BUILDS: tuple[BuildName, ...] = ("average", "lanky", "burly", "stout", "elder", "child")
LONG_HAIR: tuple[Hair, ...] = ("bob", "long", "bun", "ponytail", "braid", "curls", "puffs", "afro")
SHORT_HAIR: tuple[Hair, ...] = ("short", "tousled", "cropped", "curls", "balding", "quiff")
SKIRTED: tuple[Garment, ...] = ("dress", "coat", "dress", "tunic", "jumper")
TROUSERED: tuple[Garment, ...] = ("shirt", "jumper", "jacket", "coat", "waistcoat")
STREET_HATS: tuple[Hat, ...] = ("bowler", "brimmed", "cap", "beanie", "beret", "straw")


def stranger(number: int) -> Person:
    """A different passer-by for each number."""
    dice = Random(number)
    skirted = dice.random() < 0.5
    build = dice.choice(SKIRTED_BUILDS if skirted else TROUSERED_BUILDS)
    bearded = not skirted and build != "child" and dice.random() < 0.4
    return Person(
        build,
        dice.choice(SKIRTED if skirted else TROUSERED),
        dice.choice(LONG_HAIR if skirted else SHORT_HAIR[: 3 if build == "child" else 6]),
        dice.choice(get_args(HeadShape)),
        dice.choice(get_args(Nose)[: 3 if skirted or build == "child" else 8]),
        dice.choice(get_args(Eyes)[: 5 if skirted else 4]),
        beard=dice.choice(get_args(Beard)[:5]) if bearded else None,
        hat=dice.choice(STREET_HATS) if dice.random() < 0.3 else None,
        scarf=dice.random() < 0.15,
    )


def simplified(figure: Figure) -> Figure:
    """The figure in about ten pieces: no trimmings or folds, and neighbours of one stuff joined."""
    shows_face = figure.head_size > 15

    def plain(parts: list[Part]) -> list[Part]:
        kept: list[Part] = []
        for part in parts:
            role = "hair" if part.role == "curl" else part.role
            if role in ("trim", "button"):
                continue
            if role in FEATURES and not (shows_face and role in ("pupil", "lid", "mouth")):
                continue
            if kept and kept[-1].role == role:
                kept[-1] = Part(role, [*kept[-1].outlines, *part.outlines])
            else:
                kept.append(Part(role, part.outlines))
        return kept

    return replace(figure, body=plain(figure.body), front=plain(figure.front))
