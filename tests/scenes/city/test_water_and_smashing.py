from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from support.city_table import streets
from support.films import timed

from matinee.bots.built_in import make_bot
from matinee.city import Acting, smashes
from matinee.models.city.layout import WATER_LEVEL
from matinee.scenarios.battle import Battle
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenes.city.combat_clips import launch_attack
from matinee.scenes.city.figure import Figure
from matinee.scenes.director.film import Film
from matinee.scenes.effects import fire
from matinee.scenes.effects.store import LASTING, LIFE, OPACITY, Effects
from matinee.scenes.manhattan.escape_routes import escape_routes
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

# The river is from 40 to 64 metres east, the bridge from 8 to 20 south, and the building's west wall at 81.5.
MAP = streets({"~": [(10, 0, 15, 15)], "=": [(10, 2, 15, 4)], "#": [(20, 5, 24, 10), (2, 8, 5, 12)]}, 28, 16)


@cache
def battle():
    """A crab that cannot move is shot in the river, while a sea beast knocks a building down."""
    places = [("monsters", "harbor-crab", [12, 7]), ("monsters", "sea-beast", [17, 7]), ("army", "tank", [7, 6])]
    written = {
        "game": "city",
        "title": "River",
        "points": 100,
        "map": MAP,
        "turn_limit": 5,
        "variants": {"smash": True},
        "warbands": {"army": ["tank"], "monsters": ["harbor-crab", "sea-beast"]},
        "places": [{"side": side, "units": [kind], "at": at} for side, kind, at in places],
        "cards": {
            "harbor-crab": {"figure": {"speed": 0, "ac": 1}, "hit_points": 5},
            "sea-beast": {"figure": {"speed": 0}, "fearless": True},
            "tank": {"figure": {"speed": 0}},
        },
    }
    game = Battle(CityScenario.model_validate(CityScenario.resolved(written)), "test", 1)
    bots = {side: make_bot("veteran", "city", side, 1) for side in ("army", "monsters")}
    while decision := game.next_decision():
        blows = smashes(game.world, decision.unit) if isinstance(decision, Acting) else []
        game.give(blows[0] if blows else bots[decision.side].choose(decision, game.world))
    return timeline_of(game.world.events)


def figure(name):
    return next(unit for unit in battle().units() if unit.name == name)


def test_a_swimmer_is_partly_under_water_with_ripples_round_it_and_sinks_when_it_dies():
    crab = figure("Harbor Crab")
    alive, dead = crab.died - 1, crab.died + 6
    assert crab.frame(alive)[2, 3] < WATER_LEVEL < crab.frame(alive)[2, 3] + crab.top
    assert np.abs(np.concatenate(crab.glows(alive, crab.bones(alive)))[:, 2] - WATER_LEVEL).max() < 0.1
    assert crab.frame(dead)[2, 3] + crab.top < WATER_LEVEL and not crab.glows(dead, crab.bones(dead))
    assert figure("Sea Beast").frame(alive)[2, 3] > -0.5


def test_no_lasting_mark_lies_on_the_water():
    fx = battle().effects
    fire.scorch(fx, 0, (50, -40, 0), 2), fire.scorch(fx, 0, (50, -14, 0), 2)
    marks = fx.sprites_at(battle().duration)
    across = marks[(marks[:, LIFE] > LASTING) & (marks[:, 0] > 40) & (marks[:, 0] < 64)]
    assert len(across) and ((across[:, 1] < -8) & (across[:, 1] > -20)).all()


@pytest.mark.parametrize(("x", "hit", "is_spout"), [(50, False, True), (50, True, False), (20, False, False)])
def test_a_shell_that_misses_into_the_river_throws_a_spout_and_no_fireball(x, hit, is_spout):
    fx, ground = Effects(), SimpleNamespace(has_water=True)
    idle = {"before_next_shot": [], "index": 0, "pacing": SimpleNamespace(cutaways=())}
    clips = SimpleNamespace(fx=fx, ground=ground, timeline=battle(), end=101.0, **idle)
    tank = Figure(figure("Tank").spawn, np.zeros(3))
    launch_attack(clips, tank, "shell", 100.0, np.array([(x, -50, 0.3)]), hit)
    sprites = fx.sprites_at(101.3)
    burst = sprites[np.linalg.norm(sprites[:, :2] - (x, -50), axis=1) < 1]
    red, _, blue = burst[:, OPACITY - 3 : OPACITY].max(axis=0)
    assert (blue > red) == is_spout and (red > 1) != is_spout


def test_crowds_cross_by_the_bridge():
    x, y = escape_routes(tuple(MAP), (110.0, -60.0)).points.reshape(-1, 2).T
    crossing = y[(x > 40) & (x < 64)]
    assert len(crossing) and ((crossing < -8) & (crossing > -20)).all()


def test_a_smash_reaches_the_wall_marks_it_and_is_filmed():
    t = next(t for t, event in timed(battle(), "smash") if event["hit"])
    beast, damage = figure("Sea Beast"), battle().obstacles.wrecker.damage
    assert abs(beast.sockets("claw", t)[:, 0] - 81.5).min() < 1.5
    holes = [decal for decals in damage.decals.values() for decal in decals if decal.time == t]
    assert any(abs(decal.corners[0][0] - 81.5) < 0.2 for decal in holes)
    assert {"smash", "collapse"} <= {take.about for take in Film(battle(), 16 / 9).takes if take.shot.caption}


def test_the_river_is_drawn_and_flows(strict_glsl):
    from_above, frames = View(np.array((52.0, -50, 12)), np.array((52.0, -49, 0))), []
    with Stage((64, 36), "low") as stage:
        picture = Picture(stage, battle(), hud=False)
        for t in (1, 2):
            picture.show(t, from_above)
            frames.append(stage.photograph().astype(int))
        assert not stage.shader_failed()
    red, green, _ = frames[0].mean(axis=(0, 1))
    assert green > red + 5 and np.abs(frames[0] - frames[1]).mean() > 1
