"""The panels' forecasts are checked against what the rules then do."""

from itertools import product

import pytest
from support.space_player import new_game
from support.space_table import (
    FRONT,
    HOME,
    MONSTER,
    OTHER_PHOTON,
    PH_2,
    PH_3,
    PHOTON,
    SHIP,
    Table,
    ahead,
    dummy,
    new_battle,
    play,
)

from matinee.boards import hexes
from matinee.ecs.blows import Blow
from matinee.play.space import overlays, weapon_status
from matinee.play.space.course import HelmState, route
from matinee.play.space.energy_lines import Form
from matinee.play.space.hints import hint
from matinee.play.space.impulse_controller import ImpulseController
from matinee.play.space.monster_forecast import data_forecast, next_move
from matinee.play.space.presets import PRESETS
from matinee.scenes.space.flight import hex_centre
from matinee.systems.components import Dormant, InStasis
from matinee.systems.reconstitution import Studied
from matinee.systems.space.components import FireControl, Position
from matinee.systems.space.devices.stasis import Freezing
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.power import line_refusal, plan_refusal
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.emergency_deceleration import Deceleration
from matinee.systems.space.movement.high_energy_turn import HighEnergyTurn
from matinee.systems.space.orders import Arming, EnergyPlan, Face, Steer
from matinee.systems.space.weapons.direct_fire import Firing
from matinee.systems.space.weapons.mounts import Shot
from matinee.systems.space.weapons.odds import breakdown_chance, shot_odds

FACES = range(1, 7)
LOADS = {"standard": Arming(), "proximity": Arming(proximity=True), "overload": Arming(overload=3)}


def outcomes(table, order_given, dice=1):
    """List the events that follow for each way that the dice can fall, from copies of one position."""
    battle = table.battle
    for faces in product(FACES, repeat=dice):
        table.battle = battle.clone()
        table.world = table.battle.world
        order_given(faces)
        yield table


@pytest.mark.parametrize("locked_on", [True, False])
@pytest.mark.parametrize(
    ("slot", "load", "low_power", "distance"),
    [
        *((slot, "standard", False, distance) for slot in (FRONT, PH_2, PH_3) for distance in (1, 3, 9)),
        (FRONT, "standard", True, 2),
        *((PHOTON, "standard", False, distance) for distance in (2, 5, 20)),
        *((PHOTON, "proximity", False, distance) for distance in (9, 16)),
        *((PHOTON, "overload", False, distance) for distance in (1, 8)),
    ],
)
def test_a_shots_odds_are_what_the_six_faces_do(slot, load, low_power, distance, locked_on):
    table = Table(dummy(ahead(distance)), plan=EnergyPlan(tubes={PHOTON: LOADS[load]}))
    table.until(Firing)
    table.world.get(SHIP, FireControl).locked_on = locked_on
    odds = shot_odds(table.world, SHIP, Shot(slot, MONSTER, low_power))
    fired = outcomes(table, lambda faces: table.fire(slot, rolls=faces, low_power=low_power))
    done = [sum(after.column("taken", "damage", unit=MONSTER)) for after in fired]
    assert odds.by_face == tuple(done)
    assert (odds.chance, odds.average) == (sum(map(bool, done)) / 6, sum(done) / 6)


def test_a_volleys_chance_to_kill_is_the_share_of_rolls_that_do():
    table = Table(dummy(ahead(3)) | {"dracolich.hit_points": 13}, plan=EnergyPlan(tubes={OTHER_PHOTON: Arming()}))
    table.until(Firing)
    slots = (FRONT, OTHER_PHOTON)
    chance = weapon_status.kill_chance(table.world, SHIP, [Shot(slot, MONSTER) for slot in slots], MONSTER)
    fired = outcomes(table, lambda faces: table.fire(*slots, rolls=faces), dice=2)
    kills = sum(bool(after.events("destroyed")) for after in fired)
    assert chance == kills / 36 == 4 / 6 * 2 / 6  # The photon hits on 1 to 4, and the Ph-1 does 5 or more on 1 or 2.


