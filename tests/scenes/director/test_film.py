from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from support.films import film, timeline
from support.set_piece_films import shown as shown_piece

from matinee import MatineeError
from matinee.models.city import layout
from matinee.scenes.director.cut import Keyframe, Shot
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.director.grammar import KINDS
from matinee.scenes.director.report import report_on
from matinee.scenes.hud.layout import head_of
from matinee.scenes.presentations import timeline_of

WIDE = 16 / 9


def first_death(scenario="manhattan"):
    return next(moment for moment in timeline(scenario).moments if moment.type == "destroyed" and moment.score > 5)


def of(*shots, scenario="manhattan"):
    return Film(timeline(scenario), WIDE, shots)


def views(shown, index):
    return [shown.view(shown.starts[index] + into).eye.tolist() for into in (0.25, 1.0, 1.75)]


def test_a_shot_with_only_an_event_shows_that_event_and_its_unit():
    death = first_death()
    (moment,) = [each for each in report_on(of(Shot(event=death.event)))["moments"] if each["type"] == "destroyed"]
    assert (moment["unit"], moment["visible"]) == (death.unit, True)


def test_a_moment_may_be_shown_twice_slowed_and_frozen():
    death = first_death()
    shot = Shot(event=death.event, lead=1, seconds=4)
    shown = of(shot, replace(shot, speed=0.25), replace(shot, speed=0))
    assert shown.film_times(death.time) == pytest.approx([1, 5])
    assert [shown.battle_time(at) - death.time for at in (0, 3, 4, 7, 8, 11)] == pytest.approx(
        [-1, 2, -0.25, 0.5, 0, 0]
    )
    assert not np.allclose(shown.view(8).eye, shown.view(11).eye), "the camera still moves"


def test_a_title_card_with_no_event_holds_where_the_last_shot_ended():
    shown = of(Shot(event=first_death().event, seconds=3), Shot(title="Meanwhile"))
    assert shown.battle_time(3.5) == shown.battle_time(6) == pytest.approx(shown.battle_time(2.9999), abs=1e-3)
    assert shown.frame(4).overlay.card.heading == "Meanwhile"


def test_finished_shots_look_the_same_in_any_order():
    whole = film("manhattan")
    picked = [12, 3, 9]
    shuffled = of(*map(whole.finished_shot, picked))
    for place, index in enumerate(picked):
        assert np.allclose(views(shuffled, place), views(whole, index))


def test_a_cut_keeps_to_its_events_when_the_pacing_changes():
    death, slower = first_death(), replace(timeline("manhattan"))
    shot = Shot(event=death.event, lead=1)
    slower.moments = [replace(moment, time=moment.time + 7) for moment in slower.moments]
    assert Film(slower, WIDE, [shot]).battle_time(1) == pytest.approx(death.time + 7)


def test_an_event_is_an_index_in_the_whole_log_with_a_house_rules_events_in_it():
    death, events = first_death(), timeline("manhattan").events
    padded = timeline_of([events[0], {"type": "weather", "turn": 0}, *events[1:]])
    assert Film(padded, WIDE, [Shot(event=death.event + 1)]).takes[0].key == pytest.approx(death.time)
    assert [shot.event - 1 for shot in direct(padded) if shot.event] == [
        shot.event for shot in direct(timeline("manhattan")) if shot.event
    ]


@pytest.mark.parametrize("scenario", ["manhattan", "dracolich"])
def test_every_kind_of_camera_can_be_asked_for_and_has_its_subject_in_the_frame(scenario):
    death = first_death(scenario)
    shown = of(*(Shot(event=death.event, lead=1, seconds=2, camera=kind.upper()) for kind in KINDS), scenario=scenario)
    for index, kind in enumerate(KINDS):
        x, y, depth = shown.view(2 * index + 0.9).project(
            shown.timeline.actors[death.unit].heart(death.time - 0.1), WIDE
        )
        assert shown.track(index).kind == kind
        assert max(abs(x), abs(y)) < 1 < depth, kind


def test_the_next_best_angles_differ_and_can_be_named():
    shot = Shot(event=first_death().event)
    others = of(shot).other_angles(0)[:4]
    shown = of(*(replace(shot, camera=kind, angle=angle) for kind, angle in others))
    assert [(shown.track(index).kind, shown.track(index).angle) for index in range(4)] == others
    assert len({tuple(np.round(views(shown, index)[1])) for index in range(4)}) == 4


