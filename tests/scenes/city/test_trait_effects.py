"""Shields, armor, tails, labs and bones, seen and heard in the street."""

from functools import cache

import numpy as np
import pytest
from support.films import timed

import matinee
from matinee.models.geometry.vectors import carried
from matinee.models.sounds.catalogue import GAME_EFFECTS
from matinee.scenes.city.heap import FALLING, GATHERING, shapes_of
from matinee.scenes.live import live_timeline
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View
from matinee.scenes.timeline.tracks import Gauge

ODDITIES = {
    "turn_limit": 5,
    "cards.tank.reconstitution": {"data_required": 500, "delay": 1},
    "cards.tank.hit_points": 5,
    "cards.tank.figure.ac": 2,
    "cards.giant-ant.shields": 10,
    "cards.jeep.tail": True,
    "cards.halftrack.armor": 20,
    "cards.mantis.labs": 2,
}


# Nothing in that battle is there to be swatted, but the jeep's tail is still drawn.
pytestmark = pytest.mark.filterwarnings("ignore:cards.jeep.tail")


@cache
def battle(name):
    settings = ODDITIES if name == "manhattan" else {}
    return timeline_of(matinee.simulate(name, seed=3, settings=settings).to_dicts())


def of_kind(timeline, kind):
    return next(actor for actor in timeline.actors.values() if actor.spawn["kind"] == kind)


@pytest.mark.parametrize(("name", "kind"), [("double-feature", "dracolich"), ("manhattan", "tank")])
def test_it_falls_in_a_heap_on_its_own_squares_and_flies_together_without_a_jump(name, kind):
    figure = of_kind(battle(name), kind)
    (fell, whole), middles = figure.falls[0], shapes_of(figure.model_name).middles
    assert whole - fell >= FALLING + GATHERING
    lying = carried(figure.bones(fell + FALLING), middles) - figure.place(fell)
    assert np.linalg.norm(lying[:, :2], axis=1).max() <= 1.1 * figure.floor
    assert 0 < lying[:, 2].min() < lying[:, 2].max() < 3
    for t in (fell, whole - GATHERING, whole):
        assert np.allclose(*(carried(figure.bones(t + by), middles) for by in (-2e-3, 2e-3)), atol=0.3)
    assert figure.facts(fell + 1)["State"] == "re-forming"


def test_each_trait_is_heard_and_the_city_has_its_sound():
    timeline = battle("double-feature")
    for kind, sound in {"swat": "tail", "reforming": "shatter", "reconstituted": "reform", "research": "scan"}.items():
        times = [t for t, _ in timed(timeline, kind)]
        assert any(cue.sound == sound and abs(cue.time - t) < 2.5 for cue in timeline.effects.cues for t in times), kind
    assert {cue.sound for name in ("double-feature", "manhattan") for cue in battle(name).effects.cues} <= set(
        GAME_EFFECTS["city"]
    )
    assert len(of_kind(timeline, "dracolich").lashes) == len(timed(timeline, "swat"))


def test_play_shows_bones_before_it_knows_when_they_will_rise():
    events = battle("double-feature").events
    fall, rise = (next(n for n, e in enumerate(events) if e["type"] == kind) for kind in ("reforming", "reconstituted"))
    live = live_timeline(events[: fall + 1])
    dracolich, now = of_kind(live.timeline, "dracolich"), live.now
    lying = dracolich.bones(now)
    assert np.isfinite(lying).all() and dracolich.is_down(now)
    live.grow(events[: rise + 1])
    assert np.array_equal(dracolich.bones(now), lying)
    assert not dracolich.is_down(now + live.backlog)


def test_a_dome_plates_and_a_tail_of_light_are_drawn_on_any_model(monkeypatch):
    timeline, t = battle("manhattan"), 14.0  # the monsters are ashore, and nobody has moved
    with Stage((128, 96), "low") as stage:
        picture = Picture(stage, timeline, hud=False)

        def photograph(figure):
            picture.show(t, View(figure.place(t) + np.array((0.5, -0.5, 16)), figure.place(t), 40))
            picture.canvas.finish()
            return stage.photograph().astype(int)

        for kind, name, without in (("giant-ant", "full_shield", 0), ("halftrack", "armor", Gauge(0))):
            figure = of_kind(timeline, kind)
            dressed = photograph(figure)
            monkeypatch.setattr(figure, name, without)
            assert (np.abs(dressed - photograph(figure)).sum(axis=2) > 20).mean() > 0.01, kind
        jeep = of_kind(timeline, "jeep")
        dressed = photograph(jeep)
        monkeypatch.delitem(jeep.spawn, "tail")
        assert (np.abs(dressed - photograph(jeep)).sum(axis=2) > 20).mean() > 0.002
        assert not stage.shader_failed()
