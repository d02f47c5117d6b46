"""The sites that a benchmark measures: this checkout's, and another beside it."""

import os
import subprocess
import sys
from pathlib import Path

from halfsaid.site.build import build

THIS, OTHER = "Halfsaid", "The other"


def add_site_options(parser):
    parser.add_argument("--site", type=Path, help="measure this build instead of a new one")
    parser.add_argument(
        "--against", metavar="DIR", type=Path, help="also measure this checkout or built site"
    )


def chosen_sites(parser, options, scratch):
    """Folders by name, built where need be."""
    other = options.against
    is_checkout = other and (other / "py" / "halfsaid").is_dir()
    for folder in (options.site, None if is_checkout else other):
        if folder and not (folder / "sw.js").is_file():
            parser.error(f"{folder} holds no built site")
    sites = {THIS: options.site or Path(scratch, "this")}
    if not options.site:
        build(sites[THIS])
    if other:
        sites[OTHER] = _built_by_itself(other, Path(scratch, "other")) if is_checkout else other
    return sites


def _built_by_itself(checkout, folder):
    command = [sys.executable, "-B", "-m", "halfsaid.site", "build", folder]
    own_code = os.environ | {"PYTHONPATH": str(checkout.resolve() / "py")}
    subprocess.run(command, env=own_code, check=True)
    return folder
