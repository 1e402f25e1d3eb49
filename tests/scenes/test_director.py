from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from time import sleep

import numpy as np
import pytest
from films import BUILT_IN, GAMES, film, timed, timeline

from matinee import MatineeError
from matinee.models.city import layout
from matinee.scenes.director.cameras import Camera
from matinee.scenes.director.film import Film
from matinee.scenes.director.framing import Shot
from matinee.scenes.timeline.obstacles import upright
from matinee.scenes.timeline.tracks import Curve


def assert_well_cut(report):
    shots = report["shots"]
    assert (shots[0]["start"], shots[-1]["end"]) == (0, pytest.approx(report["duration"], abs=0.002))
    assert all(before["end"] == after["start"] for before, after in pairwise(shots))
    assert all(1.2 <= shot["end"] - shot["start"] <= 10 for shot in shots)


@pytest.mark.parametrize("scenario", GAMES)
def test_shots_fill_the_film_and_vary(scenario):
    report = film(scenario).report()
    assert_well_cut(report)
    assert 45 <= report["duration"] <= 150
    assert len({shot["kind"] for shot in report["shots"]}) >= 6


@pytest.mark.parametrize("scenario", BUILT_IN)
def test_every_fall_and_return_is_a_moment(scenario):
    types = ("destroyed", "reconstituted", "collapse")
    moments = sorted((moment.type, moment.unit) for moment in timeline(scenario).moments if moment.type in types)
    assert moments == sorted((event["type"], event["unit"]) for _, event in timed(timeline(scenario), *types))


@pytest.mark.parametrize("scenario", GAMES)
def test_the_deciding_blow_is_seen_and_slowed(scenario):
    (blow,) = [moment for moment in film(scenario).report()["moments"] if moment["deciding"]]
    assert blow["visible"]
    assert blow["height"] >= 0.08
    reel = film(scenario).reel
    assert reel.battle_time(blow["time"] + 0.5) - reel.battle_time(blow["time"]) < 0.25


def test_the_report_measures_the_camera_and_not_the_plan():
    shown = timeline("manhattan")
    blow = next(moment for moment in shown.moments if moment.type == "destroyed")
    victim, still = shown.actors[blow.unit].place(blow.time), Film(shown, 16 / 9, "overhead")
    lot = layout.obstacles(shown.start["map"])[0]

    def seen(eye, target):
        still.camera = Camera("still", [Shot(0, shown.duration, "still", 40, Curve([0], [[*eye, *target]]))])
        return next(moment for moment in still.report()["moments"] if moment["type"] == "destroyed")

    near, far = (seen(victim + np.array((0, -1, height)), victim) for height in (40, 160))
    assert near["visible"]
    assert near["height"] == pytest.approx(4 * far["height"], rel=0.15)
    assert not seen(victim + np.array((0, -1, 40)), victim + np.array((0, 50, 60)))["visible"]
    assert not seen((lot.low + lot.high) / 2, victim)["visible"]


@pytest.mark.parametrize("camera", ["director", "follow:tank", "orbit", "overhead"])
def test_the_camera_is_never_in_a_building(camera):
    shown = timeline("manhattan")
    views = film("manhattan").camera if camera == "director" else Film(shown, 16 / 9, camera).camera
    eyes = np.array([views.view(t).eye for t in np.arange(0, shown.duration, 1 / 30)])
    assert eyes[:, 2].min() > 1
    for lot in layout.obstacles(shown.start["map"]):
        assert not ((lot.low < eyes) & (eyes < lot.high)).all(axis=1).any()


@pytest.mark.parametrize("aspect", [16 / 9, 1, 9 / 16])
def test_a_followed_unit_stays_in_the_frame(aspect):
    shown = timeline("dracolich")
    camera = Film(shown, aspect, "follow: Dracolich").camera
    for t in np.arange(0, shown.duration, 0.5):
        assert np.abs(camera.view(t).project(shown.actors[2].place(t), aspect)[:2]).max() < 0.9


def test_a_portrait_film_is_framed_for_its_shape():
    moments = Film(timeline("dracolich"), 9 / 16).report()["moments"]
    assert all(
        moment["visible"] for moment in moments if moment["type"] in ("claw", "reconstituted") or moment["deciding"]
    )


@pytest.mark.parametrize("seconds", [10, 30])
@pytest.mark.parametrize("scenario", GAMES)
def test_highlights_are_a_story_of_just_that_length(scenario, seconds):
    cut = Film(timeline(scenario), 16 / 9, cut_to=seconds)
    report = cut.report()
    assert len(cut.camera.shots) == len(report["shots"]), "none is planned only to be cut"
    assert report["duration"] == pytest.approx(seconds)
    assert_well_cut(report)
    assert (report["shots"][0]["kind"], report["shots"][-1]["kind"]) == ("establishing", "aftermath")
    assert any(moment["deciding"] for moment in report["moments"])
    assert np.diff([cut.reel.battle_time(t) for t in np.arange(0, seconds, 0.1)]).min() > 0


@pytest.mark.parametrize(("name", "message"), [("drone", "Unknown camera"), ("follow:tnak", "Did you mean 'tank'")])
def test_an_unknown_camera_is_named(name, message):
    with pytest.raises(MatineeError, match=message):
        Film(timeline("manhattan"), 1, name)


def test_a_turned_box_hides_what_is_behind_it():
    wall = upright(np.zeros(3), np.array([90.0]), np.array([1.0, 5.0, 2.0]))
    assert wall.contain(np.array([[4.0, 0, 0], [0, 4.0, 0]])).tolist() == [True, False]
    ends = np.array([[4.0, 9, 0], [4.0, 9, 9], [4.0, -3, 0]])
    assert wall.cross(np.array([[4.0, -9, 0]]), ends).tolist() == [True, False, False]


def test_a_line_that_ends_on_the_far_face_of_a_box_is_never_hidden_by_it():
    for yaw in range(0, 360, 7):
        box = upright(np.array([31.7, -52.3, 1]), np.array([yaw]), np.array([1.3, 2.1, 1]))
        ahead = box.axes[0, :, 1]
        ends = box.middles + np.outer((2.1, 2.2), ahead)
        assert box.cross(box.middles - 30 * ahead, ends).tolist() == [False, True]


def test_two_threads_can_share_a_camera_that_is_still_planning():
    def shots():
        for start in range(20):
            sleep(0.002)  # lets the other thread in
            yield Shot(start, start + 1, "still", 40, Curve([0], [np.zeros(6)]))

    camera = Camera("still", shots())
    with ThreadPoolExecutor(2) as threads:
        assert [shot.start for shot in threads.map(camera.shot, np.arange(20) + 0.5)] == list(range(20))


@pytest.mark.parametrize("seed", [1, 2])
def test_a_launch_is_not_seen_up_the_engines(seed):
    shown = film("dracolich", seed)
    launches = [scene for scene in shown.scenes if scene.about == "launch"]
    assert launches
    for scene in launches:
        ship = shown.timeline.actors[scene.moments[0].source]
        bow, looking = ship.frame(scene.key)[:3, 1] / ship.scale, shown.camera.view(scene.key).axes[:, 1]
        assert bow @ looking < np.cos(np.radians(45))
