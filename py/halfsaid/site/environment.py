"""Makes a checkout's .venv for the two set-up scripts. Needs only the standard library."""

from __future__ import annotations  # So that an old Python gets as far as the message.

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
VENV = CHECKOUT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)


def prepare(purpose: str) -> None:
    """Install py/requirements/<purpose>.txt and this checkout, unless that has been done."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Halfsaid needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    requirements = CHECKOUT / "py" / "requirements" / f"{purpose}.txt"
    inputs = requirements.read_bytes() + (CHECKOUT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(inputs + bytes(CHECKOUT)).hexdigest()
    stamp = VENV / f"halfsaid-{purpose}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This is done once.", flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        _step(
            [sys.executable, "-m", "venv", str(VENV)],
            "Could not make .venv. On Debian and Ubuntu, install python3-venv first.",
        )
    install = command("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    failure = "Could not install the packages. The message from pip is above."
    _step([*install, "--require-hashes", "--requirement", str(requirements)], failure)
    _step([*install, "--no-deps", "--no-build-isolation", "--editable", str(CHECKOUT)], failure)
    stamp.write_text(wanted)


def prepare_biome() -> str:
    """Install the formatter and linter of CSS and JavaScript, and return its path."""
    folder = CHECKOUT / "tests" / "lint"
    modules, lock = folder / "node_modules", (folder / "package-lock.json").read_bytes()
    stamp = modules / "halfsaid-lock"
    if not (stamp.exists() and stamp.read_bytes() == lock):
        npm = shutil.which("npm") or sys.exit("The checks need Node 20 or newer, with npm.")
        _step(
            [npm, "ci", "--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund"],
            "Could not install Biome. The message from npm is above.",
        )
        stamp.write_bytes(lock)
    return shutil.which("biome", path=modules / ".bin") or sys.exit("npm did not install Biome.")


def command(program: str, *arguments: str) -> list[str]:
    """A command line for one of .venv's programs."""
    return [str(PROGRAMS / program), *arguments]


def _step(arguments: list[str], failure: str) -> None:
    if subprocess.call(arguments):
        sys.exit(failure)
