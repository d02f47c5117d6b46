"""Every screen and dialog, at its plainest and at its most crowded."""

import re
from copy import copy, deepcopy
from functools import cache
from itertools import count
from typing import NamedTuple

from halfsaid.screens.render import page_of
from halfsaid.screens.words import LANGUAGES
from halfsaid.table.frame import Frame
from halfsaid.table.view import View, view_of
from tests.phones import Room, found, scanning
from tests.tabs import THREE_DECKS, Tab, summary_of

LONG_NAMES = [
    "Wolfeschlegelsteinhausen",
    "<b>\"Zoë\" & 'Co'</b> 🦊🦊🦊",
    "عبد الرحمن بن عبد العزيز",
    "山田太郎山田太郎山田太郎山田太郎山田太郎山田太郎",
    "Marie-Antoinette Dubois",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
]
AWKWARD_NAMES = [
    "Christopher",
    "Žygimantas",
    "Александра",
    "عبدالرحمن",
    "Mary Margaret",
    "Wilhelmina",
]
LONG_CLUE = ("Once upon a <time> & “far” away 🌙 שלום עולם " * 50)[:1940] + "x" * 60


def tab(heads=0, **link):
    return Tab(heads, languages=tuple(LANGUAGES), **link)


def _round(name, table, screens, **how):
    for screen in screens:
        table.until(screen, **how)
        if screen in ("tell", "decoy", "vote", "trap"):
            table.choose()
        if screen == "tally":
            table.tap("place", 1).tap("place", 2)
        yield f"{name}-{screen}", table
        if screen == "reveal":
            yield from _beats(name, table)


def _beats(name, table):
    """One of each kind."""
    seen = {"votes"}
    for index in count(1):
        kind = re.search(r'data-beat="([\w-]+)"', table.tap("beat", index).page.main)[1]
        if kind not in seen:
            seen.add(kind)
            yield f"{name}-reveal-{kind}", table
        if kind == "points":
            return


def _dialogs(name, table, *kinds):
    for kind in kinds:
        yield f"{name}-dialog-{kind.partition(':')[0]}", table.tap("dialog", kind)
        table.tap("close")


def _home():
    yield "setup-blank", tab()
    table = tab(5)
    yield "setup", table
    yield from _dialogs("setup", table, "rules", "ways", "hare:1", "mix-decks", "language")
    table.tap("dialog", "house").type("switch", "12", "target").type("mix", "Quick one")
    yield "setup-dialog-house", table.tap("keep-mix").tap("share-mix")
    yield "setup-dialog-replace-mix", table.type("switch", "15", "target").tap("keep-mix")
    yield "setup-dialog-drop-mix", table.tap("dialog", "drop-mix:Quick one")
    yield "setup-dialog-settings", table.tap("close").tap("settings")
    yield "setup-dialog-new-pin", table.tap("ask-pin").tap("set-pin")
    yield "gallery", table.tap("close").tap("gallery")
    yield from _dialogs("gallery", table, "zoom:dreams/fox-spring")
    yield "games-none", table.tap("home").tap("games")
    yield "setup-mistakes", tab(players="Ada,,ada", rules="chess", bots="x").tap("start")
    yield "setup-twelve", tab(12, rules="teams")
    table = tab(2, bots=2)
    yield "setup-computers", table
    yield from _dialogs("setup", table, "computer:2")
    table = tab(4).until("board", 2).tap("leave")
    yield "setup-carry-on", table
    told = table.app.saved.everything()[0].game.tales[0].told_card
    yield "gallery-dialog-said", table.tap("gallery").tap("dialog", f"zoom:{told}")
    table.tap("home")
    table.device.storage.items["halfsaid:game:broken"] = '{"format":"halfsaid-save","version":9}'
    table.app.games.take_in("holiday.jpg", 3, b"JPG")
    yield "games", table.tap("games")
    yield "games-dialog-delete", table.tap("ask-delete", "broken")
    yield "games-dialog-delete-finished", table.tap("close").tap("ask-delete-finished")
    yield "games-may-be-erased", table.tap("close").tap("storage-lasts", "off")
    yield "setup-left-out", tab(4, decoys=2, bonus_cap=2).type("rules", "open")
    yield "setup-groups", tab(rules="open")
    yield "setup-duet", tab(2)
    yield "setup-pair", tab().type("player", "Christopher", 0).type("player", "Žygimantas", 1)
    yield "setup-six", tab(players=",".join(AWKWARD_NAMES), hosted=THREE_DECKS)
    yield "setup-two-decks", tab(4, hosted=dict(list(THREE_DECKS.items())[:2]), phones="on")
    own = {"ours": summary_of("Sommerferien auf Fehmarn", extra=True), "more": summary_of("More")}
    yield "setup-five-decks", tab(6, hosted=THREE_DECKS | own, rules="party")
    table = tab(4, hosted=THREE_DECKS, slow=True).fetched()
    yield "setup-decks", table
    yield "gallery-decks", table.tap("gallery")
    table.tap("home").type("deck", "on", "second").tap("deck-progress", "second:1:3")
    yield "setup-deck-coming", table
    yield "setup-deck-away", table.fetched(succeeds=False)
    yield "opening", tab(4, hosted=THREE_DECKS).until("board").beside(slow=True)
    yield "over-new-pictures", tab(4, hosted=THREE_DECKS, target=5).until("over")
    table = tab(kiosk="")
    yield "kiosk-setup", table
    table.tap("settings").type("dialog", "1234", "pin").type("dialog", "1234", "again")
    yield "kiosk-dialog-unlock", table.tap("set-pin").tap("settings").tap("unlock")
    yield "kiosk-dialog-settings", table.type("dialog", "1234", "pin").tap("unlock")
    table.device.clock += 200
    yield "kiosk-idle", table.tap("tick")


