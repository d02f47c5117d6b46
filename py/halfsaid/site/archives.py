"""Packs the Python that the browser runs: its library, the game, and the game's lazy parts."""

import logging
import runpy
import zipfile
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from halfsaid.site import npm
from halfsaid.site.bytecode import (
    OLDEST_NODE,
    STDLIB,
    Compiler,
    Module,
    archive,
    find_node,
    module_name,
)
from halfsaid.site.errors import SiteError
from halfsaid.site.trim import is_within, reachable

DEPENDENCIES = ("htpy", "markupsafe", "segno")
# Tools, adapters for web frameworks, and writers of files that would bring in XML and HTTP.
NOT_FOR_THE_BROWSER = (
    "halfsaid.site",
    "halfsaid.released",
    "htpy.django",
    "htpy.html2htpy",
    "htpy.starlette",
    "segno.cli",
    "segno.helpers",
    "segno.utils",
    "segno.writers",
)
PYSCRIPT_PYTHON = "src/stdlib/"
SITECUSTOMIZE = Path(__file__).with_name("sitecustomize_in_pyodide.py")

log = logging.getLogger(__name__)

Modules = dict[str, Module]


@dataclass(frozen=True)
class Archives:
    library: bytes
    app: bytes
    bundles: dict[str, bytes]
    app_modules: tuple[str, ...] = ()


def pack_python(package: Path) -> Archives:
    sources = _browser_sources(package)
    lazy = _lazy_parts(package)
    if node := find_node():
        compiler = Compiler(node)
        library = compiler.standard_library()
        core, app, bundles = split(compiler.compile(sources, library), library, lazy)
        core |= compiler.compile({"sitecustomize.py": SITECUSTOMIZE.read_bytes()}, library)
        packed_library = archive(core)
    else:
        log.warning(
            f"Node {OLDEST_NODE} or newer was not found, so Python ships as source. "
            "The game works, but its start will be slower."
        )
        code = {module_name(path): Module(path, source) for path, source in sources.items()}
        _, app, bundles = split(code, {}, lazy)
        packed_library = npm.unpack(npm.locked("pyodide"))[STDLIB]
    packed_bundles = {name: archive(bundles[name], zipfile.ZIP_DEFLATED) for name in lazy}
    return Archives(packed_library, archive(app), packed_bundles, tuple(sorted(app)))


def split(
    code: Modules, library: Modules, lazy: Mapping[str, tuple[str, ...]]
) -> tuple[Modules, Modules, dict[str, Modules]]:
    """The library and the code that every start needs, and each lazy part with its own library."""
    bundles = {
        part: {name: module for name, module in code.items() if is_within(name, prefixes)}
        for part, prefixes in lazy.items()
    }
    app = {name: code[name] for name in set(code).difference(*bundles.values())}
    _check_stays_lazy(app, bundles)
    core = reachable(app.values(), library)
    needs = {part: reachable(modules.values(), library) for part, modules in bundles.items()}
    # A package is found in one zip only, so one that two of them need goes with the core.
    users = Counter(top for names in (core, *needs.values()) for top in set(map(_top, names)))
    for part, names in needs.items():
        core |= {name for name in names if users[_top(name)] > 1}
        bundles[part] |= {name: library[name] for name in names - core}
    return {name: library[name] for name in core}, app, bundles


def _top(name: str) -> str:
    return name.partition(".")[0]


def _check_stays_lazy(app: Modules, bundles: dict[str, Modules]) -> None:
    for part, modules in bundles.items():
        for name, module in app.items():
            if any(is_within(imported, modules) for imported in module.imports):
                raise SiteError(
                    f"{name} imports the lazy bundle {part!r} at its top level. "
                    "Import it inside a function, after fetching the bundle."
                )


def _lazy_parts(package: Path) -> dict[str, tuple[str, ...]]:
    listing = package / "bundles.py"
    return dict(runpy.run_path(str(listing))["LAZY"]) if listing.exists() else {}


def _browser_sources(package: Path) -> dict[str, bytes]:
    folders = [package, *(Path(str(files(name))) for name in DEPENDENCIES)]
    sources = {
        file.relative_to(folder.parent).as_posix(): file.read_bytes()
        for folder in folders
        for file in folder.rglob("*.py")
    }
    # It imports the writers. The encoder does without it.
    sources["segno/__init__.py"] = b""
    # PyScript would otherwise compile its own package at every start.
    sources |= {
        path.removeprefix(PYSCRIPT_PYTHON): content
        for path, content in npm.unpack(npm.locked("@pyscript/core")).items()
        if path.startswith(PYSCRIPT_PYTHON) and path.endswith(".py")
    }
    return {
        path: source
        for path, source in sources.items()
        if not is_within(module_name(path), NOT_FOR_THE_BROWSER)
    }
