"""The notices for the third-party code, fonts and data that the site carries."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from pathlib import Path

from halfsaid.site import npm
from halfsaid.site.archives import DEPENDENCIES

# Pyodide's package holds no licence text, for itself or for what is compiled into it.
IN_PYODIDE = Path(__file__).with_name("licences")


def third_party_notices() -> str:
    packages = npm.all_locked()
    texts = {file.stem: file.read_bytes() for file in IN_PYODIDE.glob("*.txt")}
    sections = {str(packages.pop("pyodide")): texts.pop("Pyodide"), **dict(sorted(texts.items()))}
    with ThreadPoolExecutor() as downloads:
        sections |= downloads.map(_licence_of, packages.values())
    for installed in map(distribution, DEPENDENCIES):
        files = [file for file in installed.files or () if file.name.startswith("LICENSE")]
        fallback = f"Licence: {installed.metadata['License-Expression']}".encode()
        title = f"{installed.name} {installed.version}"
        sections[title] = b"\n".join(file.read_binary() for file in files) or fallback
    sections["The word table"] = Path(__file__).with_name("words.txt").read_bytes()
    return "Halfsaid is under the MIT licence. This site also carries the works below.\n" + "".join(
        f"\n\n{title}\n{'=' * len(title)}\n\n{text.decode().strip()}\n"
        for title, text in sections.items()
    )


def _licence_of(package: npm.Package) -> tuple[str, bytes]:
    files = npm.unpack(package)
    if text := files.get("LICENSE") or files.get("LICENSE.txt"):
        return str(package), text
    about = json.loads(files["package.json"])
    return str(package), f"By {about['author']}. Licence: {about['license']}".encode()
