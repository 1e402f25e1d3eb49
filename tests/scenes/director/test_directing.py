from itertools import pairwise
from statistics import median

import numpy as np
import pytest
from support.films import BUILT_IN, GAMES, film, timed, timeline

from matinee import MatineeError
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.director.report import report_on

LONGEST = {"dracolich": 180, "manhattan": 180, "double-feature": 180, "manhattan-rampage": 240}


@pytest.mark.parametrize("scenario", LONGEST)
def test_a_film_has_a_features_pace_and_is_not_too_long(scenario):
    lengths = [take.seconds for take in film(scenario).takes]
    assert median(lengths) >= 3.5
    assert np.mean(np.array(lengths) < 2) <= 0.1
    assert min(lengths) + 2.5 < max(lengths) <= 12
    assert 45 < sum(lengths) < LONGEST[scenario]


@pytest.mark.parametrize("scenario", BUILT_IN)
def test_every_fall_and_return_of_a_unit_is_in_the_film(scenario):
    shown, units = film(scenario), {unit.unit for unit in timeline(scenario).units()}
    falls = [m for m in shown.timeline.moments if m.type in ("destroyed", "reconstituted") and m.unit in units]
    logged = [event for _, event in timed(shown.timeline, "destroyed", "reconstituted") if event["unit"] in units]
    assert len(falls) == len(logged) > 1
    for fall in falls:
        assert any(fall.unit in take.subjects and take.start < fall.time < take.end for take in shown.takes)


@pytest.mark.parametrize("scenario", GAMES)
def test_the_shots_fill_the_film_and_the_deciding_blow_is_seen_and_slowed(scenario):
    report = report_on(film(scenario))
    shots, (blow,) = report["shots"], [moment for moment in report["moments"] if moment["deciding"]]
    assert (shots[0]["start"], shots[-1]["end"]) == (0, pytest.approx(report["duration"], abs=0.002))
    assert all(before["end"] == after["start"] for before, after in pairwise(shots))
    assert len({shot["kind"] for shot in shots}) >= 6
    assert blow["visible"]
    assert blow["height"] >= 0.1
    assert film(scenario).takes[film(scenario).locate(blow["time"])[0]].speed < 0.7


@pytest.mark.parametrize("scenario", LONGEST)
def test_a_caption_is_used_once_can_be_read_and_never_tells_of_a_death_before_it(scenario):
    takes = [take for take in film(scenario).takes if take.shot.caption]
    assert len({take.shot.caption for take in takes}) == len(takes) > 10
    for take in takes:
        start, end = take.caption_times
        assert len(take.shot.caption) / (end - start) <= 17
        offers = [offer for offer in timeline(scenario).offers if take.shot.caption in offer.texts]
        if offers:
            since, until = take.battle_time(start), take.battle_time(end)
            main = (*take.subjects, None)[0]
            assert any(
                each.unit == main and each.time - each.early <= since + 0.01 and until <= each.until + 0.01
                for each in offers
            )


@pytest.mark.parametrize("scenario", GAMES)
def test_a_film_names_a_leader_of_each_side_first_and_closes_on_why_and_a_scorecard(scenario):
    shown = film(scenario)
    early = [take for take in shown.takes if take.start < shown.timeline.opening and take.subjects]
    leaders = [(shown.timeline.actors[take.subjects[0]], take.shot.caption) for take in early]
    assert {unit.side for unit, caption in leaders if unit.spawn["name"] in caption} == set(shown.timeline.sides)
    assert shown.takes[0].shot.title == shown.timeline.start["title"]
    assert shown.takes[-2].shot.subtitle
    assert shown.frame(shown.duration - 1).overlay.scorecard


def test_no_words_of_the_director_name_a_place_or_a_year():
    words = " ".join(f"{shot.caption} {shot.overline} {shot.subtitle}" for shot in direct(timeline("manhattan"))[1:])
    assert not any(name in words for name in ("Manhattan", "New York", "1952"))


@pytest.mark.parametrize("seconds", [10, 30.5])
@pytest.mark.parametrize("scenario", GAMES)
def test_highlights_are_a_trailer_of_just_that_length(scenario, seconds):
    shown = timeline(scenario)
    trailer = Film(shown, 9 / 16, direct(shown, highlights=seconds))
    report = report_on(trailer)
    assert report["duration"] == pytest.approx(seconds, abs=1e-3)
    assert any(moment["time"] < 1 and moment["visible"] for moment in report["moments"])
    assert trailer.frame(0).overlay.dark == 0
    first = [shot for shot in report["shots"] if shot["end"] <= 5]
    assert {shown.actors[shot["subjects"][0]].side for shot in first} == set(shown.sides)
    assert any(moment["deciding"] and moment["visible"] for moment in report["moments"])


def test_highlights_longer_than_the_film_leave_it_whole():
    assert direct(timeline("dracolich"), highlights=1000) == direct(timeline("dracolich"))


def test_a_camera_whose_unit_dies_goes_on_to_the_killer():
    shown = timeline("manhattan")
    t, death = next(each for each in timed(shown, "destroyed") if shown.actors[each[1]["by"]].died > each[0] + 10)
    followed = Film(shown, 16 / 9, direct(shown, f"follow:{death['unit']}"))
    assert followed.battle_time(t) == pytest.approx(t, abs=0.02)
    assert [followed.takes[followed.locate(at)[0]].subjects for at in (t, t + 4)] == [(death["unit"],), (death["by"],)]
    x, y, depth = followed.view(t + 4).project(shown.actors[death["by"]].heart(t + 4), 16 / 9)
    assert max(abs(x), abs(y)) < 0.9 < depth


@pytest.mark.parametrize(("name", "message"), [("drone", "Unknown camera"), ("follow:tnak", "Did you mean 'tank'")])
def test_an_unknown_camera_is_named(name, message):
    with pytest.raises(MatineeError, match=message):
        direct(timeline("manhattan"), name)
