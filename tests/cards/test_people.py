from typing import get_args

import numpy as np
import pytest

from cards.studio.people import MOODS, POSES, Person, figure, head, simplified
from cards.studio.people import person as choices
from cards.studio.people.colours import colours_for
from cards.studio.people.parts import Role


def is_drawable(drawn):
    return all(
        part.outlines and all(len(one) > 2 and np.isfinite(one).all() for one in part.outlines)
        for part in drawn.parts
    )


def test_every_pose_can_be_drawn():
    builds, garments = get_args(choices.BuildName), get_args(choices.Garment)
    for index, pose in enumerate(POSES):
        person = Person(builds[index % 12], garments[index // 5 % 12], cloak=index % 7 == 0)
        assert is_drawable(figure(400, 1000, 600, person, pose)), pose


@pytest.mark.parametrize("view", ["front", "quarter", "profile", "back"])
def test_every_mood_hair_and_hat_can_be_drawn(view):
    hairs, hats = get_args(choices.Hair), (None, *get_args(choices.Hat))
    for index, mood in enumerate(MOODS):
        person = Person(hair=hairs[index % len(hairs)], hat=hats[-index % len(hats)], beard="full")
        assert is_drawable(head(400, 400, 200, person, mood, view=view)), mood


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize("grip", ["hold", "point"])
def test_a_hand_and_a_foot_reach_their_targets(facing, grip):
    palm, sole = (400 + facing * 170, 520), (400 + facing * 110, 900)
    drawn = figure(
        400, 1000, 600, Person(), facing=facing, far_hand=palm, near_foot=sole, grips=(grip, grip)
    )
    assert drawn.far_hand == pytest.approx(palm, abs=3)
    assert drawn.near_foot == pytest.approx(sole, abs=3)


def test_a_standing_figure_has_its_height_and_touches_the_ground():
    heights = np.vstack(figure(400, 1000, 600, Person()).silhouette())[:, 1]
    assert heights.max() == pytest.approx(1000, abs=4)
    assert heights.min() == pytest.approx(400, abs=25)


def test_a_crowd_figure_has_few_pieces():
    assert len(simplified(figure(0, 0, 70, Person(hair="curls"))).parts) < 20


def test_every_role_has_a_colour():
    assert set(colours_for({"skin": "deep"})) == set(get_args(Role))


def test_unknown_names_are_answered_with_the_choices():
    with pytest.raises(ValueError, match="akimbo"):
        figure(0, 0, 100, Person(), "moonwalk")
    with pytest.raises(ValueError, match="legs"):
        colours_for({"trousers": "#000000"})
