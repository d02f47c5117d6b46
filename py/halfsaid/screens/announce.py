"""What a screen reader is told when a screen arrives, after its title. Never a secret."""

from halfsaid.screens.board import nearness, ranked
from halfsaid.screens.clue import DEMANDS, spoken_clue
from halfsaid.screens.curtain import call
from halfsaid.screens.pieces import side_name
from halfsaid.screens.reveal import reveal_in_words
from halfsaid.screens.words import _, counted
from halfsaid.table.frame import Frame

CLUE_SCREENS = ("handover", "collect", "spread", "nominate")


def announcement(frame: Frame) -> str:
    table, screen = frame.table, frame.place.screen
    now, lines = table.round, []
    if screen == "handover":
        lines += [
            call(frame),
            _("If the screen is read aloud, use headphones to keep your secret."),
        ]
        if now and frame.place.purpose == "tell" and now.demand in DEMANDS:
            lines.append(_(DEMANDS[now.demand]))
    if screen in CLUE_SCREENS and now and now.clue and table.mode.holds_hands:
        lines.append(_("The clue: {clue}", clue=spoken_clue(now.clue)))
    if screen == "countdown":
        lines.append(str(frame.countdown))
    if screen == "reveal":
        lines += reveal_in_words(frame)
    if screen in ("board", "over"):
        for side in ranked(table):
            name, score = side_name(table, side).striptags(), table.players[side].score
            lines.append(counted("{name}: {n} point.", "{name}: {n} points.", score, name=name))
    if screen == "board":
        lines.append(nearness(table))
    return " ".join(lines)
