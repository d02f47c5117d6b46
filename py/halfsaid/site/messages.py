"""Brings the catalogues up to date: `python -m halfsaid.site.messages [NEW_LANGUAGE ...]`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from halfsaid.site.sources import Sources

KEYWORDS = {"_": None, "later": None, "say": None, "counted": (1, 2), "say_counted": (1, 2)}
HEADER = "# Halfsaid. This catalogue is model-translated; corrections are welcome."


def template(sources: Sources) -> Catalog:
    """Every message of the screens. A deck's own text is in its folder."""
    catalogue = Catalog(project="Halfsaid")
    found = extract_from_dir(
        sources.package, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _line, message, comments, _context in found:
        flags = ["python-brace-format"] if "{" in str(message) else []
        catalogue.add(message, locations=[(file, 0)], auto_comments=comments, flags=flags)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def _blank(language: str) -> Catalog:
    return Catalog(
        locale=language,
        project="Halfsaid",
        version="1",
        header_comment=HEADER,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def main(new_languages: Sequence[str]) -> int:
    sources = Sources.installed()
    folder, wanted = sources.package / "locale", template(sources)
    for language in sorted({*new_languages, *(path.stem for path in folder.glob("*.po"))}):
        path = folder / f"{language}.po"
        try:
            catalogue = read(path) if path.exists() else _blank(language)
        except (UnknownLocaleError, ValueError) as error:
            print(f"{language}: {error}", file=sys.stderr)
            return 1
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
        todo = sum(1 for m in catalogue if m.id and not (m.string and all(m.string)))
        print(f"{path.name}: {todo} to translate")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
