import json
from pathlib import Path
from random import Random

import pytest

from halfsaid.table.dispatch import act
from halfsaid.table.storage import saves
from halfsaid.table.storage.memory import TIMES_SEEN
from tests.tabs import FakeStorage, Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"


def source_of(table):
    return table.app.saved.source(table.session.save.id)


def imported(data, table=None):
    table = (table or Tab()).tap("games")
    table.app.games.take_in("game.json", len(data), data)
    return table.tap("storage-changed")


@pytest.mark.parametrize(
    ("name", "screen", "points"),
    json.loads((FIXTURES / "saves.json").read_text("utf-8")),
)
def test_a_save_of_each_format_opens_and_plays_to_the_end(name, screen, points):
    table = imported((FIXTURES / name).read_bytes())
    table.tap("resume", table.app.saved.everything()[0].id)
    assert (table.screen, [player.score for player in table.game.players]) == (screen, points)
    assert table.until("over").game.ending


def test_a_format_2_save_with_phones_opens_with_its_piles():
    table = imported((FIXTURES / "save-v2-phones.json").read_bytes())
    game = table.tap("resume", table.app.saved.ids()[0]).game
    assert (table.screen, [player.score for player in game.players]) == ("collect", [4, 5, 5, 3])
    assert {seat: len(pile) for seat, pile in game.piles.items()} == {0: 13, 1: 13, 2: 13}


def test_all_that_the_first_release_stored_opens():
    storage = FakeStorage()
    storage.items = json.loads((FIXTURES / "storage-1.json").read_text("utf-8"))
    table = Tab(storage=storage)
    assert (table.screen, len(table.game.tales)) == ("handover", 1)
    assert table.app.preferences.settings[:3] == ("fi", False, False)
    assert [(mix.name, mix.rules.target) for mix in table.app.house.mixes()] == [("Quick", 12)]
    form = table.tap("leave").form
    assert [player.name for player in form.players] == ["Ada", "Bo", "Bibo", "Momo"]
    assert (form.rules.preset, form.rules.target, form.unseen_first) == ("odyssey", 12, True)
    assert sum(table.app.memory.recall(TIMES_SEEN).values()) == 20
    assert sorted(len(save.game.tales) for save in table.app.saved.everything()) == [1, 4]


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: f"\n\u00a0 {text}\r\n\r\n\x1a".encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
    ],
)
def test_a_save_reads_the_same_however_an_editor_left_it(saved_as):
    table = Tab(players="Zoë,Бо,山田 🦊").until("gather")
    assert imported(saved_as(source_of(table))).app.saved.everything() == [table.session.save]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: b"", "save-empty"),
        (lambda text: b"\x89PNG\r\n\x1a\n\xff", "not-a-save"),
        (lambda text: b'{"name": "Dreams"}', "not-a-save"),
        (lambda text: b'["halfsaid-save"]', "not-a-save"),
        (lambda text: b'["halfsaid-save",' + b"[" * 500_000, "not-a-save"),
        (lambda text: text[:400].encode(), "save-broken"),
        (lambda text: text.encode("cp1252"), "save-encoding"),
        (lambda text: text.encode() + b" " * saves.LARGEST_SAVE, "save-too-large"),
        (lambda text: text.replace('"version":2', '"version":3').encode(), "save-newer"),
        (lambda text: text.replace('"score":0', '"score":"0"').encode(), "save-damaged"),
    ],
)
def test_what_is_no_save_is_refused_with_the_cause(change, cause):
    table = imported(change(source_of(Tab(players="Zoë,Bo,Cy").until("vote"))))
    assert table.app.messages.events["import-failed"].error.cause == cause
    assert table.app.saved.everything() == []


def leaves(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from leaves(child)


@pytest.mark.parametrize(
    ("link", "screen"),
    [
        ({"heads": 3}, "vote"),
        ({"heads": 4, "show_of_hands": "on"}, "tally"),
        ({"heads": 6, "rules": "party"}, "reveal"),
        ({"heads": 6, "rules": "teams"}, "decoy"),
    ],
)
def test_a_save_with_any_one_value_spoiled_is_refused_or_still_plays(link, screen):
    source, random, refused = source_of(Tab(**link).until(screen, 1)), Random(screen), 0
    for _ in range(250):
        data = json.loads(source)
        node, key = random.choice(
            [(n, k) for n, k in leaves(data) if n is not data["game"]["draw"]]
        )
        if random.random() < 0.25:
            del node[key]
        else:
            node[key] = random.choice([None, 0, 1, 2, 5, 99, -1, True, False, "", "x", [], {}])
        table = imported(json.dumps(data).encode())
        if (
            table.app.saved.everything()
            and table.tap("resume", table.app.saved.everything()[0].id).session
        ):
            rounds = len(table.game.tales)
            assert table.page.main
            assert table.until("board", rounds + 1).page.main
        else:
            refused += 1
    assert 125 < refused < 250


def test_an_import_never_replaces_a_game():
    table = Tab(4).until("spread")
    early = source_of(table).encode()
    late = table.until("board").game
    imported(early, table.tap("leave"))
    imported(early, table.tap("home"))
    assert len(table.app.saved.everything()) == 2
    assert late in [save.game for save in table.app.saved.everything()]


def test_a_new_game_keeps_the_unfinished_one():
    table = Tab(4).until("board")
    first = table.session.save
    assert table.tap("leave").app.games.put_aside.id == first.id
    table.tap("start").tap("leave").tap("games").tap("resume", first.id)
    assert (table.screen, table.game) == ("board", first.game)


def test_a_game_whose_deck_is_missing_names_it_and_is_kept():
    source = source_of(Tab(4).until("board")).replace("dreams", "gone").replace("Dreams", "Holiday")
    table = imported(source.encode())
    table.tap("resume", table.app.saved.everything()[0].id)
    assert "deck “Holiday”" in table.page.notices
    assert len(table.app.saved.ids()) == 1


def test_a_stale_tab_catches_up_instead_of_overwriting():
    table = Tab(4).until("decoy")
    stale = table.reloaded().tap("lift").choose()
    ahead = table.until("gather").game
    assert stale.tap("confirm").game == ahead == table.reloaded().game


def test_a_full_store_is_written_again_when_there_is_room():
    table = Tab(4).until("tell")
    table.device.storage.refusal = "full"
    assert "storage is full" in table.until("spread").page.notices
    table.device.storage.refusal = None
    assert table.until("gather").page.notices == ""
    assert table.reloaded().game == table.game


def test_a_typed_clue_outlives_a_hidden_page():
    table = Tab(4).until("tell").type("clue", "half a tho").tap("cover")
    assert "half a tho" not in "".join(table.page[:4])
    assert "half a tho" in table.reloaded().tap("lift").page.main


def test_a_game_begun_on_a_full_device_is_reopened_once_there_is_room():
    table = Tab(4)
    table.device.storage.refusal = "full"
    table.until("tell").device.storage.refusal = None
    assert table.step().reloaded().game == table.game


def test_leaving_a_game_that_could_not_be_saved_still_offers_its_export():
    table = Tab(4)
    table.device.storage.refusal = "blocked"
    game_id = table.until("board").session.save.id
    assert f'data-action="export" data-value="{game_id}"' in table.tap("leave").page.notices


def test_catching_up_does_not_swallow_a_timer():
    table = Tab(4).until("tell").choose()
    act(table.app, "confirm")
    table.reloaded().tap("lift").tap("cover")
    act(table.app, *table.device.due[-1][1:])
    assert not table.app.pages.guard
