"""What people type: names and clues."""

import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from halfsaid.engine.errors import BadTextError

LONGEST_NAME = 24
LONGEST_CLUE = 2000

ClueForm = Literal["typed", "said", "sung", "mimed"]
Demand = Literal["any", "words", "one-word", "sung", "mimed"]
"""The kind of clue that a round asks for."""
CLUE_FORMS: tuple[ClueForm, ...] = get_args(ClueForm)

JOINER = "\u200d"
# Letters and symbols by category, but they draw nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufe0e\ufe0f"
# A family emoji is 7 code points. Past this, a "character" is a heap of accents.
CODE_POINTS_PER_CHARACTER = 8


class Clue(NamedTuple):
    text: str = ""
    form: ClueForm = "typed"


def fits(text: str, limit: int) -> bool:
    """Count as a reader would: accents, skin tones and joined emoji add nothing."""
    if len(text) <= limit or len(text) > limit * CODE_POINTS_PER_CHARACTER:
        return len(text) <= limit
    halves = 0
    for before, character in zip(" " + text, text, strict=False):
        attached = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        if not (attached or before == JOINER or "\U0001f3fb" <= character <= "\U0001f3ff"):
            half_a_flag = "\U0001f1e6" <= character <= "\U0001f1ff"
            halves += 1 if half_a_flag else 2
    return halves <= limit * 2


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = (c for c in folded if unicodedata.category(c)[0] != "Z" and c not in BLANKS)
    key = "".join(c for c in seen if unicodedata.category(c) not in ("Cc", "Cf"))
    # A Turkish capital İ folds to an i with a second dot.
    return key.replace("i\u0307", "i")


def checked_name(name: str, taken: Iterable[str] = ()) -> str:
    name = name.strip()
    if not fits(name, LONGEST_NAME):
        raise BadTextError("name-too-long", most=LONGEST_NAME)
    key = name_key(name)
    if not key:
        raise BadTextError("name-blank")
    if any(key == name_key(other) for other in taken):
        raise BadTextError("name-taken")
    return name


def forms_for(demand: Demand) -> tuple[ClueForm, ...]:
    """The forms that a clue may take when the round asks for `demand`."""
    if demand == "any":
        return CLUE_FORMS
    return (demand,) if demand == "sung" or demand == "mimed" else ("typed", "said")


def checked_clue(clue: Clue, demand: Demand, *, must_be_typed: bool = False) -> Clue:
    """The clue as it is kept. One with nothing typed is taken to have been said aloud."""
    text, form, forms = clue.text.strip(), clue.form, forms_for(demand)
    if not fits(text, LONGEST_CLUE):
        raise BadTextError("clue-too-long", most=LONGEST_CLUE)
    if must_be_typed and not text:
        raise BadTextError("clue-untyped")
    if demand == "one-word" and len(text.split()) > 1:
        raise BadTextError("clue-one-word")
    if form == "typed" and not text:
        form = "said" if "said" in forms else forms[0]
    if form not in forms:
        raise BadTextError("clue-form")
    return Clue(text, form)
