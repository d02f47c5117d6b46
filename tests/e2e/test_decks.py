import io
import json
from pathlib import Path

from PIL import Image, ImageStat
from playwright.sync_api import expect

from halfsaid.table.decks.files import fingerprint
from tests.chromium import INSECURE_HOST
from tests.decks import pictures
from tests.decks.pictures import BLUE, GREEN, RED, YELLOW, album, assert_card, unzipped
from tests.e2e.table import play_until

CARDS = "[data-card]"
# As in Safari's private mode.
REFUSE_BLOBS = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    return put.call(this, value instanceof Blob ? () => "cannot be stored" : value, key);
  };
}"""
NO_SMOOTHING_QUALITY = "delete OffscreenCanvasRenderingContext2D.prototype.imageSmoothingQuality;"
STORED_KEYS = """async () => {
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const names = ["records", "pictures"];
  const both = (await done(indexedDB.open("halfsaid:decks"))).transaction(names);
  return Promise.all(names.map((name) => done(both.objectStore(name).getAllKeys())));
}"""
SEND = """([kind, name, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], name));
  const how = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
  document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, how));
}"""


def open_decks(page, url):
    page.goto(f"{url}?players=Ada,Bo,Cy,Di")
    page.wait_for_selector("html[data-ready]")
    page.click('[data-open="decks"]')
    page.wait_for_selector('main[data-screen="decks"]')
    return page


def press(page, action):
    page.locator(f'[data-action="{action}"]').last.click()


def offer(page, files, name="pictures"):
    if page.locator("#report").count():
        press(page, "close-report")
    chosen = [{"name": path, "mimeType": "", "buffer": data} for path, data in files.items()]
    page.set_input_files(f'[name="{name}"]', chosen)


def bring(page, files, name="pictures"):
    offer(page, files, name)
    page.wait_for_selector("#report")


def download(page, action):
    with page.expect_download() as offered:
        press(page, action)
    return Path(offered.value.path()).read_bytes()


def shared_cards(page):
    """Each card's picture by its id, from the deck's zip."""
    files = unzipped(download(page, "share-deck"))
    return {card["id"]: files[card["image"]] for card in json.loads(files["deck.json"])["cards"]}


def card_ids(page):
    return page.locator(CARDS).evaluate_all("cards => cards.map((card) => card.dataset.card)")


def left_out(page):
    rows = "rows => rows.map((row) => [row.firstChild.textContent, row.dataset.cause])"
    return dict(page.locator("#report li").evaluate_all(rows))


def assert_only_whole_cards(page):
    records, stored = page.evaluate(STORED_KEYS)
    cards = [key for key in records if "/" in key]
    assert sorted(stored) == sorted(
        f"{card}/{kind}" for card in cards for kind in ("whole", "small")
    )
    return len(cards)


def test_every_kind_of_file_becomes_an_upright_card_or_is_named(page, site_url, tmp_path):
    good, bad = pictures.every_kind(), pictures.misfits()
    bad["twice.png"] = good["SHOUTING.PNG"][0], "picture-twice"
    bad["huge.jpg"] = pictures.photo(1).ljust(50 * 2**20 + 1, b"\0"), "file-too-large"
    (folder := tmp_path / "Holiday").mkdir()
    for name, (data, *_) in (good | bad).items():
        (folder / name).write_bytes(data)
    # A plain-http page has no crypto.subtle and no storage manager.
    open_decks(page, site_url.replace("127.0.0.1", INSECURE_HOST))
    page.set_input_files('[name="folder"]', folder)
    expect(page.locator(CARDS)).to_have_count(len(good), timeout=60_000)
    expect(page.locator("h1")).to_have_text("Holiday")
    bad["Holiday/crowd.zip/deck.json"] = bad.pop("crowd.zip")
    assert left_out(page) == {name: cause for name, (_, cause) in bad.items()}
    cards = shared_cards(page)
    for name, (data, size, quarters) in good.items():
        assert_card(cards[fingerprint(data)], size, quarters, name)

    press(page, "open-deck")
    bring(page, {f"{n}.png": pictures.numbered(0) for n in range(1001)})
    assert left_out(page) == {"My deck": "too-many-cards"}
    decks = []
    for system, data in pictures.zoo_zips().items():
        bring(page, {f"{system}.zip": data})
        assert left_out(page) == {}
        decks.append((page.inner_text("h1"), card_ids(page), shared_cards(page)))
        press(page, "ask-discard")
        press(page, "discard")
        expect(page.locator("h1")).to_have_text("Decks")
    assert decks[0] == decks[1] == decks[2]
    assert len(decks[0][1]) == 2


def test_a_deck_is_made_changed_played_and_restored_elsewhere(new_context, site_url):
    page = open_decks(new_context().new_page(), site_url)
    wide = pictures.encoded(pictures.quartered((1800, 1200)))
    bring(page, {"wide.jpg": wide}, "camera")
    page.click(CARDS)
    page.fill("#field-description", "A slip")
    page.keyboard.press("Escape")
    page.click(CARDS)
    expect(page.locator("#field-description")).to_have_value("A slip")
    page.fill("#field-description", "Another slip")
    press(page, "drop-edit")
    expect(page.locator("#field-description")).to_have_value("")
    press(page, "turn-card")
    page.fill("#field-description", "Four <fields>")
    press(page, "ask-discard")
    page.click('dialog [data-action="edit-card"]')
    press(page, "keep-card")
    expect(page.locator(f"{CARDS} img")).to_have_attribute("alt", "Card 1: Four <fields>")
    assert_card(*shared_cards(page).values(), (800, 1200), (BLUE, RED, YELLOW, GREEN))
    page.click(CARDS)
    press(page, "crop-card")
    for slider, value in {"zoom": "200", "across": "100", "down": "0"}.items():
        page.fill(f"#slider-{slider}", value)
    press(page, "keep-card")
    expect(page.locator("dialog")).to_be_hidden()
    assert_card(*shared_cards(page).values(), (400, 600), (RED,) * 4)

    for count, kind in enumerate(("drop", "paste"), 2):
        page.evaluate(SEND, [kind, "image.png", list(pictures.numbered(100 + count))])
        expect(page.locator(CARDS)).to_have_count(count)
    bring(page, album(27))
    own = card_ids(page)
    press(page, "open-deck")
    page.uncheck('[name="deck"][data-value="dreams"]')
    press(page, "home")
    page.click("[data-primary]")
    play_until(page, "handover")
    page.reload()
    play_until(page, "decoy")
    assert set(card_ids(page)) < set(own)
    page.click("#menu")
    press(page, "leave")
    page.click('[data-open="decks"]')
    backup = download(page, "back-up")
    press(page, "open-deck")
    press(page, "ask-discard")
    expect(page.locator("#in-use")).to_contain_text("1 saved game will not open")

    other = open_decks(new_context().new_page(), site_url)
    bring(other, {"backup.zip": backup}, "backup")
    expect(other.locator("#report")).to_have_text("Cards added: 30. Games added: 1.")
    for action in ("home", "games", "resume"):
        press(other, action)
    other.wait_for_selector('main[data-screen="handover"]')
    play_until(other, "vote")
    assert set(card_ids(other)) < set(own)


def test_fine_stripes_shrink_to_grey_without_smoothing_quality(new_context, site_url):
    def as_in_firefox(route):
        route.fulfill(response=(real := route.fetch()), body=NO_SMOOTHING_QUALITY + real.text())

    context = new_context(service_workers="block")
    context.route("**/decks-worker.js*", as_in_firefox)
    page = open_decks(context.new_page(), site_url)
    stripes = Image.frombytes("L", (4000, 300), b"\0\xff" * 600_000)
    bring(page, {"stripes.png": pictures.encoded(stripes, "PNG")})
    (card,) = shared_cards(page).values()
    grey = ImageStat.Stat(Image.open(io.BytesIO(card)).convert("L"))
    assert abs(grey.mean[0] - 128) < 4
    assert grey.stddev[0] < 4


def test_no_card_is_left_half_written(new_context, site_url):
    context = new_context()
    page = open_decks(context.new_page(), site_url)
    storage, origin = context.new_cdp_session(page), {"origin": site_url.rstrip("/")}
    used = storage.send("Storage.getUsageAndQuota", origin)["usage"]
    storage.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + 1_500_000})
    grain = pictures.encoded(Image.effect_noise((600, 900), 60))
    bring(page, {f"{n}.jpg": grain + bytes(n) for n in range(12)})
    expect(page.locator("#problem")).to_contain_text("storage is full")
    had_room = len(card_ids(page))
    assert 0 < had_room == assert_only_whole_cards(page) < 12

    storage.send("Storage.overrideQuotaForOrigin", origin)
    open_decks(page, site_url).evaluate(REFUSE_BLOBS)
    press(page, "open-deck")
    slow = pictures.encoded(Image.new("RGB", (3000, 2000)))
    many = {f"{n}.jpg": slow + bytes(n) for n in range(100)}
    offer(page, many)
    page.wait_for_selector("#working img")
    press(page, "stop-work")
    page.wait_for_selector("#report")
    stopped_at = len(card_ids(page))
    assert had_room < stopped_at == assert_only_whole_cards(page) < 100

    offer(page, many)
    page.wait_for_selector("#working img")
    page.close()
    page = open_decks(context.new_page(), site_url)
    press(page, "open-deck")
    assert stopped_at < len(card_ids(page)) == assert_only_whole_cards(page) < 100
    assert all(Image.open(io.BytesIO(data)).load() for data in shared_cards(page).values())


def test_without_storage_a_deck_lasts_for_the_visit(page, site_url):
    page.add_init_script("indexedDB.open = () => { throw new DOMException() }")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(site_url)
    page.wait_for_selector("html[data-ready]")
    assert not [url for url in requested if "/decks-" in url]
    page.click('[data-open="decks"]')
    expect(page.locator("#not-lasting")).to_be_visible()
    bring(page, album(2))
    assert len(shared_cards(page)) == 2
    assert len([url for url in requested if "/decks-" in url]) >= 2
