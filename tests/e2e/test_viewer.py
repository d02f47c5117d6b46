"""The viewer under real fingers and keys, on a phone."""

from playwright.sync_api import expect

from tests.e2e.table import Table


def touch(page, *strokes):
    """Each stroke is one finger's way across the picture, from one x to another."""
    tools = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [
            {"id": finger, "x": start + (end - start) * share, "y": 300}
            for finger, (start, end) in enumerate(strokes)
        ]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_card_is_found_by_swipe_key_strip_and_pinch_and_then_told(new_context, site_url):
    phone = new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    table = Table(phone, site_url).open(4)
    table.until("tell")
    page, hand = table.page, table.cards()
    picture = page.locator(".stage .picture")

    def expect_shown(index):
        expect(picture).to_have_id(f"view-{hand[index]}")

    table.card(hand[0]).tap()
    expect_shown(0)
    page.wait_for_selector("html:not([data-shielded])")
    touch(page, (300, 100))
    expect_shown(1)
    page.keyboard.press("ArrowLeft")
    table.press("Previous card")
    expect_shown(5)
    table.press("Card 3")
    expect_shown(2)

    whole = picture.bounding_box()["width"]
    touch(page, (160, 100), (220, 280))
    assert picture.bounding_box()["width"] > 2 * whole
    touch(page, (300, 100))
    expect_shown(2)

    page.locator("[name=clue]").fill("homesick")
    table.onward().expect_screen("handover")
    assert hand[2] in str(table.save()["game"]["round"]["plays"])
    assert table.errors == []
