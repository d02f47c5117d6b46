"""How often the computers find a clue's card among six: python tests/bench/guess.py CLUES.csv

The file has the columns card,clue, with ids such as dreams/night-koi. With --lang, a column named
after the language is read in place of clue, if there is one. The last line printed is the share
that the best level finds.
"""

import argparse
import csv
import json
from pathlib import Path
from statistics import fmean as mean

from halfsaid.bots import mind
from halfsaid.bots.mind.spelling import stem, words_of
from halfsaid.bots.mind.texts import read_texts, text_path
from halfsaid.engine.chance import Chance
from halfsaid.engine.dealing import new_game
from halfsaid.engine.moves import Begin
from halfsaid.engine.play import apply
from halfsaid.engine.rules import PRESETS
from halfsaid.engine.state import HARES, SKILLS, Player
from halfsaid.engine.text import Clue
from halfsaid.engine.views import Choice, seat_view
from halfsaid.site.sources import Sources

SPREAD = 6
STOP_WORDS = "a an the of in on at to and or with for from by is it its as his her their"


def read_descriptions(sources):
    return {
        f"{listing.parent.name}/{card['id']}": card.get("description", "")
        for listing in sorted(sources.root.glob("cards/*/deck.json"))
        for card in json.loads(listing.read_bytes())["cards"]
    }


def read_clues(path, cards, language="en"):
    with path.open(encoding="utf-8-sig", newline="") as file:
        heading = file.readline().lower()
        dialect = {"delimiter": max(",;\t", key=heading.count), "skipinitialspace": True}
        columns = [name.strip() for name in next(csv.reader([heading], **dialect), ())]
        if not {"card", "clue"} <= set(columns):
            raise ValueError("its first line must name the columns card,clue")
        rows = csv.DictReader(file, columns, restval="", **dialect)
        column = language if language in columns else "clue"
        pairs = [(row["card"].strip(), row[column].strip()) for row in rows]
    clues = [pair for pair in pairs if any(pair)]
    if unknown := sorted({card for card, _ in clues} - set(cards)):
        raise ValueError(f"no deck has these cards: {', '.join(unknown)}")
    if not clues:
        raise ValueError("it has no clues")
    return clues


def trials(clues, cards, repeats):
    chance = Chance(0)
    for card, clue in clues:
        for _ in range(repeats):
            spread = [card]
            while len(spread) < SPREAD:
                if (other := chance.choice(cards)) not in spread:
                    spread.append(other)
            yield card, clue, chance.shuffled(spread), chance.next()


def voter(computers, skill):
    """Votes as in a game. Unless a seat is given, the seed picks one, and so the character."""
    players = [Player(hare, hare) for hare in HARES[:SPREAD]]
    cards = [f"unseen/{number}" for number in range(SPREAD * 10)]
    view = seat_view(apply(new_game(PRESETS["classic"].rules, players, cards, 0), Begin(0)), 1)

    def vote(clue, spread, seed, seat=None, own=()):
        now = view.table.round._replace(clue=Clue(clue), spread=spread)
        asked = view._replace(
            seat=seed % SPREAD if seat is None else seat,
            table=view.table._replace(phase="vote", round=now),
            choices=(Choice("vote", spread, 1, 1, own),),
        )
        return computers.move(asked, skill, seed).cards[0]

    return vote


def keyword_matcher(texts):
    """Picks the card whose text shares most words with the clue. The spread's order breaks ties."""

    def keywords(text):
        return {stem(word) for word in words_of(text) if word not in STOP_WORDS.split()}

    known = {card: keywords(text) for card, text in texts.items()}

    def vote(clue, spread, _seed):
        wanted = keywords(clue)
        return max(spread, key=lambda card: len(wanted & known[card]))

    return vote


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path)
    parser.add_argument("--repeats", type=int, default=100, help="spreads for each clue")
    sources = Sources.installed()
    locales = sorted(path.stem for path in (sources.package / "locale").glob("*.po"))
    parser.add_argument(
        "--lang", choices=["en", *locales], default="en", help="the game's language"
    )
    options = parser.parse_args()
    descriptions, language = read_descriptions(sources), options.lang
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    try:
        clues = read_clues(options.clues, descriptions, language)
    except (OSError, ValueError, csv.Error) as error:
        parser.error(f"cannot use {options.clues}: {error}")

    # The other cards of a spread come from the decks that the clues are about.
    decks = {card.partition("/")[0] for card, _ in clues}
    cards = sorted(card for card in descriptions if card.partition("/")[0] in decks)
    data = {
        name: (sources.static / "data" / name).read_bytes() for name in mind.data_files(language)
    }
    paths = (text_path(deck, code) for deck in decks for code in ("en", language))
    files = {
        path: (sources.root / path).read_bytes() for path in paths if (sources.root / path).exists()
    }
    texts = read_texts(files, language)
    computers = mind.awaken(data | files, descriptions.__getitem__, language)
    described = {card: texts.translations.get(card) or descriptions[card] for card in cards}
    associations = {card: texts.associations.get(card, []) for card in cards}
    pickers = {
        "chance": lambda _clue, spread, seed: Chance(seed).choice(spread),
        "keyword matching, descriptions": keyword_matcher(described),
        "keyword matching, with associations": keyword_matcher(
            {card: " ".join([described[card], *associations[card]]) for card in cards}
        ),
        f"{SKILLS[-1]}, descriptions only": voter(
            mind.awaken(data, described.__getitem__, language), SKILLS[-1]
        ),
        **{skill: voter(computers, skill) for skill in SKILLS},
    }
    # A writer who thinks as the associations' did will often hit on one of them word for word.
    new = {
        (card, clue)
        for card, clue in clues
        if words_of(clue) not in map(words_of, associations[card])
    }
    tried = list(trials(clues, cards, options.repeats))
    print(f"{len(clues)} clues, each in {options.repeats} spreads of {SPREAD}")
    for name, pick in pickers.items():
        found = [((card, clue), pick(clue, *rest) == card) for card, clue, *rest in tried]
        share, on_new = mean(hit for _, hit in found), [hit for key, hit in found if key in new]
        aside = f"   {mean(on_new):.3f} on the {len(new)} that are no association" if new else ""
        print(f"{name:<38}{share:.3f}{aside}")
    print(f"{share:.3f}")


if __name__ == "__main__":
    main()
