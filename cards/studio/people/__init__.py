"""A rig for people that any hand can paint: a short description in, outlines with roles out."""

from .crowds import simplified, stranger
from .moods import MOODS, Mood
from .parts import FEATURES, Part, Role
from .person import SKINS, Person
from .placing import Figure, figure, hand, head
from .poses import POSES, Pose

__all__ = [
    "FEATURES",
    "MOODS",
    "POSES",
    "SKINS",
    "Figure",
    "Mood",
    "Part",
    "Person",
    "Pose",
    "Role",
    "figure",
    "hand",
    "head",
    "simplified",
    "stranger",
]
