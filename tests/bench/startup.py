"""Times the start beside a stock PyScript page: python -m tests.bench.startup [--runs N]"""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from halfsaid.site.output import write_site
from tests.bench.line import BrotliHandler, Line, StockHandler
from tests.bench.sites import OTHER, THIS, add_site_options, chosen_sites
from tests.bench.stock import stock_site
from tests.chromium import launch_options, wait_for_snapshot
from tests.hosts import serving

# Milliseconds from the start of navigation, on the page's own clock.
STOPWATCH = """
window.readyAt = new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
// The form takes names once it is painted and early.js has run.
window.formAt = Promise.all([
  new Promise((resolve) =>
    new PerformanceObserver((list) => {
      for (const paint of list.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
    }).observe({ type: "paint", buffered: true })),
  new Promise((resolve) =>
    document.addEventListener("load", ({ target }) => {
      if (target.src?.endsWith("early.js")) resolve(performance.now());
    }, true)),
]).then((times) => Math.max(...times));
"""
# What is measured, the stock measure that it is set against, and the target for their ratio.
ROWS = (
    ("set-up screen", "first visit", 0.05),
    ("first visit", "first visit", 0.40),
    ("return visit", "first visit", 0.25),
    ("return visit", "return visit", None),
    ("return visit, no snapshot", "first visit", None),
    ("set-up screen at 10 Mbit/s", "first visit at 10 Mbit/s", None),
    ("first visit at 10 Mbit/s", "first visit at 10 Mbit/s", None),
)
STOCK = "Stock"
SETTLE_SECONDS = 1.5
FORGET_SNAPSHOT = """async () => {
  for (const name of await caches.keys()) if (name.includes("snapshot")) await caches.delete(name);
}"""


@contextmanager
def visit(playwright, profile, host):
    """Starts the browser afresh on a profile, opens the site and waits until it is ready."""
    with playwright.chromium.launch_persistent_context(profile, **launch_options()) as context:
        context.add_init_script(STOPWATCH)
        page = context.pages[0]
        # The browser's own start is not part of the page's.
        time.sleep(SETTLE_SECONDS)
        page.goto(host.url, wait_until="commit")
        page.wait_for_selector("html[data-ready]", state="attached", timeout=300_000)
        yield page


def first_visit(page, line, is_game):
    ready_at = page.evaluate("readyAt")
    ready_by_clock = (page.evaluate("performance.timeOrigin") + ready_at) / 1000
    size = sum(size for when, size in line.sent if when <= ready_by_clock)
    found = {"first visit": ready_at, "megabytes": size / 1e6}
    return found | ({"set-up screen": page.evaluate("formAt")} if is_game else {})


def on_loopback(playwright, host, is_game):
    host.line = Line()
    with tempfile.TemporaryDirectory() as profile:
        with visit(playwright, profile, host) as page:
            found = first_visit(page, host.line, is_game)
            if is_game:
                wait_for_snapshot(page)
        with visit(playwright, profile, host) as page:
            found["return visit"] = page.evaluate("readyAt")
            page.evaluate(FORGET_SNAPSHOT)
        if is_game:
            with visit(playwright, profile, host) as page:
                found["return visit, no snapshot"] = page.evaluate("readyAt")
    return found


def on_slow_line(playwright, host, is_game):
    host.line = Line(megabits=10, round_trip=0.04)
    with tempfile.TemporaryDirectory() as profile, visit(playwright, profile, host) as page:
        found = first_visit(page, host.line, is_game)
    return {f"{name} at 10 Mbit/s": value for name, value in found.items()}


def measure(sites, runs, scenarios):
    """Each site's times by measure. The sites take turns, so that all meet the same noise."""
    results = {name: defaultdict(list) for name in sites}
    with ExitStack() as stack:
        hosts = {
            name: stack.enter_context(
                serving(site, StockHandler if name == STOCK else BrotliHandler)
            )
            for name, site in sites.items()
        }
        playwright = stack.enter_context(sync_playwright())
        # Not counted: this is when the hosts compress their files.
        for name, host in hosts.items():
            on_loopback(playwright, host, name != STOCK)
        for run in range(runs):
            for scenario in scenarios:
                for name in list(hosts)[:: -1 if run % 2 else 1]:
                    for row, value in scenario(playwright, hosts[name], name != STOCK).items():
                        results[name][row].append(value)
    return results


def spread(times):
    return f"{statistics.median(times):.0f} ({min(times):.0f}–{max(times):.0f})"


def compare(game, other):
    print(f"\n| Measure | {THIS}, ms | {OTHER}, ms | Ratio |\n| --- | --- | --- | --- |")
    for name in dict.fromkeys(row[0] for row in ROWS if row[0] in game):
        ratio = statistics.median(game[name]) / statistics.median(other[name])
        print(f"| {name} | {spread(game[name])} | {spread(other[name])} | {ratio:.2f} |")
    print(f"\n{OTHER} fetched {max(other['megabytes']):.2f} MB by data-ready")


def report(game, stock):
    print("| Measure | Halfsaid, ms | Against stock's | Stock, ms | Ratio | Target |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, baseline, target in (row for row in ROWS if row[0] in game):
        ratio = statistics.median(game[name]) / statistics.median(stock[baseline])
        cells = (name, spread(game[name]), baseline, spread(stock[baseline]), f"{ratio:.3f}")
        print(f"| {' | '.join(cells)} | {f'{target:.2f}' if target else ''} |")
    print(
        f"\nFetched by data-ready: {max(game['megabytes']):.2f} MB "
        f"(target 4.8; stock {max(stock['megabytes']):.2f})"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--loopback", action="store_true", help="leave out the slow line")
    add_site_options(parser)
    options = parser.parse_args()
    scenarios = [on_loopback] if options.loopback else [on_loopback, on_slow_line]
    with tempfile.TemporaryDirectory() as scratch:
        sites = chosen_sites(parser, options, scratch) | {STOCK: Path(scratch, "stock")}
        write_site(stock_site(), sites[STOCK])
        results = measure(sites, options.runs, scenarios)
    report(results[THIS], results[STOCK])
    if OTHER in results:
        compare(results[THIS], results[OTHER])


if __name__ == "__main__":
    main()
