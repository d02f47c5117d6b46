"""Every screen and dialog, in the real styles: nothing clipped, tiny, or out of reach."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from halfsaid.screens import words
from tests.e2e.conftest import DROP_ARTWORK
from tests.e2e.stills import on_each, open_stage
from tests.tour import stops

FAULTS = (Path(__file__).parent / "layout.js").read_text("utf-8")
PHONE, SHORT_PHONE, SIDEWAYS = (390, 844), (390, 664), (844, 390)
TABLET, UPRIGHT, WALL = (1180, 820), (820, 1180), (1920, 1080)
HANDS_AND_SPREADS = ("tell", "decoy", "spread", "vote", "trap", "hand")
MEASURES = """() => {
  const top = document.querySelector("dialog[open]") ?? document.documentElement;
  const box = (selector) => top.querySelector(selector)?.getBoundingClientRect();
  const clue = top.querySelector("#clue");
  return {
    screen: document.querySelector("main").dataset.screen,
    scrolls: top.scrollHeight > top.clientHeight,
    card: box(".cards .card")?.width,
    picture: box(".stage img")?.width,
    button_bottom: box("[data-primary]")?.bottom,
    clue_hidden: clue?.value ? clue.scrollHeight - clue.clientHeight : null,
  };
}"""


@pytest.fixture
def stage(new_context, site_url):
    def at(size):
        viewport = {"width": size[0], "height": size[1]}
        context = new_context(viewport=viewport, reduced_motion="reduce")
        return open_stage(context, site_url)

    return at


@pytest.fixture
def speak(site_dir):
    index = (site_dir / "index.html").read_text("utf-8")
    urls = json.loads(re.search(r'id="config">(.*?)</script>', index)[1])["languages"]

    def use(language):
        compiled = (
            None if language == "en" else (site_dir / urls[language]["catalogue"]).read_bytes()
        )
        words.use(language, compiled)

    yield use
    use("en")


@cache
def drawn(language):
    """Each page of the tour, and how many play on it. The language must be in use."""
    assert words.language() == language
    return {name: (stop.page, stop.heads) for name, stop in stops().items()}


def over_the_tour(page, script, language="en", only=lambda _shown: True):
    pages = {name: shown for name, (shown, _heads) in drawn(language).items() if only(shown)}
    return dict(zip(pages, on_each(page, pages.values(), script, language), strict=True))


def faults_on(page, language="en"):
    found = over_the_tour(page, FAULTS, language)
    return {fault: name for name, faults in found.items() for fault in faults}


@pytest.fixture(scope="module")
def measured(browser, site_url):
    """The home screens and the games at a size, measured once for all the tests that ask."""

    def wanted(shown):
        return 'class="sheet' not in shown.dialog and 'class="shelf' not in shown.main

    @cache
    def at(size):
        viewport = {"width": size[0], "height": size[1]}
        with browser.new_context(viewport=viewport, reduced_motion="reduce") as context:
            context.add_init_script(DROP_ARTWORK)
            return over_the_tour(open_stage(context, site_url), MEASURES, only=wanted)

    return at


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_no_label_is_clipped_on_a_phone(stage, speak, language):
    speak(language)
    assert faults_on(stage(PHONE), language) == {}


@pytest.mark.parametrize("size", [TABLET, UPRIGHT, (320, 568), SIDEWAYS, (1440, 760)])
def test_other_sizes(stage, size):
    assert faults_on(stage(size)) == {}


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_text_at_200_percent(stage, size):
    page = stage(size)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    allowed = ("Broken word", "Shortened name")
    assert [fault for fault in faults_on(page) if not fault.startswith(allowed)] == []


@pytest.mark.parametrize("size", [TABLET, UPRIGHT])
def test_on_a_tablet_every_hand_and_spread_fits_at_a_size_to_judge(measured, size):
    shown = {
        name: found
        for name, found in measured(size).items()
        if found["screen"] in HANDS_AND_SPREADS
    }
    assert shown["twelve-spread"]["card"]
    assert [name for name, found in shown.items() if found["scrolls"]] == []
    assert {n: found["card"] for n, found in shown.items() if (found["card"] or 160) < 160} == {}


@pytest.mark.parametrize(
    ("size", "name", "part", "least"),
    [
        (PHONE, "phone-tell", "card", 140),
        (PHONE, "phone-decoy", "card", 160),
        (PHONE, "phone-vote", "card", 160),
        (PHONE, "phone-decoy-viewer", "picture", 390),
        (SIDEWAYS, "four-spread", "card", 150),
        (WALL, "twelve-spread", "card", 260),
        (WALL, "open-spread", "card", 340),
    ],
)
def test_the_pictures_fill_the_screen(measured, size, name, part, least):
    assert measured(size)[name][part] >= least


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE, SIDEWAYS, WALL])
def test_with_up_to_six_players_no_screen_of_a_round_scrolls(measured, size):
    rounds = {
        name: found
        for name, found in measured(size).items()
        if 0 < drawn("en")[name][1] <= 6 and found["screen"] != "over"
    }
    assert {"phone-board", "phone-reveal", "phone-boxed-tally", "open-countdown"} <= rounds.keys()
    assert [n for n, found in rounds.items() if found["scrolls"] and not n.startswith("long")] == []


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE, SIDEWAYS, TABLET, UPRIGHT])
def test_start_is_always_in_view(measured, size):
    starts = {n: m["button_bottom"] for n, m in measured(size).items() if m["screen"] == "setup"}
    assert starts["setup-twelve"]
    assert [name for name, bottom in starts.items() if bottom and bottom > size[1]] == []


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE, SIDEWAYS, TABLET, UPRIGHT])
def test_the_storyteller_can_read_the_whole_clue(measured, size):
    assert measured(size)["whole-clue-tell"]["clue_hidden"] == 0


def test_the_layout_check_can_fail(stage):
    page, wide = stage(PHONE), "w" * 90
    field = f'<p><input placeholder="{wide}"></p>'
    markup = f"<main><p><button>x</button></p>{field}<p>{wide}</p></main>"
    page.evaluate("(markup) => { app.innerHTML = markup }", markup)
    kinds = [fault.partition(":")[0] for fault in page.evaluate(FAULTS)]
    assert kinds == ["Too small", "Too small", "Clipped hint", "Broken word"]


@pytest.mark.parametrize(
    ("name", "style", "kind"),
    [
        ("Žygimantas", "word-break: break-all", "Broken word"),
        ("عبدالرحمن", "overflow: hidden; white-space: nowrap", "Cut name"),
        ("Christopher", "white-space: nowrap", "No room for name"),
    ],
)
def test_the_check_of_names_can_fail(stage, name, style, kind):
    page = stage(PHONE)
    page.evaluate(
        """([name, style]) => {
          app.innerHTML = `<main><p><bdi translate="no">${name}</bdi></p></main>`;
          app.querySelector("p").style.cssText = `width: 30px; ${style}`;
        }""",
        [name, style],
    )
    assert kind in [fault.partition(":")[0] for fault in page.evaluate(FAULTS)]


def test_the_fonts_cover_every_letter_of_every_language(stage):
    locale = Path(words.__file__).parents[1] / "locale"
    text = "".join(path.read_text("utf-8") for path in locale.glob("*.po"))
    letters = {c for c in text + "".join(words.LANGUAGES.values()) if c.isalpha()}
    # As one word, since the browser picks a font for a run of letters.
    sample = "o".join(sorted(letters | {c.upper() for c in letters}))
    assert {"ų", "ķ", "ľ", "ğ"} <= letters
    page = stage(TABLET)
    page.evaluate(
        """async (text) => {
          app.innerHTML = `<p>${text}</p><h1>${text}</h1><blockquote>${text}</blockquote>`;
          app.offsetWidth;
          await document.fonts.ready;
        }""",
        sample,
    )
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    for node in tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "#app > *"})[
        "nodeIds"
    ]:
        fonts = tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        assert {font["isCustomFont"] for font in fonts} == {True}
        # A letter pieced together from two glyphs has its accent in the wrong place.
        assert sum(font["glyphCount"] for font in fonts) == len(sample)
