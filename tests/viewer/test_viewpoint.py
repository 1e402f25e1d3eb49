"""The viewer's cameras are planned, followed and moved by hand."""

import math
from contextlib import closing

import numpy as np
import pytest
from support.command_line import BATTLE, until

from matinee import load, simulate
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import timeline_of
from matinee.viewer.film_times import event_stops, nearest_showing
from matinee.viewer.viewpoint import Viewpoint

T = 9.0
WIDE = 16 / 9


@pytest.fixture(scope="module")
def film():
    return Film(timeline_of(load(BATTLE).to_dicts()), WIDE)


@pytest.fixture
def viewpoint(film):
    viewpoint = Viewpoint(film)
    settled(viewpoint, T)
    yield viewpoint
    viewpoint.close()


def settled(viewpoint, time):
    """Return the playhead's time once the camera that was asked for is on show."""
    times = [time]
    until(lambda: times.append(viewpoint.update(times[-1], 1)) or viewpoint.ready)
    return times[-1]


def test_the_last_camera_stays_on_until_the_next_is_planned(viewpoint, film):
    viewpoint.choose("overhead")
    assert not viewpoint.ready
    assert viewpoint.frame().view.eye == pytest.approx(film.view(T).eye)
    time = settled(viewpoint, T)
    assert viewpoint.frame().view.axes[2, 1] < -0.99
    assert viewpoint.frame().t == pytest.approx(film.battle_time(T))
    viewpoint.choose("director")
    assert settled(viewpoint, time) == pytest.approx(T)


def test_a_drag_starts_where_the_camera_was_and_the_wheel_moves_it_in(viewpoint):
    before = viewpoint.frame().view
    viewpoint.swing(0, 0)
    assert viewpoint.mode == "orbit"
    now = viewpoint.frame().view
    assert [*now.eye, now.fov] == pytest.approx([*before.eye, before.fov], abs=0.01)
    viewpoint.zoom(0.5)
    settled(viewpoint, T)
    after = viewpoint.frame().view
    assert np.linalg.norm(after.eye - after.target) == pytest.approx(np.linalg.norm(before.eye - before.target) / 2)


def test_tab_goes_round_the_living_both_ways(viewpoint, film):
    (ship, dracolich), followed = film.timeline.units(), []
    for t, direction in ((0, 1), (T, 1), (T, 1), (T, -1), (film.timeline.duration, 1), (film.timeline.duration, 1)):
        viewpoint.follow_next(t, direction)
        followed.append(viewpoint.followed)
    assert followed == [ship, dracolich, ship, dracolich, ship, ship]


def test_the_followed_unit_is_whoever_the_camera_has_gone_on_to():
    timeline = timeline_of(simulate("manhattan", seed=3, settings={"points": 30}).to_dicts())
    fallen = min(timeline.units(), key=lambda unit: unit.died)
    with closing(Viewpoint(Film(timeline, WIDE), f"follow:{fallen.unit}")) as viewpoint:
        settled(viewpoint, fallen.died - 1)
        assert viewpoint.followed is fallen
        settled(viewpoint, fallen.died + 3)
        assert viewpoint.followed.died > fallen.died + 3


def test_shots_are_framed_again_for_a_new_shape(viewpoint, film):
    viewpoint.recut(Film(film.timeline, 9 / 16))
    assert settled(viewpoint, T) == pytest.approx(T)
    assert viewpoint.frame().view.eye == pytest.approx(Film(film.timeline, 9 / 16).view(T).eye)


def test_the_flying_camera_goes_where_it_looks_and_never_below_the_floor(viewpoint):
    before = viewpoint.frame().view
    viewpoint.toggle_flying()
    viewpoint.flying.fly(0, 1, 0, 0.5)
    after = viewpoint.frame().view
    assert after.axes == pytest.approx(before.axes, abs=1e-6)
    assert (after.eye - before.eye) / math.dist(after.eye, before.eye) == pytest.approx(before.axes[:, 1], abs=1e-6)
    viewpoint.swing(30, 0)
    viewpoint.zoom(0.5)
    turned = viewpoint.frame().view
    assert turned.axes[:, 1] @ before.axes[:, 0] > 0.05
    assert (viewpoint.mode, turned.fov) == ("director", before.fov / 2)
    viewpoint.flying.fly(0, 0, -1, 1e6)
    assert viewpoint.frame().view.eye[2] == viewpoint.timeline.obstacles.floor


@pytest.fixture
def out_of_order(film):
    """It shows the battle from 20 to 24 s, from 10 to 14 s, and from 20 to 22 s at half speed."""
    key = Film(film.timeline, WIDE, [Shot(event=0)]).takes[0].key
    parts = ((20, 1), (10, 1), (20, 0.5))
    return Film(film.timeline, WIDE, [Shot(event=0, lead=(key - t) / x, seconds=4, speed=x) for t, x in parts])


@pytest.mark.parametrize(
    ("t", "near", "time"), [(21, 0, 1), (21, 11, 10), (12, 0, 6), (15, 0, 8), (19, 9, 8), (2, 0, 4)]
)
def test_a_time_of_the_battle_leads_to_its_nearest_showing(out_of_order, t, near, time):
    found = nearest_showing(out_of_order, t, near)
    assert found == pytest.approx(time, abs=0.01)


def test_steps_stop_at_every_showing_of_an_event_and_stay_in_its_shot(out_of_order):
    stops = event_stops(out_of_order, [5, 13.95, 21])
    assert stops == pytest.approx([1.12, 8, 10.12], abs=0.01)
    assert [out_of_order.locate(stop)[0] for stop in stops] == [0, 1, 2]
