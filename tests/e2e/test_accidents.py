"""Accidents and bad input lose nothing and leak nothing."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.table import CHOOSABLE, PRIVATE, SMALL_AND_STILL, Table
from tests.hosts import serving
from tests.tour import LONG_CLUE, LONG_NAMES

REFUSE_WRITES = """Storage.prototype.setItem = () => {
  throw new DOMException("no room", "QuotaExceededError") }"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError") } })"""


@pytest.fixture
def table(new_context, site_url):
    table = Table(new_context(**SMALL_AND_STILL), site_url)
    yield table
    assert table.errors == []


def import_file(table, data, name="game.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    table.page.locator("[name=save]").set_input_files(file)


def test_reload_back_and_a_switch_of_app_on_every_screen(table):
    table.open(4, target=5)
    screens = ("first", "handover", "tell", "decoy", "spread", "vote", "gather", "reveal", "board")
    for screen in (*screens, "over"):
        table.until(screen)
        seat, cards, game = table.seat, table.cards(), table.save()["game"]
        for accident in (table.switch_app, table.page.go_back, table.reload):
            # Back has somewhere to go only once the page has been tapped.
            table.menu("Close")
            accident()
            if screen in PRIVATE:
                table.expect_screen("handover")
                assert (table.seat, table.cards()) == (seat, [])
                table.onward()
            assert (table.screen, table.cards(), table.save()["game"]) == (screen, cards, game)


def test_a_hidden_page_holds_no_secret(table):
    table.open(4).until("tell")
    hand = [card.partition("/")[2] for card in table.cards()]
    table.page.locator("[name=clue]").fill("half a tho")
    table.page.locator(CHOOSABLE).first.tap()
    expect(table.dialog).to_be_visible()
    assert table.switch_app() == ("handover", [])
    outside_config = table.page.evaluate(
        "[...document.body.children].filter(e => e.id != 'config').map(e => e.outerHTML).join()"
    )
    assert not any(secret in outside_config for secret in (*hand, "half a tho"))
    table.reload().onward()
    expect(table.page.locator("[name=clue]")).to_have_value("half a tho")


def test_a_double_tap_is_one_move_and_a_wrong_card_can_be_changed(new_context, site_url):
    table = Table(new_context(), site_url, hurry=False).open(3, decoys=1)
    table.until("decoy")
    wrong, right = table.cards()[:2]
    table.card(wrong).tap()
    table.card(right).tap()
    assert table.cards("[aria-pressed=true]") == [right]
    seat = table.seat
    # Both halves at once, wherever the next primary button may be.
    double_tap = (
        """() => { for (const _ of "12") document.querySelector("[data-primary]").click() }"""
    )
    table.page.evaluate(double_tap)
    table.settle()
    assert table.screen == "handover"
    assert table.save()["game"]["round"]["plays"][seat] == [right]
    table.onward().page.locator(CHOOSABLE).first.tap()
    table.page.evaluate(double_tap)
    table.settle()
    assert table.screen == "spread"


def test_a_stale_tab_catches_up_and_never_overwrites(table):
    table.open(4).until("decoy")
    told, deaf = (Table(table.page.context, table.url) for _ in range(2))
    deaf.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    told.open()
    deaf.open().onward().page.locator(CHOOSABLE).first.tap()
    table.until("gather")
    ahead = table.save()
    told.expect_screen("gather")
    deaf.page.wait_for_function(
        "(text) => Object.values(localStorage).some(v => v.includes(text))",
        arg=f'"revision":{ahead["revision"]},',
    )
    assert deaf.screen == "decoy"
    deaf.onward().expect_screen("gather")
    expect(deaf.notices).to_contain_text("another tab")
    assert table.save() == ahead


@pytest.mark.parametrize(
    ("script", "cause"),
    [(REFUSE_WRITES, "full"), (BLOCK_STORAGE, "blocks")],
    ids=["full", "blocked"],
)
def test_play_goes_on_without_storage(table, script, cause):
    table.page.add_init_script(script)
    table.open(4).until("board")
    expect(table.notices).to_contain_text(cause)
    assert len(json.loads(table.download("Export"))["game"]["tales"]) == 1


def test_damaged_and_newer_saves_are_kept_and_others_open(table):
    table.open(4).until("board")
    points, stored = table.points(), table.stored()
    good = stored[f"halfsaid:game:{stored['halfsaid:current']}"]
    bad = {"cut": good[:900], "newer": good.replace('"version":2', '"version":7')}
    table.page.evaluate(
        """(bad) => {
          for (const id in bad) localStorage["halfsaid:game:" + id] = bad[id];
          sessionStorage["halfsaid:current"] = "cut";
        }""",
        bad,
    )
    table.reload().expect_screen("setup")
    expect(table.notices).to_contain_text("cut short")
    assert table.download("Export").decode() == bad["cut"]
    table.press("Settings").press("Saved games")
    expect(table.main).to_contain_text("newer version")
    assert table.press("Carry on").points() == points
    assert {name: table.stored()[f"halfsaid:game:{name}"] for name in bad} == bad


def test_export_delete_and_import(table):
    table.open(4).until("board")
    points = table.points()
    table.menu("Save and leave").press("Settings").press("Saved games")
    exported = json.loads(table.download("Export"))
    table.press("Delete").press("Delete")
    expect(table.main).to_contain_text("No games yet")
    for data, cause in [
        (b" " * (2 * 1024 * 1024 + 1), "larger than 2 MB"),
        (b"GIF89a\xff\xfe", "not a Halfsaid game"),
        (b'["halfsaid-save",' + b"[" * 900_000, "not a Halfsaid game"),
    ]:
        import_file(table, data, f"<i>{len(data)}.json")
        expect(table.notices).to_contain_text(f"<i>{len(data)}.json")
        expect(table.notices).to_contain_text(cause)
    windows = "\ufeff" + json.dumps(exported, indent=2).replace("\n", "\r\n") + "\r\n"
    import_file(table, windows.encode())
    assert table.press("Carry on").points() == points


def test_names_and_clues_are_shown_as_typed(table):
    table.open(players=",".join(LONG_NAMES)).until("tell")
    clue = table.page.locator("[name=clue]")
    table.page.locator(CHOOSABLE).first.tap()
    clue.fill("y" * 2001)
    expect(table.dialog).to_contain_text("too long")
    expect(table.primary).to_be_disabled()
    clue.fill(LONG_CLUE)
    table.onward().until("reveal")
    shown = table.press("Skip to points").reload().page.locator("bdi").all_text_contents()
    assert {*LONG_NAMES, LONG_CLUE} <= set(shown)
    assert table.page.locator("bdi :not(bdi)").count() == 0


def test_bad_names_and_links_get_a_message_beside_the_field(table):
    table.open(players="Zoë,,ZOE\u0308 ,Dev", rules="<chess>", bots="many", lang="xx").onward()
    fields = table.page.locator("[name=player]")
    expect(fields.nth(1)).to_be_focused()
    expect(fields.nth(1)).to_have_accessible_description("Type a name here.")
    expect(fields.nth(2)).to_have_accessible_description(
        "Someone has this name already. Choose another."
    )
    expect(fields.nth(3)).to_have_value("Dev")
    for part in ("rules=<chess>", "bots=many", "lang=xx"):
        expect(table.page.get_by_text(part)).to_be_visible()
    fields.nth(1).press_sequentially("Bo")
    fields.nth(2).fill("Cy")
    expect(table.onward().main).to_contain_text("Bo")
    table.expect_screen("first")


def test_too_few_cards_are_refused_with_the_number_needed(table):
    table.open(10, hand=8).onward()
    expect(table.page.locator("#obstacle")).to_contain_text("Needed: 90. Chosen: 84.")
    table.expect_screen("setup")


def test_a_picture_that_fails_can_be_retried(new_context, site_dir):
    with serving(site_dir) as host:
        table = Table(new_context(), host.url).open(4)
        host.cut_short.append(".webp")
        table.until("tell")
        expect(table.notices).to_contain_text("A picture did not load")
        host.cut_short.clear()
        table.press("Try again")
        table.page.wait_for_function("() => [...document.images].every(i => i.naturalWidth)")
        expect(table.notices).to_be_empty()


def test_an_unexpected_exception_gets_a_message_and_a_retry(table):
    table.open(4).until("vote")
    save = table.save()
    table.page.evaluate(
        """() => { const { update } = halfsaidPage;
          halfsaidPage.update = () => { halfsaidPage.update = update; throw new Error("boom") } }"""
    )
    table.page.locator(CHOOSABLE).first.tap()
    expect(table.main).to_contain_text("Something went wrong")
    assert (table.cards(), table.save()) == ([], save)
    table.onward().expect_screen("handover")
    assert "reveal" in table.until("board")


def test_what_is_typed_and_tapped_before_python_is_up_is_kept(table):
    held = []
    table.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    table.page.goto(f"{table.url}?players=Ada,Bo,Gone")
    table.page.locator("[name=player]").last.clear()
    table.press("Remove player 3").press("Add a player").page.keyboard.type("Cleo")
    table.press("Add a player").page.keyboard.type("Dev")
    table.page.get_by_role("radio", name="Open table").tap()
    table.onward().onward()
    assert table.page.locator("html[data-ready]").count() == 0
    table.page.unroute("**/pyodide.asm.wasm")
    game = table.ready().save()["game"]
    assert [player["name"] for player in game["players"]] == ["Ada", "Bo", "Cleo", "Dev"]
    assert (table.screen, game["rules"]["preset"]) == ("first", "open")
    table.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    table.page.reload()
    expect(table.main).to_contain_text("Opening your game")


def test_a_kiosk_left_alone(table):
    table.page.clock.install()
    table.open(4, kiosk="").until("vote")
    assert not table.page.evaluate(
        "document.body.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )
    expect(table.page.locator("body")).to_have_css("user-select", "none")
    table.page.clock.fast_forward("02:05")
    table.expect_screen("handover")
    table.page.clock.fast_forward("08:00")
    expect(table.dialog).to_contain_text("Are you still playing?")
    table.page.clock.fast_forward("01:05")
    table.expect_screen("idle")
    table.onward().press("Choose a PIN")
    for label in ("PIN", "The same PIN again"):
        table.page.get_by_label(label, exact=True).fill("2468")
    table.press("Lock").open()
    assert table.page.locator("a[href], [data-open]").count() == 0
    expect(table.page.locator("[name=player]").first).to_have_value("")
    table.press("Settings").page.get_by_label("PIN").fill("2468")
    table.page.keyboard.press("Enter")
    expect(table.press("Saved games").main).to_contain_text("Ada")