@pytest.mark.parametrize("distance", [0, 4, 7, 10])
def test_the_data_forecast_is_what_the_six_faces_yield(distance):
    table = Table(dummy(ahead(distance)))
    table.run_to(1, 32)
    ((_, closest, odds),) = data_forecast(table.world, SHIP, MONSTER)
    studied = outcomes(table, lambda faces: (table.roll(*faces), table.until(Allocation)))
    assert (closest, odds.by_face) == (distance, tuple(after.column("points", "research")[0] for after in studied))


@pytest.mark.parametrize(("earlier", "share"), [(0, 0), (1, 2 / 6)])
def test_the_chance_of_a_breakdown_is_the_share_of_faces_that_cause_one(earlier, share):
    table = Table(plan=EnergyPlan(speed=4, hets=2))

    def snap(faces):
        table.roll(*faces)
        table.give(HighEnergyTurn, Face(3))

    if earlier:
        snap([1])
    table.until(HighEnergyTurn)
    chance = breakdown_chance(table.world, SHIP)
    assert chance == sum(bool(after.events("breakdown")) for after in outcomes(table, snap)) / 6 == share


def test_the_monster_moves_where_it_was_said_to():
    told = _checked_forecasts(new_game({"turn_limit": 3}))
    assert len({words[:22] for words in told if _names_a_hex(words)}) > 5


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "It retreats"),
        ({"ship.class": "stasis-cruiser"}, "In stasis"),
        ({"ship.class": "web-spinner"}, "Caught in the web"),
        ({"squadron": "destroyer"}, "Hunting the Destroyer"),
        ({"dracolich.morale": True}, "It has routed"),
    ],
)
def test_the_forecast_allows_for_what_has_befallen_the_monster(settings, expected):
    battles = (_checked_forecasts(new_game({"turn_limit": 5} | settings, seed)) for seed in range(1, 6))
    told = next((told for told in battles if any(words.startswith(expected) for words in told)), ())
    assert len(told) > 5


def test_a_monster_whose_quarry_is_lost_is_said_to_wait_and_does():
    game = new_game({"squadron": "destroyer"}, seed=2)
    while game.world.clock.tick < 1:
        game.give(game.advice(), automatic=True)
    world = game.world
    quarry = world.get(MONSTER, Hunt).quarry
    assert quarry != SHIP
    world.blows.append(Blow(MONSTER, quarry, "claw", 1000))
    while world.exists(quarry):
        game.give(game.advice(), automatic=True)
    there = world.get(MONSTER, Position).at
    assert next_move(world, MONSTER, SHIP, HOME) == ("Its quarry is gone, and it waits for the next turn.", None)
    while world.clock.turn == 1:
        game.give(game.advice(), automatic=True)
    assert world.get(MONSTER, Position).at == there


def _names_a_hex(words):
    return not any(unforeseeable in words for unforeseeable in ("a die", "Hunting the", "routed"))


def _checked_forecasts(game):
    said, told = None, set()
    while not game.over:
        world = game.world
        if isinstance(game.decision, Freezing | Firing | Deceleration) and not (said and said[0] == world.clock.tick):
            if said and world.clock.tick == said[0] + 1 and world.clock.impulse > 1 and said[2] == _upsets(game):
                move = next_move(said[1], MONSTER, SHIP, world.get(SHIP, Position).at)
                before, now = (each.get(MONSTER, Position).at for each in (said[1], world))
                if _names_a_hex(move.words):
                    assert now == (move.to or before), move.words
                told.add(move.words)
            said = world.clock.tick, world.clone(), _upsets(game)
        game.give(game.advice(), automatic=True)
    return told


