"""The studio's commands."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from cards.studio import pictures, render, sheets, tally
from cards.studio.catalogue import all_scenes, card_id, deck_folder, load_deck, load_scene
from cards.studio.errors import StudioError
from cards.studio.listing import write_listing


def _save(picture: Image.Image, path: Path) -> None:
    if Image.registered_extensions().get(path.suffix.lower()) not in ("PNG", "JPEG", "WEBP"):
        raise StudioError(f"{path} should end in .png, .jpg or .webp")
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, compress_level=1, quality=88)
    print(path, flush=True)


def _render(options: Namespace) -> int:
    if options.draft and not options.preview:
        raise StudioError("--draft writes only a preview, so it needs --preview DIR")
    deck, painted = load_deck(options.deck), []
    for scene in [load_scene(options.deck, name) for name in options.names]:
        picture = render.picture(deck, scene, options.draft)
        if not options.draft:
            pictures.save_card(picture, scene.id, options.folder, deck.budgets)
            print(pictures.picture_path(scene.id, options.folder), flush=True)
            # Read back, so that the preview shows what compression has left.
            picture = pictures.open_card(scene.id, options.folder)
        if options.preview:
            _save(sheets.preview(picture), options.preview / f"{scene.id}.png")
            painted.append(picture)
    if len(painted) > 1:
        _save(sheets.side_by_side(painted), options.preview / "side-by-side.png")
    return 0


def _sheet(options: Namespace) -> int:
    if not 1 <= options.width <= pictures.FULL.size[0]:
        raise StudioError(f"--width must be from 1 to {pictures.FULL.size[0]}")
    ids = [card_id(name) for name in options.names] or pictures.painted_ids(options.folder)
    if not ids:
        raise StudioError(f"{options.folder} holds no pictures")
    cards = {name: pictures.open_card(name, options.folder) for name in ids}
    _save(sheets.contact_sheet(cards, options.width, options.labels), options.out)
    return 0


def _deck(options: Namespace) -> int:
    scenes = all_scenes(options.deck)
    print(f"{write_listing(load_deck(options.deck), scenes, options.folder)}: {len(scenes)} cards")
    return 0


def _tally(options: Namespace) -> int:
    cards = [scene.card for scene in all_scenes(options.deck)]
    print(tally.report(cards))
    return 1 if tally.missed(cards) else 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m cards.studio", description="Paint Halfsaid's cards.")
    commands = parser.add_subparsers(required=True, dest="command")

    paint = commands.add_parser("render", help="paint scenes as cards")
    paint.add_argument("names", nargs="+", metavar="NAME")
    paint.add_argument("--preview", type=Path, metavar="DIR", help="also write NAME.png here")
    paint.add_argument("--draft", action="store_true", help="only a quick preview")
    paint.set_defaults(run=_render)

    sheet = commands.add_parser("sheet", help="lay cards out on a contact sheet")
    sheet.add_argument("names", nargs="*", metavar="NAME", help="default: every card")
    sheet.add_argument("--out", type=Path, required=True, metavar="FILE")
    sheet.add_argument("--width", type=int, default=240, help="of each card (default: 240)")
    sheet.add_argument("--labels", action="store_true", help="print each card's id under it")
    sheet.set_defaults(run=_sheet)

    deck = commands.add_parser("deck", help="write deck.json from the scenes")
    deck.set_defaults(run=_deck)

    count = commands.add_parser("tally", help="count the deck against its aims")
    count.set_defaults(run=_tally, folder=None)

    for command in (paint, sheet, deck, count):
        command.add_argument("--deck", default="dreams", help="which deck (default: dreams)")
    for command in (paint, sheet, deck):
        command.add_argument(
            "--folder",
            type=Path,
            metavar="DIR",
            help="where the cards are kept (default: cards/DECK)",
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    options = _parser().parse_args(arguments)
    try:
        load_deck(options.deck)
        options.folder = options.folder or deck_folder(options.deck)
        status: int = options.run(options)
    except (StudioError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return status
