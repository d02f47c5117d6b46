"""The catalogues are whole and current, and no visible text goes round them."""

import io
import re
from html.parser import HTMLParser
from string import Formatter

import pytest
from babel.messages.mofile import write_mo

from halfsaid.screens import early, words
from halfsaid.screens.notices import crash
from halfsaid.site import messages
from halfsaid.site.sources import Sources
from halfsaid.table.frame import Frame
from tests.fakes import DREAMS, NAMES
from tests.tour import AWKWARD_NAMES, LONG_NAMES, stops

SOURCES = Sources.installed()
TRANSLATIONS = [language for language in words.LANGUAGES if language != "en"]
CLUE = "Keeping it safe for later"
PLURAL_FORMS = {"lt": 3, "lv": 3, "sk": 3, "sl": 4}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def template():
    return messages.template(SOURCES)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_catalogue_is_whole_and_current(language, template):
    catalogue = messages.read(SOURCES.package / "locale" / f"{language}.po")
    assert "model-translated" in catalogue.header_comment
    assert catalogue.num_plurals == PLURAL_FORMS.get(language, catalogue.num_plurals)
    assert {m.id for m in catalogue} == {m.id for m in template}
    for message in (m for m in catalogue if m.id):
        assert not message.fuzzy, message.id
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1)
        for text in forms(message.string):
            assert text.strip(), message.id
            assert placeholders(text) == placeholders(forms(message.id)[-1]), message.id


class Readable(HTMLParser):
    """Collects what a player reads or hears, but for what was typed or names its own language."""

    def __init__(self, html):
        super().__init__()
        self.texts, self._exempt = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.texts += [
            found.get(name) or "" for name in ("alt", "aria-label", "placeholder", "title")
        ]
        if tag not in ("img", "input"):
            typed = tag in ("bdi", "textarea") or found.get("class") == "whole-clue"
            self._exempt.append(typed or "lang" in found)

    def handle_endtag(self, tag):
        self._exempt.pop()

    def handle_data(self, data):
        if not any(self._exempt):
            self.texts.append(data)


def untranslated(html):
    text = " ".join(Readable(html).texts)
    # Typed or chosen elsewhere: names, a clue, a link's nonsense, the browser's date.
    given = [CLUE, "Quick one", "rules=chess", "bots=x", "15 January 2027"]
    # A deck brings its own translations.
    given += [card["description"] for card in DREAMS["cards"]]
    for known in (
        *given,
        *LONG_NAMES,
        *AWKWARD_NAMES,
        *NAMES,
        "Bibo",
        "Momo",
        "Zuzu",
        "English",
        "Second",
    ):
        text = text.replace(known, "")
    return re.findall(r"[A-Za-z]{2,}", re.sub(r"\S+\.png", "", text))


@pytest.fixture
def wordless():
    """A language in which every message is its placeholders and nothing else."""
    catalogue = messages.template(SOURCES)
    catalogue.fuzzy = False
    for message in (m for m in catalogue if m.id):
        bare = "·" + " ".join(f"{{{name}}}" for name in placeholders(forms(message.id)[-1]))
        message.string = (bare, bare) if message.pluralizable else bare
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    words.use("en", compiled.getvalue())
    yield
    words.use("en", None)


def heard(name, page):
    """What a screen reader is told, but for the clue."""
    main = stops()[name].view.main
    clue = isinstance(main, Frame) and main.table.round and main.table.round.clue
    return page.announcement.replace(clue.text, "") if clue else page.announcement


def test_no_visible_text_bypasses_gettext(wordless):
    pages = {name: stop.page for name, stop in stops().items()}
    found = {name: untranslated(p.main + p.dialog + p.notices) for name, p in pages.items()}
    found["announcements"] = [
        word
        for name, page in pages.items()
        if "long" not in name
        for word in untranslated(re.sub("beep|safe|shelter", "", heard(name, page)))
    ]
    found["early"] = untranslated(early.early_markup({"dreams": DREAMS}))
    found["boot"] = untranslated(" ".join(early.boot_messages().values()))
    found["crash"] = untranslated(str(crash("KeyError", can_export=True)))
    assert {name: words for name, words in found.items() if words} == {}


def test_that_check_sees_plain_english():
    assert untranslated('<p>Pass to <bdi>Xi</bdi><img alt="Fox"></p>') == ["Pass", "to", "Fox"]
