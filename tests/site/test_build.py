import gettext
import io
import json
import re

import pytest

from halfsaid.site import archives, npm
from halfsaid.site.build import assemble
from halfsaid.site.decks import add_decks, summarise
from halfsaid.site.errors import SiteError
from halfsaid.site.files import SiteFiles, digest
from halfsaid.site.runtime import PYSCRIPT_FILES
from halfsaid.site.sources import Sources
from halfsaid.site.styles import minified
from tests.site.decks import add_spare_deck
from tests.site.reading import config_of, names_in


@pytest.fixture(scope="module")
def site(site_dir):
    # Asks for site_dir so that only one worker fills an empty cache.
    return assemble(Sources.installed())


@pytest.fixture
def sources(site_dir, copy_sources):
    return copy_sources()


def first_deck(sources):
    return sources.root / "cards" / "dreams" / "deck.json"


def test_the_same_sources_give_the_same_site(site, sources):
    assert assemble(sources) == site


def test_everything_that_the_page_and_styles_name_is_in_the_site(site):
    page = site["index.html"].decode()
    assets = set(re.findall(r"assets/[\w./-]+\.\w+", page))
    styles = next(site[path].decode() for path in assets if path.endswith(".css"))
    from_styles = {f"assets/{url}" for url in re.findall(r"url\(([\w.-]+)\)", styles)}
    assert any(path.endswith(".woff2") for path in from_styles)
    assert any(path.endswith(".webp") for path in from_styles)
    assert (assets | from_styles) - site.keys() == set()
    assert "../" not in styles


def test_a_changed_style_renames_its_file_and_the_build_and_nothing_else(site, sources):
    (sources.static / "css" / "zz.css").write_text("p { color: teal }")
    changed = assemble(sources)
    [renamed] = changed.keys() - site.keys()
    assert changed[renamed].endswith(b"p { color: teal }")
    assert {path for path in site if changed.get(path, site[path]) != site[path]} == {
        "index.html",
        "sw.js",
    }
    assert config_of(changed["index.html"])["build"] != config_of(site["index.html"])["build"]


def test_python_ships_as_bytecode_without_the_builder_or_unused_library(site):
    runtime = config_of(site["index.html"])["runtime"]["downloads"]
    app, library = names_in(site[runtime["app"]]), names_in(site[runtime["library"]])
    assert {"halfsaid/browser/main.pyc", "htpy/__init__.pyc", "markupsafe/__init__.pyc"} <= app
    assert all(name.endswith(".pyc") for name in app | library)
    assert not any(name.startswith("halfsaid/site/") for name in app)
    assert "dataclasses.pyc" in library
    assert "unittest/__init__.pyc" not in library


def test_a_lazy_bundle_takes_the_library_that_only_it_needs(sources):
    (sources.package / "extra.py").write_text("def later():\n    import wave\n")
    (sources.package / "bundles.py").write_text('LAZY = {"extra": ("halfsaid.extra",)}')
    site = assemble(sources)
    config = config_of(site["index.html"])
    lazy = {"halfsaid/extra.pyc", "wave.pyc"}
    assert lazy <= names_in(site[config["bundles"]["extra"]])
    for part in ("app", "library"):
        assert lazy.isdisjoint(names_in(site[config["runtime"]["downloads"][part]]))


def test_importing_a_lazy_module_at_the_start_is_refused(sources):
    (sources.package / "extra.py").write_text("")
    (sources.package / "eager.py").write_text("from . import extra\n")
    (sources.package / "bundles.py").write_text('LAZY = {"extra": ("halfsaid.extra",)}')
    with pytest.raises(SiteError, match=r"halfsaid\.eager imports the lazy bundle 'extra'"):
        assemble(sources)


def test_a_syntax_error_names_its_file(sources):
    (sources.package / "broken.py").write_text("def broken(:\n")
    with pytest.raises(SiteError, match=r"halfsaid/broken\.py"):
        assemble(sources)


def test_without_node_python_ships_as_source_with_a_warning(sources, monkeypatch, caplog):
    monkeypatch.setattr(archives, "find_node", lambda: None)
    site = assemble(sources)
    app = names_in(site[config_of(site["index.html"])["runtime"]["downloads"]["app"]])
    assert "halfsaid/browser/main.py" in app
    assert "slower" in caplog.text


def test_a_catalogue_is_compiled_and_its_early_page_rendered(site, sources):
    english = config_of(site["index.html"])["messages"]["retry"]
    (sources.package / "locale").mkdir(exist_ok=True)
    (sources.package / "locale" / "lt.po").write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        f'msgid "{english}"\nmsgstr "Bandyk dar kartą"\n',
        "utf-8",
    )
    built = assemble(sources)
    config = config_of(built["index.html"])
    urls = config["languages"]["lt"]
    catalogue = gettext.GNUTranslations(io.BytesIO(built[urls["catalogue"]]))
    assert catalogue.gettext(english) == "Bandyk dar kartą"
    assert json.loads(built[urls["early"]])["messages"]["retry"] == "Bandyk dar kartą"
    assert config["messages"]["retry"] == english


