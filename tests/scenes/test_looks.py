"""Every weapon has a look that the picture can draw, and a rule with no clip of its own is still filmed."""

from functools import cache
from typing import get_args

import numpy as np
import pytest
from support.films import GAMES, log_of

from matinee.ecs import events as declarations
from matinee.ecs.events import Event, TargetEvent, UnitEvent
from matinee.models.sprites import Shape
from matinee.scenes.city import pacing as city_pacing
from matinee.scenes.city import weapon_effects as city_weapons
from matinee.scenes.effects.store import BIRTH, SHAPE
from matinee.scenes.live import live_timeline
from matinee.scenes.presentations import timeline_of
from matinee.scenes.space import weapon_effects as space_weapons
from matinee.scenes.space.roles import look_of
from matinee.systems.city import components as city_components
from matinee.systems.space.weapons.heavy_weapon import GUNS, HEAVY


class Taunt(TargetEvent):
    at: str  # The picture must not take this for a hex.


class Howl(UnitEvent):
    target: str


class Fog(Event):
    pass


@pytest.fixture
def new_rule(monkeypatch):
    for name, fields in {"taunt": Taunt, "howl": Howl, "fog": Fog}.items():
        monkeypatch.setitem(declarations.DECLARED[None], name, None)
        monkeypatch.setitem(declarations.TYPE_OF, fields, name)


@cache
def first_turn(scenario):
    """Return the log up to the start of turn 2, and a unit of each side."""
    events = log_of(scenario)
    second = next(place for place, event in enumerate(events) if event["turn"] == 2)
    units = {event["side"]: event["unit"] for event in reversed(events[:second]) if event["type"] == "spawn"}
    return events[: second + 1], *units.values()


def with_event(log, kind, **fields):
    return [*log, {**log[-1], "type": kind, **fields}]


def beams_born_at(shown, t):
    rows = shown.effects.sprites_at(t + 0.01)
    return rows[(rows[:, SHAPE] == Shape.BEAM) & np.isclose(rows[:, BIRTH], t)]


@pytest.mark.parametrize("weapon", sorted(GUNS))
def test_every_weapon_in_space_has_a_look_that_is_drawn(weapon):
    assert look_of(weapon) == (HEAVY[weapon].look if weapon in HEAVY else "phaser")
    assert look_of(weapon) in space_weapons.LOOKS


def test_every_look_that_a_city_weapon_may_have_is_timed_and_drawn():
    looks = {*get_args(city_components.Look), "burst", "trample"}
    assert looks == set(city_pacing.LOOKS) == set(city_weapons.LOOKS)


@pytest.mark.parametrize(("look", "sound"), [("torpedo", "photon"), ("pulses", "disruptor"), ("beam", "plasma-bolt")])
def test_a_new_heavy_weapon_is_drawn_by_its_look(look, sound, monkeypatch):
    log, unit, target = first_turn("dracolich")
    monkeypatch.setitem(HEAVY, "lance", type("Lance", (), {"look": look}))
    shown = timeline_of(with_event(log, "attack", unit=unit, target=target, weapon="lance", hit=False, damage=0))
    fired = {cue.sound for cue in shown.effects.cues if cue.time == shown.times[len(log)]}
    assert fired & {"photon", "disruptor", "plasma-bolt", "phaser"} == {sound}


@pytest.mark.usefixtures("new_rule")
@pytest.mark.parametrize("scenario", GAMES)
def test_a_declared_event_with_no_clip_gets_time_a_beam_to_its_target_and_a_moment(scenario):
    log, unit, target = first_turn(scenario)
    once = with_event(log, "taunt", unit=unit, target=target, at="everyone")
    live = live_timeline(log)
    live.grow(once)
    assert live.backlog > 0.5
    for shown in (timeline_of(once), live.timeline):
        t = shown.times[len(log)]
        (beam,) = beams_born_at(shown, t)
        assert np.allclose(beam[:3], shown.actors[unit].heart(t), atol=1)
        assert np.allclose(beam[:3] + beam[12:15], shown.actors[target].heart(t), atol=1)
        assert [(m.unit, m.source) for m in shown.moments if m.type == "ability"] == [(target, unit)]


@pytest.mark.usefixtures("new_rule")
@pytest.mark.parametrize("scenario", GAMES)
def test_the_beam_of_an_event_that_says_it_missed_goes_wide(scenario):
    log, unit, target = first_turn(scenario)
    shown = timeline_of(with_event(log, "taunt", unit=unit, target=target, at="everyone", hit=False))
    t, victim = shown.times[len(log)], shown.actors[target]
    (beam,) = beams_born_at(shown, t)
    assert np.linalg.norm(beam[:3] + beam[12:15] - victim.heart(t)) > victim.radius


@pytest.mark.usefixtures("new_rule")
@pytest.mark.parametrize("scenario", GAMES)
def test_a_declared_event_is_drawn_only_on_the_units_that_it_declares(scenario):
    log, unit, _ = first_turn(scenario)
    shown = timeline_of(with_event(with_event(log, "fog"), "howl", unit=unit, target="the moon"))
    assert [(m.unit, m.source) for m in shown.moments if m.type == "ability"] == [(unit, None)]
    assert not len(beams_born_at(shown, shown.times[len(log) + 1]))
