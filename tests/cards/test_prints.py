"""The relief-print hand."""

from math import sqrt

import numpy as np
import pytest

from cards.studio.hands.prints import (
    Form,
    Plane,
    Print,
    curve,
    disc,
    gouges,
    heading,
    model,
    noise,
    rect,
    seed,
    slope,
    whole,
)
from cards.studio.hands.prints.grid import scaled
from cards.studio.hands.prints.hand import paint
from cards.studio.hands.prints.inks import PALETTES, Palette, absorbance, rgb


def value_at(field, x, y):
    return float(field.at(np.array([[x]], np.float32), np.array([[y]], np.float32))[0, 0])


def test_a_curve_passes_through_its_points_and_runs_straight_between_corners():
    line = curve("0 0!, 90 0!, 90 90, 0 120")
    assert [90, 90] in line.tolist()
    assert not line[:30, 1].any()


def test_shapes_combine_even_when_apart():
    left, right = rect(0, 0, 100, 100), rect(300, 0, 400, 100)
    assert (left | right).cover.sum() == pytest.approx(20_000, rel=0.05)
    assert not (left & right).cover.any()
    assert (left - right).cover.sum() == left.cover.sum()


@pytest.mark.parametrize("tone", [0.25, 0.5])
def test_gouges_cover_about_the_share_asked(tone):
    seed(1)
    area = rect(100, 100, 400, 400)
    share = gouges(area, heading(30), tone).cover.sum() / area.cover.sum()
    assert share == pytest.approx(tone, abs=0.1)


def test_a_draft_and_a_print_get_the_same_noise():
    field = noise(80)
    with scaled(2):
        fine = field.at(*whole().grid())[::2, ::2]
    assert np.abs(field.at(*whole().grid()) - fine).max() < 0.1


def test_a_ball_faces_the_light_on_one_side_only():
    facing = Form(disc(400, 600, 100)).facing((-1, 0))
    assert [value_at(facing, x, 600) for x in (320, 400, 480)] == pytest.approx(
        [0.8, 0, -0.8], abs=0.15
    )


def test_a_plane_shrinks_with_distance():
    floor = Plane("300 600, 500 600, 800 1200, 0 1200")
    assert floor.at(0.5, 0.5) == pytest.approx((400, 720))


def test_fields_do_arithmetic():
    assert value_at(1 - slope(0, 0, 0, 100) * 2, 0, 25) == pytest.approx(0.5)


@pytest.mark.parametrize("palette", PALETTES)
def test_every_palette_can_print_a_skin_tone(palette):
    inks = Palette.named(palette)
    films = [absorbance(inks.inks[ink]) * d for ink, d in inks.densities("#a87c58").items()]
    printed = rgb(inks.paper) * np.exp(-sum(films))
    assert np.abs(printed - rgb("#a87c58")).max() < 0.1


def test_a_stencil_confines_the_work():
    sheet = Print("fog")
    with sheet.only(rect(0, 0, 400, 1200)):
        sheet.ink(whole(), key=1)
    assert sheet.blocks["key"][600, [200, 600]].tolist() == [1, 0]


def test_unknown_names_list_the_choices():
    with pytest.raises(ValueError, match="daybreak"):
        Print("tartan")
    with pytest.raises(ValueError, match="lamp"):
        Print("fog").ink(disc(400, 600, 20), puce=1)


def test_the_margin_clears_the_corner_of_a_small_card():
    sheet = Print("fog")
    sheet.ink(whole(), key=1)
    sheet.border()
    radius = 14 * 800 / 120
    bitten = round(radius * (1 - 1 / sqrt(2)))
    assert sheet.blocks["key"][bitten, bitten] == 0


def test_a_print_repeats():
    def draw():
        seed("ball")
        sheet = Print("fair")
        model(sheet, disc(400, 600, 100), "#e05040")
        return sheet

    assert paint(draw, 0, draft=True).tobytes() == paint(draw, 0, draft=True).tobytes()
