"""A table and phones in browsers that share nothing. The rest is in tests/table/test_phones.py."""

import cv2
import numpy as np
from playwright.sync_api import expect

from tests.e2e.table import SMALL_AND_STILL, Table

LOADED = "[...document.images].every((image) => image.complete && image.naturalWidth)"


def photographed(screenshot, width):
    """What an independent reader makes of the screen: small, askew, dim, blurred and grainy."""
    image = cv2.imdecode(np.frombuffer(screenshot, np.uint8), cv2.IMREAD_GRAYSCALE)
    height, full = image.shape
    tilt = cv2.getRotationMatrix2D((full / 2, height / 2), 4, 0.95)
    image = cv2.warpAffine(image, tilt, (full, height))
    image = cv2.resize(image, (width, height * width // full), interpolation=cv2.INTER_AREA)
    grain = np.random.default_rng(1).normal(0, 4, image.shape)
    image = cv2.GaussianBlur(image, (0, 0), 1) * 0.7 + 40 + grain
    return cv2.QRCodeDetectorAruco().detectAndDecode(image.clip(0, 255).astype(np.uint8))[0]


def values(screen, name):
    script = f"all => all.map((each) => each.getAttribute('data-{name}'))"
    return screen.page.eval_on_selector_all(f"[data-{name}]", script)


def tap(screen, name, value):
    screen.page.locator(f'[data-{name}="{value}"]').tap()


def play(phone, place):
    """Returns the card, and the symbols to call out."""
    phone.expect_screen("pocket")
    phone.page.wait_for_function(f"() => {LOADED}")
    phone.card(card := phone.cards()[place]).tap()
    phone.onward().expect_screen("code")
    return card, values(phone, "symbol")


def call(table, seat, symbols):
    tap(table, "awaited", seat)
    for symbol in symbols:
        tap(table, "symbol", symbol)


def test_a_game_from_two_phones_that_go_offline_with_slips(new_context, site_url):
    table = Table(new_context(reduced_motion="reduce"), site_url)
    table.open(2, bots=2, phones="on", turns=1, rules="classic").onward()
    phones, asked_for = [], []
    for _ in range(2):
        table.expect_screen("handover")
        table.onward().page.wait_for_selector("[data-hand-link]")
        link = photographed(table.page.screenshot(), 640)
        assert [link] == values(table, "hand-link")
        phone = Table(new_context(**SMALL_AND_STILL), link)
        phone.page.on("request", lambda request: asked_for.append(request.url))
        phones.append(phone.open())
        assert (phone.screen, phone.page.url) == ("pocket", site_url)
        table.onward()
    assert [url for url in asked_for if "/words" in url or "/qr-" in url] == []
    table.page.set_viewport_size(SMALL_AND_STILL["viewport"])
    for phone in phones:
        phone.page.wait_for_load_state("networkidle")
        phone.page.context.set_offline(True)

    table.press("Ada")
    for number in range(4):
        table.expect_screen("collect")
        played = {}
        while len(played) < 2:
            seat = int(values(table, "awaited")[0])
            phone = phones[seat]
            if table.page.locator("[name=clue]").count():
                table.page.fill("[name=clue]", "Homesick")
            if number == seat:
                _, (first, _second) = play(phone, 0)
                call(table, seat, (first, first))
                expect(table.main).to_contain_text("nothing was played")
                phone.press("Undo")
            played[seat], symbols = play(phone, -1)
            call(table, seat, symbols)
            phone.onward().expect_screen("dial")
        table.expect_screen("spread")
        assert set(played.values()) <= set(table.cards())
        table.onward().expect_screen("countdown")
        table.onward().expect_screen("tally")
        for seat, phone in enumerate(phones):
            if seat != number:
                assert values(table, "asked") == [str(seat)]
                tap(phone, "number", 2)
                tap(table, "number", phone.page.inner_text(".shown"))
            phone.onward()
        table.until("board")
        table.onward()
    table.expect_screen("over")
    assert [error for screen in (table, *phones) for error in screen.errors] == []
    assert [phone.notices.inner_text() for phone in phones] == ["", ""]
