"""An award for each player after a game. Each says something that happened, and none is unkind."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from halfsaid.engine.state import Round
from halfsaid.engine.views import TableView

# The more flattering come first.
Feat = Literal[
    "found",
    "fooled",
    "told-well",
    "lone-finder",
    "agreed",
    "trapped",
    "big-round",
    "clear",
    "riddle",
]
FEATS: tuple[Feat, ...] = get_args(Feat)


class Honour(NamedTuple):
    feat: Literal[Feat, "company"]
    times: int = 0
    """How often; for "big-round", the points."""


def _feats_in(tale: Round) -> Iterator[tuple[int, Feat]]:
    told = tale.told_card
    if told is None:
        for seat, (card, *_) in tale.votes.items():
            if len(tale.voters_for(card)) > 1:
                yield seat, "agreed"
            if card == tale.trap and seat != tale.teller:
                yield tale.teller, "trapped"
        return
    finders, owners = tale.voters_for(told), tale.owners
    yield from ((seat, "found") for seat in finders)
    if len(finders) == 1 < len(tale.votes):
        yield finders[0], "lone-finder"
    if len(finders) in (0, len(tale.votes)):
        yield tale.teller, "clear" if finders else "riddle"
    elif tale.gain(tale.sides[tale.teller]):
        yield tale.teller, "told-well"
    for seat, cards in tale.votes.items():
        for card in cards:
            owner = owners.get(card, seat)
            rival = tale.sides[owner] != tale.sides[seat] and card in tale.mode.known_to(
                tale, owner
            )
            if card != told and rival:
                yield owner, "fooled"


def honours(table: TableView) -> dict[int, Honour]:
    """Each gets the feat at which they stood out most, and as far as may be one of their own."""
    seats = [seat for seat in table.order if table.players[seat].presence != "left"]
    counts = Counter[tuple[int, Feat]]()
    for tale in table.tales:
        # A substitute is not credited with what was done before they sat down.
        theirs = [seat for seat in seats if seat not in tale.former]
        counts.update(feat for feat in _feats_in(tale) if feat[0] in theirs)
        for seat in theirs:
            points = sum(award.points for award in tale.awards if award.seat == seat)
            counts[seat, "big-round"] = max(counts[seat, "big-round"], points)
    counts = +counts
    best = {feat: max(counts[seat, feat] for seat in seats) for feat in FEATS}
    claims = sorted(counts, key=lambda c: (-counts[c] / best[c[1]], FEATS.index(c[1]), c[0]))
    given: dict[int, Honour] = {}
    for may_share in (False, True):
        for seat, feat in claims:
            if may_share or all(honour.feat != feat for honour in given.values()):
                given.setdefault(seat, Honour(feat, counts[seat, feat]))
    return {seat: given.get(seat, Honour("company")) for seat in seats}
