"""What static/js/runtime/ leans on in Pyodide and PyScript, which neither promises to keep.

These name the part that an upgrade moved. tests/e2e/test_runtime.py shows that each still works.
"""

import pytest

from halfsaid.site import npm
from halfsaid.site.sources import Sources, read_folder

LOADER, ENGINE = ("pyodide", "pyodide.mjs"), ("pyodide", "pyodide.asm.mjs")
HOOKS = ("@pyscript/core", "src/hooks.js")
BUNDLE = ("@pyscript/core", "dist/core-")
# Our word for it, the file of ours that uses it, and their file with their words.
PRIVATE_PARTS = [
    ("createPyodideModule", "python.js", LOADER, "createPyodideModule"),
    ("python_stdlib.zip", "python.js", LOADER, "python_stdlib.zip"),
    ("pyodide.asm.wasm", "python.js", LOADER, "pyodide.asm.wasm"),
    ("instantiateStreaming", "python.js", LOADER, "WebAssembly.instantiateStreaming("),
    ("_loadSnapshot", "snapshot.js", LOADER, "._loadSnapshot"),
    ("_makeSnapshot", "snapshot-worker.js", ENGINE, "._makeSnapshot"),
    ("makeMemorySnapshot", "snapshot-worker.js", ENGINE, "makeMemorySnapshot("),
    ("maxTouchPoints", "snapshot.js", ENGINE, "navigator.maxTouchPoints>1);if(isIOS){return 0}"),
    ("export function loadPyodide", "interpreter.js", BUNDLE, "loadPyodide:"),
    ("onBeforeRunAsync", "pyscript.js", HOOKS, "onBeforeRunAsync: new SetFunction(["),
    ("as _pyscript", "pyscript.js", BUNDLE, "import pyscript as _pyscript"),
    ("io.stderr", "pyscript.js", BUNDLE, "stderr:"),
    ("getAllKeys", "pyscript.js", BUNDLE, "getAllKeys()"),
    ("randomUUID", "pyscript.js", BUNDLE, "crypto.randomUUID()"),
]


@pytest.mark.parametrize(
    ("word", "ours", "theirs", "expected"), PRIVATE_PARTS, ids=[row[0] for row in PRIVATE_PARTS]
)
def test_a_private_part_is_where_it_was_and_is_used_from_one_folder(word, ours, theirs, expected):
    package, prefix = theirs
    files = npm.unpack(npm.locked(package))
    [path] = (path for path in files if path.startswith(prefix) and not path.endswith(".map"))
    is_there = expected.encode() in files[path]
    assert is_there, f"{path} no longer has {expected!r}. See static/js/runtime/{ours}."
    scripts = read_folder(Sources.installed().static / "js")
    users = {name for name, script in scripts.items() if word.encode() in script}
    assert f"runtime/{ours}" in users
    assert [name for name in users if not name.startswith("runtime/")] == []
