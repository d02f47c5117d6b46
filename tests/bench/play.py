"""Measures a game in play: python -m tests.bench.play [taps] [memory] [saves] [computers]"""

import argparse
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.bench.sites import OTHER, THIS, add_site_options, chosen_sites
from tests.chromium import launch_options
from tests.e2e.inside import PYODIDE
from tests.e2e.stills import open_stage
from tests.e2e.table import SMALL_AND_STILL, Table
from tests.hosts import serving

# A message posted from a frame callback arrives just after that frame is painted.
TIME_TO_PAINT = """
const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = resolve;
  port2.postMessage(0);
}));
async function timeToPaint(control) {
  await painted();
  const start = performance.now();
  control.click();
  do await painted(); while (app.inert);
  return performance.now() - start;
}"""
PLAY_TAPS = f"""async () => {{ {TIME_TO_PAINT}
  const taps = [];
  await autoplay.until("over", async (control) => {{
    taps.push({{ ms: await timeToPaint(control), markup: app.innerHTML }});
  }});
  return taps;
}}"""
SWAP_TAPS = f"""async (pages) => {{ {TIME_TO_PAINT}
  const times = [], control = document.createElement("button");
  for (const markup of pages) {{
    control.onclick = () => (app.innerHTML = markup);
    times.push(await timeToPaint(control));
  }}
  return times;
}}"""
# Splits each press of the primary button where the save is written: the move, then the drawing.
PLAY_MOVES = """async (rounds) => {
  const presses = [], { setItem } = Storage.prototype;
  let savedAt, round = 1;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    if (key.startsWith("halfsaid:game:")) savedAt = performance.now();
  };
  const press = async (control) => {
    const { screen } = document.querySelector("main").dataset, start = performance.now();
    savedAt = 0;
    control.click();
    const draw = performance.now() - savedAt;
    if (savedAt) presses.push({ round, screen, move: savedAt - start, draw });
    await new Promise((resolve) => setTimeout(resolve));
  };
  for (; round <= rounds; round++) {
    await autoplay.until("reveal", press);
    await autoplay.until("board", press);
  }
  return presses;
}"""

WASM_HEAP = f"async () => {PYODIDE}._module.HEAPU8.length"


def percentile(times, share=0.95):
    return sorted(times)[int(len(times) * share)]


def slowed(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return page


def taps(new_context, url):
    found = {}
    for rate in (1, 4):
        table = Table(new_context(), url).open(12, rules="odyssey")
        table.until("first")
        played = slowed(table.page, rate).evaluate(PLAY_TAPS)
        table.page.close()
        plain = slowed(open_stage(new_context(), url), rate)
        swapped = plain.evaluate(SWAP_TAPS, [tap["markup"] for tap in played])
        plain.close()
        ours, theirs = percentile([tap["ms"] for tap in played]), percentile(swapped)
        print(
            f"Tap to paint, 95th percentile of {len(played)}, CPU slowed {rate}×: {ours:.0f} ms; "
            f"plain JavaScript {theirs:.0f} ms; ratio {ours / theirs:.2f} (target 3)"
        )
        found[f"Tap at the 95th percentile, slowed {rate}×, ms"] = ours
        found[f"Median tap, slowed {rate}×, ms"] = statistics.median(tap["ms"] for tap in played)
    return found


def sizes(page):
    tools = page.context.new_cdp_session(page)
    page.wait_for_timeout(500)
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
    found = {
        "wasm heap": page.evaluate(WASM_HEAP),
        "JS heap": tools.send("Runtime.getHeapUsage")["usedSize"],
        "DOM nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }
    tools.detach()
    return found


def memory(new_context, url):
    table = Table(new_context(**SMALL_AND_STILL), url).open(4, target=10)
    measured = {}
    for game in range(1, 51):
        table.until("over")
        # The same screen each time, so that the nodes compare.
        table.until("first")
        print(f"Game {game}", end="\r", flush=True)
        if game in (5, 50):
            measured[game] = sizes(table.page)
    for name, early in measured[5].items():
        late = measured[50][name]
        print(f"{name}: {early:,} after 5 games, {late:,} after 50: {late / early - 1:+.1%}")
    return {f"{name} after 50 games": size for name, size in measured[50].items()}


def saves(new_context, url):
    # Party scores slowly enough at random for a game to last this long.
    link = {"rules": "party", "turns": "none", "target": 300}
    table = Table(new_context(reduced_motion="reduce"), url).open(6, **link)
    presses = table.page.evaluate(PLAY_MOVES, 152)
    early, late = (
        statistics.mean(p["move"] for p in presses if abs(p["round"] - middle) <= 2)
        for middle in (15, 150)
    )
    print(
        f"A move and its save: {early:.2f} ms around round 15, {late:.2f} ms around round 150; "
        f"ratio {late / early:.2f} (target 2)"
    )
    return {"Move and save at round 15, ms": early, "Move and save at round 150, ms": late}


def computers(new_context, url):
    bots = 3
    table = Table(new_context(reduced_motion="reduce"), url).open(1, bots=bots, target=300)
    table.until("board")
    presses = table.page.evaluate(PLAY_MOVES, 40)
    draw = statistics.mean(press["draw"] for press in presses)
    found = {"Drawing a screen, ms": draw}
    # Upper bounds: each holds the engine's work and a save too, and counts only two deciders.
    for task, screen, deciders in (("decoy", "decoy", bots - 1), ("vote", "vote", bots - 1)):
        each = statistics.mean(p["move"] for p in presses if p["screen"] == screen) / deciders
        found[f"A computer's {task}, ms"] = each
        print(
            f"A computer's {task}: {each:.1f} ms; a screen {draw:.1f} ms; ratio {each / draw:.2f}"
        )
    tells = sorted(p["move"] for p in presses if p["screen"] == "board")
    each = statistics.mean(tells[len(tells) // (bots + 1) :])
    print(f"A computer's clue: {each:.1f} ms; a screen {draw:.1f} ms; ratio {each / draw:.2f}")
    return found | {"A computer's clue, ms": each}


BENCHMARKS = {job.__name__: job for job in (taps, memory, saves, computers)}


def run(playwright, benchmark, site):
    with serving(site) as host, playwright.chromium.launch(**launch_options()) as browser:

        def new_context(**how):
            usual = {"viewport": {"width": 1180, "height": 820}, "service_workers": "block"}
            return browser.new_context(**usual | how)

        return benchmark(new_context, host.url)


def compare(this, other):
    print(f"\n| Median of {len(this)} | {THIS} | {OTHER} | Ratio |\n| --- | --- | --- | --- |")
    for name in this[0]:
        ours, theirs = (statistics.median(found[name] for found in runs) for runs in (this, other))
        print(f"| {name} | {ours:,.1f} | {theirs:,.1f} | {ours / theirs:.2f} |")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", default=list(BENCHMARKS))
    parser.add_argument("--runs", type=int, default=1)
    add_site_options(parser)
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"{unknown[0]} is not one of {', '.join(BENCHMARKS)}")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = chosen_sites(parser, options, scratch)
        for name in options.names:
            results = {side: [] for side in sites}
            for turn in range(options.runs):
                for side in list(sites)[:: -1 if turn % 2 else 1]:
                    print(f"{side}:")
                    results[side].append(run(playwright, BENCHMARKS[name], sites[side]))
            if OTHER in results:
                compare(results[THIS], results[OTHER])


if __name__ == "__main__":
    main()
