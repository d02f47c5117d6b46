"""Times the list of saved games, short beside long: python -m tests.bench.shelf"""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from halfsaid.site.build import build
from halfsaid.table.decks import backup
from halfsaid.table.storage import saves
from tests.bench.play import TIME_TO_PAINT
from tests.chromium import launch_options
from tests.e2e.table import Table
from tests.hosts import serving
from tests.tabs import Tab

RUNS = 5
TAP = f"""async (selector) => {{ {TIME_TO_PAINT}
  return timeToPaint(document.querySelector(selector));
}}"""


def games(count, revision=1):
    save = Tab(4).until("over").session.save._replace(revision=revision)
    for n in range(count):
        copy = save._replace(id=f"{n:016x}", updated=n, game=save.game._replace(chance=n))
        yield copy.id, saves.Writer().write(copy)


def list_and_delete(browser, url, count):
    with browser.new_context(service_workers="block", has_touch=True) as context:
        table = Table(context, url).open()
        stored = [(f"halfsaid:game:{game}", text) for game, text in games(count)]
        table.page.evaluate("(all) => all.forEach((g) => localStorage.setItem(...g))", stored)
        table.reload().page.wait_for_timeout(1000)
        table.page.evaluate(
            "app.firstChild.insertAdjacentHTML('beforeend', '<button data-action=games></button>')"
        )
        listing = table.page.evaluate(TAP, "[data-action=games]")
        table.settle()
        table.page.evaluate(TAP, "[data-action=ask-delete]")
        return listing, table.page.evaluate(TAP, "[data-action=delete]")


def restore(count):
    """On the host, over games with the same ids."""
    app = Tab().app
    for game, text in games(count):
        app.store.set(f"game:{game}", text)
    contents = {"games": dict(games(count, revision=2)), "settings": {}, "seen": {}}
    start = time.perf_counter()
    backup.restore(app, contents)
    return (time.perf_counter() - start) * 1000


def report(what, few, many, target):
    few, many = statistics.median(few), statistics.median(many)
    print(f"{what}: {few:.0f} ms and {many:.0f} ms; ratio {many / few:.2f} (target {target})")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(site := Path(scratch) / "site")
        with serving(site) as host, playwright.chromium.launch(**launch_options()) as browser:
            runs = [[list_and_delete(browser, host.url, n) for n in (30, 297)] for _ in range(RUNS)]
    for index, what in enumerate(("Listing", "Deleting one of")):
        few, many = ([run[size][index] for run in runs] for size in (0, 1))
        report(f"{what} 30 and 297 games", few, many, 2)
    report("Restoring 10 and 40", *([restore(n) for _ in range(RUNS)] for n in (10, 40)), 4)


if __name__ == "__main__":
    main()
