from types import SimpleNamespace

import numpy as np
import pytest
from command_line import BATTLE, until

from matinee import load
from matinee.app.viewer.governor import Governor
from matinee.app.viewer.playhead import Playhead
from matinee.app.viewer.viewpoint import Viewpoint
from matinee.scenes.director.film import Film
from matinee.scenes.genres import timeline_of
from matinee.scenes.picture import Picture
from matinee.scenes.quality import QUALITIES
from matinee.scenes.stage import Stage

T, WIDE = 9.0, 16 / 9


@pytest.fixture(scope="module")
def film():
    return Film(timeline_of(load(BATTLE).to_dicts()), WIDE)


@pytest.fixture
def viewpoint(film):
    viewpoint = Viewpoint(film, "director")
    yield viewpoint
    viewpoint.close()


def settled(viewpoint, aspect=WIDE):
    until(lambda: viewpoint.update(T, aspect, 1) or viewpoint.ready)
    return viewpoint.view(T)


def test_speed_runs_from_a_quarter_to_eight():
    playhead = Playhead(100, [])
    for notches, time in ((9, 8), (-9, 8.25)):
        playhead.change_speed(notches)
        playhead.advance(1)
        assert playhead.time == time


def test_the_film_pauses_at_either_end_and_plays_again_from_the_start():
    playhead = Playhead(100, [])
    playhead.advance(500)
    assert (playhead.time, playhead.paused) == (playhead.end, True)
    playhead.toggle_pause()
    playhead.advance(3)
    playhead.reverse()
    playhead.advance(1)
    assert playhead.time == 2
    playhead.advance(9)
    assert (playhead.time, playhead.paused, playhead.backward) == (0, True, False)


def test_stepping_stops_once_just_after_each_event():
    playhead, stops = Playhead(100, [5, 2, 5]), []
    for direction in (1, 1, 1, -1, -1, -1):
        playhead.step(direction)
        stops.append(playhead.time)
    assert stops == pytest.approx([2.1, 5.1, playhead.end, 5.1, 2.1, 0], abs=0.05)
    assert playhead.rate == 0


@pytest.mark.parametrize(
    ("frames", "level"),
    [([1 / 60] * 300, "high"), ([5] + [1 / 60] * 300, "high"), ([0.1] * 20, "medium"), ([0.1] * 99, "low")],
    ids=["quick", "one stall", "slow for a while", "slow"],
)
def test_a_slow_window_steps_down_in_quality(frames, level):
    stage = SimpleNamespace(quality=QUALITIES["high"], set_quality=lambda quality: vars(stage).update(quality=quality))
    governor = Governor(stage)
    for seconds in frames:
        governor.note(seconds)
    assert stage.quality == QUALITIES[level]


def test_a_stage_that_has_stepped_down_draws_what_a_new_one_would(film):
    def photographs(first, *later):
        with Stage((96, 54), first) as stage:
            picture = Picture(stage, film.timeline)
            for name in (None, *later):
                if name:
                    stage.set_quality(QUALITIES[name])
                picture.show(T, film.camera.view(T))
                picture.canvas.finish()
                stage.photograph()
                yield stage.photograph().astype(int)
                assert not stage.shader_failed()

    medium, stepped_down = photographs("medium", "low")
    (low,) = photographs("low")
    assert np.abs(stepped_down - low).mean() < np.abs(medium - low).mean() / 3


def test_the_last_camera_stays_on_until_the_next_is_planned(viewpoint, film):
    viewpoint.choose("overhead")
    assert not viewpoint.ready
    assert viewpoint.view(T).eye == pytest.approx(film.camera.view(T).eye)
    assert settled(viewpoint).axes[2, 1] < -0.99


def test_a_drag_starts_where_the_camera_was_and_the_wheel_moves_it_in(viewpoint):
    before = viewpoint.view(T)
    viewpoint.swing(T, 0, 0)
    assert viewpoint.mode == "orbit"
    assert [*viewpoint.view(T).eye, viewpoint.view(T).fov] == pytest.approx([*before.eye, before.fov], abs=0.01)
    viewpoint.dolly(T, 0.5)
    after = settled(viewpoint)
    assert np.linalg.norm(after.eye - after.target) == pytest.approx(np.linalg.norm(before.eye - before.target) / 2)


def test_tab_goes_round_the_living_both_ways(viewpoint, film):
    (ship, dracolich), followed = film.timeline.units(), []
    for t, direction in ((0, 1), (T, 1), (T, 1), (T, -1), (film.timeline.duration, 1), (film.timeline.duration, 1)):
        viewpoint.follow_next(t, direction)
        followed.append(viewpoint.followed)
    assert followed == [ship, dracolich, ship, dracolich, ship, ship]


def test_shots_are_framed_again_for_a_new_shape(viewpoint, film):
    assert settled(viewpoint, 9 / 16).eye == pytest.approx(Film(film.timeline, 9 / 16).camera.view(T).eye)
