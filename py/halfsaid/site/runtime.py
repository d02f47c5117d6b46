"""Adds PyScript, Pyodide and the game's Python to the site."""

import json
import re
from typing import Any

from halfsaid.site import npm
from halfsaid.site.archives import Archives
from halfsaid.site.bytecode import ENGINE_FILES
from halfsaid.site.files import SiteFiles
from halfsaid.site.trim import is_within

# The rest of PyScript is plugins that the page turns off. It loads "error" even so.
PYSCRIPT_FILES = re.compile(r"dist/(core|core-.+|error-.+)\.js")
# The snapshot is made in a worker, which has no page for `browser` or PyScript's package to use.
# What that package takes from the library can be in it.
IN_SNAPSHOT = ("halfsaid.engine", "halfsaid.table", "halfsaid.screens")
LIBRARY_IN_SNAPSHOT = ("base64", "html", "random")


def add_runtime(site: SiteFiles, python: Archives) -> dict[str, Any]:
    """Returns what static/js/boot.js needs in order to start it."""
    pyodide = npm.unpack(npm.locked("pyodide"))
    engine = site.add_asset_folder("pyodide", {name: pyodide[name] for name in ENGINE_FILES})
    pyscript = {
        path.removeprefix("dist/"): content
        for path, content in npm.unpack(npm.locked("@pyscript/core")).items()
        if PYSCRIPT_FILES.fullmatch(path)
    }
    pyscript_folder = site.add_asset_folder("pyscript", pyscript)
    downloads = {
        "wasm": f"{engine}pyodide.asm.wasm",
        "library": site.add_asset("library.wasm", as_wasm(python.library)),
        "app": site.add_asset("app.wasm", as_wasm(python.app)),
    }
    return {
        "downloads": downloads,
        "downloadSize": sum(len(site[path]) for path in downloads.values()),
        "snapshotModules": [
            *LIBRARY_IN_SNAPSHOT,
            *(name for name in python.app_modules if is_within(name, IN_SNAPSHOT)),
        ],
        "pyodide": engine,
        # No package is ever installed, so the list of them stays behind.
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "pyscript": f"{pyscript_folder}core.js",
        "modules": [
            *(engine + name for name in ENGINE_FILES if name.endswith(".mjs")),
            *(pyscript_folder + name for name in sorted(pyscript)),
        ],
    }


def as_wasm(zipped: bytes) -> bytes:
    """A zip as the one custom section of a wasm module; zip readers skip what comes before it.

    Hosts compress wasm but not zips, and compressing a zip whole beats deflating each member.
    """
    section = b"\x03zip" + zipped
    size = len(section)
    leb128 = bytes([*(size >> shift & 0x7F | 0x80 for shift in (0, 7, 14, 21)), size >> 28])
    return b"\0asm\1\0\0\0\0" + leb128 + section
