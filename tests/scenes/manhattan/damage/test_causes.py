import math
from dataclasses import replace

import numpy as np
import pytest
from support.films import timeline

from matinee.models.city.fixtures import Kind
from matinee.models.city.layout import SQUARE
from matinee.models.geometry.vectors import rotation
from matinee.scenes.city.choreography import choreograph
from matinee.scenes.live import live_timeline
from matinee.scenes.manhattan.damage.motion import at_home
from matinee.scenes.manhattan.damage.record import fixtures_of
from matinee.scenes.manhattan.location import manhattan


def damage_of(battle):
    return battle.obstacles.wrecker.damage


def played(events):
    live = live_timeline(events[:1])
    for cut in [number for number, event in enumerate(events) if event["type"] == "activate"][:45]:
        live.grow(events[:cut])
        live.advance(live.backlog)
    return live.timeline


def props_inside_figures(battle):
    """Count the times that the middle of an untouched prop is well inside a figure."""
    damage, times = damage_of(battle), np.arange(0, max(battle.times), 0.05)
    numbers = [number for number, fixture in enumerate(damage.fixtures) if fixture.is_prop]
    places, found = np.array([damage.fixtures[number].place for number in numbers]), 0
    for figure in battle.units():
        middles, yaws = figure.boxes(times)
        for step, prop in np.argwhere(np.linalg.norm(middles[:, None, :2] - places[:, :2], axis=2) < figure.radius):
            t, fixture = times[step], damage.fixtures[numbers[prop]]
            if figure.present(t) and not figure.carrier.at(t) and (fixture.kind is Kind.CAR or not figure.is_team):
                offset = abs((places[prop] - middles[step]) @ rotation(yaws[step]))
                found += (offset < 0.7 * figure.half)[:2].all() and damage.pose(numbers[prop], t) == at_home(fixture)
    return found


@pytest.mark.parametrize("laid_down", [lambda film: film, lambda film: played(film.events)], ids=["film", "play"])
def test_no_figure_is_ever_inside_an_intact_prop(laid_down, monkeypatch):
    battle = laid_down(timeline("manhattan"))
    assert props_inside_figures(battle) == 0
    monkeypatch.setattr(damage_of(battle), "motions", {})
    assert props_inside_figures(battle) > 0, "nothing was in anybody's way"


def test_a_thrown_prop_comes_to_rest_outside_the_buildings():
    battle = timeline("manhattan")
    damage = damage_of(battle)
    thrown = [motion.after for motions in damage.motions.values() for motion in motions if motion.hop]
    assert thrown
    for pose in thrown:
        x, y = math.floor(pose.x / SQUARE), math.floor(-pose.y / SQUARE)
        assert not (0 <= y < len(battle.map) and 0 <= x < len(battle.map[0]) and battle.map[y][x] == "#")


def test_no_vehicle_is_left_by_an_exit():
    rows = timeline("manhattan").map
    exits = np.array([(x + 0.5, -y - 0.5) for y, row in enumerate(rows) for x, at in enumerate(row) if at == "x"])
    cars = np.array([each.place[:2] for each in fixtures_of(tuple(rows)) if each.kind in (Kind.CAR, Kind.BUS)]) / SQUARE
    on_board = cars[((cars * (1, -1) > 0) & (cars * (1, -1) < (len(rows[0]), len(rows)))).all(axis=1)]
    assert len(on_board) > 15
    assert abs(on_board[:, None] - exits).max(axis=2).min() > 3


def test_marks_and_smoke_gather_as_the_battle_goes_on():
    battle = timeline("manhattan")
    damage = damage_of(battle)
    decals = [decal.time for each in damage.decals.values() for decal in each]
    for times in (decals, [plume.time for plume in damage.plumes], [row[3] for row in damage.litter]):
        early, middle, late = (sum(t < share * battle.duration for t in times) for share in (0.15, 0.5, 1))
        assert early < middle < late


def test_a_stray_shot_stops_at_the_first_wall_that_still_stands(monkeypatch):
    wrecker = timeline("manhattan").obstacles.wrecker
    start, east = np.array([2.0, -22.0, 3.0]), np.array([1.0, 0, 0])
    wall, spot = wrecker.facades.struck_by(0, start, east, 99)
    assert spot == pytest.approx((3 * SQUARE + 1.5, -22, 3))  # The first block begins in the fourth column.
    monkeypatch.setattr(wrecker.damage, "falls", {wrecker.facades.buildings[wall]: 5})
    assert wrecker.facades.struck_by(6, start, east, 99)[1] == pytest.approx((14 * SQUARE + 1.5, -22, 3))


def test_the_damage_leaves_the_battles_own_effects_as_they_were():
    film = timeline("manhattan")
    unmarked = choreograph(film.events, replace(manhattan(film.events), leave_marks=lambda *_: None))
    for t in np.linspace(0, film.duration, 12):
        assert np.array_equal(film.effects.sprites_at(t), unmarked.effects.sprites_at(t))
