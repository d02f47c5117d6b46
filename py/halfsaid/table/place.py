"""The screens, by the names that the page contract gives them."""

from typing import Literal, NamedTuple, get_args

PrivateScreen = Literal["tell", "decoy", "vote", "trap", "hand", "pair"]
GameScreen = Literal[
    PrivateScreen,
    "first",
    "handover",
    "nominate",
    "collect",
    "spread",
    "countdown",
    "tally",
    "transcribe",
    "thinking",
    "gather",
    "reveal",
    "board",
    "over",
]
PhoneScreen = Literal["pocket", "code", "dial", "bad-link"]
PageScreen = Literal["setup", "games", "gallery", "decks", "idle", "opening", PhoneScreen]
Screen = Literal[GameScreen, PageScreen]
Purpose = Literal["", PrivateScreen, "take-back"]

PRIVATE_SCREENS: tuple[Screen, ...] = get_args(PrivateScreen)
GAME_SCREENS: tuple[Screen, ...] = get_args(GameScreen)


class Place(NamedTuple):
    screen: Screen
    seat: int | None = None
    purpose: Purpose = ""
    """On a curtain, what lies behind it."""
