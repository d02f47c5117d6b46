"""Whole games in the real runtime."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.e2e.table import CHOOSABLE, SMALL_AND_STILL, Table
from tests.fakes import NAMES


def points_for(teller, owners, votes):
    """The basic table, worked out from what was tapped."""
    guesses = {voter: owners[card] for voter, card in votes.items()}
    finders = [voter for voter, guess in guesses.items() if guess == teller]
    points = dict.fromkeys(guesses, 2)
    if 0 < len(finders) < len(guesses):
        points = dict.fromkeys([teller, *finders], 3)
    for guess in guesses.values():
        if guess != teller:
            points[guess] = points.get(guess, 0) + 1
    return points


@pytest.mark.parametrize(
    ("heads", "preset", "size", "rounds"),
    [(3, "classic", (390, 844), None), (6, "original", (1180, 820), 8)],
)
def test_a_whole_game_by_tapping(new_context, site_url, heads, preset, size, rounds):
    viewport = {"width": size[0], "height": size[1]}
    context = new_context(artwork=heads == 3, viewport=viewport, reduced_motion="reduce")
    table = Table(context, site_url).open()
    page, random = table.page, Random(heads)
    for seat in range(heads):
        if seat >= 3:
            table.press("Add a player")
        page.get_by_role("textbox", name=f"Player {seat + 1}").fill(NAMES[seat])
    table.press("More…").dialog.locator(f"[data-value={preset}]").tap()
    table.onward().press("Bo")
    totals, tellers = dict.fromkeys(range(heads), 0), []
    while (screen := table.screen) != "over":
        if screen == "tell":
            owners, votes = {}, {}
            tellers.append(int(table.seat))
            page.locator("[name=clue]").fill(f"Clue {len(tellers)}")
        if screen in ("tell", "decoy", "vote"):
            seat, offered = int(table.seat), table.cards(CHOOSABLE)
            expect(table.primary).to_be_disabled()
            for card in random.sample(offered, 2 if (screen, heads) == ("decoy", 3) else 1):
                table.card(card).tap()
                if screen == "vote":
                    votes[seat] = card
                else:
                    owners[card] = seat
            if screen == "vote":
                assert set(offered) == {card for card in owners if owners[card] != seat}
        elif screen in ("spread", "reveal"):
            assert sorted(table.cards()) == sorted(owners)
            expect(table.main).to_contain_text(f"Clue {len(tellers)}")
        else:
            assert table.cards() == []
        if screen == "reveal":
            for seat, points in points_for(tellers[-1], owners, votes).items():
                totals[seat] += points
        if screen in ("reveal", "board"):
            assert table.points() == totals
        table.onward()

    assert tellers == [(1 + n) % heads for n in range(rounds or len(tellers))]
    assert table.points() == totals
    needed = 30 if preset == "classic" else max(totals.values())
    assert table.winners() == [seat for seat in totals if totals[seat] >= needed] != []
    table.press("Look back")
    expect(table.dialog.locator("li q")).to_have_text(
        [f"Clue {n + 1}" for n in range(len(tellers))]
    )
    table.press("Close").onward().expect_screen("first")
    assert table.errors == []


@pytest.mark.parametrize(
    ("preset", "heads", "own_screen", "rounds"),
    [
        ("classic", 6, "decoy", None),
        ("original", 3, "decoy", 13),
        ("odyssey", 12, "decoy", None),
        ("party", 12, "trap", 12),
        ("teams", 12, "nominate", 12),
    ],
)
def test_each_preset_to_its_end(new_context, site_url, preset, heads, own_screen, rounds):
    table = Table(new_context(**SMALL_AND_STILL), site_url).open(heads, rules=preset)
    assert own_screen in table.until("over")
    points, played = table.points(), len(table.save()["game"]["tales"])
    assert len(points) == (6 if preset == "teams" else heads)
    assert played == rounds if rounds else max(points.values()) >= 30
    assert max(points, key=points.get) in table.winners()


def test_a_show_of_hands_counts_down_and_takes_one_tap_a_voter(new_context, site_url):
    table = Table(new_context(), site_url).open(4)
    table.press("More…").page.get_by_label("Vote by show of hands").tap()
    table.press("Done")
    table.until("spread")
    told = next(iter(table.save()["game"]["round"]["plays"].values()))[0]
    table.onward().expect_screen("countdown")
    table.expect_screen("tally")
    for _ in range(3):
        assert table.cards("[aria-disabled]") == []
        table.card(told).tap()
    table.onward().expect_screen("reveal")
    assert sorted(table.points().values()) == [0, 2, 2, 2]


def test_the_score_keeper_scores_and_corrects_a_round(new_context, site_url):
    table = Table(new_context(), site_url).open(4)
    table.press("More…").page.get_by_label("Only keep score").tap()
    table.press("Done")
    table.onward().press("Ada")
    for number in "1213142":
        table.press(number)
    assert table.onward().points() == {0: 3, 1: 4, 2: 3, 3: 0}
    table.press("Skip to points").press("Correct").press("Dev voted 2").press("1")
    assert table.onward().points() == {0: 0, 1: 2, 2: 2, 3: 2}


def test_people_come_and_go_and_take_back(new_context, site_url):
    table = Table(new_context(), site_url).open(4)
    table.onward().press("Ada").until("decoy")
    hand = table.cards()
    table.card(hand[0]).tap()
    table.onward().press("Let Bo choose again").onward()
    assert (table.cards(), table.cards("[aria-pressed=true]")) == (hand, [])
    table.menu("Players", "Change: Cleo", "Sit out for now", "Go on without them", "Close")
    table.until("spread")
    assert len(table.cards()) == 3
    table.until("board")
    table.menu("Players", "Come back", "Someone joins")
    table.page.get_by_label("Name").fill("Zed")
    table.press("Join").press("Close").until("spread")
    assert len(table.cards()) == 5
    table.menu("Finish now", "Finish now")
    assert len(table.points()) == 5


def test_computers_are_fetched_only_when_they_play_and_need_no_curtain(new_context, site_url):
    table = Table(new_context(**SMALL_AND_STILL), site_url)
    fetched = []
    table.page.on("request", lambda request: fetched.append(request.url))
    table.open(1, bots=3, target=10)
    assert not any("words" in url or "computers" in url or "decks" in url for url in fetched)
    assert "handover" not in table.until("vote")
    before = table.save()["game"]
    assert table.reload().save()["game"] == before
    table.until("reveal")
    expect(table.press("Skip to points").page.locator(".hunch").first).to_be_attached()
    assert "handover" not in table.until("over")
    assert table.errors == []


def test_the_gallery_shows_the_deck_and_enlarges_a_card(new_context, site_url):
    table = Table(new_context(viewport={"width": 390, "height": 844}), site_url)
    pictures = []
    table.page.on("request", lambda r: re.search("/cards/.*webp", r.url) and pictures.append(r.url))
    table.open(4).press("Settings").press("Gallery")
    assert len(table.cards()) == 84
    table.press("Back").until("tell")
    assert table.page.evaluate("[...document.images].every(i => i.complete && i.naturalWidth)")
    assert pictures
    assert [url for url in pictures if "/small/" not in url] == []
    table.card(table.cards()[0]).tap()
    expect(table.page.locator(".stage .picture img").first).to_have_js_property("naturalWidth", 800)


def test_the_screen_is_kept_awake_during_a_game_and_chimes_can_be_muted(new_context, site_url):
    table = Table(new_context(), site_url)
    table.page.add_init_script(
        """window.locks = []; window.notes = 0;
        navigator.wakeLock.request = async () => {
          const lock = { released: false, release: async () => { lock.released = true } };
          return locks[locks.push(lock) - 1];
        };
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when) };"""
    )

    def held(wanted):
        table.page.wait_for_function(f"() => locks.map(l => !l.released).join() === '{wanted}'")

    table.open(4).onward().onward()
    held("true")
    table.page.wait_for_function("() => notes > 0")
    table.page.evaluate("locks[0].released = true")
    table.switch_app()
    held("false,true")
    table.menu("Sound is on", "Save and leave")
    held("false,false")
    table.reload().press("Carry on", exact=False).until("board")
    assert table.page.evaluate("notes") == 0
