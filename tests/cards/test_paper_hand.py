"""The cut-paper box, on small pictures."""

import numpy as np
import pytest

from cards.studio.hands import paper as kit
from cards.studio.hands.paper.camera import photograph

SCALE = 0.25
SQUARE = kit.rect(300, 500, 200, 200)


def picture(draw):
    kit.seed("test")
    box = kit.Box(SCALE)
    box.light(kit.Light(toward=180))
    kit.backdrop(box, "#c0c0c0", glow=0, crumple=0)
    draw(box)
    return np.asarray(photograph(box.stage), dtype=float)


def colour_at(pixels, x, y):
    column, row = round(x * SCALE), round(y * SCALE)
    return pixels[row - 1 : row + 2, column - 1 : column + 2].mean((0, 1))


def is_red(pixels, x, y):
    red, green, _ = colour_at(pixels, x, y)
    return red > 2 * green


def square_at(depth):
    def draw(box):
        box.sheet(depth)
        box.cut(SQUARE, "#e02020")

    return picture(draw)


def test_a_nearer_piece_throws_a_longer_shadow_away_from_the_lamp():
    flat, raised = square_at(0), square_at(70)
    assert colour_at(raised, 530, 600).sum() < 0.8 * colour_at(flat, 530, 600).sum()
    assert colour_at(raised, 530, 600).sum() < 0.8 * colour_at(raised, 270, 600).sum()


def test_frames_nest_with_their_turn_scale_and_mirror():
    def draw(box):
        with box.at((400, 600), scale=2, flip=True), box.at((100, 0), angle=90):
            box.cut(kit.oval(100, 0, 20), "#e02020")
        box.cut(kit.oval(100, 100, 40), "#e02020")

    pixels = picture(draw)
    assert is_red(pixels, 200, 800)
    assert is_red(pixels, 100, 100)
    assert not is_red(pixels, 600, 800)


def test_holes_and_stencils_leave_what_is_behind():
    def draw(box):
        with box.inside(SQUARE):
            box.cut(kit.WHOLE, "#e02020", holes=kit.oval(400, 600, 40))

    pixels = picture(draw)
    assert [is_red(pixels, x, 600) for x in (250, 330, 400)] == [False, True, False]


def test_nothing_and_pieces_off_the_card_change_nothing():
    def draw(box):
        box.cut([], "#e02020")
        box.cut(kit.oval(-500, 0, 40), "#e02020")
        box.bead((2000, 0), 9, "#e02020")
        box.quill([], "#e02020")

    assert np.array_equal(picture(draw), picture(lambda _: None))


def test_a_covering_repeats():
    def draw(box):
        kit.cover(box, SQUARE, "#e02020 #801010", "feather", 90)

    assert np.array_equal(picture(draw), picture(draw))


@pytest.mark.parametrize(
    ("outline", "paper", "message"),
    [("0 0 90 0, 90 90", "#e02020", "Expected points"), (SQUARE, "red", "not 'red'")],
)
def test_a_mistake_is_named(outline, paper, message):
    with pytest.raises(ValueError, match=message):
        picture(lambda box: box.cut(outline, paper))
