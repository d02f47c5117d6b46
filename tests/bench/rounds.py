"""Lets the computers vote in rounds that people played:
python -m tests.bench.rounds CARDS.tsv ROUNDS.csv

CARDS.tsv has the columns card, description and associations (between semicolons), and becomes one
more deck. ROUNDS.csv has clue, card, spread and votes. Each decoy's owner is a different computer,
voting among the other cards. The last three lines give each level's share of votes that found the
card, averaged over the rounds, and its share of rounds found by some but not all.
"""

import argparse
import csv
import json
from pathlib import Path
from statistics import fmean as mean

from halfsaid.bots import mind
from halfsaid.bots.mind.texts import text_path
from halfsaid.engine.chance import Chance
from halfsaid.engine.state import SKILLS
from tests.bench.guess import voter
from tests.bots.games import files_for

DECK = "theirs"
HALVES = {"held-out": slice(1, None, 2), "tuning": slice(0, None, 2), "both": slice(None)}


def read_rows(path, columns, delimiter):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter=delimiter, restval="")
        if not set(columns) <= set(rows.fieldnames or ()):
            raise ValueError(f"{path} must have the columns {', '.join(columns)}")
        return list(rows)


def read_deck(path):
    """The descriptions, and the text file that the deck's folder would hold."""
    rows = read_rows(path, ("card", "description", "associations"), "\t")
    cards = {
        row["card"]: {
            "associations": [*filter(None, map(str.strip, row["associations"].split(";")))]
        }
        for row in rows
    }
    descriptions = {f"{DECK}/{row['card']}": row["description"] for row in rows}
    return descriptions, json.dumps({"cards": cards}).encode()


def read_rounds(path, cards):
    rounds = []
    for number, row in enumerate(read_rows(path, ("clue", "card", "spread", "votes"), ","), 1):
        card, *spread = (f"{DECK}/{name}" for name in (row["card"], *row["spread"].split()))
        votes = row["votes"].split()
        counted = len(votes) == len(spread) > 1 and all(map(str.isdecimal, votes))
        if not (counted and card in spread and cards.keys() >= set(spread)):
            raise ValueError(
                f"round {number} of {path} has an unknown card, or votes that do not fit"
            )
        cast = [laid == card for laid, n in zip(spread, votes, strict=True) for _ in range(int(n))]
        rounds.append((row["clue"], card, tuple(spread), cast))
    return rounds


def finds(vote, number, clue, card, spread):
    """For each decoy's owner, whether it found the card. The seats move on with each round."""
    chance, decoys = Chance(number), [laid for laid in spread if laid != card]
    return [
        vote(clue, spread, chance.next(), seat=(number + place) % 6, own=(decoy,)) == card
        for place, decoy in enumerate(decoys)
    ]


def line(name, rounds):
    rounds = [found for found in rounds if found]
    split = mean(any(found) and not all(found) for found in rounds)
    return f"{name:<7} {mean(map(mean, rounds)):.3f} {split:.3f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    parser.add_argument("rounds", type=Path)
    parser.add_argument(
        "--half",
        choices=HALVES,
        default="held-out",
        help="the method was tuned on the first round, the third and so on (default: the others)",
    )
    options = parser.parse_args()
    try:
        descriptions, text = read_deck(options.cards)
        rounds = read_rounds(options.rounds, descriptions)[HALVES[options.half]]
    except (OSError, ValueError, csv.Error) as error:
        parser.error(str(error))
    if not any(cast for *_, cast in rounds):
        parser.error(f"{options.rounds} has no votes in that half")

    files = files_for("en", decks=()) | {text_path(DECK, "en"): text}
    computers = mind.awaken(files, descriptions.__getitem__)
    voters = {skill: voter(computers, skill) for skill in SKILLS}
    found = {skill: [] for skill in SKILLS}
    for number, (clue, card, spread, _) in enumerate(rounds):
        for skill, vote in voters.items():
            found[skill].append(finds(vote, number, clue, card, spread))
    print(f"{len(rounds)} rounds ({options.half}): found, and found by some but not all")
    print(f"{'chance':<7} {mean(1 / (len(spread) - 1) for _, _, spread, _ in rounds):.3f}")
    print(line("people", [cast for *_, cast in rounds]))
    for skill in SKILLS:
        print(line(skill, found[skill]))


if __name__ == "__main__":
    main()
