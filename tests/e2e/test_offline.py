"""The installed game: offline play, updates and the memory snapshot."""

import json

import pytest
from playwright.sync_api import Error, expect

from halfsaid.site.build import build
from halfsaid.site.sources import read_folder
from tests.chromium import INSECURE_HOST, launch_options, wait_for_snapshot
from tests.e2e.inside import IS_RESTORED, run_python
from tests.e2e.table import AUTOPLAY, SMALL_AND_STILL, play_until, start_game
from tests.hosts import serving
from tests.site.decks import add_spare_deck
from tests.site.reading import config_of

BUILD = 'JSON.parse(document.getElementById("config").textContent).build'
FETCH = "async url => [...new Uint8Array(await (await fetch(url)).arrayBuffer())]"
# Resolves with the state in which the download of an update ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => (registration.onupdatefound = resolve));
  dispatchEvent(new Event("online"));
  await found;
  const worker = registration.installing;
  return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
}"""
# Has the waiting worker ask every tab now, and resolves with whether it is still waiting.
STILL_WAITS = """async () => {
  const { waiting } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take-over", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(!data)));
}"""
KEPT = """async () => {
  const cache = await caches.open(`halfsaid:files:${new URL(".", location)}`);
  return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
}"""
CHANGED_CARD = b"a repainted card"
SPARE, SPARE_CARD = "deck:spare", "cards/spare/c29.webp"
HOSTED = "from halfsaid.browser.hosted import *"
KEEP = """
steps, outcome = [], "kept"
try:
    await keep(group, lambda *step: steps.append(step))
except OSError:
    outcome = "OSError"
except StorageError as error:
    outcome = error.cause
