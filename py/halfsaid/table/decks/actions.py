"""What each control on the decks screen does."""

from collections.abc import Awaitable, Callable
from typing import Any

from halfsaid.engine.errors import BadTextError
from halfsaid.engine.text import name_key
from halfsaid.table.controls import Feature, action, field
from halfsaid.table.decks import intake, packing
from halfsaid.table.decks.collection import WHOLE
from halfsaid.table.decks.dialogs import CardEditor, DeckName, Discard
from halfsaid.table.decks.framing import SLIDERS, Framing
from halfsaid.table.decks.limits import LONGEST_DECK_NAME, LONGEST_DESCRIPTION, DeckError
from halfsaid.table.decks.listing import tidy
from halfsaid.table.decks.page import decks_view
from halfsaid.table.decks.workshop import Job, Workshop
from halfsaid.table.library import deck_key


class OwnDecks(Feature):
    def __init__(self, shop: Workshop) -> None:
        super().__init__(shop.app)
        self.shop = shop

    def settle(self) -> None:
        if self.app.pages.wants_decks and self.app.loader.need("decks"):
            self.app.pages.go("decks", lambda: decks_view(self.shop))

    def _store(self, change: Callable[[], Awaitable[None]], focus: str = "") -> None:
        """The dialog stays up until the change is stored, so that a failure loses nothing typed."""
        dialog = self.app.dialogs.current

        async def work(_job: Job) -> None:
            await change()
            if self.app.dialogs.current is dialog:
                self.app.dialogs.close()
                self.app.pages.focus(focus)

        self.shop.begin("saving", work)

    @action("open-deck", "decks", staff=True)
    def open_deck(self, key: str) -> None:
        """With no key, back to the list."""
        shop = self.shop
        shop.open(key)
        self.close_report()

    @action("close-report", "decks")
    def close_report(self) -> None:
        self.shop.report = None
        self.app.pages.focus("decks-title")

    @action("update-deck", "decks", staff=True)
    def update_deck(self, key: str) -> None:
        shop = self.shop
        offers = shop.report.offers if shop.report and key in shop.collection.decks else []
        if update := next((offer for offer in offers if offer.key == key), None):
            # A frame that was set on the old picture would not fit the new one.
            for card_id in update.pictures:
                shop.edits.framings.pop(card_id, None)
            intake.take_offer(shop, update, offers)

    @action("decline-update", "decks")
    def decline_update(self, key: str) -> None:
        if report := self.shop.report:
            report.offers = [offer for offer in report.offers if offer.key != key]
            self.app.pages.focus("report")
            if not (report.offers or report.cards or report.left_out):
                self.close_report()

    @action("stop-work", "decks")
    def stop_work(self) -> None:
        if job := self.shop.job:
            job.stopped = True

    @action("ask-deck-name", "decks", staff=True)
    def ask_deck_name(self) -> None:
        shop = self.shop
        if deck := shop.open_deck:
            shop.edits.open(deck.key, changed=shop.edits.name(deck) != deck.name)
            self.app.dialogs.show(DeckName(deck.key))

    @field("deck-name")
    def type_deck_name(self, key: str, text: str) -> bool:
        self.shop.edits.names[key] = text
        return False

    @action("rename-deck", "decks", staff=True)
    def rename_deck(self) -> None:
        shop = self.shop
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

        self._store(change)

    @action("edit-card", "decks", staff=True)
    def edit_card(self, card_id: str) -> None:
        shop = self.shop
        if card := shop.collection.card(card_id):
            shop.edits.open(card_id, changed=shop.edits.card(card) != card)
            self.app.dialogs.show(CardEditor(card_id))

    @action("drop-edit", "decks", staff=True)
    def drop_edit(self) -> None:
        edits = self.shop.edits
        edits.forget(edits.subject)
        edits.resumed = False
        self.app.pages.focus("dialog-title")

    @field("card-description")
    def type_description(self, card_id: str, text: str) -> bool:
        self.shop.edits.descriptions[card_id] = text
        return False

    def _reframe(self, change: Callable[[Framing], Framing]) -> None:
        shop = self.shop
        if card := shop.collection.card(shop.edits.subject):
            shop.edits.framings[card.id] = change(shop.edits.card(card).framing)

    @action("turn-card", "decks", staff=True)
    def turn_card(self) -> None:
        self._reframe(Framing.turned)

    @action("crop-card", "decks", staff=True)
    def crop_card(self) -> None:
        self._reframe(lambda framing: framing._replace(cropped=not framing.cropped))

    @field("framing")
    def slide(self, slider: str, text: str) -> bool:
        if text.isdecimal() and int(text) in SLIDERS.get(slider, ()):
            moved: dict[str, Any] = {slider: int(text)}
            self._reframe(lambda framing: framing._replace(**moved))
        return True

    @action("keep-card", "decks", staff=True)
    def keep_card(self, card_id: str) -> None:
        shop = self.shop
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

        self._store(change)

    @action("ask-discard", "decks", staff=True)
    def ask_discard(self, deck_or_card: str) -> None:
        self.app.dialogs.show(Discard(deck_or_card, self.shop.games_using(deck_or_card)))

    @action("discard", "decks", staff=True)
    def discard(self, deck_or_card: str) -> None:
        shop = self.shop
        if not (deck_or_card in shop.collection.decks or shop.collection.card(deck_or_card)):
            return
        # Another tab may have started a game with it since the question was put.
        if shop.games_using(deck_or_card) > self.app.dialogs.asking(Discard).games:
            self.ask_discard(deck_or_card)
            return

        async def change() -> None:
            deck = shop.collection.decks.get(deck_or_card)
            await shop.collection.remove(deck_or_card)
            shop.edits.forget(deck_or_card, *(deck.cards if deck else ()))
            shop.report = None

        self._store(change, "decks-title")

    @action("share-deck", "decks", staff=True)
    def share_deck(self) -> None:
        shop = self.shop
        if deck := shop.open_deck:
            packing.share(shop, deck)

    @action("back-up", "decks", staff=True)
    def back_up(self) -> None:
        packing.back_up(self.shop)
