"""What computers say at a reveal, each character in its own voice."""

import htpy as h
from markupsafe import Markup

from halfsaid.bots import Character, character_of
from halfsaid.engine.views import TableView
from halfsaid.screens.pieces import hare_of, name_of
from halfsaid.screens.words import later, say
from halfsaid.table.storage.saves import Remark

# Translators: {clue} is a word of the clue, and {thing} a word for something about the card.
VOICES: dict[Character, dict[str, tuple[str, str, str]]] = {
    "literal": {
        "link": (
            later("You said “{clue}”. I saw “{thing}”. Simple."),
            later("I looked for “{clue}”, and the nearest thing was “{thing}”."),
            later("“{clue}” goes with “{thing}”. I checked."),
        ),
        "same": (
            later("You said “{clue}”, and there it was."),
            later("I looked for “{clue}”, and that card had it."),
            later("“{clue}”: it is right there in the picture."),
        ),
        "meant": (
            later("I said “{clue}” because of “{thing}”. Look closely."),
            later("By “{clue}” I meant “{thing}”, and nothing more."),
            later("“{clue}” stood for “{thing}”. I thought that was plain."),
        ),
        "whim": (
            later("The evidence was thin, so I took a chance."),
            later("Two cards nearly fitted. I picked one."),
            later("I cannot prove that choice."),
        ),
        "lost": (
            later("I knew none of those words, so I guessed."),
            later("That clue is not in my dictionary."),
            later("No known words. I chose at random."),
        ),
    },
    "romantic": {
        "link": (
            later("“{clue}” made me dream of “{thing}”."),
            later("I heard “{clue}”, and my heart said “{thing}”."),
            later("Oh, “{clue}”! It feels just like “{thing}”."),
        ),
        "same": (
            later("That card simply felt like “{clue}”."),
            later("“{clue}”… I could feel it in that picture."),
            later("One look, and I sighed “{clue}”."),
        ),
        "meant": (
            later("When I said “{clue}”, I was dreaming of “{thing}”."),
            later("To me, “{thing}” has always felt like “{clue}”."),
            later("“{thing}” moved me, and “{clue}” slipped out."),
        ),
        "whim": (
            later("I followed my heart, not the clue."),
            later("That card was too lovely to pass over."),
            later("It was only a feeling."),
        ),
        "lost": (
            later("It sounded beautiful, but I understood none of it."),
            later("Such mysterious words! I closed my eyes and chose."),
            later("I did not know those words, so I wished on a card."),
        ),
    },
    "storied": {
        "link": (
            later("In the old tales, “{clue}” leads to “{thing}”."),
            later("“{clue}”? I know a story about that, and “{thing}” is in it."),
            later("Once upon a time, “{clue}” met “{thing}”."),
        ),
        "same": (
            later("That card could open a tale called “{clue}”."),
            later("I have read about “{clue}”, and it looked like that."),
            later("“{clue}”: that picture tells the whole story."),
        ),
        "meant": (
            later("My tale was called “{clue}”, and it was about “{thing}”."),
            later("I saw “{thing}”, and remembered the story of “{clue}”."),
            later("Every tale of “{thing}” ends in “{clue}”."),
        ),
        "whim": (
            later("Every story needs a twist, so I took a chance."),
            later("The hero never takes the likely road."),
            later("I wanted to see how that one would end."),
        ),
        "lost": (
            later("Those words are in none of my books."),
            later("That is a tale I have never heard. I guessed."),
            later("I lost the thread of that story."),
        ),
    },
}


def remark_words(remark: Remark) -> Markup:
    voice = VOICES[character_of(remark.seat)]
    same = remark.card_word.casefold() in ("", remark.clue_word.casefold())
    kind = "same" if remark.clue_word and same else remark.kind
    wordings = voice.get(kind, voice["whim"])
    return say(
        wordings[remark.wording % len(wordings)],
        clue=Markup(h.bdi(translate="no")[remark.clue_word]),
        thing=Markup(h.bdi(lang=remark.language)[remark.card_word]),
    )


def remark_line(table: TableView, remark: Remark) -> h.Element:
    speaker = h.b[name_of(table, remark.seat), ":"]
    return h.li(".hunch")[hare_of(table, remark.seat), h.span[speaker, " ", remark_words(remark)]]
