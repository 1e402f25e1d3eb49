"""The score follows the story, in any cut."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from support.films import GAMES, film, timeline
from support.sound import decibels

from matinee.models.sounds import catalogue
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.score import MUSIC, Score
from matinee.scenes.audio.score_plan import ScorePlan
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.director.story import Story
from matinee.scenes.render.cache import cached


@cache
def whole(scenario):
    return Score(film(scenario)).mix(0, round(film(scenario).duration * RATE))


def during(sound, start, end):
    return sound[round(start * RATE) : round(end * RATE)]


def level_of(piece, sound, start):
    """Find the gain at which a piece is in a sound, from a time on."""
    heard = sound[round(start * RATE) :][: len(piece)]
    return np.sum(heard * piece[: len(heard)]) / np.sum(np.square(piece[: len(heard)]))


def shots_of(scenario):
    return [take.shot for take in film(scenario).takes]


def time_of(shown, moment):
    return shown.film_times(getattr(Story(shown.timeline), moment).time)[0]


@pytest.mark.parametrize("scenario", GAMES)
def test_the_music_stops_for_a_second_and_returns_with_the_deciding_blow(scenario):
    blow, sound = time_of(film(scenario), "deciding"), whole(scenario)
    assert Score(film(scenario)).hush == pytest.approx((blow - 1.1, blow))
    assert not during(sound, blow - 1.1, blow).any()
    assert decibels(during(sound, blow - 2, blow - 1.3)) > -35
    assert decibels(during(sound, blow, blow + 0.3)) > decibels(sound) + 3
    assert np.abs(during(sound, blow - 1.102, blow + 0.0003)).max() < 0.01, "it clicks"


@pytest.mark.parametrize("scenario", GAMES)
def test_a_build_climbs_to_the_turning_point_and_lands_on_it(scenario):
    turn, sound, game = time_of(film(scenario), "turning_point"), whole(scenario), timeline(scenario).game
    start = turn - 2 * catalogue.bar_seconds(game)
    assert decibels(during(sound, turn - 1, turn)) > decibels(during(sound, start, start + 1)) + 5
    assert level_of(cached(catalogue.arrival, game)[: RATE // 2], sound, turn) > 0.5


@pytest.mark.parametrize("scenario", GAMES)
def test_each_side_is_introduced_by_its_own_theme_and_the_winners_have_the_turning_point(scenario):
    shown, plan = film(scenario), ScorePlan(film(scenario))
    sides, actors = shown.timeline.sides, shown.timeline.actors
    for side, whose in zip(sides, ("heroes", "villains"), strict=True):
        start, take = next(
            (start, take)
            for start, take in zip(shown.starts, shown.takes, strict=True)
            if take.subjects and not take.shot.title and actors[take.subjects[0]].side == side
        )
        bar = min(plan.themes, key=lambda bar: abs(bar.time + plan.bar / 2 - start - take.seconds / 2))
        tune = cached(catalogue.theme, shown.timeline.game, whose)
        assert bar.side == side
        assert level_of(tune[bar.bar % len(tune)], whole(scenario), bar.time) == pytest.approx(MUSIC, abs=0.3)
    assert {bar.side for bar in plan.themes if abs(bar.time - plan.turn) < 0.01} == {shown.timeline.winner}


@pytest.mark.parametrize("scenario", GAMES)
def test_a_theme_enters_on_the_bar_and_does_not_flicker(scenario):
    shown, plan = film(scenario), ScorePlan(film(scenario))
    bars = sorted(bar for bar in plan.themes if bar.time < plan.hush[0])
    counts = [(bar.time - time_of(shown, "turning_point")) / plan.bar for bar in bars]
    assert counts == pytest.approx(np.round(counts))
    changes = [
        b.time for a, b in pairwise(bars) if a.side != b.side and shown.battle_time(b.time) > shown.timeline.opening
    ]
    assert len(bars) > 10
    assert all(later - sooner > 1.9 * plan.bar for sooner, later in pairwise(changes))


@pytest.mark.parametrize("side", ["army", "monsters"])
def test_the_side_that_does_all_the_harm_has_the_theme(side):
    shown = timeline("manhattan")
    theirs = [
        event for event in shown.events if event["type"] == "damage" and shown.actors[event["source"]].side != side
    ]
    events = [event | {"taken": 0, "absorbed": {}} if event in theirs else event for event in shown.events]
    events[-1] = events[-1] | {"winner": None, "reason": "draw"}
    one_sided = Film(replace(shown, events=events), 16 / 9, shots_of("manhattan"))
    plan = ScorePlan(one_sided)
    assert {bar.side for bar in plan.themes if one_sided.battle_time(bar.time) > shown.opening + 4} == {side}
    assert {mood for _, mood in plan.stings} == {"title"}


@pytest.mark.parametrize("scenario", GAMES)
def test_the_result_has_its_sting(scenario):
    shown = film(scenario)
    mood = "victory" if shown.timeline.winner in ("army", "ship") else "defeat"
    assert level_of(cached(catalogue.sting, shown.timeline.game, mood), whole(scenario), shown.starts[-2]) > 0.6
    assert -29 < decibels(whole(scenario)) < -23


CUTS = {
    "backward": lambda shots: shots[::-1][:12],
    "opening": lambda shots: shots[:4],
    "repeated": lambda shots: shots[-4:-3] * 3,
    "frozen": lambda shots: [replace(shot, speed=0) for shot in shots[-6:]],
    "instant": lambda shots: [replace(shots[-4], seconds=0.05, lead=0)],
    "highlights": lambda _: direct(timeline("dracolich"), highlights=10),
}


@pytest.mark.parametrize("cut", CUTS)
def test_any_cut_has_music_and_any_stretch_is_the_same_as_in_the_whole(cut):
    shown = Film(timeline("dracolich"), 16 / 9, CUTS[cut](shots_of("dracolich")))
    score, length = Score(shown), round(shown.duration * RATE)
    sound = score.mix(0, length + RATE)
    edges = [0, *sorted(np.random.default_rng(1).integers(length, size=60).tolist()), length + RATE]
    assert np.array_equal(np.concatenate([score.mix(a, b - a) for a, b in pairwise(edges)]), sound)
    assert sound.dtype == np.float32 and sound.any() and not sound[length:].any()
    assert (score.hush is not None) == (cut in ("backward", "repeated", "highlights"))
    assert not shown._tracks, "the score must not wait for cameras"


def test_the_music_goes_on_after_a_result_that_is_shown_first():
    shots = shots_of("dracolich")
    shown = Film(timeline("dracolich"), 16 / 9, [shots[-2], *shots[4:8]])
    assert decibels(Score(shown).mix(9 * RATE, RATE)) > -35


def test_an_hour_long_shot_has_music_to_its_end():
    shown = Film(timeline("manhattan"), 16 / 9, [Shot(event=50, seconds=3600, speed=0.005)])
    assert decibels(Score(shown).mix(3590 * RATE, RATE)) > -35