def _classic():
    table = tab(5)
    yield from _round("classic", table, ["first", "handover", "tell"])
    yield "classic-handover-decoy", table.step()
    yield from _round("classic", table, ["decoy", "spread"])
    yield from _dialogs("classic", table, f"zoom:{table.game.round.spread[0]}", "menu", "hands")
    yield "classic-hand", table.tap("see-hand", 0).tap("lift")
    yield from _round("classic", table, ["vote"])
    yield "classic-dialog-walk-off", table.tap("withdraw", "1:rest")
    table.tap("close")
    yield from _round("classic", table, ["gather", "reveal"])
    yield "classic-board", table.until("board", 7)
    yield from _dialogs("classic", table, "board", "tales", "people", "finish")
    yield "classic-dialog-person", table.tap("person", 1)
    yield "classic-dialog-going", table.tap("withdraw", "1:leave")
    yield "classic-dialog-join", table.tap("newcomer").tap("join")
    yield "classic-dialog-substitute", table.tap("substitute", 1)
    yield "classic-over", table.tap("close").until("over")
    yield "classic-dialog-postcard", table.tap("postcard", 1)


def _on_a_phone():
    table = tab(players=",".join(AWKWARD_NAMES))
    table.app.library.small_screen = True
    yield from _round("phone", table, ["first", "handover"])
    for screen in ("tell", "decoy", "vote"):
        yield f"phone-{screen}", table.until(screen, clue="homesick")
        yield f"phone-{screen}-viewer", table.choose()
        table.tap("close")
    yield from _round("phone", table, ["gather", "reveal", "board"])
    yield from _dialogs("phone", table, "hands", "board", "people")
    yield from _round("phone", table, ["spread", "over"])
    table = tab(players=",".join(AWKWARD_NAMES), rules="teams")
    yield from _round("phone-teams", table, ["nominate", "board"])
    table = tab(players=",".join(AWKWARD_NAMES)).type("boxed", "on")
    yield from _round("phone-boxed", table, ["tally"])
    table = tab(3).until("tell").type("clue", "The night that the lighthouse went for a walk " * 2)
    yield "whole-clue-tell", table.choose()
    yield "set-aside-tell", table.tap("form", "sung")
    yield "four-spread", tab(4).until("spread")


