"""The home screen: a book's cover, and the set-up form on its first page."""

import htpy as h

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.rules import MOST_PLAYERS, Skill, cards_needed
from halfsaid.engine.state import HARES, Player
from halfsaid.screens.hosted import deck_checks, deck_covers
from halfsaid.screens.modes import voice_of
from halfsaid.screens.phones import phones_switch
from halfsaid.screens.pieces import (
    HARE_NAMES,
    LONG_NAME,
    button,
    check,
    form,
    hare,
    icon,
    primary,
    problem,
    quiet,
    round_button,
    sheet,
    strong,
    title,
    typed,
)
from halfsaid.screens.preferences import language_button
from halfsaid.screens.refusals import ADVICE
from halfsaid.screens.switches import SKILL_WORDS, number_field
from halfsaid.screens.ways import ways_to_play
from halfsaid.screens.words import _, listed
from halfsaid.table.controls import CLOSE, opens
from halfsaid.table.features.gallery import Gallery
from halfsaid.table.features.games import Games
from halfsaid.table.features.kiosk import Kiosk
from halfsaid.table.features.pages import Pages
from halfsaid.table.features.setup import CardChoice, HareChoice, Home, PutAside, Setup, SkillChoice
from halfsaid.table.features.sitting import HowToPlay
from halfsaid.table.view import View


def setup_page(home: Home, view: View) -> tuple[str, h.Node]:
    return "", (_cover(home, view), _form(home, view))


def _cover(home: Home, view: View) -> h.Element:
    return h.section(".cover")[
        title(),
        h.p(".motto")[_("Say a little. Let the pictures say the rest.")],
        deck_covers(home.decks),
        _carry_on(home.put_aside) if home.put_aside else None,
        h.nav[
            quiet(_("How to play"), opens(HowToPlay), "book"),
            language_button(view.languages),
            None
            if view.locked
            else quiet(_("Decks"), Pages.decks.tap(), "deck", data_open="decks"),
            round_button(
                "lock" if view.locked else "menu",
                _("Settings"),
                Kiosk.settings.tap(),
                id="settings",
            ),
        ],
        # Settings has them too, where there is no room here. A kiosk's is behind the PIN.
        h.p(".shelves", data_locked=view.locked)[
            button(".link", _("Gallery"), Gallery.open.tap()),
            None if view.locked else button(".link", _("Saved games"), Games.open.tap()),
        ],
        h.p(".unofficial")[
            h.span[_("Unofficial. Dixit is a trademark of Libellud.")],
            h.span(".offline")[icon("check"), _("Ready to play offline")]
            if home.offline_ready
            else None,
        ],
    ]


def _carry_on(game: PutAside) -> h.Element:
    names = listed([typed(player.name) for player in game.players if player.presence != "left"])
    label = (h.span[h.b[_("Carry on")], " ", h.small[names]], icon("next"))
    return button(".paper.slip.carry-on", label, Games.resume.tap(game.id))


def group_name() -> str:
    """With the place for its number still open."""
    return _("Group {number}", number="{number}")


def player_row(
    seat: int, player: Player, error: RefusalError | None = None, *, group: bool = False
) -> h.Element:
    number, trouble = seat + 1, f"trouble-{seat}"
    change = _("Player {number}: {hare}. Change", number=number, hare=_(HARE_NAMES[player.hare]))
    return h.li[
        button(
            f"#hare-of-{seat}.pick", hare(player.hare), opens(HareChoice, seat), aria_label=change
        ),
        h.input(
            f"#player-{seat}",
            name="player",
            data_value=seat,
            value=player.name,
            dir="auto",
            data_long=len(player.name) > LONG_NAME - 3,
            autocomplete="off",
            autocapitalize="words",
            spellcheck="false",
            enterkeyhint="next",
            translate="no",
            placeholder=_("Group {number}", number=number) if group else _("Name"),
            aria_label=_("Player {number}", number=number),
            aria_invalid="true" if error else None,
            aria_describedby=trouble if error else None,
        ),
        player.computer and quiet(_(SKILL_WORDS[player.computer]), opens(SkillChoice, seat), "bot"),
        None
        if group
        else round_button(
            "x", _("Remove player {number}", number=number), Setup.remove_player.tap(seat)
        ),
        problem(error, trouble),
    ]


