import re
from typing import get_args

import pytest

from halfsaid.engine.modes import MODES
from halfsaid.engine.state import HARES
from halfsaid.screens.curtain import EMBLEMS
from halfsaid.screens.modes import voice_of
from halfsaid.screens.notices import NOTICES
from halfsaid.screens.pieces import HARE_NAMES
from halfsaid.screens.track import PATH, stone_for, stones_for
from halfsaid.site.sources import Sources
from halfsaid.table.controls import SHARE_POSTCARD, Dialog
from halfsaid.table.features.notices import NoticeKind
from halfsaid.table.place import Screen
from tests.decks.fakes import DecksTab
from tests.tabs import Tab
from tests.tour import stops


@pytest.fixture(scope="module")
def pages():
    return {name: stop.page for name, stop in stops().items()}


def kinds_of(dialog):
    own = {dialog.kind} if hasattr(dialog, "kind") else set()
    return own.union(*map(kinds_of, dialog.__subclasses__()))


def test_the_tour_has_every_screen_and_dialog():
    views = [stop.view for stop in stops().values()]
    assert {view.place.screen for view in views} == set(get_args(Screen))
    assert {view.dialog.kind for view in views if view.dialog} == kinds_of(Dialog)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_mode_has_a_twin_with_words_for_its_presets_and_reasons(mode):
    voice = voice_of(mode)
    assert voice.mode is type(mode)
    assert voice.presets.keys() == {preset.rules.preset for preset in mode.presets}
    assert voice.reasons.keys() == set(mode.reasons)


def test_every_notice_has_words():
    assert NOTICES.keys() == set(get_args(NoticeKind))


def test_hares_differ_by_emblem_and_name():
    sprite = (Sources.installed().static / "img/sprite.svg").read_text("utf-8")
    drawn = dict(re.findall(r'id="hare-(\w+)"[^>]*><use href="#pawn.*?href="#(\w+)"', sprite))
    assert drawn == EMBLEMS
    assert len({*drawn.values()}) == len({*HARE_NAMES.values()}) == len(HARES) == 12


def test_every_control_has_an_action(pages):
    drawn = "".join(page.main + page.dialog + page.notices for page in pages.values())
    app = DecksTab().app
    # These are added when they are first asked for.
    assert app.phones.table and app.phones.pocket
    assert set(re.findall(r'data-(?:action|submit)="([\w-]+)"', drawn)) <= {
        *app.actions,
        SHARE_POSTCARD.action,
    }
    assert (
        set(re.findall(r'data-action="dialog" data-value="([\w-]+)', drawn)) <= app.openable.keys()
    )
    fields = re.findall(
        r'<(?:input|select|textarea)(?![^>]*type="file")[^>]* name="([^"]+)"', drawn
    )
    assert set(fields) <= app.inputs.keys()


def test_each_screen_keeps_the_page_contract(pages):
    for name, page in pages.items():
        html = page.main + page.dialog
        cards = re.findall(r'data-card="([^"]+)"', html)
        assert len(cards) == len(set(cards)), name
        assert html.count("data-primary") == ('class="shelf"' not in html and name != "opening"), (
            name
        )
        assert " style=" not in html, name


@pytest.mark.parametrize(
    ("link", "sides"),
    [({"heads": 3}, 3), ({"heads": 8, "rules": "teams"}, 4), ({"heads": 7, "rules": "party"}, 7)],
)
def test_the_reveal_accounts_for_every_point_and_every_side(link, sides):
    table = Tab(**link)
    for number in range(1, 6):
        main, game = table.until("reveal", number).tap("beat", 99).page.main, table.game
        totals = re.findall(r'data-score-of="(\d+)" data-points="(\d+)"', main)
        assert sorted(totals) == [(str(s), str(game.players[s].score)) for s in range(sides)]
        shown = sum(map(int, re.findall(r"<li><b>\+(\d)</b>", main)))
        assert shown == sum(award.points for award in game.tales[-1].awards)


def test_someone_sitting_out_still_has_a_total_on_the_reveal():
    table = Tab(5).until("board").tap("withdraw", "2:rest").tap("close").until("reveal")
    assert table.page.main.count("data-score-of") == 5


@pytest.mark.parametrize(
    ("score", "target", "stone"),
    [(0, 30, 0), (34, 30, 30), (12, 10, 10), (30, None, 30), (31, None, 1), (95, 100, 19)],
)
def test_where_a_score_stands_on_the_track(score, target, stone):
    assert stone_for(score, target) == stone


def test_the_track_ends_at_every_target():
    for target in range(5, 301):
        stones = stones_for(target)
        assert (stones[0].number, stones[0].place) == (0, PATH[0])
        assert (stones[-1].number, stones[-1].place) == (target, PATH[-1])
        assert stone_for(target - 1, target) < stone_for(target, target) == len(stones) - 1 <= 30


@pytest.mark.parametrize(
    ("clues", "words"), [("sung", "singing"), ("mimed", "pantomime"), ("one-word", "one-word")]
)
def test_a_special_round_announces_itself(clues, words):
    table = Tab(4, clues=clues)
    for screen in ("handover", "tell", "board"):
        assert f"A {words} round!" in table.until(screen).page.main