def _other_tables():
    table = tab(3, clues="sung")
    yield from _round("three", table, ["handover", "tell", "decoy", "reveal", "board"])
    yield "three-dialog-misfit", table.tap("withdraw", "0:leave")
    yield "shared-over", tab(4).until("handover").tap("finish")
    table = tab(players=",".join(LONG_NAMES))
    yield "long-setup", table
    screens = ["first", "decoy", "handover", "spread", "vote", "gather", "reveal", "board"]
    yield from _round("long", table, screens, clue=LONG_CLUE)
    yield from _dialogs("long", table, "clue:1", "tales", "people")
    yield "long-over", table.until("over", clue=LONG_CLUE)
    table = tab(12, rules="odyssey")
    screens = ["first", "spread", "handover", "vote", "gather", "reveal", "board", "over"]
    yield from _round("twelve", table, screens)
    yield "laps-board", tab(4, target=100).until("board", 14)
    table = tab(8, rules="party")
    yield from _round("party", table, ["tell", "trap", "reveal", "board"])
    yield from _dialogs("party", table, "rules")
    table = tab(12, rules="teams")
    yield from _round("teams", table, ["nominate", "reveal", "board"])
    yield from _dialogs("teams", table, "rules")
    yield "teams-over", table.until("over")
    yield from _round("hands", tab(6, show_of_hands="on"), ["spread", "countdown", "tally"])
    yield from _round("boxed", tab(8, rules="odyssey").type("boxed", "on"), ["tally", "reveal"])
    yield from _round("computers", tab(1, bots=3), ["vote", "reveal"])
    yield "thinking", tab(1, bots=2, slow=True).tap("start").tap("first", 1)
    table = tab(3).until("tell").choose().tap("form", "mimed").tap("confirm")
    yield (
        "transcribe",
        table.tap("seat-computer", table.app.place.seat).tap("close").until("transcribe"),
    )
    screens = ["spread", "countdown", "tally", "reveal", "board", "over"]
    yield from _round("open", tab(rules="open"), screens)
    yield "open-dialog-caption", tab(rules="open").until("reveal").tap("caption", 1)
    yield "open-timer", tab(12, rules="open").until("spread").tap("timer", 30)
    yield from _round("open-twelve", tab(12, rules="open"), ["tally"])
    table = tab(2)
    yield from _round(
        "duet", table, ["first", "tell", "handover", "vote", "reveal", "board", "over"]
    )
    yield from _dialogs("duet", table, "rules")
    table = tab(4, kiosk="").until("spread")
    table.device.clock += 601
    yield "kiosk-dialog-still-there", table.tap("tick")
    table = tab(4).until("tell")
    table.device.storage.refusal = "full"
    yield "storage-full", table.step().step()


def room(heads=0, **link):
    return Room(heads, languages=tuple(LANGUAGES), **link)


def _phones():
    yield "setup-phones", tab(12, phones="on")
    table = room(6, without=(3,))
    yield from _round("phones", table, ["handover"])
    yield "phones-pair", table.until("pair").step().until("pair").step().until("pair")
    yield "phones-collect-tell", table.until("first").tap("first", 2)
    table.type("clue", "homesick").step().until("collect").step()
    seat = int(found(table, "awaited")[0])
    yield "phones-collect", table.tap("caller", seat).tap("symbol", 8)
    yield "phones-collect-refused", table.tap("symbol", 8)
    yield "phones-dialog-phones", table.tap("phones")
    yield from _round("phones", table.tap("close"), ["spread", "countdown"])
    phone = table.phones[4].tap("pocket-go", "pocket")
    yield "pocket", phone
    yield from _dialogs("pocket", phone, "pocket-menu", "put-away")
    yield "pocket-hidden", phone.tap("pocket-hide", "on")
    card = found(phone.tap("pocket-hide", "off"), "card")[1]
    yield "pocket-dialog-closer", phone.tap("dialog", f"zoom:{card}")
    yield "code", phone.tap("pocket-play")
    yield "dial", phone.tap("pocket-go", "dial").tap("dial", 6)
    yield "bad-link", scanning("#hand1.cut")
    yield "phones-long-pair", (table := room(players=",".join(LONG_NAMES[:3])).until("pair"))
    yield "phones-long-collect", table.until("collect").type("clue", LONG_CLUE).step()
    phone = table.phones[table.until("spread").game.round.voters[0]]
    yield "code-two", phone.tap("peek")
    yield "pocket-two", phone.tap("pocket-go", "pocket")
    table = room(12, rules="odyssey").until("collect").step().step()
    yield "phones-twelve-collect", table
    yield "dial-two", table.phones[0].tap("pocket-go", "dial").tap("dial", 12).tap("dial", 9)


def tour():
    """Yields a name and the tab that shows it. The tab moves on afterwards."""
    yield from _home()
    yield from _classic()
    yield from _on_a_phone()
    yield from _other_tables()
    yield from _phones()


def whole_tour():
    """With the screens of the lazy parts too."""
    from tests.decks.tour import tour as decks_tour

    yield from tour()
    yield from decks_tour()


class Stop(NamedTuple):
    view: View
    heads: int

    @property
    def page(self):
        """In the language that is in use."""
        return page_of(self.view)


def _frozen(view, app):
    """A copy that the tab's later moves do not reach. A game's views never change anyway."""
    library = copy(view.library)
    library.decks = dict(library.decks)
    shared = {id(app): app, id(view.library): library}
    shared |= {id(deck): deck for deck in library.decks.values()}
    main = view.main if isinstance(view.main, Frame) else deepcopy(view.main, shared)
    return view._replace(main=main, library=library, dialog=deepcopy(view.dialog, shared))


@cache
def stops():
    """The whole tour by name. It is played once, and can then be drawn in any language."""
    return {
        name: Stop(
            _frozen(view_of(table.app), table.app), len(table.game.players) if table.session else 0
        )
        for name, table in whole_tour()
    }
