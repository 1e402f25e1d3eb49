"""The hulks are everywhere, and never in the fight."""

import numpy as np
import pytest

from matinee.models.geometry.vectors import UP, vector
from matinee.scenes.graveyard.field import WreckField, outline
from matinee.scenes.graveyard.hulks import in_the_way
from matinee.scenes.space.flight import ahead

START = vector((492, -202, 0))


@pytest.fixture(scope="module")
def field():
    return WreckField(START, 120)


def test_no_hulk_reaches_the_heights_that_fighters_fly_at(field):
    for hulk, place in zip(field.hulks, field.around(START), strict=True):
        assert abs(place[2] + outline(hulk.design) @ hulk.turn[2] * hulk.size).min() > 55


def test_there_are_hulks_near_wherever_a_battle_goes(field):
    for point in np.random.default_rng(0).uniform(-1e5, 1e5, (50, 3)) * (1, 1, 0):
        assert 3 <= (np.linalg.norm(field.around(point) - point, axis=1) < 1400).sum() <= 12


def test_the_cameras_boxes_hold_the_hulks_as_they_are_drawn(field):
    far_away = vector((31_000, -12_000, 0))
    boxes = field.near(far_away, 1e4, 0).grown(0.1)
    for hulk, place in zip(field.hulks, field.around(far_away), strict=True):
        assert boxes.contain(place + outline(hulk.design)[::97] @ hulk.turn.T * hulk.size).all()


@pytest.mark.parametrize("yaw", [0, -60, 180])
def test_the_first_ship_flies_in_under_a_hulk(yaw):
    under = START + ahead(yaw) * 50
    assert WreckField(START, yaw).near(under, 200, 0).cross(under[None], under[None] + UP * 900).all()


def test_a_camera_overhead_is_not_shown_the_hulk_above_the_fight(field):
    places = field.around(START)
    assert in_the_way(field, places, START + UP * 600, START)[0] == 1
    assert not in_the_way(field, places, START + UP * 20, START).any()
