from collections import Counter

import numpy as np
import pytest
from support.films import BUILT_IN, GAMES, timed, timeline

import matinee
from matinee.boards import hexes
from matinee.models import catalogue
from matinee.models.city.layout import SQUARE, centre
from matinee.models.sounds.catalogue import EFFECTS, LOOPS
from matinee.scenarios.cards import built_in_cards
from matinee.scenes.presentations import timeline_of
from matinee.scenes.space.flight import HEX
from matinee.scenes.timeline.tracks import Curve, Gauge


@pytest.mark.parametrize("game", ["space", "city"])
def test_every_card_has_a_model(game):
    assert {card["model"] for card in built_in_cards(game).values()} <= set(catalogue.NAMES)


@pytest.mark.parametrize("scenario", BUILT_IN)
def test_every_sound_that_is_cued_exists(scenario):
    effects = timeline(scenario).effects
    assert {cue.sound for cue in effects.cues} <= set(EFFECTS)
    assert {hum.sound for hum in effects.hums} <= set(LOOPS)


@pytest.mark.parametrize("scenario", BUILT_IN)
def test_a_cause_is_shown_before_its_effect(scenario):
    fired, hurt, checked = {}, {}, 0
    for t, event in timed(timeline(scenario), "attack", "damage", "destroyed"):
        if event["type"] == "attack":
            fired.setdefault((event["turn"], event.get("impulse"), event["unit"], event["target"]), t)
        elif event["type"] == "damage":
            hurt[event["unit"]] = max(t, hurt.get(event["unit"], 0))
            assert t >= fired.get((event["turn"], event.get("impulse"), event["source"], event["unit"]), 0)
            checked += 1
        else:
            assert t >= hurt.get(event["unit"], 0)
    assert checked > 10


@pytest.mark.parametrize("scenario", BUILT_IN)
def test_the_gauges_end_where_the_log_does(scenario):
    shown, left = timeline(scenario), Counter()
    for event in shown.events:
        match event:
            case {"type": "spawn", "hp": hp}:
                left[event["unit"]] = hp
            case {"type": "damage", "unit": unit} if unit in left:
                left[unit] -= event["taken"]
            case {"type": "heal", "unit": unit}:
                left[unit] += event["amount"]
            case {"type": "reconstituted", "unit": unit}:
                left[unit] = shown.actors[unit].spawn["hp"]
            case {"type": "destroyed" | "fled", "unit": unit} if unit in left:
                left[unit] = 0
    for actor in shown.units():
        if actor.unit in left:
            assert actor.health.eased(shown.duration) == pytest.approx(left[actor.unit])


def played_at_random(scenario):
    sides = ("ship",) if scenario == "dracolich" else ("army", "monsters")
    battle = matinee.simulate(scenario, seed=1, bots=dict.fromkeys(sides, "random"), settings={"turn_limit": 5})
    return timeline_of(battle.to_dicts())


@pytest.mark.parametrize("bot", ["veteran", "random"])
@pytest.mark.parametrize("scenario", GAMES)
def test_no_unit_jumps(scenario, bot):
    shown = timeline(scenario) if bot == "veteran" else played_at_random(scenario)
    times = np.arange(0, shown.duration, 1 / 30)
    for actor in shown.units():
        steps = np.abs(np.diff(actor.path.over(times)[:, :4], axis=0))
        assert steps[:, :3].max() < (HEX if shown.game == "space" else SQUARE) / 2.5, actor.name
        assert steps[:, 3].max() < 45, actor.name


def test_a_ship_is_drawn_by_its_own_hex():
    shown = timeline("dracolich")
    moves = [(t, event) for t, event in timed(shown, "move") if event["unit"] == 1]
    assert len(moves) > 20
    farthest = 1 + 3**-0.5  # As a move begins, the ship may be anywhere in the hex that it leaves.
    for t, event in moves:
        assert np.linalg.norm(shown.actors[1].place(t)[:2] / HEX - hexes.centre(tuple(event["at"]))) < farthest


def test_bones_scatter_and_come_home():
    dragon = timeline("dracolich").actors[2]
    fall = dragon.scatterings[0]

    def spread(t):
        joints = (dragon.bones(t) @ np.column_stack([dragon.model.pivots, np.ones(128)])[..., None])[:, :3, 0]
        return np.linalg.norm(joints - dragon.place(t), axis=1).mean()

    assert spread(0) > 1.5 * spread(fall.whole)
    assert np.allclose(dragon.bones(fall.whole - 1e-4), dragon.bones(fall.whole + 1e-4), atol=0.1)


@pytest.mark.parametrize("scenario", BUILT_IN[1:])
def test_a_figure_stands_on_its_squares_when_it_is_hit(scenario):
    shown, squares, checked = timeline(scenario), {}, 0
    for t, event in zip(shown.times, shown.events, strict=True):
        if event["type"] in ("spawn", "move", "dismount"):
            squares[event["unit"]] = event["squares"]
        elif event["type"] == "damage" and not shown.actors[event["unit"]].carrier.at(t):
            apart = shown.actors[event["unit"]].place(t) - centre(*np.mean(squares[event["unit"]], axis=0))
            assert np.abs(apart).max() < 0.4 * SQUARE  # It may shift within them, to make room.
            checked += 1
    assert checked > 10


def test_a_passenger_goes_with_its_transport():
    shown = timeline("manhattan")
    _, boarding = timed(shown, "board")[0]
    passenger, transport = shown.actors[boarding["unit"]], shown.actors[boarding["transport"]]
    aboard = [t for t in np.arange(0, shown.duration, 0.2) if passenger.carrier.at(t)]
    assert np.ptp([transport.place(t) for t in aboard], axis=0).max() > 2 * SQUARE
    assert max(np.linalg.norm(passenger.place(t) - transport.place(t)) for t in aboard) < 1.2 * SQUARE


def test_a_card_chooses_its_body_and_always_has_one():
    settings = {"cards.tank.model": "", "cards.giant-ant.model": "robot", "cards.giant-ant.scale": 0.5}
    settings["turn_limit"] = 1
    actors = timeline_of(matinee.simulate("manhattan", seed=1, settings=settings).to_dicts()).actors.values()
    bodies = {actor.spawn["kind"]: (actor.model_name, actor.scale) for actor in actors}
    assert (bodies["tank"], bodies["giant-ant"]) == (("tank", 1), ("robot", 0.5))


def test_an_unknown_model_is_named():
    events = matinee.simulate("dracolich", seed=1, settings={"ship.model": "crusier", "turn_limit": 1}).to_dicts()
    with pytest.raises(matinee.MatineeError, match=r"'crusier'\. Did you mean 'cruiser'"):
        timeline_of(events)


def test_a_curve_waits_where_it_is_until_its_next_stretch():
    curve = Curve([0], [5])
    curve.extend([2, 3], [[5], [9]])
    assert [curve.at(t)[0] for t in (-1, 1.9, 2.5, 8)] == pytest.approx([5, 5, 7, 9])


def test_a_needle_swings_through_changes_that_overlap():
    gauge = Gauge(10)
    gauge.add(1.0, -4)
    gauge.add(1.2, -4)
    assert [gauge.eased(t) for t in (1.0, 1.2, 1.4, 1.7)] == pytest.approx([10, 8, 4, 2])
