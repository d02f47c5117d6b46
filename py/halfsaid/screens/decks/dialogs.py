"""Naming a deck, changing a card, and deleting either."""

import htpy as h

from halfsaid.screens.menus import strong
from halfsaid.screens.pieces import problem, quiet, sheet, typed
from halfsaid.screens.words import _, counted, later, say
from halfsaid.table.app import App
from halfsaid.table.decks.collection import WHOLE, OwnCard
from halfsaid.table.decks.framing import SLIDERS, Box, Framing
from halfsaid.table.decks.limits import LONGEST_DESCRIPTION
from halfsaid.table.decks.workshop import workshop_of

SLIDER_WORDS = {
    "zoom": later("Zoom"),
    "across": later("Left or right"),
    "down": later("Up or down"),
}


def _subject(app: App) -> str:
    return app.dialog.value if app.dialog else ""


def _unsaved() -> h.Element:
    return h.div("#unsaved.unsaved")[
        h.p[_("Your changes are not saved yet.")],
        quiet(_("Undo my changes"), "drop-edit", None, "undo"),
    ]


def name_dialog(app: App) -> h.Element:
    shop = workshop_of(app)
    deck = shop.collection.decks.get(_subject(app))
    name = h.input(
        "#field-name",
        name="deck-name",
        data_value=_subject(app),
        value=shop.edits.name(deck) if deck else "",
        dir="auto",
        autocomplete="off",
    )
    return sheet(
        _("Rename"),
        _unsaved() if shop.edits.resumed else None,
        h.form("#deck-naming.inline", data_submit="rename-deck")[
            h.label(".field")[h.span[_("Name")], name], strong(_("Done"), "rename-deck")
        ],
        problem(app.error),
    )


def card_dialog(app: App) -> h.Element:
    shop = workshop_of(app)
    card = shop.collection.card(_subject(app))
    if card is None:
        # Deleted in another tab.
        return sheet(_("Change this card"), h.p[_("The file is missing.")])
    card = shop.edits.card(card)
    framing = card.framing
    return sheet(
        _("Change this card"),
        _unsaved() if shop.edits.resumed else None,
        h.div("#card-editor.card-editor")[
            _preview(shop.tools.vault.url(f"{card.id}/{WHOLE}"), card, framing),
            h.div(".card-tools")[
                h.div("#card-shape.sources")[
                    quiet(_("Rotate"), "turn-card", None, "turn"),
                    quiet(
                        _("Crop"),
                        "crop-card",
                        None,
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
        problem(app.error),
        h.div("#card-answers.answers")[
            quiet(_("Delete"), "ask-discard", card.id), strong(_("Done"), "keep-card", card.id)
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


def discard_dialog(app: App) -> h.Element:
    subject, games = _subject(app), int(app.fields.get("games", "0"))
    deck = workshop_of(app).collection.decks.get(subject)
    card = workshop_of(app).collection.card(subject)
    in_use = counted(
        "If you delete this, {n} saved game will not open any more.",
        "If you delete this, {n} saved games will not open any more.",
        games,
    )
    return sheet(
        say("Delete the deck “{name}”?", name=typed(deck.name)) if deck else _("Delete this card?"),
        h.p("#in-use.problem", data_games=games)[in_use] if games else None,
        h.p[_("You cannot undo this, unless you have a backup.")],
        problem(app.error),
        h.div("#discard-answers.answers")[
            quiet(_("Keep"), "edit-card", subject) if card else quiet(_("Keep"), "close"),
            strong(_("Delete"), "discard", subject),
        ],
    )
