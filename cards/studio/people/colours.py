"""A colour for every role, from the few that a scene names."""

from collections.abc import Mapping
from typing import TypeVar, get_args

from cards.studio.kit.colour import mix

from .parts import Role
from .person import SKINS

Stuff = TypeVar("Stuff")

USUAL = {
    "skin": "golden", "hair": "#35221e", "top": "#3f7f9a", "shirt": "#efe6d2", "legs": "#3a3650",
    "shoes": "#33221f", "apron": "#efe6d2", "cloak": "#8a2a34", "scarf": "#d8482c",
    "hat": "#4a3a3c", "white": "#fbf6ea", "iris": "#5c3c24", "pupil": "#17121a",
    "glint": "#ffffff", "lid": "#24161a", "mouth": "#4a1a1e", "teeth": "#fbf6ea",
    "tongue": "#d8605a", "tear": "#9fd4ee", "glasses": "#2c2226",
}  # fmt: skip
FOLLOWS = {
    "curl": "hair", "beard": "hair", "skirt": "legs", "button": "trim", "band": "trim"
}  # fmt: skip


def colours_for(given: Mapping[str, Stuff | str]) -> dict[str, Stuff | str]:
    """`given` holds hex colours, or whatever else the hand paints with, by role."""
    unknown = set(given) - set(get_args(Role))
    if unknown:
        raise ValueError(f"{', '.join(sorted(unknown))}: not one of {', '.join(get_args(Role))}")
    found: dict[str, Stuff | str] = {**USUAL, **given}
    if isinstance(found["skin"], str):
        found["skin"] = SKINS.get(found["skin"], found["skin"])
    skin, hair, top = (
        _hex_or(found[role], plain)
        for role, plain in (("skin", SKINS["golden"]), ("hair", "#35221e"), ("top", "#c8b890"))
    )
    derived = {
        "nose": mix(skin, "#c04a34", 0.17),
        "cheek": mix(skin, "#e0483c", 0.3),
        "shade": mix(skin, "#8a2c24", 0.35),
        "wrinkle": mix(skin, "#4a1c14", 0.42),
        "lip": mix(skin, "#b01c2c", 0.7),
        "brow": mix(hair, "#24161a", 0.3),
        "trim": mix(top, "#f6ecd4", 0.7),
    }
    found = {**derived, **found}
    return {**{role: found[leader] for role, leader in FOLLOWS.items()}, **found}


def _hex_or(stuff: object, plain: str) -> str:
    return stuff if isinstance(stuff, str) and stuff.startswith("#") else plain
