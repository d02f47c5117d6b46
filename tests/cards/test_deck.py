"""Each deck's scenes and pictures agree, and so does its deck.json once it has one."""

import json
from collections import Counter

import pytest
from PIL import Image

from cards.studio.catalogue import (
    all_scenes,
    deck_folder,
    deck_ids,
    hand_names,
    load_deck,
    scene_ids,
)
from cards.studio.pictures import FULL, SMALL, painted_ids

SHIPPED = [deck for deck in deck_ids() if (deck_folder(deck) / "deck.json").exists()]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


@pytest.mark.parametrize("deck", SHIPPED)
def test_deck_json_lists_every_scene_with_its_description(deck):
    cards = [
        {
            "id": scene.id,
            "image": f"{scene.id}.webp",
            "small": f"small/{scene.id}.webp",
            "description": scene.card.description,
        }
        for scene in all_scenes(deck)
    ]
    record = load_deck(deck)
    listing = json.loads((deck_folder(deck) / "deck.json").read_text(encoding="utf-8"))
    assert record.cover in scene_ids(deck)
    assert record.hand in hand_names()
    expected = {"name": record.name, "cover": record.cover, "cards": cards}
    assert listing == expected, f"run `python -m cards.studio deck --deck {deck}`"


@pytest.mark.parametrize("deck", deck_ids())
def test_no_picture_lacks_a_scene_and_no_shipped_scene_lacks_a_picture(deck):
    folder = deck_folder(deck)
    found = {path.relative_to(folder).as_posix() for path in folder.rglob("*.webp")}
    expected = {form.file(name) for name in scene_ids(deck) for form in (FULL, SMALL)}
    assert found == expected if deck in SHIPPED else found <= expected


@pytest.mark.parametrize("deck", deck_ids())
def test_pictures_have_their_size_and_fit_their_budget(deck):
    budgets = load_deck(deck).budgets
    for name in painted_ids(deck_folder(deck)):
        for form, size in [(FULL, (800, 1200)), (SMALL, (400, 600))]:
            path = deck_folder(deck) / form.file(name)
            with Image.open(path) as picture:
                assert (picture.format, picture.size) == ("WEBP", size), path
            assert path.stat().st_size <= budgets[form], path


def test_the_first_deck_s_pictures_fit_nine_megabytes():
    sizes = [path.stat().st_size for path in deck_folder("dreams").rglob("*.webp")]
    assert 0 < sum(sizes) <= 9_000_000


def test_no_two_cards_in_any_decks_share_an_id_or_a_description():
    scenes = [scene for deck in deck_ids() for scene in all_scenes(deck)]
    assert repeated(scene.id for scene in scenes) == []
    assert repeated(scene.card.description for scene in scenes) == []
