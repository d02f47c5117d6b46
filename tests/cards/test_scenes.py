"""Every gouache scene draws sound SVG, and the same SVG each time."""

import re
from xml.etree import ElementTree

import pytest

from cards.studio import kit
from cards.studio.catalogue import deck_ids, load_deck, load_scene, scene_ids

GOUACHE = [deck for deck in deck_ids() if load_deck(deck).hand == "gouache"]


def drawn(name, draw):
    kit.seed(name)
    return kit.document(draw())


@pytest.mark.parametrize(("deck", "name"), [(d, n) for d in GOUACHE for n in scene_ids(d)])
def test_scene_draws_sound_repeatable_svg(deck, name):
    scene = load_scene(deck, name)
    svg = drawn(name, scene.draw)
    elements = list(ElementTree.fromstring(svg).iter())
    tags = {element.tag.rpartition("}")[2] for element in elements}
    assert "path" in tags
    assert not tags & {"text", "image", "foreignObject", "script"}
    assert set(re.findall(r"url\(#(.+?)\)", svg)) <= {element.get("id") for element in elements}
    # Compared outside the assertion, because pytest takes minutes to diff megabytes.
    repeats = drawn(name, scene.draw) == svg
    assert repeats, "the second drawing differs from the first"


def test_chance_follows_the_id_and_nothing_leaks_between_scenes():
    def spot(colour):
        return lambda: kit.glow(kit.between(0, 800), 0, 9, colour)

    first = drawn("one", spot("#102030"))
    drawn("two", spot("#405060"))
    assert drawn("one", spot("#102030")) == first
    assert drawn("three", spot("#102030")) != first
    assert "#405060" not in first