def test_no_data_is_forecast_or_promised_for_a_turn_spent_in_stasis():
    controller = ImpulseController(new_game(), pytest.fail)
    while controller.game.world.clock.tick < 20:
        controller.game.give(controller.game.advice(), automatic=True)
    world = controller.game.world
    world.add(MONSTER, InStasis(SHIP, was_dormant=False))
    world.add(MONSTER, Dormant())
    assert data_forecast(world, SHIP, MONSTER)  # It was seen before the field closed.
    world.get(MONSTER, Studied).closest.clear()
    assert data_forecast(world, SHIP, MONSTER) == []
    assert hint(None, controller, MONSTER).startswith("Nothing can hurt or study it")


def _upsets(game):
    """Note what is done to the monster after a forecast."""
    return sum(event["type"] in ("reforming", "stasis", "stasis_off", "routed", "web") for event in game.events)


def test_every_preset_is_legal_and_every_line_can_be_changed_through_a_losing_battle():
    game, changed = new_game({"ship.labs": 1, "dracolich.data_required": 400}), set()
    while not game.over:
        if isinstance(game.decision, Allocation):
            for preset in PRESETS:
                plan = preset.plan(game.world, SHIP)
                assert plan_refusal(game.world, SHIP, plan) is None
            for plan in (game.advice(), EnergyPlan()):
                columns = Form(game.world, SHIP, plan).columns()
                lines = [line for column in columns for lines in column.values() for line in lines]
                for other in (line.stepped(step) for line in lines for step in (-1, 1)):
                    if not line_refusal(game.world, SHIP, other):
                        changed |= {name for name in plan.__slots__ if getattr(plan, name) != getattr(other, name)}
        game.give(game.advice(), automatic=True)
    assert game.events[-1]["winner"] == "dracolich"
    assert changed == set(EnergyPlan.__slots__)


@pytest.mark.parametrize("seed", [2, 3])
def test_a_captain_who_agrees_to_everything_fights_the_veterans_battle(seed):
    game = new_game({"turn_limit": 4}, seed)
    controller = ImpulseController(game, pytest.fail)
    while not game.over:
        controller.answer(game.advice()) if controller.question else controller.go_on()
    assert game.events == play(new_battle(seed, {"turn_limit": 4}), "adviser")


def test_each_preset_does_what_its_name_says():
    world = new_game({"ship.heading": "E"}).world
    plans = {preset.name: preset.plan(world, SHIP) for preset in PRESETS}
    assert plans["Run"].speed == 20  # That is double the 10 that it came in at.
    assert [load.overload for load in plans["Attack"].tubes.values()] == [4, 4, 4]
    assert (plans["Study"].probes, plans["Study"].tubes) == (1, {})
    # Upkeep, speed and a probe are paid first.
    assert plans["Defend"].specific_reinforcement == (36 - 4 - 4 - 1, 0, 0, 0, 0, 0)


@pytest.mark.parametrize("mode", [1, 3, 6])
def test_a_route_is_legal_and_as_short_as_any(mode):
    start = HelmState(HOME, 0, 0, False, mode)
    fewest, ways = {}, {start}
    for moves in range(1, 8):
        ways = {state.after(steer) for state in ways for steer in state.options()}
        fewest = {state.at: moves for state in ways} | fewest
    elsewhere = {at: moves for at, moves in fewest.items() if at != HOME}
    for goal, moves in list(elsewhere.items())[::3]:
        state = start
        for steer in route(start, goal):
            assert not state.refusal(steer)
            state = state.after(steer)
        assert (state.at, len(route(start, goal))) == (goal, moves)
    assert route(start, ahead(5)) == (Steer.STRAIGHT,) * 5


def test_a_point_near_a_hexs_edge_is_picked_as_that_hex():
    for at, side in product([(0, 0), (3, 7), (-5, 2), (-4, -9)], range(6)):
        here, there = hex_centre(at), hex_centre(hexes.neighbor(at, side))
        assert overlays.hex_at(here + 0.48 * (there - here)) == at
