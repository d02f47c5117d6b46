"""The studio's commands, run as a painter runs them."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cards.studio.catalogue import all_scenes, deck_folder, deck_ids, load_deck, load_scene
from cards.studio.cli import main
from cards.studio.errors import StudioError
from cards.studio.hands.gouache.brush import paint
from cards.studio.hands.gouache.rasteriser import rasterise
from cards.studio.listing import write_listing
from cards.studio.pictures import FULL, SMALL, open_card
from cards.studio.tally import missed

ROOT = Path(__file__).parents[2]
DREAMS = load_deck("dreams")
COVERED = [d for d in deck_ids() if (deck_folder(d) / FULL.file(load_deck(d).cover)).exists()]


def distance_from_the_deck(picture, name, deck="dreams"):
    """The mean difference, out of 255, between thumbnails of a picture and a committed card."""
    pair = picture, open_card(name, deck_folder(deck))
    fresh, kept = (np.asarray(one.resize((40, 60)), dtype=float) for one in pair)
    return np.abs(fresh - kept).mean()


def test_a_change_in_one_corner_leaves_the_wash_elsewhere():
    plain = Image.new("RGB", (300, 450), "teal")
    marked = plain.copy()
    marked.paste("white", (0, 0, 40, 40))
    first, second = (
        np.asarray(paint(one, 1).resize((10, 15)), dtype=float)[8:] for one in (plain, marked)
    )
    assert np.abs(first - second).mean() < 1


def test_render_paints_the_committed_card_again(tmp_path):
    folder, previews = tmp_path / "deck", tmp_path / "previews"
    command = ["render", "night-koi", "--folder", folder, "--preview", previews]
    subprocess.run([sys.executable, "-m", "cards.studio", *command], cwd=ROOT, check=True)
    for form, budget in DREAMS.budgets.items():
        picture = open_card("night-koi", folder, form)
        assert picture.size == form.size
        assert 0.8 * budget < (folder / form.file("night-koi")).stat().st_size <= budget
        assert distance_from_the_deck(picture, "night-koi") < 3
        assert distance_from_the_deck(picture, "fox-spring") > 30
    with Image.open(previews / "night-koi.png") as preview:
        assert preview.size == (940, 1200)


def test_a_draft_writes_only_its_preview(tmp_path):
    where = ["--folder", str(tmp_path), "--preview", str(tmp_path)]
    assert main(["render", "night_koi.py", "--draft", *where]) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["night-koi.png"]
    with Image.open(tmp_path / "night-koi.png") as preview:
        assert distance_from_the_deck(preview.crop((0, 0, 800, 1200)), "night-koi") < 15


@pytest.mark.parametrize("deck", COVERED)
def test_each_hand_drafts_its_deck_s_cover_as_committed(deck, tmp_path):
    cover = load_deck(deck).cover
    assert main(["render", cover, "--deck", deck, "--draft", "--preview", str(tmp_path)]) == 0
    with Image.open(tmp_path / f"{cover}.png") as preview:
        assert distance_from_the_deck(preview.crop((0, 0, 800, 1200)), cover, deck) < 15


def test_several_previews_are_also_shown_side_by_side(tmp_path, monkeypatch):
    def committed(_deck, scene, _draft):
        return open_card(scene.id, deck_folder("dreams"))

    monkeypatch.setattr("cards.studio.render.picture", committed)
    assert main(["render", "night-koi", "fox-spring", "--draft", "--preview", str(tmp_path)]) == 0
    with Image.open(tmp_path / "side-by-side.png") as row:
        assert distance_from_the_deck(row.crop((0, 0, 600, 900)), "night-koi") < 3
        assert distance_from_the_deck(row.crop((610, 910, 730, 1090)), "fox-spring") < 3


def test_a_sheet_shows_the_named_cards_in_order(tmp_path):
    out = tmp_path / "sheet.png"
    assert (
        main(["sheet", "night-koi", "fox-spring", "--width", "100", "--labels", "--out", str(out)])
        == 0
    )
    with Image.open(out) as sheet:
        assert distance_from_the_deck(sheet.crop((10, 10, 110, 160)), "night-koi") < 3
        assert distance_from_the_deck(sheet.crop((120, 10, 220, 160)), "fox-spring") < 3


def test_deck_lists_rendered_scenes_and_keeps_the_old_list_when_one_is_missing(tmp_path):
    first, second = (load_scene("dreams", name) for name in (DREAMS.cover, "fox-spring"))
    (tmp_path / "small").mkdir()
    for form in (FULL, SMALL):
        (tmp_path / form.file(first.id)).touch()
    path = write_listing(DREAMS, [first], tmp_path)
    with pytest.raises(StudioError, match=f"render {second.id}"):
        write_listing(DREAMS, [first, second], tmp_path)
    with pytest.raises(StudioError, match="The cover"):
        write_listing(DREAMS, [], tmp_path)
    assert json.loads(path.read_text(encoding="utf-8"))["cards"] == [
        {
            "id": first.id,
            "image": f"{first.id}.webp",
            "small": f"small/{first.id}.webp",
            "description": first.card.description,
        }
    ]


def test_tally_fails_when_an_aim_is_missed(monkeypatch, capsys):
    few = all_scenes("dreams")[:2]
    monkeypatch.setattr("cards.studio.cli.all_scenes", lambda _: few)
    assert main(["tally"]) == 1
    assert capsys.readouterr().out.count("MISSED") == len(missed([scene.card for scene in few]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["render", "night-coi"], "did you mean night-koi?"),
        (["render", "night-koi", "--draft"], "needs --preview"),
        (["render", "night-koi"], "HALFSAID_CHROMIUM is"),
        (["sheet", "--out", "sheet.png"], "holds no pictures"),
        (["sheet", "night-koi", "--out", "sheet.png"], "render night-koi"),
        (["sheet", "--out", "sheet.png", "--width", "0"], "--width must be"),
        (["deck"], "is missing"),
        (["deck", "--deck", "drems"], "No deck is called"),
        (["render", "night-koi", "--deck", "paper"], "did you mean --deck dreams?"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(
    arguments, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HALFSAID_CHROMIUM", str(tmp_path / "no-browser"))
    assert main([*arguments, "--folder", str(tmp_path)]) == 2
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_broken_svg_is_refused():
    with pytest.raises(StudioError, match="not well-formed"):
        rasterise("<svg><g></svg>", 1)
