import json
from pathlib import Path

import pytest

from halfsaid.table.decks.parcels import BACKUP
from halfsaid.table.storage.memory import TIMES_SEEN
from tests.decks.fakes import DecksTab
from tests.decks.pictures import album, unzipped, zipped

FIXTURES = Path(__file__).with_name("fixtures")
UNREADABLE = '{"format":"halfsaid-save","version":9}'


def lived_in():
    """A device with a deck, a game that uses it, an unreadable game, a mix and a setting."""
    tab = DecksTab(4).bring(album(2)).tap("home").tap("sound")
    tab.type("switch", "12", "target").type("mix", "Quick").tap("keep-mix")
    tab.until("board", 1).tap("leave").tap("decks")
    tab.app.store.set("game:broken", UNREADABLE)
    return tab


def backup_of(tab):
    return dict([tab.tap("back-up").downloads[-1]])


def test_a_shared_deck_has_the_same_cards_on_another_device():
    tab = DecksTab().bring({f"a: b?/{name}": data for name, data in album(3).items()})
    card = next(iter(tab.deck.cards))
    tab.tap("edit-card", card).type("card-description", "Žirafe", card).tap("keep-card", card)
    name, data = tab.tap("share-deck").downloads[0]
    files = unzipped(data)
    assert name == "a  b.zip"
    assert {"deck.json", *(c["image"] for c in json.loads(files["deck.json"])["cards"])} == {*files}
    other = DecksTab(seed=2).bring({"renamed.zip": data})
    assert other.own_decks == tab.own_decks
    assert other.bring({"again.zip": data}).shop.report.cards == 0
    assert other.bring(album(1)).left_out == {"photo 0.png": "picture-twice"}


def test_a_backup_brings_everything_to_an_empty_device():
    tab = lived_in()
    other = DecksTab(seed=2).bring(backup_of(tab), backup_only=True)
    assert other.own_decks == tab.own_decks
    for key in ("settings", "mixes", "table", "seen", *tab.app.store.names("game:")):
        assert other.app.store.get(key) == tab.app.store.get(key) is not None, key
    assert (other.shop.report.cards, other.shop.report.games) == (2, 2)


def test_restoring_overwrites_nothing_and_adds_nothing_twice():
    tab = lived_in()
    backup, (key,) = backup_of(tab), tab.own_decks
    tab.tap("open-deck", key).tap("ask-deck-name").type("deck-name", "Ours", key).tap("rename-deck")
    tab.tap("home").tap("sound").type("switch", "20", "target").type("mix", "Quick").tap("keep-mix")
    tab.tap("resume", tab.app.games.put_aside.id).until("board", 2).tap("leave").tap("decks")
    tab.app.store.set("game:broken", "something else")
    before, records = dict(tab.device.storage.items), dict(tab.vault.records)
    assert tab.bring(backup).shop.report.games == 2
    assert tab.bring(backup).shop.report.games == 0
    assert json.loads(before.pop("halfsaid:seen")) == tab.app.memory.recall(TIMES_SEEN)
    assert before.items() <= tab.device.storage.items.items()
    assert tab.vault.records == records


def test_a_backup_neither_holds_nor_sets_a_kiosk_or_its_pin():
    tab = DecksTab()
    tab.app.preferences.change(tab.app.preferences.settings._replace(pin="salt:hash"))
    text = unzipped(*backup_of(tab).values())[BACKUP]
    assert b"salt:hash" not in text
    forged = json.loads(text) | {"settings": {"kiosk": True, "pin": "x:y", "sound": False}}
    other = DecksTab().bring({"b.zip": zipped({BACKUP: json.dumps(forged)})})
    assert other.reopened().app.preferences.settings == ("", False, False, "", True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "save-newer"),
        ({"games": []}, "save-damaged"),
        ({"format": 1}, "not-a-backup"),
    ],
)
def test_a_backup_that_cannot_be_read_changes_nothing(change, cause):
    files = unzipped((FIXTURES / "backup-1.zip").read_bytes())
    files[BACKUP] = json.dumps(json.loads(files[BACKUP]) | change)
    tab = DecksTab().bring({"b.zip": zipped(files)}, backup_only=True)
    assert tab.left_out == {"b.zip": cause}
    assert (tab.device.storage.items, tab.vault.records) == ({}, {})


@pytest.mark.parametrize(
    ("name", "backup_only"), [("halfsaid-backup (1).json", False), ("mine.json", True)]
)
def test_a_backups_json_opens_under_another_name(name, backup_only):
    text = unzipped((FIXTURES / "backup-1.zip").read_bytes())[BACKUP]
    tab = DecksTab().bring({name: text}, backup_only=backup_only)
    assert (tab.shop.report.games, tab.left_out) == (1, {})


def own_cards_dealt(tab):
    return [card for card in tab.tap("home").tap("start").game.cards if card.startswith("own-")]


def test_decks_that_share_photos_deal_each_once():
    tab = DecksTab(4).bring(album(3)).tap("open-deck").bring(album(3, 1))
    tab.bring(DecksTab().bring(album(3, 2)).shared())
    assert [len(deck.cards) for deck in tab.own_decks.values()] == [3, 3, 3]
    assert len(own_cards_dealt(tab)) == 5


def test_cards_stored_without_an_origin_open_and_are_dealt_once():
    tab = DecksTab().bring(album(3)).tap("open-deck").bring(album(3, 1))
    for key, record in tab.vault.records.items():
        tab.vault.records[key] = record.replace(', "origin": ""', "")
    assert "origin" not in str(tab.vault.records)
    assert len(own_cards_dealt(DecksTab(4, vault=tab.vault))) == 4


def test_restore_takes_only_a_backup():
    tab = DecksTab().bring({"z.zip": zipped(album(1))}, backup_only=True)
    assert (tab.left_out, tab.own_decks) == ({"z.zip": "not-a-backup"}, {})


def test_a_restore_with_no_room_for_games_says_so():
    tab = DecksTab()
    tab.device.storage.refusal = "full"
    assert "storage is full" in tab.bring(backup_of(lived_in())).page.main


def test_version_1_files_still_open():
    tab = DecksTab().bring({"d.zip": (FIXTURES / "deck-1.zip").read_bytes()})
    assert (tab.deck.name, len(tab.deck.cards), tab.left_out) == ("Zoë’s zoo", 2, {})
    other = DecksTab().bring({"b.zip": (FIXTURES / "backup-1.zip").read_bytes()})
    assert other.own_decks == tab.own_decks
    (game,) = other.app.saved.ids()
    assert set(tab.deck.cards) < set(other.tap("home").tap("resume", game).game.cards)
