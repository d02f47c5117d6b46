"""The beats of a reveal, and the album."""

import re
from html import unescape

import pytest

from halfsaid.engine import moves, table_view
from halfsaid.table.honours import honours
from tests.table.test_kiosk import with_pin
from tests.table.test_saves import FIXTURES, imported
from tests.tabs import Tab

TABLES = {
    "classic": {"heads": 5},
    "three": {"heads": 3},
    "odyssey": {"heads": 8, "rules": "odyssey"},
    "party": {"heads": 7, "rules": "party"},
    "teams": {"heads": 8, "rules": "teams"},
    "boxed": {"heads": 4, "keep_score": "on"},
    "open": {"rules": "open"},
    "duet": {"heads": 2},
}


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def kind(table):
    return re.search(r'data-beat="([\w-]+)"', table.page.main)[1]


def beats(table):
    """Each beat's kind and page, by tapping the gold button."""
    seen = [(kind(table), table.page)]
    while kind(table) != "points":
        onward = re.search(
            r'id="onward"[^>]*data-action="beat" data-value="(\d+)"', table.page.main
        )
        seen.append((kind(table.tap("beat", onward[1])), table.page))
    return seen


def revealed(heads, votes, **link):
    """Seat 0 tells. `votes` gives each voter the seat whose last card they pick."""
    table = Tab(heads, **link).tap("start").tap("first", 0).until("spread")
    for voter, owner in votes.items():
        table.session.play(moves.Vote(voter, table.game.round.plays[owner][-1:]))
    return table.until("reveal")


def test_decoys_turn_over_fewest_votes_first_and_the_last_two_wait_together():
    table = revealed(6, {1: 0, 2: 1, 3: 1, 4: 2, 5: 1})
    shown = [(beat, words(re.search("<h1.*</h1>", page.main)[0])) for beat, page in beats(table)]
    assert shown == [
        ("votes", "The votes are in!"),
        ("card", "Cleo’s card!"),
        ("last-two", "Two cards left. Which is Ada’s?"),
        ("card", "Bo’s card!"),
        ("truth", "Ada’s card!"),
        ("points", "Only Bo found it!"),
    ]


def test_the_first_beats_look_the_same_whoever_played_what():
    table = revealed(6, {1: 2, 2: 1, 3: 1, 4: 0, 5: 0})
    tale, session, before = table.game.tales[0], table.session, beats(table)
    traded = tale._replace(plays={**tale.plays, 0: tale.plays[1], 1: tale.plays[0]})
    session.save = session.save._replace(game=table.game.with_round_changed(traded))
    after = beats(table.tap("beat", 0))
    assert [beat for beat, _page in after[:3]] == ["votes", "card", "last-two"]
    assert (after[:3], after[3] == before[3]) == (before[:3], False)


@pytest.mark.parametrize("name", TABLES)
def test_every_beat_keeps_the_contract_is_heard_and_outlives_a_reload(name):
    table = Tab(**TABLES[name]).until("reveal")
    totals = sorted((s, table.game.players[s].score) for s in table_view(table.game).sides)
    shown = beats(table)
    assert [beat for beat, _page in shown][-2:] == ["truth", "points"]
    assert len({page.announcement for _beat, page in shown}) == len(shown)
    for index, (_beat, page) in enumerate(shown):
        points = re.findall(r'data-score-of="(\d+)" data-points="(\d+)"', page.main)
        assert sorted((int(seat), int(score)) for seat, score in points) == totals
        assert len(re.findall(r'<button[^>]*data-action="hop"[^>]* data-primary', page.main)) == 1
        assert table.tap("beat", index).reloaded().page == page


def test_a_table_can_turn_the_beats_off():
    table = Tab(4).until("reveal").tap("beats")
    assert kind(table) == kind(table.reloaded().until("reveal", 2)) == "points"


def test_with_two_decoys_the_bonus_stands_by_the_one_that_earned_it():
    table = revealed(3, {1: 0, 2: 1})
    (page,) = (page for beat, page in beats(table) if beat == "card")
    assert re.findall(r'data-card="([^"]+)"', page.main) == [table.game.tales[0].plays[1][-1]]
    assert "+1" in words(page.main)


