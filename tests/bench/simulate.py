"""Plays four-player Classic games: python -m tests.bench.simulate [--games N] [--clues CSV]

A random player picks every card at random. To tell, it gives one of that card's clues at random:
were its clue noise too, no player could do better than another.

With --duet it plays a pair against each level of the Magpie. They tell a card at random, and the
partner finds it in a fixed share of rounds, whatever the Magpie does.
"""

import argparse
from collections import Counter
from pathlib import Path

from halfsaid.bots import mind
from halfsaid.bots.mind.texts import read_texts
from halfsaid.engine.chance import STATES, Chance
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.modes.duet import MAGPIE, PAIR
from halfsaid.engine.moves import Play, Tell, Vote
from halfsaid.engine.rules import PRESETS
from halfsaid.engine.state import SKILLS
from halfsaid.engine.text import Clue
from halfsaid.engine.views import table_view
from tests.bench.guess import read_clues
from tests.bots.games import DESCRIPTIONS, FILES, begun, steps

WRITTEN = read_texts(FILES, "en").clues
TABLES = (
    ("hard", "random", "random", "random"),
    ("hard", "easy", "easy", "easy"),
    ("hard", "medium", "medium", "medium"),
    ("hard", "hard", "hard", "hard"),
)

CAPTIONS = {card: [description] for card, description in DESCRIPTIONS.items()}
PARTNERS = (0.5, 0.65, 0.8, 1.0)


def random_move(view, seed, clues):
    choice, chance = view.choices[0], Chance(seed)
    card = chance.choice([card for card in choice.among if card not in choice.barred])
    if choice.task == "tell":
        return Tell(view.seat, card, Clue(chance.choice(clues[card])))
    return (Play if choice.task == "decoy" else Vote)(view.seat, (card,))


def play(computers, skills, games, clues=WRITTEN):
    """The games that the first seat wins outright, and how its clues fare."""

    def choose(view, seed):
        if skills[view.seat] == "random":
            return random_move(view, seed, clues)
        return computers.move(view, skills[view.seat], seed)

    wins, found_by = 0, Counter()
    for seed in range(games):
        *_, game = steps(begun(PRESETS["classic"].rules, len(skills), seed, clues), choose, seed)
        first, *others = (player.score for player in game.players)
        wins += first > max(others)
        for tale in game.tales:
            if tale.teller == 0:
                found_by[next(award.reason for award in tale.awards if award.seat == 0)] += 1
    return wins, found_by


def play_duets(computers, level, games, clues, partner):
    """The share of games that the pair wins, and of rounds in which the Magpie finds the card."""
    told = []

    def choose(view, seed):
        if view.seat == MAGPIE:
            return computers.move(view, level, seed)
        chance, choice = Chance(seed), view.choices[0]
        if choice.task == "tell":
            told[:] = [chance.choice(choice.among)]
            return Tell(view.seat, told[0], Clue(chance.choice(clues[told[0]])))
        found = chance.next() / STATES < partner
        cards = [card for card in choice.among if (card in told) == found]
        return Vote(view.seat, (chance.choice(cards),))

    wins, found = 0, []
    rules = RULE_SETS["duet"].rules._replace(magpie=level)
    for seed in range(games):
        *_, game = steps(begun(rules, 2, seed, clues), choose, seed)
        wins += PAIR in table_view(game).winners
        found += [tale.told_card in tale.votes[MAGPIE] for tale in game.tales]
    return wins / games, sum(found) / len(found)


def report_duets(computers, games, kinds):
    print(
        f"{games} games a figure: the Magpie finds; the pair wins if the partner finds {PARTNERS}"
    )
    for kind, clues in kinds.items():
        for level in SKILLS:
            results = [play_duets(computers, level, games, clues, share) for share in PARTNERS]
            wins = "".join(f"{won:7.2f}" for won, _ in results)
            found = sum(share for _, share in results) / len(results)
            print(f"{kind + ', ' + level:<28}{found:6.2f}  {wins}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument(
        "--clues", type=Path, help="play only against random players, who tell these (card,clue)"
    )
    parser.add_argument("--duet", action="store_true", help="play Duet, with captions and clues")
    options = parser.parse_args()
    games, tables, clues = options.games, TABLES, WRITTEN
    if options.clues:
        tables, clues = TABLES[:1], {}
        try:
            for card, clue in read_clues(options.clues, DESCRIPTIONS):
                clues.setdefault(card, []).append(clue)
        except (OSError, ValueError) as error:
            parser.error(f"cannot use {options.clues}: {error}")
    if games < 1:
        parser.error("--games must be at least 1")
    computers = mind.awaken(FILES, DESCRIPTIONS.__getitem__)
    if options.duet:
        kinds = {"given": clues} if options.clues else {"captions": CAPTIONS, "oblique": WRITTEN}
        report_duets(computers, games, kinds)
        return
    print(f"{games} games a row{'wins':>18}   its clues found by: some    all   none")
    for skills in tables:
        wins, found_by = play(computers, skills, games, clues)
        some, everyone, nobody = (
            found_by[reason] / found_by.total() for reason in ("told", "too-clear", "too-obscure")
        )
        title = f"{skills[0]} against three {skills[1]}"
        print(f"{title:<28}{wins / games:6.3f}{some:27.3f}{everyone:7.3f}{nobody:7.3f}", flush=True)


if __name__ == "__main__":
    main()
