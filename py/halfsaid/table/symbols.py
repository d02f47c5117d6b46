"""The two symbols that stand for a card. The table and the phone each work them out."""

from collections.abc import Sequence
from itertools import permutations

from halfsaid.engine.chance import Chance
from halfsaid.table.phones import SYMBOL_COUNT

Pair = tuple[int, int]


def symbols_of(
    seed: int, cards: Sequence[str], hand: int, played: Sequence[str]
) -> dict[str, Pair]:
    """For each card that has come into the hand so far. No pair is used twice.

    Only twelve pairs can all differ in both places, and a phone holds more cards than that. So a
    card gets its pair when it is drawn, to differ from those that are then in the hand.
    """
    pairs = Chance(seed).shuffled((a, b) for a, b in permutations(range(SYMBOL_COUNT), 2))
    given: dict[str, Pair] = {}
    for place, card in enumerate(cards[: hand + len(played)]):
        gone = played[: max(0, place + 1 - hand)]
        held = [pair for other, pair in given.items() if other not in gone]
        # Each card tries its own share first, so that a phone out of step names no other card.
        given[card] = next(
            pair
            for pair in (*pairs[place :: len(cards)], *pairs)
            if pair not in given.values() and all(_stand_apart(pair, other) for other in held)
        )
    return given


def _stand_apart(one: Pair, other: Pair) -> bool:
    """Neither one wrong tap nor the wrong order turns one into the other."""
    return one[0] != other[0] and one[1] != other[1] and one != other[::-1]
