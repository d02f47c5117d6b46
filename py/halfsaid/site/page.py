"""Fills in the slots of index.html."""

import json
import posixpath
import re
from collections.abc import Mapping
from typing import Any

import htpy as h
from markupsafe import Markup

from halfsaid.site.headers import PAGE_POLICY

SLOT = re.compile(r"<!-- build:(\w+) -->.*?<!-- /build -->", re.DOTALL)
PYSCRIPT_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
START = "from halfsaid.browser.main import start; start()"
IMPORT = re.compile(r'(?:from |import\()"(\.[^"]+)"')


def with_imports(files: Mapping[str, bytes], module: str) -> list[str]:
    """A script and all that it imports, so that they can be asked for in one round trip."""
    found = [module]
    for path in found:
        for relative in IMPORT.findall(files[path].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if imported not in found:
                found.append(imported)
    return found


def render_page(
    template: str,
    *,
    config: dict[str, Any],
    styles: str,
    scripts: str,
    modules: list[str],
    sprite: str,
    app: str,
) -> str:
    slots = {
        "head": _head(styles, scripts),
        "icons": _icons(),
        "sprite": Markup(sprite),
        "app": Markup(app),
        "boot": [_boot_panel(config["messages"]), _scripts(config, scripts, modules)],
    }
    return SLOT.sub(lambda slot: str(h.fragment[slots[slot[1]]]), template)


def _head(styles: str, scripts: str) -> h.Node:
    return [
        h.meta(http_equiv="Content-Security-Policy", content=PAGE_POLICY),
        h.link(rel="stylesheet", href=styles),
        [h.link(rel="preload", href=f"{scripts}{n}.js", as_="script") for n in ("early", "loader")],
    ]


def _icons() -> h.Node:
    return [
        h.link(rel="manifest", href="manifest.webmanifest"),
        h.link(rel="icon", href="icons/icon.svg", type="image/svg+xml"),
        h.link(rel="apple-touch-icon", href="icons/icon-180.png"),
    ]


def _boot_panel(messages: dict[str, str]) -> h.Node:
    return h.div(id="boot", role="region", aria_label="Halfsaid")[
        h.progress(value="0", aria_label=messages["loading"]),
        h.div(".boot-failure", role="alert")[
            h.p[messages["failed"]],
            h.small[h.noscript["JavaScript is turned off."]],
            # A link, so that it works even when no script does.
            h.a(href="")[messages["retry"]],
        ],
    ]


def _scripts(config: dict[str, Any], scripts: str, modules: list[str]) -> h.Node:
    # No "<" is left, so that no text in a deck can close the element.
    data = json.dumps(config, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    no_plugins = {"plugins": [f"!{name}" for name in PYSCRIPT_PLUGINS]}
    pyscript = {"interpreter": f"./{scripts}runtime/interpreter.js", **no_plugins}
    preloaded = [*modules, *config["runtime"]["modules"]]
    return [
        h.script(type="application/json", id="config")[Markup(data)],
        h.script(src=f"{scripts}early.js"),
        h.script({"async": "false"}, type="py", config=json.dumps(pyscript))[START],
        # PyScript loads its plugins for MicroPython too, even on a page that has none.
        h.mpy_config(hidden=True)[json.dumps(no_plugins)],
        # Before the loader: Firefox fails the preload of a module that is already on its way.
        [h.link(rel="modulepreload", href=module) for module in preloaded],
        h.script(src=f"{scripts}loader.js"),
    ]
