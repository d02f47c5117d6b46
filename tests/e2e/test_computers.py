import re

from playwright.sync_api import expect

from tests.e2e.table import Table


def test_computers_fetch_only_the_games_language_and_deck(new_context, site_url):
    table = Table(new_context(reduced_motion="reduce", service_workers="block"), site_url)
    fetched = []
    table.page.on("request", lambda request: fetched.append(request.url))
    table.open(1, bots=3, lang="lt").until("reveal")
    table.page.locator("#skip").tap()
    expect(table.page.locator(".hunch").first).to_be_attached()
    assert set(re.findall(r"/(words(?:-\w\w)?)-\w+\.bin", " ".join(fetched))) == {
        "words",
        "words-lt",
    }
    texts = {url.partition("/cards/")[2] for url in fetched if "/text/" in url}
    assert texts == {"dreams/text/en.json", "dreams/text/lt.json"}
    assert table.errors == []