def test_teams_are_told_which_partner_voted_and_for_whose_card():
    table = revealed(6, {4: 1, 5: 0}, rules="teams").tap("beat", 99)
    assert "Emi voted for their partner’s card" in words(table.page.main)
    assert "Finn found the card" in words(table.page.main)


def test_party_speaks_of_no_trap_that_was_never_set():
    table = Tab(7, rules="party").until("spread")
    table.tap("withdraw", f"{table.game.round.teller}:rest").tap("walk-off", "on").tap("close")
    assert "trap" not in words(table.page.main) + words(table.until("vote").page.main)
    said = " ".join(words(page.main) for _beat, page in beats(table.until("reveal")))
    assert re.findall(r"[^.!]*\btrap\b", said.replace("No trap was set", "")) == []


def test_looking_back_credits_a_clue_to_whoever_gave_it_and_shows_the_whole_spread():
    table = Tab(4).tap("start").tap("first", 0).until("board")
    dialog = table.tap("seat-computer", 0).reloaded().tap("dialog", "tales").page.dialog
    assert "Round 1: Ada tells" in words(dialog)
    assert all(card in dialog for card in table.game.tales[0].spread)


def test_a_spoken_clue_is_typed_in_after_its_reveal():
    table = Tab(4, rules="open").until("over").tap("dialog", "tales").tap("caption", 2)
    table.type("dialog", "<homesick>", "text").tap("keep-caption")
    assert (table.dialog, "&lt;homesick&gt;" in table.page.dialog) == ("tales", True)
    assert table.reloaded().game.tales[1].clue == ("<homesick>", "said")


@pytest.mark.parametrize("name", TABLES)
def test_everyone_gets_an_award_that_the_rounds_bear_out(name):
    game = Tab(**TABLES[name]).until("over").game
    given = honours(table_view(game))
    assert sorted(given) == list(range(len(game.players)))
    for seat, (feat, times) in given.items():
        mine = [[a for a in tale.awards if a.seat == seat] for tale in game.tales]
        voted = [tale for tale in game.tales if seat in tale.votes]
        told = [t.voters_for(t.told_card) for t in game.tales if t.teller == seat]
        counts = {
            "found": sum(tale.told_card in tale.votes[seat] for tale in voted),
            "lone-finder": sum(tale.voters_for(tale.told_card) == (seat,) for tale in voted),
            "big-round": max(sum(award.points for award in awards) for awards in mine),
            "riddle": told.count(()),
            "told-well": sum(a.reason == "told" for awards in mine for a in awards),
        }
        assert times > 0
        assert counts.get(feat, times) == times, (seat, feat)
    assert len({feat for feat, _times in given.values()}) > len(given) / 3


def said_about(table, card):
    return words(table.tap("gallery").tap("dialog", f"zoom:{card}").page.dialog)


def test_the_gallery_quotes_the_releases_saves_until_they_are_deleted():
    table = imported((FIXTURES / "save-v1-classic.json").read_bytes())
    (save,) = table.app.saved.everything()
    table.device.storage.items[f"halfsaid:game:{save.id}"] = (
        FIXTURES / "save-v1-classic.json"
    ).read_text("utf-8")
    tale = next(tale for tale in save.game.tales if tale.clue.text)
    quote = f"{tale.clue.text} {save.game.players[tale.teller].name}"
    assert quote in said_about(table.tap("home"), tale.told_card)
    table.tap("home").tap("games").tap("delete", save.id).tap("home")
    assert quote not in said_about(table, tale.told_card)


def test_what_was_said_is_shown_neither_in_a_round_nor_to_a_kiosks_visitors():
    table = Tab(4).until("board", clue="Homesick")
    card = table.game.tales[0].told_card
    table.tap("leave").until("tell")
    assert "Homesick" not in table.tap("dialog", f"zoom:{card}").text
    assert "Homesick" in said_about(table.tap("leave"), card)
    assert "Homesick" not in said_about(with_pin(table.tap("home")), card)