def test_markup_in_a_deck_stays_inside_the_config(sources):
    listing = first_deck(sources)
    deck = json.loads(listing.read_bytes()) | {"name": "</script><!-- build:app -->"}
    listing.write_text(json.dumps(deck))
    assert config_of(assemble(sources)["index.html"])["decks"]["dreams"]["name"] == deck["name"]


def test_a_missing_picture_is_named(sources):
    listing = first_deck(sources)
    picture = json.loads(listing.read_bytes())["cards"][0]["image"]
    (listing.parent / picture).unlink()
    with pytest.raises(SiteError, match=picture):
        assemble(sources)


def test_a_new_deck_is_summed_up_and_its_files_are_not_listed(site, sources):
    folder = add_spare_deck(sources, "aaa", count=200)
    built = assemble(sources)
    decks = config_of(built["index.html"])["decks"]
    assert list(decks)[:2] == ["dreams", "aaa"]
    assert decks["aaa"] == {
        "name": "Spare",
        "names": {"en": "Spare", "fi": "Vara"},
        "cover": "cards/aaa/small/c1.webp",
        "count": 200,
        "described": True,
        "bytes": sum(file.stat().st_size for file in folder.rglob("*.*")),
    }
    assert len(built["sw.js"]) - len(site["sw.js"]) < 300


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("deck.json", '{"name": "A", "cards": []}', "has no cards"),
        ("deck.json", '{"cards": [{"id": "a", "image": "c0.webp"}]}', "'name' is missing"),
        ("deck.json", '{"name": "A", "cards": [{"id": "a"}]}', "'image' is missing"),
        (
            "deck.json",
            '{"name": "A", "cover": "b", "cards": [{"id": "a", "image": "c0.webp"}]}',
            "no card 'b' to be its cover",
        ),
        ("text/fi.json", '{"cards": {},}', r"text/fi\.json is not a deck's text.*line 1"),
        ("text/fi.json", '{"cards": {"c0": "Nolla"}}', "each card must be an object"),
    ],
)
def test_a_faulty_deck_is_refused_with_the_cause(tmp_path, file, content, message):
    (add_spare_deck(Sources(tmp_path), count=2) / file).write_text(content)
    files = SiteFiles()
    with pytest.raises(SiteError, match=message):
        add_decks(files, tmp_path / "cards")
        summarise(files, "spare", is_extra=False)


def test_a_sheet_loses_its_layout_and_no_space_that_means_something():
    sheet = """/* Why. */
@container (min-width: 3px) {
  a :is(b),
  c
    > d {
    content: "a: b; c";
    grid-area:
      "e f" 1fr
      / calc(1px + 2px);
  }
}
"""
    assert minified(sheet).strip() == (
        '@container (min-width: 3px){a :is(b),c > d{content:"a: b; c";'
        'grid-area:"e f" 1fr / calc(1px + 2px);}}'
    )


def test_a_style_that_names_a_missing_file_is_refused(sources):
    (sources.static / "css" / "zz.css").write_text("p { background: url('../img/gone.webp') }")
    with pytest.raises(SiteError, match=r"zz\.css refers to \.\./img/gone\.webp"):
        assemble(sources)


def test_the_service_worker_knows_every_file_that_a_browser_may_ask_for(site):
    release = json.loads(re.match(rb"const RELEASE = (.*);", site["sw.js"])[1])
    served = site.keys() - {"sw.js", "_headers", ".nojekyll"}
    listed = {
        path: content_hash
        for url in release["groups"].values()
        for path, (content_hash, _size) in json.loads(site[url]).items()
    }
    assert release["hashes"] | listed == {path: digest(site[path]) for path in served}
    assert not any(path.startswith("cards/studio") for path in served)


def test_the_notices_cover_all_third_party_code(site):
    notices = site["third-party-notices.txt"].decode()
    for work in ("pyodide@", "@pyscript/core@", "idiomorph@", "fraunces@", "nunito@", "htpy "):
        assert work in notices
    for source in ("all-mpnet-base-v2", "WordNet 3.0 Copyright", "wordfreq"):
        assert source in notices
    for licence in ("Mozilla Public", "Apache License", "SIL OPEN FONT", "Pallets"):
        assert licence in notices
    for text in ("PYTHON SOFTWARE FOUNDATION LICENSE", "Emscripten authors", "END OF TERMS"):
        assert text in notices
    for library in ("zstd", "libffi", "expat", "mpdecimal", "zlib", "bzip2"):
        assert re.search(rf"\n{library}\n=+\n\n\s*Copyright", notices)


def test_the_notices_cover_each_package_that_is_bundled_in_pyscript(site):
    bundled = {
        source.rpartition("node_modules/")[2]
        for path, content in npm.unpack(npm.locked("@pyscript/core")).items()
        if PYSCRIPT_FILES.fullmatch(path.removesuffix(".map")) and path.endswith(".map")
        for source in json.loads(content)["sources"]
        if "node_modules/" in source
    }
    packages = {re.match(r"(@[^/]+/)?[^/]+", path)[0] for path in bundled}
    notices = site["third-party-notices.txt"].decode()
    assert "polyscript" in packages
    assert [name for name in packages if f"\n{name}@" not in notices] == []
