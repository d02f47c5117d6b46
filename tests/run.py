"""Sets everything up and runs every check: python3 tests/run.py [pytest options]"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from halfsaid.site.environment import CHECKOUT, command, prepare, prepare_biome
from tests.chromium import system_chromium

prepare("test")
steps = {
    "ruff check": command("ruff", "check"),
    "ruff format": command("ruff", "format", "--check"),
    "biome": [prepare_biome(), "ci", "--error-on-warnings"],
    "mypy": command("mypy"),
    "import-linter": command("lint-imports", "--no-logo"),
    "pytest": command("pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:]),
}
if not system_chromium():
    steps = {"browser download": command("playwright", "install", "chromium"), **steps}

failed = [name for name, step in steps.items() if subprocess.call(step, cwd=CHECKOUT)]
if failed:
    sys.exit(f"Failed: {', '.join(failed)}")
