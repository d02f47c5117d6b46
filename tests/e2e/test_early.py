"""The form that stands in until Python is up."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.table import SMALL_AND_STILL

WASM = "**/pyodide.asm.wasm"
NAMES = "all => all.map((field) => field.value)"


@pytest.fixture
def page(new_context):
    return new_context(**SMALL_AND_STILL).new_page()


def open_early(page, url):
    page.route(WASM, lambda _route: None)
    page.goto(url)


def let_python_start(page):
    page.unroute(WASM)
    page.wait_for_selector("html[data-ready]", state="attached")


def names(page):
    return page.eval_on_selector_all("[name=player]", NAMES)


def test_a_return_shows_what_python_would_and_no_link_or_kiosk_does(page, site_url):
    page.goto(f"{site_url}?players=Ada,Bo,Cy,Di&rules=odyssey")
    page.wait_for_selector("html[data-ready]")
    page.locator("[name=player]").last.fill("<Dev>")
    for link, expected in (("?lang=en", ["Ada", "Bo", "Cy", "<Dev>"]), ("?kiosk", ["", "", ""])):
        open_early(page, site_url + link)
        assert names(page) == expected
        odyssey = page.locator("[name=rules][value=odyssey]")
        expect(odyssey).to_be_checked(checked=link == "?lang=en")
    page.unroute_all()
    page.reload()
    page.wait_for_selector("html[data-kiosk]")
    open_early(page, site_url)
    assert names(page) == ["", "", ""]
    assert "Ada" not in page.evaluate("localStorage['halfsaid:welcome']")


def test_a_name_typed_in_the_plain_form_joins_what_the_link_asks_for(page, site_url):
    open_early(page, f"{site_url}?bots=2&kiosk=off")
    field = page.locator("[name=player]").first
    field.fill("Ada")
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(field).to_be_focused()
    field.press("Enter")
    expect(field).not_to_be_focused()
    let_python_start(page)
    assert names(page) == ["Ada", "Bibo", "Momo"]
    expect(page.locator("html[data-kiosk]")).to_have_count(0)


@pytest.mark.parametrize(
    "hint", ["{", "7", json.dumps({"people": [None, {"name": 1, "hare": "<"}], "preset": []})]
)
def test_a_damaged_hint_leaves_a_form_that_works(page, site_url, hint):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(f"localStorage['halfsaid:welcome'] = {json.dumps(hint)}")
    open_early(page, site_url)
    page.locator("[name=player]").first.fill("Ada")
    assert json.loads(page.evaluate("halfsaidEarly.takeOver()"))["people"][0]["name"] == "Ada"
    assert errors == []
