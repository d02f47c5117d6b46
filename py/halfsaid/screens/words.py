"""gettext for the screens. Messages are whole sentences, with named {placeholders}."""

import gettext
import io
from collections.abc import Callable, Sequence

from markupsafe import Markup, escape

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "lv": "Latviešu",
    "lt": "Lietuvių",
    "sk": "Slovenčina",
    "sl": "Slovenščina",
    "fi": "Suomi",
    "sv": "Svenska",
    "tr": "Türkçe",
}

_catalogue = gettext.NullTranslations()
_language = "en"
forget_on_change: list[Callable[[], None]] = []
"""Caches of translated markup put their `cache_clear` here."""


def use(language: str, catalogue: bytes | None) -> None:
    global _catalogue, _language
    if catalogue:
        _catalogue = gettext.GNUTranslations(io.BytesIO(catalogue))
    else:
        _catalogue = gettext.NullTranslations()
    _language = language
    for forget in forget_on_change:
        forget()


def language() -> str:
    return _language


def later(message: str) -> str:
    """Marks a message in a table, to be translated where it is used."""
    return message


def _(message: str, **values: object) -> str:
    """Plain text, for attributes and announcements."""
    return _catalogue.gettext(message).format(**values)


def counted(one: str, many: str, n: int, **values: object) -> str:
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def say(message: str, **values: object) -> Markup:
    """Markup. Values are escaped unless they are markup already."""
    return _filled(_catalogue.gettext(message), values)


def say_counted(one: str, many: str, n: int, **values: object) -> Markup:
    return _filled(_catalogue.ngettext(one, many, n), {"n": n, **values})


def _filled(template: str, values: dict[str, object]) -> Markup:
    return Markup(str(escape(template)).format(**{k: escape(v) for k, v in values.items()}))


def listed(items: Sequence[Markup]) -> Markup:
    if len(items) < 2:
        return Markup("").join(items)
    # Translators: the end of a list, as in "Ada, Bo and Cleo".
    return say("{most} and {last}", most=Markup(", ").join(items[:-1]), last=items[-1])