def test_the_report_measures_a_keyframed_camera_and_not_the_plan():
    death, shown = first_death(), timeline("manhattan")
    victim, lot = shown.actors[death.unit].place(death.time), layout.obstacles(shown.start["map"])[0]

    def seen(eye, target):
        still = of(Shot(event=death.event, camera=(Keyframe(at=0, eye=tuple(eye), target=tuple(target)),)))
        return next(moment for moment in report_on(still)["moments"] if moment["type"] == "destroyed")

    near, far = (seen(victim + np.array((0, -1, height)), victim) for height in (40, 160))
    assert near["visible"]
    assert near["height"] == pytest.approx(4 * far["height"], rel=0.15)
    assert not seen(victim + np.array((0, -1, 40)), victim + np.array((0, 50, 60)))["visible"]
    assert not seen((lot.low + lot.high) / 2, victim)["visible"]


def test_a_camera_goes_from_its_first_keyframe_to_its_last():
    keys = Keyframe(at=0, eye=(0, 0, 50), target=(9, 9, 0)), Keyframe(at=1, eye=(40, 0, 50), target=(9, 9, 0), fov=20)
    shown = of(Shot(event=0, seconds=4, camera=keys))
    assert [shown.view(at).eye[0] for at in (0, 2, 4)] == pytest.approx([0, 20, 40], abs=0.01)
    assert shown.view(4).fov == pytest.approx(20)


@pytest.mark.parametrize("camera", ["director", "follow:tank", "orbit", "overhead"])
def test_the_camera_is_never_in_a_building(camera):
    shown = timeline("manhattan")
    played = film("manhattan") if camera == "director" else Film(shown, WIDE, direct(shown, camera))
    eyes = np.array([played.view(at).eye for at in np.arange(0, played.duration, 1 / 15)])
    assert eyes[:, 2].min() > 1
    for lot in layout.obstacles(shown.start["map"]):
        assert not ((lot.low < eyes) & (eyes < lot.high)).all(axis=1).any()


@pytest.mark.parametrize("scenario", ["manhattan", "dracolich"])
def test_a_main_subjects_head_is_in_the_frame_and_under_the_gauges(scenario):
    shown, heights = film(scenario), []
    for at in np.arange(0.5, shown.duration, 0.5):
        (t, view, _), take = shown.frame(at), shown.takes[shown.locate(at)[0]]
        for main in (shown.timeline.actors[unit] for unit in take.subjects[:1]):
            if head := head_of(main, main.bones(t), t):
                heights.append(view.project(np.array(head[:3]), WIDE)[1])
    assert len(heights) > 40
    assert max(map(abs, heights)) < 1
    assert np.mean(np.array(heights) < 0.81) > 0.97


@pytest.mark.parametrize("aspect", [WIDE, 9 / 16])
def test_a_followed_unit_stays_in_the_frame(aspect):
    shown = timeline("dracolich")
    followed = Film(shown, aspect, direct(shown, "follow: Dracolich"))
    for t in np.arange(0, shown.actors[2].died, 0.5):
        assert np.abs(followed.view(t).project(shown.actors[2].place(t), aspect)[:2]).max() < 0.9


def test_two_threads_can_share_a_film_that_is_still_planning():
    shots = direct(timeline("dracolich"))[2:8]
    alone, shared = (of(*shots, scenario="dracolich") for _ in range(2))
    with ThreadPoolExecutor(2) as threads:
        planned = list(threads.map(shared.finished_shot, reversed(range(6))))
    assert planned[::-1] == list(map(alone.finished_shot, range(6)))


def test_a_launch_is_not_seen_up_the_engines():
    shown = timeline("dracolich")
    launch = next(moment for moment in shown.moments if moment.type == "launch")
    ship, view = shown.actors[launch.source], of(Shot(event=launch.event, lead=1), scenario="dracolich").view(1)
    assert ship.frame(launch.time)[:3, 1] / ship.scale @ view.axes[:, 1] < np.cos(np.radians(45))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"event": 99_999}, "no event 99999"),
        ({"event": 0, "moment": "brigde"}, "Did you mean 'bridge'"),
        ({"event": 0, "subjects": ("tnak",)}, "Did you mean 'tank'"),
        ({"event": 0, "camera": "close up shot"}, "close-up"),
    ],
)
def test_a_fault_in_a_shot_is_named(fields, message):
    with pytest.raises(MatineeError, match=message):
        of(Shot(**fields))


def test_a_volley_is_tied_to_one_of_its_own_attacks():
    shown = timeline("dracolich")
    assert {shown.events[moment.event]["type"] for moment in shown.moments if moment.type == "volley"} == {"attack"}


@pytest.mark.parametrize("name", ["web", "weasel", "fighters"])
def test_a_prop_that_is_in_no_event_is_never_a_subject(name):
    assert all(unit > 0 for take in Film(shown_piece(name), WIDE).takes for unit in take.subjects)
