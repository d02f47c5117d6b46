"""What a package of scenes records about its deck."""

from dataclasses import dataclass

from cards.studio.pictures import FULL, SMALL, Format


@dataclass(frozen=True, kw_only=True)
class Deck:
    """A deck's English name, the id of its cover card, its hand and each picture's byte limit."""

    name: str
    cover: str
    hand: str
    max_bytes: int
    small_max_bytes: int

    @property
    def budgets(self) -> dict[Format, int]:
        """The most bytes that a picture may take in each format."""
        return {FULL: self.max_bytes, SMALL: self.small_max_bytes}
