"""A QR code as a picture. This module and its library are fetched when a game first needs them."""

from functools import lru_cache
from itertools import groupby

import htpy as h
from markupsafe import Markup
from segno.encoder import encode

from halfsaid.screens.pieces import markup

QUIET_ZONE = 4


@lru_cache(maxsize=1)
def qr_code(text: str) -> Markup:
    rows = encode(text, error="m", micro=False).matrix  # type: ignore[no-untyped-call]
    strokes = []
    for y, row in enumerate(rows, QUIET_ZONE):
        x = QUIET_ZONE
        for dark, run in groupby(row):
            width = len([*run])
            strokes += [f"M{x} {y}h{width}v1h-{width}z"] * bool(dark)
            x += width
    side = len(rows) + 2 * QUIET_ZONE
    return markup(h.svg(viewBox=f"0 0 {side} {side}")[h.path(d="".join(strokes))])
