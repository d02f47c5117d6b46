"""The reveal, the album and the two modes of our own, in the real runtime."""

import io

from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.e2e.table import SMALL_AND_STILL, Table

CLUE = "Прощай, дом! שלום 山田 " + "and a long way home " * 6


def ink_in(picture, box):
    return ImageStat.Stat(picture.crop(box).convert("L")).stddev[0]


def test_a_class_plays_from_the_keyboard_and_makes_a_postcard(new_context, site_url, tmp_path):
    table = Table(new_context(reduced_motion="reduce"), site_url).open(rules="open")
    table.onward().press("Group 1").expect_screen("spread")

    def press(*keys):
        for key in keys:
            table.settle()
            table.page.keyboard.press(key)

    press("Enter", "Enter")
    table.expect_screen("tally")
    press(*"4445", "Backspace", *"417", "Enter")
    table.expect_screen("reveal")
    assert table.points() == {0: 3, 1: 3, 2: 3, 3: 3, 4: 0, 5: 0}
    press("Enter")
    expect(table.page.locator("#live")).to_contain_text("Found by Group 2, Group 3 and Group 4")
    expect(table.reload().main.locator("[data-beat]")).to_have_attribute("data-beat", "truth")

    table.press("Points").press("Type the clue").page.get_by_label("The clue").fill(CLUE)
    table.press("Keep").menu("Finish now", "Finish now").press("Make a postcard")
    with table.page.expect_download() as download:
        table.page.get_by_role("link", name="Save the picture").tap()
    postcard = Image.open(io.BytesIO(download.value.path().read_bytes()))
    postcard.save(tmp_path / "postcard.png")
    assert postcard.size == (1200, 1800)
    picture, clue, margin = (300, 200, 900, 1200), (200, 1420, 1000, 1600), (50, 60, 130, 1740)
    assert min(ink_in(postcard, picture), ink_in(postcard, clue)) > 15 > ink_in(postcard, margin)
    assert table.errors == []


def test_a_duet_in_finnish_to_its_end(new_context, site_url):
    table = Table(new_context(**SMALL_AND_STILL), site_url).open(2, target=5, lang="fi")
    assert {"tell", "handover", "vote", "reveal"} <= set(table.until("over"))
    assert table.points().keys() == {0, 2}
    expect(table.page.locator(".best")).to_be_visible()
    assert table.errors == []


def test_a_double_tap_reaches_nothing_on_the_next_screen_or_in_a_dialog(new_context, site_url):
    table = Table(new_context(viewport={"width": 390, "height": 844}), site_url, hurry=False)
    page = table.open(4).onward().press("Ada").page
    # Each says, as soon as its first tap has been answered, what a second would land on.
    second_tap = """async ([first, next]) => {
      document.querySelector(first).click();
      while (!document.querySelector(next)) await new Promise((resolve) => setTimeout(resolve));
      const { x, y, width, height } = document.querySelector(next).getBoundingClientRect();
      return !!document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-action]");
    }"""
    table.settle()
    assert not page.evaluate(second_tap, ["[data-primary]", "[data-card]"])
    table.settle()
    assert not page.evaluate(second_tap, ["#menu", "dialog [data-action=leave]"])
    table.press("Save and leave").expect_screen("setup")


def test_the_enter_of_an_input_method_stays_in_the_field(new_context, site_url):
    page = Table(new_context(), site_url).open().page
    page.focus("#player-0")
    for code, field in ((229, "#player-0"), (13, "#player-1")):
        page.dispatch_event("#player-0", "keydown", {"key": "Enter", "keyCode": code})
        expect(page.locator(field)).to_be_focused()
