"""Naming a deck, changing a card, and deleting either."""

import htpy as h

from halfsaid.screens.pieces import form, problem, quiet, sheet, strong, typed
from halfsaid.screens.words import _, counted, later, say
from halfsaid.table.controls import CLOSE
from halfsaid.table.decks.actions import OwnDecks
from halfsaid.table.decks.collection import WHOLE, OwnCard
from halfsaid.table.decks.dialogs import CardEditor, DeckName, Discard
from halfsaid.table.decks.framing import SLIDERS, Box, Framing
from halfsaid.table.decks.limits import LONGEST_DESCRIPTION
from halfsaid.table.decks.page import DecksView
from halfsaid.table.view import View

SLIDER_WORDS = {
    "zoom": later("Zoom"),
    "across": later("Left or right"),
    "down": later("Up or down"),
}


def _decks(view: View) -> DecksView:
    assert isinstance(view.main, DecksView)
    return view.main


def _unsaved() -> h.Element:
    return h.div("#unsaved.unsaved")[
        h.p[_("Your changes are not saved yet.")],
        quiet(_("Undo my changes"), OwnDecks.drop_edit.tap(), "undo"),
    ]


def deck_name_dialog(dialog: DeckName, view: View) -> h.Element:
    decks = _decks(view)
    deck = decks.own.get(dialog.subject)
    name = h.input(
        "#field-name",
        name="deck-name",
        data_value=dialog.subject,
        value=decks.edits.name(deck) if deck else "",
        dir="auto",
        autocomplete="off",
    )
    return sheet(
        _("Rename"),
        _unsaved() if decks.edits.resumed else None,
        form("#deck-naming.inline", OwnDecks.rename_deck.tap())[
            h.label(".field")[h.span[_("Name")], name],
            strong(_("Done"), OwnDecks.rename_deck.tap()),
        ],
        problem(view.refusal),
    )


def own_card_dialog(dialog: CardEditor, view: View) -> h.Element:
    decks = _decks(view)
    card = decks.card(dialog.subject)
    if card is None:
        # Deleted in another tab.
        return sheet(_("Change this card"), h.p[_("The file is missing.")])
    card = decks.edits.card(card)
    framing = card.framing
    return sheet(
        _("Change this card"),
        _unsaved() if decks.edits.resumed else None,
        h.div("#card-editor.card-editor")[
            _preview(decks.url(f"{card.id}/{WHOLE}"), card, framing),
            h.div(".card-tools")[
                h.div("#card-shape.sources")[
                    quiet(_("Rotate"), OwnDecks.turn_card.tap(), "turn"),
                    quiet(
                        _("Crop"),
                        OwnDecks.crop_card.tap(),
                        "crop",
                        aria_pressed=str(framing.cropped).lower(),
                    ),
                ],
                h.div("#sliders")[(_slider(name, framing) for name in SLIDERS)]
                if framing.cropped
                else None,
                _description(card),
            ],
        ],
        problem(view.refusal),
        h.div("#card-answers.answers")[
            quiet(_("Delete"), OwnDecks.ask_discard.tap(card.id)),
            strong(_("Done"), OwnDecks.keep_card.tap(card.id)),
        ],
        style="roomy",
    )


def _outline(box: Box) -> str:
    return f"M{box.left:.1f} {box.top:.1f}h{box.width:.1f}v{box.height:.1f}h{-box.width:.1f}z"


def _preview(url: str, card: OwnCard, framing: Framing) -> h.Element:
    """The whole picture, dimmed outside the part that the card will show."""
    whole, box = framing.whole(card.width, card.height), framing.box(card.width, card.height)
    turn = (
        f"translate({whole.width / 2} {whole.height / 2}) rotate({framing.turns * 90}) "
        f"translate({-card.width / 2} {-card.height / 2})"
    )
    view = f"0 0 {whole.width} {whole.height}"
    return h.svg(".framing", viewBox=view, role="img", aria_label=_("A picture"))[
        h.image(href=url, width=card.width, height=card.height, transform=turn),
        (h.path(".cut", d=_outline(whole) + _outline(box)), h.path(".frame", d=_outline(box)))
        if framing.cropped
        else None,
    ]


def _slider(name: str, framing: Framing) -> h.Element:
    steps = SLIDERS[name]
    return h.label(".slider")[
        h.span[_(SLIDER_WORDS[name])],
        h.input(
            f"#slider-{name}",
            type="range",
            name="framing",
            data_value=name,
            min=steps[0],
            max=steps[-1],
            value=getattr(framing, name),
        ),
    ]


def _description(card: OwnCard) -> h.Element:
    return h.div("#card-words")[
        h.label(".field")[
            h.span[_("What is in the picture?")],
            h.textarea(
                "#field-description",
                name="card-description",
                data_value=card.id,
                rows=3,
                maxlength=LONGEST_DESCRIPTION,
                dir="auto",
                aria_describedby="why-describe",
            )[card.description],
        ],
        h.p("#why-describe.hint.small")[
            _("You may leave this empty. It helps blind players, and computers need it to play.")
        ],
    ]


def discard_dialog(dialog: Discard, view: View) -> h.Element:
    subject, games = dialog.subject, dialog.games
    deck = _decks(view).own.get(subject)
    card = _decks(view).card(subject)
    in_use = counted(
        "If you delete this, {n} saved game will not open any more.",
        "If you delete this, {n} saved games will not open any more.",
        games,
    )
    return sheet(
        say("Delete the deck “{name}”?", name=typed(deck.name)) if deck else _("Delete this card?"),
        h.p("#in-use.problem", data_games=games)[in_use] if games else None,
        h.p[_("You cannot undo this, unless you have a backup.")],
        problem(view.refusal),
        h.div("#discard-answers.answers")[
            quiet(_("Keep"), OwnDecks.edit_card.tap(subject)) if card else quiet(_("Keep"), CLOSE),
            strong(_("Delete"), OwnDecks.discard.tap(subject)),
        ],
    )