def _form(home: Home, view: View) -> h.Element:
    start = Setup.start.tap(group_name())
    return form(".paper.page", start, novalidate=True)[
        h.div(".questions")[_who(home), ways_to_play(home), phones_switch(home)],
        (problem(why, f"link-problem-{n}") for n, why in enumerate(home.link_problems)),
        obstacle(home, "obstacle"),
        primary(
            _("Getting ready…") if home.starting else _("Start"),
            start,
            guarded=view.guarded or home.starting,
        ),
    ]


def _who(home: Home) -> h.Node:
    table, mode = home.form, home.form.rules.mode
    full, groups = len(table.players) >= MOST_PLAYERS, mode.seats_are_groups
    return (
        h.h2[_("Who is playing?")],
        h.p(".hint.seating", data_needed=groups)[_(voice_of(mode).seating)],
        h.ol("#players.players")[
            (
                player_row(seat, player, home.name_problems.get(seat), group=groups)
                for seat, player in enumerate(table.players)
            )
        ],
        h.div("#add.add")[
            quiet(
                _("Add a player"), Setup.add_player.tap(), "plus", id="add-player", disabled=full
            ),
            quiet(_("Six groups"), Setup.number_groups.tap(), "people")
            if groups
            else quiet(
                _("Add a computer"),
                Setup.add_computer.tap(),
                "bot",
                disabled=full or not table.has_pictures,
            ),
        ],
        h.p("#computer-limits.hint.small")[computer_limits()]
        if any(player.computer for player in table.players)
        else None,
    )


def obstacle(home: Home, element_id: str = "problem") -> h.Node:
    advice = ADVICE.get(home.obstacle.cause) if home.obstacle else None
    return problem(home.obstacle, element_id, advice and _(advice))


def computer_limits() -> str:
    return _("Computers need typed clues, and cards that have descriptions.")


def hare_dialog(dialog: HareChoice, view: View) -> h.Element:
    seat, players = dialog.seat, view.home.form.players
    mine, number = players[seat].hare, seat + 1
    return sheet(
        typed(players[seat].name)
        if players[seat].name.strip()
        else _("Player {number}", number=number),
        h.div(".choices.moves")[
            quiet(_("Move earlier"), Setup.move_up.tap(seat), "back", disabled=not seat),
            quiet(
                _("Move later"),
                Setup.move_up.tap(seat + 1),
                "next",
                disabled=number == len(players),
            ),
            quiet(
                _("Take off the list"),
                Setup.remove_player.tap(seat),
                "x",
                disabled=len(players) == 1,
            ),
        ],
        h.h3[_("Choose a hare")],
        h.div(".hares")[
            (
                button(
                    ".hare-choice",
                    hare(colour),
                    Setup.choose_hare.tap(seat, colour),
                    aria_label=_(HARE_NAMES[colour]),
                    aria_pressed=str(colour == mine).lower(),
                )
                for colour in HARES
            )
        ],
    )


def computer_dialog(dialog: SkillChoice, view: View) -> h.Element:
    def choice(skill: Skill) -> h.Element:
        pressed = str(skill == view.home.form.players[dialog.seat].computer).lower()
        return quiet(
            _(SKILL_WORDS[skill]), Setup.skill.tap(dialog.seat, skill), aria_pressed=pressed
        )

    return sheet(
        _("How well should it play?"),
        h.div(".choices")[map(choice, SKILL_WORDS)],
        h.p(".hint")[computer_limits()],
    )


def mix_decks_dialog(_dialog: CardChoice, view: View) -> h.Element:
    home, table = view.home, view.home.form
    needed = cards_needed(
        table.rules, max(RULE_SETS[table.preset].head_counts[0], len(table.players))
    )
    fresh = check(_("Deal the cards we have seen least first"), "unseen_first", table.unseen_first)
    wrong = table.cards_in_box is None
    return sheet(
        _("Which cards?"),
        h.div[deck_checks(home.decks), h.div(".parting")[fresh]]
        if table.has_pictures
        else number_field(_("Cards in your box"), "box_cards", "box", table.box_cards, wrong=wrong),
        h.p(".tally-line", role="status")[
            _("Cards chosen: {cards}. This table needs: {needed}.", cards=home.cards, needed=needed)
        ],
        obstacle(home),
        h.div("#decks-answers.answers")[strong(_("Done"), CLOSE)],
    )
