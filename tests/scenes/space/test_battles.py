"""Every class and option, played at random, makes a film and a live timeline."""

from functools import cache

import numpy as np
import pytest
from support.set_pieces import PIECES, set_piece

import matinee
from matinee.models.sounds.catalogue import EFFECTS
from matinee.scenes.live import live_timeline
from matinee.scenes.presentations import timeline_of
from matinee.scenes.space.flight import HEX, hex_centre
from matinee.scenes.space.pacing import tick

FRAME = 1 / 30
EQUIPPED = {"year": 180, "ship.options.t_bombs": 2, "ship.ready_shuttles": "wild weasel", "turn_limit": 2}
ODD_MONSTER = {
    "dracolich.attacks": [{"weapon": "drone", "range": 12}, {"weapon": "disruptor", "count": 2}],
    **{"dracolich.morale": True, "dracolich.regeneration": 5, "dracolich.shields": 5, "dracolich.hit_points": 40},
    **{"dracolich.speed": 12, "ship.morale": True, "ship.regeneration": 2, "squadron": "destroyer"},
}
CLASSES = (
    *("mitrax-heavy-cruiser", "survey-cruiser", "destroyer", "dreadnought", "plasma-cruiser", "drone-carrier"),
    *("pf-tender", "web-spinner", "stasis-cruiser", "displacement-cruiser"),
)


@cache
def battle(kind):
    settings = EQUIPPED | {"ship.class": kind} | (ODD_MONSTER if CLASSES.index(kind) % 2 else {})
    return matinee.simulate("dracolich", seed=1, bots={"ship": "random"}, settings=settings).to_dicts()


def longest_step(actor, times, places):
    """Between two frames in which it is seen, unless it is displaced between them."""
    seen = np.array([actor.present(t) and all(abs(t - leap) > 2 * FRAME for leap in actor.leaps) for t in times])
    return np.linalg.norm(np.diff(places, axis=0), axis=1)[seen[1:] & seen[:-1]].max(initial=0)


@pytest.mark.parametrize("kind", CLASSES)
def test_no_unit_jumps_in_a_film(kind):
    film = timeline_of(battle(kind))
    times = np.arange(0, film.duration, FRAME)
    for actor in film.units():
        assert longest_step(actor, times, actor.path.over(times)[:, :3]) < HEX / 2, actor.name
    assert {cue.sound for cue in film.effects.cues} <= set(EFFECTS)
    for t in times[::150]:
        for actor in (actor for actor in film.actors.values() if actor.present(t)):
            assert all(np.isfinite(sprites).all() for sprites in actor.glows(t, actor.bones(t)))
        assert np.isfinite(film.effects.sprites_at(t)).all()


@pytest.mark.parametrize("name", [*CLASSES, "stasis", "displacement"])
def test_no_unit_jumps_in_play(name):
    """A battle is taken up part of the way through, and then grows four impulses at a time."""
    events = set_piece(name) if name in PIECES else battle(name)
    cuts = [n for n in range(1, len(events)) if tick(events[n]) // 4 > tick(events[n - 1]) // 4]
    cuts = cuts[:10] if name in PIECES else cuts[6:13]
    live = live_timeline(events[: cuts[0]])
    for cut in cuts[1:]:
        before = {unit: unit.place(live.now) for unit in live.timeline.units() if unit.present(live.now)}
        live.grow(events[:cut])
        assert all(np.allclose(unit.place(live.now), at, atol=0.01) for unit, at in before.items())
        times = np.arange(live.now, live.busy_until, FRAME)
        for unit in live.timeline.units():
            assert longest_step(unit, times, unit.path.over(times)[:, :3]) < HEX / 2, unit.name
        live.advance(live.backlog)
    live.advance(2)
    for unit in live.timeline.units():
        if unit.present(live.now) and not unit.fell:
            at = next(e["at"] for e in reversed(events[: cuts[-1]]) if e.get("unit") == unit.unit and "at" in e)
            assert np.linalg.norm((unit.place(live.now) - hex_centre(at))[:2]) < 2.5 * HEX, unit.name
