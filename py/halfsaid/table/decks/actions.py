"""What each control on the decks screen does."""

from collections.abc import Awaitable, Callable
from typing import Any

from halfsaid.engine.errors import BadTextError
from halfsaid.engine.text import name_key
from halfsaid.table.app import App
from halfsaid.table.decks import intake, packing
from halfsaid.table.decks.collection import WHOLE
from halfsaid.table.decks.framing import SLIDERS, Framing
from halfsaid.table.decks.limits import LONGEST_DECK_NAME, LONGEST_DESCRIPTION, DeckError
from halfsaid.table.decks.listing import tidy
from halfsaid.table.decks.workshop import Job, Workshop, workshop_of
from halfsaid.table.dispatch import action, field
from halfsaid.table.library import deck_key


def _save(app: App, change: Callable[[], Awaitable[None]], focus: str = "") -> None:
    """The dialog stays up until the change is stored, so that a failure loses nothing typed."""
    dialog = app.dialog

    async def work(_job: Job) -> None:
        await change()
        if app.dialog == dialog:
            app.dialog, app.focus = None, focus

    workshop_of(app).begin("saving", work)


@action("open-deck", "decks", staff=True)
def _open_deck(app: App, key: str) -> None:
    """With no key, back to the list."""
    shop = workshop_of(app)
    shop.open(key)
    shop.report, app.focus = None, "decks-title"


@action("close-report", "decks")
def _close_report(app: App, _value: str) -> None:
    workshop_of(app).report, app.focus = None, "decks-title"


@action("update-deck", "decks", staff=True)
def _update_deck(app: App, key: str) -> None:
    shop = workshop_of(app)
    offers = shop.report.offers if shop.report and key in shop.collection.decks else []
    if update := next((offer for offer in offers if offer.key == key), None):
        # A frame that was set on the old picture would not fit the new one.
        for card_id in update.pictures:
            shop.edits.framings.pop(card_id, None)
        intake.take_offer(shop, update, offers)


@action("decline-update", "decks")
def _decline_update(app: App, key: str) -> None:
    if report := workshop_of(app).report:
        report.offers = [offer for offer in report.offers if offer.key != key]
        app.focus = "report"
        if not (report.offers or report.cards or report.left_out):
            _close_report(app, "")


@action("stop-work", "decks")
def _stop_work(app: App, _value: str) -> None:
    if job := workshop_of(app).job:
        job.stopped = True


@action("ask-deck-name", "decks", staff=True)
def _ask_deck_name(app: App, _value: str) -> None:
    shop = workshop_of(app)
    if deck := shop.open_deck:
        shop.edits.open(deck.key, changed=shop.edits.name(deck) != deck.name)
        app.show("deck-name", deck.key)


@field("deck-name")
def _type_deck_name(app: App, key: str, text: str) -> bool:
    workshop_of(app).edits.names[key] = text
    return False


@action("rename-deck", "decks", staff=True)
def _rename_deck(app: App, _value: str) -> None:
    shop = workshop_of(app)
    if not (deck := shop.open_deck):
        return
    name = tidy(shop.edits.name(deck), LONGEST_DECK_NAME + 1)
    if not name_key(name):
        raise BadTextError("name-blank")
    if len(name) > LONGEST_DECK_NAME:
        raise BadTextError("name-too-long", most=LONGEST_DECK_NAME)

    async def change() -> None:
        await shop.collection.rename(deck.key, name)
        shop.edits.forget(deck.key)

    _save(app, change)


@action("edit-card", "decks", staff=True)
def _edit_card(app: App, card_id: str) -> None:
    shop = workshop_of(app)
    if card := shop.collection.card(card_id):
        shop.edits.open(card_id, changed=shop.edits.card(card) != card)
        app.show("own-card", card_id)


@action("drop-edit", "decks", staff=True)
def _drop_edit(app: App, _value: str) -> None:
    edits = workshop_of(app).edits
    edits.forget(edits.subject)
    edits.resumed, app.focus = False, "dialog-title"


@field("card-description")
def _type_description(app: App, card_id: str, text: str) -> bool:
    workshop_of(app).edits.descriptions[card_id] = text
    return False


def _reframe(shop: Workshop, change: Callable[[Framing], Framing]) -> None:
    if card := shop.collection.card(shop.edits.subject):
        shop.edits.framings[card.id] = change(shop.edits.card(card).framing)


@action("turn-card", "decks", staff=True)
def _turn_card(app: App, _value: str) -> None:
    _reframe(workshop_of(app), Framing.turned)


@action("crop-card", "decks", staff=True)
def _crop_card(app: App, _value: str) -> None:
    _reframe(workshop_of(app), lambda framing: framing._replace(cropped=not framing.cropped))


@field("framing")
def _slide(app: App, slider: str, text: str) -> bool:
    if text.isdecimal() and int(text) in SLIDERS.get(slider, ()):
        moved: dict[str, Any] = {slider: int(text)}
        _reframe(workshop_of(app), lambda framing: framing._replace(**moved))
    return True


@action("keep-card", "decks", staff=True)
def _keep_card(app: App, card_id: str) -> None:
    shop = workshop_of(app)
    if not (card := shop.collection.card(card_id)):
        return
    edited = shop.edits.card(card)
    changed = edited._replace(description=tidy(edited.description, LONGEST_DESCRIPTION))

    async def change() -> None:
        painted, framing = None, changed.framing
        if framing != card.framing:
            whole = await shop.tools.vault.read(f"{card_id}/{WHOLE}")
            box = framing.box(card.width, card.height)
            if not (painted := await shop.tools.painter.paint(whole, framing.turns, box)):
                raise DeckError("picture-damaged")
        await shop.collection.change(changed, painted)
        shop.collection.publish(deck_key(card_id))
        # What was typed while this was being stored is still unsaved.
        if shop.edits.card(card) == edited:
            shop.edits.forget(card_id)

    _save(app, change)


@action("ask-discard", "decks", staff=True)
def _ask_discard(app: App, deck_or_card: str) -> None:
    app.show("discard", deck_or_card, games=str(workshop_of(app).games_using(deck_or_card)))


@action("discard", "decks", staff=True)
def _discard(app: App, deck_or_card: str) -> None:
    shop = workshop_of(app)
    if not (deck_or_card in shop.collection.decks or shop.collection.card(deck_or_card)):
        return
    # Another tab may have started a game with it since the question was put.
    if shop.games_using(deck_or_card) > int(app.fields.get("games", "0")):
        _ask_discard(app, deck_or_card)
        return

    async def change() -> None:
        deck = shop.collection.decks.get(deck_or_card)
        await shop.collection.remove(deck_or_card)
        shop.edits.forget(deck_or_card, *(deck.cards if deck else ()))
        shop.report = None

    _save(app, change, "decks-title")


@action("share-deck", "decks", staff=True)
def _share_deck(app: App, _value: str) -> None:
    shop = workshop_of(app)
    if deck := shop.open_deck:
        packing.share(shop, deck)


@action("back-up", "decks", staff=True)
def _back_up(app: App, _value: str) -> None:
    packing.back_up(workshop_of(app))
