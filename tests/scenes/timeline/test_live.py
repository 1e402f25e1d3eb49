from itertools import groupby

import numpy as np
import pytest
from support.films import GAMES, timeline

from matinee.models.city.layout import centre
from matinee.scenes.live import live_timeline
from matinee.scenes.space.flight import HEX, hex_centre

FRAME = 1 / 20


def steps(events):
    """The log in the pieces that play would give: set-up, then an impulse or an activation at a time."""
    cuts = [n for n, event in enumerate(events) if event["type"] == "activate"]
    cuts = (
        cuts
        or [next(group)[0] for _, group in groupby(enumerate(events), lambda e: (e[1]["turn"], e[1]["impulse"]))][1:]
    )
    return [events[:cut] for cut in [*cuts, len(events)]]


def watch(live, seconds, places):
    for _ in range(int(seconds / FRAME) + 1):
        live.advance(FRAME)
        assert np.isfinite(live.timeline.effects.sprites_at(live.now)).all()
        for unit in live.timeline.units():
            places.setdefault(unit.unit, []).append(unit.place(live.now))


def where_the_log_leaves(events, unit):
    last = next(e for e in reversed(events) if e.get("unit") == unit and e["type"] in ("spawn", "move", "dismount"))
    return centre(*np.mean(last["squares"], axis=0)) if "squares" in last else hex_centre(last["at"])


@pytest.mark.parametrize("scenario", GAMES)
def test_a_growing_timeline_never_jumps_and_keeps_up_with_the_log(scenario):
    logs, places = steps(timeline(scenario).events)[:70], {}
    live = live_timeline(logs[0])
    for number, log in enumerate(logs[1:]):
        before = {unit.unit: unit.place(live.now) for unit in live.timeline.units()}
        live.grow(log)
        assert min(live.timeline.times[len(logs[number]) :]) >= live.now
        assert all(np.allclose(live.timeline.actors[u].place(live.now), at, atol=0.01) for u, at in before.items())
        watch(live, live.backlog + 3 * (number % 20 == 7), places)
    watch(live, 3, places)
    assert live.backlog == 0
    for unit in live.timeline.units():
        assert np.abs(np.diff(places[unit.unit], axis=0)).max() < HEX / 2
        # A passenger is in its seat, and a wreck may have been thrown.
        if not (scenario == "manhattan" and (unit.carrier.last or unit.died < live.now)):
            astray = np.linalg.norm((unit.place(live.now) - where_the_log_leaves(logs[-1], unit.unit))[:2])
            # A ship under way glides across its hex, and a craft has its own corner of one besides.
            assert astray < {"ship": HEX / 2, "craft": HEX}.get(unit.spawn.get("role"), 1)


@pytest.mark.parametrize("scenario", GAMES)
def test_a_battle_is_taken_up_as_the_film_has_it(scenario):
    film = timeline(scenario)
    live = live_timeline(steps(film.events)[0])
    same = live.timeline
    live.restart(film.events)
    assert (live.timeline, live.backlog, live.timeline.effects.cues) == (same, 0, [])
    for unit in film.units():
        taken_up = live.timeline.actors[unit.unit]
        assert taken_up.health.at(live.now) == unit.health.last
        assert (taken_up.died < live.now) == (unit.died < film.duration)


def test_bones_wait_for_as_long_as_the_player_does():
    events = timeline("dracolich", 1).events
    fall, rise = (
        next(n for n, e in enumerate(events) if e["type"] == kind) + 1 for kind in ("reforming", "reconstituted")
    )
    live = live_timeline(events[:fall])
    live.advance(60)
    dragon = live.timeline.actors[2]
    apart = dragon.bones(live.now)
    live.grow(events[:rise])
    assert np.allclose(dragon.bones(live.now), apart, atol=0.05)
    live.advance(live.backlog)
    assert dragon.scattering(live.now) is None


def test_empty_impulses_take_their_time():
    live = live_timeline(steps(timeline("dracolich").events)[0])
    live.reach(1, 4)
    assert live.backlog > 0.5
    live.advance(live.backlog)
    assert live.timeline.clock.at(live.now + 1e-6) == (1, 4)
