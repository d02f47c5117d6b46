"""Every refusal in words, naming its cause."""

from halfsaid.engine.errors import RefusalError
from halfsaid.screens.file_refusals import FILES
from halfsaid.screens.words import _, later

MESSAGES = {
    "name-blank": later("Type a name here."),
    "name-taken": later("Someone has this name already. Choose another."),
    "name-too-long": later("This name is too long. The limit is {most} letters."),
    "clue-too-long": later("This clue is too long. The limit is {most} characters."),
    "clue-one-word": later("Only one word this round."),
    "clue-untyped": later("Type your clue, so that the computers can read it."),
    "head-count": later("These rules are for {least} to {most} players, not {heads}."),
    "head-count-even": later(
        "These rules need an even number of players, from {least} to {most}, not {heads}."
    ),
    "head-count-exact": later("These rules are for {most} players, not {heads}."),
    "table-full": later("The table is full. The limit is {most} players."),
    "no-ending": later("This game would never end. Choose a target, turns or the last card."),
    "spread-too-large": later(
        "Too many cards would lie on the table: {spread}. The limit is {most}."
    ),
    "too-few-cards": later("There are too few cards. Needed: {needed}. Chosen: {cards}."),
    "hands-spread": later("A show of hands works for ten cards at most, one for each finger."),
    "hands-second-vote": later(
        "A show of hands needs single votes. Turn off the second vote in the house rules."
    ),
    "bad-target": later("Type a number from 5 to 300, or leave this empty."),
    "bad-box": later("Type the number of cards, up to {most}."),
    "no-people": later("At least one player must be a person."),
    "computers-boxed": later("Computers cannot play with the cards from a box."),
    "computers-open": later("Computers cannot sit at an open table."),
    "computers-duet": later("A duet is for two people. The Magpie is the only computer."),
    "not-from-a-box": later("These rules cannot be played with the cards from a box."),
    "fixed-company": later("Nobody can join or leave a duet, but someone can take over a seat."),
    "computers-need-words": later("Computers need typed clues, which these rules do not allow."),
    "computers-need-descriptions": later(
        "Computers cannot play with “{name}”, because some of its cards have no description."
    ),
    "deck-away": later(
        "The deck “{name}” is not on this device, and could not be fetched. "
        "Check the connection, or choose another deck."
    ),
    "card-taken": later("Card {number} belongs to someone else. Tap their number to correct it."),
    "symbols-whose": later("Tap a hare first."),
    "symbols-unknown": later(
        "No card in this hand has those symbols, so nothing was played. Try again. "
        "If they are right, undo the last card on the phone, or scan again."
    ),
    "symbols-twice": later("That card is in already. Tap the other card’s symbols."),
    "hand-damaged": later("This link is damaged. Scan the code at the table again."),
    "hand-old": later("This link is out of date. To get a new code, choose Phones at the table."),
    "hand-newer": later(
        "This link comes from a newer version of Halfsaid. Go online, wait a minute, and reload."
    ),
    "hand-other-cards": later(
        "This phone and the table have different versions of the cards. "
        "Go online, reload both, and scan again."
    ),
    "hand-away": later("The cards could not be fetched. Check the connection."),
    "not-stored-full": later("This device’s storage is full, so nothing was changed."),
    "not-stored-blocked": later("This browser blocks storage, so nothing was changed."),
    "mid-round": later("Wait until this round is over."),
    "too-many-mixes": later("There is no room for another mix. The limit is {most}."),
    "link-nonsense": later("Part of the link made no sense and was left out: {part}"),
    "link-too-many": later("The link has too many names. The limit is {most}."),
    "save-too-large": later("It is larger than {most} MB, so it is not a saved game."),
    "save-empty": later("It is empty."),
    "save-encoding": later("It was saved in an old text encoding. Save it again as UTF-8."),
    "not-a-save": later("It is not a Halfsaid game."),
    "save-broken": later("It is damaged: its text is cut short or garbled."),
    "save-damaged": later("It is damaged in this part: {part}"),
    "save-newer": later("It comes from a newer version of Halfsaid (format {version})."),
    "deck-missing": later("It needs cards from the deck “{name}”, which are not on this device."),
    "pin-wrong": later("That is not the PIN."),
    "pin-wait": later("Too many tries. Wait a minute."),
    "pin-form": later("A PIN has {least} to {most} digits."),
    "pin-differs": later("The two PINs are not the same."),
}
# What can be done about it, at set-up only.
ADVICE = {
    "spread-too-large": later("Use one decoy each."),
    "computers-need-words": later("Change the clues in the house rules."),
}


def why(refusal: RefusalError) -> str:
    # The other causes are moves that no screen offers.
    message = MESSAGES.get(refusal.cause) or FILES.get(
        refusal.cause, later("That cannot be done now.")
    )
    return _(message, **refusal.facts)
