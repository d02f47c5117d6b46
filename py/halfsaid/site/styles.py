"""One style sheet: the fonts, then static/css/ in name order."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from halfsaid.site import npm
from halfsaid.site.errors import SiteError
from halfsaid.site.files import ASSETS, SiteFiles

# Family, variable axis, range of weights, styles.
FONTS = (
    ("Fraunces", "soft", "100 900", ("normal", "italic")),
    ("Nunito", "wght", "200 1000", ("normal",)),
)
SUBSETS = ("latin-ext", "latin")
# Offered this accent, Chromium pieces "ā" together from the Latin subset, and misplaces it.
COMBINING_MACRON = "U+0304,"
RELATIVE_URL = re.compile(r"""url\(\s*["']?(\.\./[^"')#\s]+)(#[^"')\s]*)?["']?\s*\)""")
LAYOUT = (
    (r"(?s)/\*.*?\*/", ""),
    (r"(?m)^( +[\w-]+:)\s+", r"\1"),
    (r" \{\n", "{\n"),
    (r"(?<=[{};,])\n\s*", ""),
    (r"\s*\n\s*", " "),
)


def add_styles(site: SiteFiles, static: Path) -> str:
    sheets = [_with_hashed_urls(site, sheet) for sheet in sorted(static.glob("css/*.css"))]
    return site.add_asset("style.css", minified("\n".join([*_font_faces(site), *sheets])).encode())


def minified(sheet: str) -> str:
    """Without the comments and layout of a sheet that Biome has formatted.

    Spaces within a line stay: rcssmin, which guesses at them, turns `a :is(b)` into `a:is(b)`
    inside `@container`.
    """
    for pattern, replacement in LAYOUT:
        sheet = re.sub(pattern, replacement, sheet)
    return sheet


def _with_hashed_urls(site: SiteFiles, sheet: Path) -> str:
    def hashed(url: re.Match[str]) -> str:
        file = sheet.parent / url[1]
        if not file.is_file():
            raise SiteError(f"{sheet.name} refers to {url[1]}, which does not exist.")
        return f"url({_add_beside_sheet(site, file.name, file.read_bytes())}{url[2] or ''})"

    return RELATIVE_URL.sub(hashed, sheet.read_text("utf-8"))


def _font_faces(site: SiteFiles) -> Iterator[str]:
    for family, axis, weights, styles in FONTS:
        package = npm.unpack(npm.locked(f"@fontsource-variable/{family.lower()}"))
        ranges = json.loads(package["unicode.json"])
        for style in styles:
            for subset in SUBSETS:
                name = f"{family.lower()}-{subset}-{axis}-{style}.woff2"
                url = _add_beside_sheet(site, name, package[f"files/{name}"])
                letters = ranges[subset]
                if subset == "latin":
                    letters = letters.replace(COMBINING_MACRON, "")
                yield (
                    f"@font-face {{ font-family: {family}; font-style: {style}; "
                    f"font-weight: {weights}; font-display: swap; "
                    f'src: url({url}) format("woff2"); unicode-range: {letters}; }}'
                )


def _add_beside_sheet(site: SiteFiles, name: str, content: bytes) -> str:
    return site.add_asset(name, content).removeprefix(f"{ASSETS}/")
