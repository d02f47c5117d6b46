"""Turns a WebP or PNG upright. Browsers agree on a JPEG's Exif orientation, but not on theirs."""

import struct

from halfsaid.table.decks.files import File
from halfsaid.table.decks.headers import undecodable
from halfsaid.table.decks.tools import Painted, Painter

ORIENTATION_TAG = 0x0112
# For each orientation: quarter turns clockwise, and whether to mirror before them.
CURES = {
    2: (0, True),
    3: (2, False),
    4: (2, True),
    5: (3, True),
    6: (1, False),
    7: (1, True),
    8: (3, False),
}


async def paint_upright(painter: Painter, file: File, data: bytes, kind: str) -> Painted:
    picture, (turns, mirrored) = file.handle or data, (0, False)
    exif, without = _split_exif(data, kind)
    if cure := CURES.get(_orientation(exif)):
        # Without the chunk, so that a browser which reads it does not turn the picture too.
        picture, (turns, mirrored) = without, cure
    if not (painted := await painter.paint(picture, turns, mirrored=mirrored)):
        raise undecodable(kind)
    return painted


def _split_exif(data: bytes, kind: str) -> tuple[bytes, bytes]:
    """The Exif chunk's contents, and the file without it."""
    at = 12 if kind == "WEBP" else 8
    while kind in ("WEBP", "PNG") and at + 8 <= len(data):
        if kind == "WEBP":
            name, size = struct.unpack_from("<4sI", data, at)
            end = at + 8 + size + size % 2
        else:
            size, name = struct.unpack_from(">I4s", data, at)
            end = at + 12 + size
        if name in (b"EXIF", b"eXIf"):
            # A WebP states its own length, so there the chunk is only given an unknown name.
            filler = b"JUNK" + data[at + 4 : end] if kind == "WEBP" else b""
            return data[at + 8 : at + 8 + size], data[:at] + filler + data[end:]
        at = end
    return b"", data


def _orientation(exif: bytes) -> int:
    tiff = exif.removeprefix(b"Exif\0\0")
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        fields = (
            struct.unpack_from(f"{order}H6xH", tiff, start + 2 + 12 * n) for n in range(count)
        )
        return next((value for tag, value in fields if tag == ORIENTATION_TAG), 1)
    except (struct.error, OverflowError):
        return 1
