"""Moving cards: the deal, the spread and the refill."""

from collections.abc import Iterable, Mapping, Sequence

from halfsaid.engine.chance import Chance
from halfsaid.engine.errors import UnplayableError
from halfsaid.engine.rules import (
    Rules,
    check_playable,
    check_show_of_hands,
    mode_named,
    terms_for,
)
from halfsaid.engine.state import HARES, SKILLS, Cards, Game, Player, Round
from halfsaid.engine.text import Clue, checked_clue, checked_name


def check_company(rules: Rules, players: Sequence[Player], *, boxed: bool) -> None:
    mode_named(rules.mode.name, boxed).check_company(rules, players)


def admitted(player: Player, present: Sequence[Player]) -> Player:
    """The player with a tidy name, if they can be told from those present."""
    if player.hare not in HARES or any(player.hare == other.hare for other in present):
        raise UnplayableError("hare-taken")
    if player.computer not in (None, *SKILLS):
        raise UnplayableError("unknown-skill")
    return player._replace(name=checked_name(player.name, (other.name for other in present)))


def new_game(
    rules: Rules,
    players: Sequence[Player],
    cards: Iterable[str],
    seed: int,
    *,
    boxed: bool = False,
    times_seen: Mapping[str, int] | None = None,
) -> Game:
    """Shuffle and deal. With `times_seen`, the cards seen least come off the pile first."""
    chance = Chance(seed)
    pile = chance.shuffled(sorted(set(cards)))
    if times_seen:
        pile = tuple(sorted(pile, key=lambda card: times_seen.get(card, 0)))
    check_playable(rules, len(players), len(pile))
    check_show_of_hands(rules, len(players))
    check_company(rules, players, boxed=boxed)
    seated = rules.mode.seated(rules, players)
    order = tuple(range(len(seated)))
    game = Game(rules, tuple(seated), order, ((),) * len(seated), pile, (), chance.state)
    return refilled(game._replace(boxed=boxed))


def refilled(game: Game) -> Game:
    """Bring every hand to its size for the head count; spare cards go under the pile."""
    owners = game.playing if game.mode.plays_from_phones else ()
    game = given_back(game, {seat: 0 for seat in game.piles if seat not in owners})
    playing, chance = game.playing, Chance(game.chance)
    terms = terms_for(game.rules, len(game.guests))
    sizes = [
        game.mode.hand_size(terms, seat) * (seat in playing) for seat in range(len(game.hands))
    ]
    hands = [list(hand[:size]) for hand, size in zip(game.hands, sizes, strict=True)]
    spare = [card for hand, size in zip(game.hands, sizes, strict=True) for card in hand[size:]]
    piles = {}
    for seat, own in game.piles.items():
        due = sizes[seat] - len(hands[seat])
        hands[seat] += own[:due]
        piles[seat] = own[due:]
    game = game._replace(draw=game.draw + chance.shuffled(spare), piles=piles, chance=chance.state)
    game, cards = drawn(game, sum(sizes) - sum(map(len, hands)))
    pile = iter(cards)
    for held in range(max(sizes)):
        for seat in playing:
            if len(hands[seat]) == held < sizes[seat]:
                hands[seat].append(next(pile))
    return game._replace(hands=tuple(map(tuple, hands)))


def drawn(game: Game, count: int) -> tuple[Game, Cards]:
    """Take cards off the pile. If it runs out, the discards are shuffled to go on with."""
    game = _freed(game, count - len(game.draw) - (0 if game.rules.last_card else len(game.discard)))
    draw, discard, chance = game.draw, game.discard, Chance(game.chance)
    if (short := count - len(draw)) > 0:
        # A game that ends on the last card borrows no more than it needs.
        taken = short if game.rules.last_card else len(discard)
        discard = chance.shuffled(discard)
        draw, discard = draw + discard[:taken], discard[taken:]
    return game._replace(draw=draw[count:], discard=discard, chance=chance.state), draw[:count]


def _freed(game: Game, count: int) -> Game:
    """Take cards that cannot be had otherwise from under as few private piles as will do."""
    for seat, pile in sorted(game.piles.items(), key=lambda item: (-len(item[1]), item[0])):
        if count > 0:
            game = given_back(game, {seat: max(0, len(pile) - count)})
            count -= len(pile)
    return game


def given_back(game: Game, sizes: Mapping[int, int]) -> Game:
    """Cut these seats' piles down to size. The rest is shuffled, since a phone knew its order."""
    if not sizes:
        return game
    chance = Chance(game.chance)
    rest = chance.shuffled(c for s in sorted(sizes) for c in game.piles.get(s, ())[sizes[s] :])
    piles = {s: pile[: sizes.get(s)] for s, pile in game.piles.items() if sizes.get(s) != 0}
    return game._replace(draw=game.draw + rest, piles=piles, chance=chance.state)


def told_aloud(now: Round) -> Round:
    """For a round whose clue never goes through the device."""
    return now._replace(clue=checked_clue(Clue(), now.demand))


def passed_left(game: Game) -> Game:
    hands, playing = list(game.hands), game.playing
    for giver, taker in zip(playing, playing[1:] + playing[:1], strict=True):
        hands[taker] = game.hands[giver]
    return game._replace(hands=tuple(hands))


def laid_out(game: Game, now: Round, spread: Cards) -> Game:
    hands = tuple(tuple(card for card in hand if card not in spread) for hand in game.hands)
    return game._replace(hands=hands, round=now._replace(spread=spread))


def with_round(game: Game, now: Round) -> Game:
    """Put the round in the game, and lay the spread if the last card is in."""
    game = game._replace(round=now)
    if game.phase != "play" or game.waiting:
        return game
    # Sorted first, so that the order owes nothing to who played what.
    chance = Chance(game.chance)
    spread = chance.shuffled(sorted(now.owners))
    return game.mode.laid_out(game._replace(chance=chance.state), now, spread)
