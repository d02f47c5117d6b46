"""Pyodide and PyScript as static/js/runtime/ starts them, and what iPads need of the page."""

import pytest
from playwright.sync_api import expect

from tests.chromium import wait_for_snapshot
from tests.e2e.inside import IS_RESTORED, PYODIDE, run_python
from tests.e2e.table import SMALL_AND_STILL, start_game
from tests.hosts import serving

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
OLD_IPAD = f"Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) {SAFARI}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
# As on a real one, workers are not told of the touch points.
IPAD_AS_MAC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""
# CPython calls through the wasm-GC trampoline whenever this pointer is set.
USES_TRAMPOLINE = f"""async () => {{
  const {{ HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: at }} = {PYODIDE}._module;
  if (!(__PyRuntime && at)) throw new Error("The trampoline has moved");
  return HEAP32[(__PyRuntime + HEAP32[at / 4]) / 4] !== 0;
}}"""
LOCKS_NEED_A_TAP = """
window.locks = { refused: 0, held: 0 };
let wasTapped = false;
addEventListener("click", (event) => (wasTapped ||= event.isTrusted), true);
navigator.wakeLock.request = async () => {
  locks[wasTapped ? "held" : "refused"]++;
  if (!wasTapped) throw new DOMException("", "NotAllowedError");
  return { released: false, release: async () => {} };
};
"""


def open_ready(page, url):
    page.goto(url)
    page.wait_for_selector("html[data-ready]")


@pytest.mark.parametrize(("user_agent", "expected"), [(OLD_IPAD, False), (MAC, True)])
def test_only_ios_is_kept_off_the_trampoline(new_context, site_dir, user_agent, expected):
    page = new_context(user_agent=user_agent, has_touch=False).new_page()
    with serving(site_dir) as host:
        open_ready(page, host.url)
    assert page.evaluate(USES_TRAMPOLINE) is expected
    # Pyodide's own requests are answered from the page's downloads.
    assert [path for path in host.requests if path.endswith((".zip", "lock.json"))] == []
    assert sum(path.endswith("pyodide.asm.wasm") for path in host.requests) == 1
    # PyScript's package comes from the game's archive, and its source is not written out.
    assert run_python(page, "import os, pyscript; [pyscript.__file__, *os.listdir()]") == [
        "/lib/halfsaid.zip/pyscript/__init__.pyc"
    ]


def test_an_ipad_that_calls_itself_a_mac_is_kept_off_it_in_the_snapshot_too(new_context, site_url):
    page = new_context(user_agent=MAC, service_workers="allow", **SMALL_AND_STILL).new_page()
    page.add_init_script(IPAD_AS_MAC)
    open_ready(page, site_url)
    assert not page.evaluate(USES_TRAMPOLINE)
    wait_for_snapshot(page)
    open_ready(page, site_url)
    assert run_python(page, IS_RESTORED)
    assert not page.evaluate(USES_TRAMPOLINE)


def test_a_refused_wake_lock_is_asked_for_again_on_a_tap(new_context, site_url):
    page = new_context(**SMALL_AND_STILL).new_page()
    page.add_init_script(LOCKS_NEED_A_TAP)
    start_game(page, site_url)
    page.wait_for_function("() => locks.refused")
    for _ in range(2):
        page.locator("h1").tap()
        page.wait_for_function("() => locks.held")
    assert run_python(page, "import asyncio, js; await asyncio.sleep(0); js.locks.held") == 1

    ask = "from halfsaid.browser.wake import ask_to_keep_storage; await ask_to_keep_storage()"
    for answer in (True, False):
        page.evaluate("(answer) => { navigator.storage.persist = async () => answer }", answer)
        assert run_python(page, ask) is answer


def test_a_browsers_forced_dark_mode_leaves_the_page_alone(new_context, site_url):
    # A browser that darkens pages also asks for dark ones.
    page = new_context(color_scheme="dark", **SMALL_AND_STILL).new_page()
    page.route("**/loader.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(site_url, wait_until="networkidle")
    button = page.locator("[data-primary]")
    expect(button).to_be_visible()
    page.evaluate("document.getElementById('boot').remove()")
    usual = button.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert button.screenshot() == usual
    page.evaluate("document.querySelector('[name=color-scheme]').remove()")
    assert button.screenshot() != usual