[outcome, steps]
"""
PAST_THE_QUIET_TIME = "03:00"


@pytest.fixture
def host(site_dir):
    with serving(site_dir) as host:
        yield host


@pytest.fixture
def page(new_context):
    return new_context(service_workers="allow", **SMALL_AND_STILL).new_page()


@pytest.fixture(scope="module")
def card(site_dir):
    listing = site_dir / "cards" / "dreams" / "deck.json"
    return f"cards/{listing.parent.name}/{json.loads(listing.read_bytes())['cards'][-1]['image']}"


@pytest.fixture(scope="module")
def with_spare(copy_sources, tmp_path_factory):
    sources, folder = copy_sources(), tmp_path_factory.mktemp("spare")
    add_spare_deck(sources)
    build(folder, sources)
    return folder


@pytest.fixture(scope="module")
def next_build(card, copy_sources, tmp_path_factory):
    """A release with a style added, a spare deck, and a card repainted in that and in the first."""
    sources, folder = copy_sources(), tmp_path_factory.mktemp("next")
    (sources.root / card).write_bytes(CHANGED_CARD)
    (sources.static / "css" / "zz.css").write_text("html { --release: 2 }")
    add_spare_deck(sources)
    (sources.root / SPARE_CARD).write_bytes(CHANGED_CARD)
    build(folder, sources)
    return folder


def install(page, host):
    page.goto(host.url)
    page.wait_for_selector("html[data-offline]")


def keep(page, group):
    """How it ended, and each report of progress."""
    return run_python(page, f"{HOSTED}; group = {group!r}{KEEP}")


def kept_groups(page):
    return run_python(page, f"{HOSTED}; sorted(await kept_groups())")


def leave_room(page, host, size):
    room = page.evaluate("navigator.storage.estimate()")["usage"] + size
    page.context.new_cdp_session(page).send(
        "Storage.overrideQuotaForOrigin", {"origin": host.url.rstrip("/"), "quotaSize": room}
    )


def expect_next_build(page):
    expect(page.locator("html")).to_have_css("--release", "2", timeout=60_000)
    page.wait_for_selector("html[data-ready][data-offline]")


def expect_old_build_offline(page, host, site_dir, card):
    before = page.evaluate(BUILD)
    host.is_down = True
    page.reload()
    page.wait_for_selector("html[data-ready][data-offline]")
    assert page.evaluate(BUILD) == before
    assert bytes(page.evaluate(FETCH, card)) == (site_dir / card).read_bytes()


def test_the_app_can_be_installed(browser, site_url, tmp_path):
    # A private window, which an ordinary test context is, never offers to install.
    with browser.browser_type.launch_persistent_context(tmp_path, **launch_options()) as context:
        page = context.pages[0]
        page.goto(site_url)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_after_one_visit_a_whole_game_plays_as_shipped_with_the_server_gone(
    new_context, host, site_dir
):
    # With its sprite, its motion, its pauses and its service worker.
    viewport = SMALL_AND_STILL["viewport"]
    page = new_context(artwork=True, service_workers="allow", viewport=viewport).new_page()
    page.add_init_script('addEventListener("halfsaid:offline-ready", () => (window.told = true))')
    install(page, host)
    assert page.evaluate("told")
    cards = {f"cards/dreams/{path}" for path in read_folder(site_dir / "cards" / "dreams")}
    assert cards <= set(page.evaluate(KEPT))
    host.is_down = True
    page.goto(f"{host.url}?players=Ada,Bo&bots=1&target=5")
    page.wait_for_selector("html[data-ready]")
    page.evaluate(f"{AUTOPLAY}; autoplay.until('over')")
    assert page.locator("svg.hare use").first.evaluate("(hare) => hare.getBBox().width") > 0
    expect(page.locator("#notices")).to_be_empty()
    assert page.evaluate("[...document.images].some((image) => image.naturalWidth)")


def test_nothing_is_cached_before_the_game_is_ready(page, host):
    page.add_init_script("""
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (url) => {
        window.wasReady ??= document.documentElement.hasAttribute("data-ready");
        return register(url);
      };""")
    install(page, host)
    assert page.evaluate("wasReady") is True


def test_an_update_fetches_only_what_changed_and_drops_the_rest(
    page, host, site_dir, with_spare, next_build, card
):
    host.folder = with_spare
    install(page, host)
    host.folder, host.requests = next_build, []
    assert page.evaluate(UPDATE) == "installed"
    expect_next_build(page)
    [old_styles], [styles] = (list(site.glob("assets/style-*")) for site in (site_dir, next_build))
    lists = config_of((next_build / "index.html").read_bytes())["groups"]
    changed = {"sw.js", "", f"assets/{styles.name}", card, lists["deck:dreams"]}
    assert set(host.requests) == {f"/{path}" for path in changed}
    assert bytes(page.evaluate(FETCH, card)) == CHANGED_CARD
    kept = page.evaluate(KEPT)
    assert kept.count(card) == 1
    assert f"assets/{old_styles.name}" not in kept


def test_an_update_waits_for_a_game_in_another_tab(page, host, site_dir, next_build, card):
    install(page, host)
    table = page.context.new_page()
    start_game(table, host.url)
    host.folder = next_build
    assert table.evaluate(UPDATE) == "installed"
    page.clock.fast_forward(PAST_THE_QUIET_TIME)
    assert page.evaluate(STILL_WAITS)
    expect_old_build_offline(table, host, site_dir, card)
    assert table.evaluate(STILL_WAITS)


def test_an_update_waits_while_a_form_is_filled_in(page, host, next_build):
    install(page, host)
    name = page.locator('[name="player"]').first
    name.fill("Ada")
    host.folder = next_build
    assert page.evaluate(UPDATE) == "installed"
    page.clock.fast_forward(PAST_THE_QUIET_TIME)
    assert page.evaluate(STILL_WAITS)
    name.fill("")
    assert page.evaluate(STILL_WAITS)
    page.clock.fast_forward(PAST_THE_QUIET_TIME)
    expect_next_build(page)


def test_an_update_cut_short_leaves_the_old_build_and_finishes_later(
    page, host, site_dir, next_build, card
):
    install(page, host)
    host.folder, host.cut_short = next_build, [card]
    assert page.evaluate(UPDATE) == "redundant"
    expect_old_build_offline(page, host, site_dir, card)
    host.is_down, host.cut_short, host.requests = False, [], []
    page.evaluate('dispatchEvent(new Event("online"))')
    expect_next_build(page)
    assert set(host.requests) == {"/sw.js", f"/{card}"}


def test_an_update_from_a_half_deployed_host_is_refused(page, host, site_dir, next_build, card):
    install(page, host)
    host.folder = next_build
    (next_build / card).write_bytes((site_dir / card).read_bytes())
    try:
        assert page.evaluate(UPDATE) == "redundant"
    finally:
        (next_build / card).write_bytes(CHANGED_CARD)


def test_a_full_cache_leaves_the_old_build(page, host, site_dir, next_build, card):
    install(page, host)
    wait_for_snapshot(page)
    before = page.evaluate(KEPT)
    leave_room(page, host, 25_000)
    host.folder = next_build
    assert page.evaluate(UPDATE) == "redundant"
    assert page.evaluate(KEPT) == before
    expect_old_build_offline(page, host, site_dir, card)


def test_a_first_visit_fetches_only_the_cover_of_another_deck(page, host, with_spare):
    host.folder = with_spare
    install(page, host)
    wait_for_snapshot(page)
    config = config_of((with_spare / "index.html").read_bytes())
    assert {path for path in host.requests if "/spare/" in path} == {"/cards/spare/small/c1.webp"}
    asked = {group for group, url in config["groups"].items() if f"/{url}" in host.requests}
    assert {group for group in asked if group.startswith("deck:")} == {"deck:dreams"}
    assert kept_groups(page) == ["deck:dreams", "language:en"]


def test_a_deck_is_kept_on_request_despite_a_cut_and_through_an_update(
    page, host, with_spare, next_build
):
    host.folder = with_spare
    install(page, host)
    host.cut_short = ["c20.webp"]
    assert keep(page, SPARE)[0] == "OSError"
    assert SPARE not in kept_groups(page)

    host.cut_short, host.requests = [], []
    outcome, steps = keep(page, SPARE)
    size = sum(map(len, read_folder(with_spare / "cards" / "spare").values()))
    assert (outcome, steps[-1]) == ("kept", [size, size])
    assert 0 < steps[0][0] < size
    assert "/cards/spare/c0.webp" not in host.requests

    host.folder, host.requests = next_build, []
    assert page.evaluate(UPDATE) == "installed"
    assert [path for path in host.requests if "/spare/" in path] == [f"/{SPARE_CARD}"]
    host.is_down = True
    expect_next_build(page)
    assert kept_groups(page) == ["deck:dreams", SPARE, "language:en"]
    assert keep(page, SPARE)[0] == "kept"
    assert bytes(page.evaluate(FETCH, SPARE_CARD)) == CHANGED_CARD
    cards = run_python(page, f"{HOSTED}; await fetch_listing('spare', 'fi')")["cards"]
    assert [card.get("translated") for card in cards[:2]] == ["Nolla", None]


def test_a_deck_that_cannot_be_kept_says_why_and_takes_no_room(page, host, with_spare):
    host.folder = with_spare
    install(page, host)
    wait_for_snapshot(page)
    before = page.evaluate(KEPT)
    host.is_down = True
    assert keep(page, SPARE)[0] == "OSError"
    with pytest.raises(Error, match=r"OSError: cards/spare/deck\.json"):
        run_python(page, f"{HOSTED}; await fetch_listing('spare', 'en')")
    host.is_down = False
    leave_room(page, host, 100_000)
    assert keep(page, SPARE)[0] == "full"
    assert page.evaluate(KEPT) == before


def test_over_plain_http_a_deck_is_only_fetched(page, host, with_spare):
    host.folder = with_spare
    page.goto(host.url.replace("127.0.0.1", INSECURE_HOST))
    page.wait_for_selector("html[data-ready]")
    host.cut_short = ["c20.webp"]
    assert keep(page, SPARE)[0] == "OSError"
    host.cut_short = []
    outcome, steps = keep(page, SPARE)
    assert (outcome, steps[-1][0]) == ("kept", steps[-1][1])
    assert f"/{SPARE_CARD}" in host.requests
    assert kept_groups(page) == []


def test_ready_means_that_the_computers_of_the_pages_language_are_kept(page, host, site_dir):
    lists = config_of((site_dir / "index.html").read_bytes())["groups"]
    english, finnish = (
        json.loads((site_dir / lists[f"language:{code}"]).read_bytes()) for code in ("en", "fi")
    )
    host.cut_short = [min(english)]
    page.goto(host.url)
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    assert keep(page, "language:en")[0] == "OSError"
    expect(page.locator("html[data-offline]")).to_have_count(0)
    host.cut_short = []
    page.evaluate('dispatchEvent(new Event("online"))')
    page.wait_for_selector("html[data-offline]")
    assert english.keys() <= set(page.evaluate(KEPT))

    page.evaluate("""() => new Promise((resolve) => {
      addEventListener("halfsaid:offline-pending", resolve);
      document.documentElement.lang = "fi";
    })""")
    page.wait_for_selector("html[data-offline]")
    assert finnish.keys() <= set(page.evaluate(KEPT))
    assert "language:fi" in kept_groups(page)


def test_what_a_build_without_groups_kept_stays_kept(page, host, with_spare):
    host.folder = with_spare
    page.goto(f"{host.url}third-party-notices.txt")
    page.evaluate("""async () => {
      const cache = await caches.open(`halfsaid:files:${new URL(".", location)}`);
      await cache.put("cards/spare/deck.json?0123456789abcdef", new Response("{}"));
    }""")
    install(page, host)
    assert SPARE in kept_groups(page)


def test_return_visits_start_from_the_snapshot_with_fresh_randomness(page, host):
    install(page, host)
    assert not run_python(page, IS_RESTORED)
    wait_for_snapshot(page)
    draws = set()
    for _ in range(2):
        page.reload()
        page.wait_for_selector("html[data-ready]")
        assert run_python(page, IS_RESTORED)
        draws.add(run_python(page, "import random; random.random()"))
    assert len(draws) == 2
    start_game(page, host.url)
    play_until(page, "board")


def test_a_damaged_snapshot_falls_back_to_a_normal_start(page, host):
    install(page, host)
    wait_for_snapshot(page)
    page.evaluate(f"""async () => {{
      const cache = await caches.open(`halfsaid:snapshot:${{new URL(".", location)}}`);
      const key = `snapshot?${{{BUILD}}}`;
      const memory = new Uint8Array(await (await cache.match(key)).arrayBuffer());
      await cache.put(key, new Response(memory.fill(0, 100_000)));
    }}""")
    page.reload()
    page.wait_for_selector("html[data-ready]")
    assert not run_python(page, IS_RESTORED)


def test_a_ticked_deck_plays_offline_and_one_that_was_never_fetched_says_so(page, host):
    def cover(deck):
        return page.locator(f"[name=deck][data-value={deck}]").first

    install(page, host)
    ready = page.get_by_text("Ready to play offline")
    expect(ready).to_be_attached()
    cover("paper").check()
    expect(ready).not_to_be_attached()
    expect(ready).to_be_attached(timeout=60_000)
    host.is_down = True
    page.goto(f"{host.url}?players=Ada&bots=2&decks=paper,prints")
    expect(page.locator("#obstacle")).to_contain_text("“Prints” is not on this device")
    cover("prints").uncheck()
    play_until(page, "vote")
    assert page.locator('[data-card^="paper/"]').count() == 5
    assert page.evaluate("[...document.querySelectorAll('.card img')].every(i => i.naturalWidth)")
    expect(page.locator("#notices")).to_be_empty()
