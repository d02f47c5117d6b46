"""WCAG 2.2 AA: axe-core on every screen and dialog, and what axe cannot see."""

import pytest
from playwright.sync_api import expect

from halfsaid.screens.notices import crash
from halfsaid.site import npm
from tests.e2e.stills import open_stage, show
from tests.e2e.table import PRIVATE, Table
from tests.fakes import DREAMS
from tests.tour import stops

AXE = npm.Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
# Every default rule, and the one for WCAG 2.2 that axe leaves off unless asked.
VIOLATIONS = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations.map((v) => `${v.id}: ${v.nodes[0].html.slice(0, 120)}`);
}"""
FOCUS = """(wanted) => {
  const element = document.activeElement;
  const ringed = [element, element.closest("label")].some(
    (e) => e && getComputedStyle(e).outlineStyle != "none");
  return ringed ? element.matches(wanted) : null;
}"""


@pytest.mark.parametrize(("width", "height"), [(1180, 820), (390, 844)])
def test_axe_finds_nothing(new_context, site_url, width, height):
    context = new_context(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page, found = open_stage(context, site_url), {}
    page.evaluate(npm.unpack(AXE)["axe.min.js"].decode() + "; 0")
    pages = {name: stop.page for name, stop in stops().items()}
    pages["crash"] = pages["setup"]._replace(main=str(crash("KeyError", can_export=True)))
    for name, drawn in pages.items():
        show(page, drawn)
        found.update({fault: name for fault in page.evaluate(VIOLATIONS) if fault not in found})
    assert found == {}
    show(page, drawn._replace(main="<main><button></button></main>"))
    assert any(fault.startswith("button-name") for fault in page.evaluate(VIOLATIONS))


def tab_to(page, selector):
    """Every stop on the way must show a focus ring."""
    for _ in range(40):
        page.keyboard.press("Tab")
        arrived = page.evaluate(FOCUS, selector)
        assert arrived is not None, page.evaluate("document.activeElement.outerHTML")
        if arrived:
            return
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_whole_game_by_keyboard_alone(new_context, site_url):
    table = Table(new_context(has_touch=False, reduced_motion="reduce"), site_url).open(target=6)
    page, keys = table.page, table.page.keyboard
    tab_to(page, "[name=player]")
    for name in ("Ada", "Bo", "Cleo"):
        keys.type(name)
        keys.press("Enter")
    keys.press("Enter")
    while table.screen != "over":
        table.settle()
        expect(page.locator("h1")).to_be_focused()
        if table.screen == "spread":
            tab_to(page, ".zoom")
            keys.press("Enter")
            expect(table.dialog.locator("h2")).to_be_focused()
            keys.press("Escape")
            expect(page.locator(".zoom").first).to_be_focused()
        while table.primary.is_disabled():
            tab_to(page, ".card[aria-pressed=false]:not([aria-disabled])")
            keys.press("Space")
        tab_to(page, "[data-primary]")
        keys.press("Enter")
    assert table.winners()


def test_a_screen_reader_hears_turns_votes_and_scores_but_no_secret(new_context, site_url):
    table = Table(new_context(), site_url).open(4)
    live, descriptions = table.page.locator("#live"), [c["description"] for c in DREAMS["cards"]]
    heard = {}
    for screen in ("handover", "tell", "decoy", "spread", "vote", "gather", "reveal", "board"):
        table.until(screen)
        heard[screen], tree = live.text_content(), table.main.aria_snapshot()
        tree = tree.replace("''", "'")  # YAML doubles an apostrophe inside quotes.
        assert not any(description in heard[screen] for description in descriptions)
        described = sum(description[:40] in tree for description in descriptions)
        assert described == len(table.cards())
        assert screen not in PRIVATE or heard[screen] == ""
    assert "headphones" in heard["handover"]
    assert "Votes for card" in heard["reveal"]
    assert all(f"{name}: " in heard["board"] for name in ("Ada", "Bo", "Cleo", "Dev"))


def test_with_reduced_motion_nothing_moves_and_otherwise_the_hares_hop(new_context, site_url):
    table = Table(new_context(reduced_motion="reduce"), site_url).open(4)
    moving = "document.getAnimations().length + document.querySelectorAll('animateMotion').length"
    for screen in ("tell", "reveal", "board"):
        table.until(screen)
        assert table.page.evaluate(moving) == 0
    table.page.emulate_media(reduced_motion="no-preference")
    table.until("reveal")
    assert table.page.evaluate(moving) > 0
    table.until("board")
    assert table.page.locator("animateMotion").count() > 0


def test_the_language_follows_the_browser_and_changes_without_disturbing_the_game(
    new_context, site_url
):
    table = Table(new_context(locale="lt-LT"), site_url)
    held, catalogues = [], []
    table.page.on("request", lambda r: r.url.endswith(".mo") and catalogues.append(r.url))
    table.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    table.page.goto(f"{site_url}?players=Ada,Bo,Cleo,Dev")
    html = table.page.locator("html")
    expect(html).to_have_attribute("lang", "lt")
    early = table.primary.text_content()
    table.page.unroute("**/pyodide.asm.wasm")
    assert table.ready().primary.text_content() == early != "Start"
    assert [url.rpartition("/")[2][:2] for url in catalogues] == ["lt"]

    table.until("tell")
    table.page.locator("[name=clue]").fill("pusė")
    table.page.locator("[data-card]").first.tap()
    chosen, alt = table.cards("[aria-pressed=true]"), table.page.locator("img").first
    lithuanian = alt.get_attribute("alt")
    table.page.locator("#menu").tap()
    table.press("Lietuvių").press("Deutsch")
    expect(html).to_have_attribute("lang", "de")
    expect(alt).not_to_have_attribute("alt", lithuanian)
    expect(table.page.locator("[name=clue]")).to_have_value("pusė")
    assert table.cards("[aria-pressed=true]") == chosen
    expect(table.reload().page.locator("html")).to_have_attribute("lang", "de")
