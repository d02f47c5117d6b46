"""Plays whole games between computers, for the tests and the benchmarks."""

import json

from halfsaid.bots import mind
from halfsaid.bots.mind.texts import text_path
from halfsaid.engine.chance import Chance
from halfsaid.engine.dealing import new_game
from halfsaid.engine.moves import Begin, Nominate, Reveal
from halfsaid.engine.play import apply
from halfsaid.engine.state import HARES, Player
from halfsaid.engine.views import seat_view, table_view
from halfsaid.site.sources import Sources

SOURCES = Sources.installed()
DATA = SOURCES.static / "data"
FILES = {name: (DATA / name).read_bytes() for name in mind.FILES}
LANGUAGES = ["en", *sorted(path.stem for path in (SOURCES.package / "locale").glob("*.po"))]
EVERY_DESCRIPTION = {
    f"{listing.parent.name}/{card['id']}": card.get("description", "")
    for listing in sorted(SOURCES.root.glob("cards/*/deck.json"))
    for card in json.loads(listing.read_bytes())["cards"]
}
DESCRIPTIONS = {c: text for c, text in EVERY_DESCRIPTION.items() if c.startswith("dreams/")}


def files_for(language, decks=("dreams",)):
    """What a browser fetches for such a game."""
    paths = {name: DATA / name for name in mind.data_files(language)}
    for text in (text_path(deck, code) for deck in decks for code in ("en", language)):
        if (SOURCES.root / text).exists():
            paths[text] = SOURCES.root / text
    return {name: path.read_bytes() for name, path in paths.items()}


def begun(rules, heads, seed, cards=DESCRIPTIONS):
    players = [Player(hare, hare) for hare in HARES[:heads]]
    return apply(new_game(rules, players, cards, seed), Begin())


def steps(game, choose, seed):
    """Each state to the game's end. `choose(view, seed)` gives a seat's move."""
    yield game
    while not game.ending:
        if game.waiting:
            seat = game.waiting[0][0]
            turn = Chance((seed << 32) + (len(game.tales) << 16) + seat).next()
            move = choose(seat_view(game, seat), turn)
        elif game.phase == "nominate":
            move = Nominate(table_view(game).round.proposed_nominees)
        else:
            move = Reveal()
        game = apply(game, move)
        yield game
