"""Carries out what a tap or a key asks for: check, act, save. Drawing comes after."""

from halfsaid.engine.errors import RefusalError
from halfsaid.table.application import Application
from halfsaid.table.controls import arguments
from halfsaid.table.place import Place


def act(app: Application, name: str, value: str = "") -> None:
    (feature, wanted), before = app.actions[name], app.place
    if not wanted.automatic:
        if app.pages.guard:
            return
        app.kiosk.touch()
        app.messages.clear_refusal()
    # A tap was meant for the screen that has just gone; a timer or a download was not.
    in_time = not app.sitting.catch_up() or wanted.automatic
    in_place = not wanted.screens or app.place.screen in wanted.screens
    if in_time and in_place and not (wanted.staff and app.kiosk.locked):
        try:
            wanted.method(feature, *arguments(wanted.method, value))
        except RefusalError as refusal:
            app.messages.refuse(refusal)
    app.settle()
    _arrive(app, before)


def enter(app: Application, name: str, key: str, text: str) -> bool:
    """Text has been typed or a box ticked. True if the page must be drawn again."""
    feature, wanted = app.inputs[name]
    app.kiosk.touch()
    had_refusal = app.messages.clear_refusal()
    if wanted.screens and app.place.screen not in wanted.screens:
        return had_refusal
    changed = wanted.enter(feature, key, text)
    app.welcome.settle()
    return changed or had_refusal


def _arrive(app: Application, before: Place) -> None:
    if (place := app.place) != before:
        for feature in app.features:
            feature.arrived(before, place)
    app.messages.age()
