import pytest
from support.space_table import PHOTON, SHIP, C, Table, new_battle, play

from matinee.systems.space.components import Position, Reserves
from matinee.systems.space.orders import Face
from matinee.systems.space.set_up import StartingHeading
from matinee.systems.space.weapons.tubes import tube_of


def test_the_scenario_sets_the_ship_in_3012_at_speed_10_and_the_dracolich_in_1321():
    spawns = [(e["kind"], e["at"], e["speed"]) for e in new_battle(1).world.events if e["type"] == "spawn"]
    assert spawns == [("mitrax-heavy-cruiser", (30, 12), 10), ("dracolich", (13, 21), 32)]
    assert new_battle(1).scenario.units["ship"].weapon_status == 2


def test_the_heading_is_the_players_choice():
    battle = new_battle(1)
    decision = battle.next_decision()
    assert isinstance(decision, StartingHeading)
    assert len(decision.options(battle.world)) == 6
    battle.give(Face(C))
    assert battle.world.get(SHIP, Position).heading == C


@pytest.mark.parametrize(("status", "capacitor", "turns_armed"), [(1, 0, 0), (2, 4.5, 1), (3, 4.5, 2)])
def test_weapon_status_decides_what_is_charged(status, capacitor, turns_armed):
    table = Table({"ship.weapon_status": status}, start=False)
    table.battle.next_decision()
    assert table.world.get(SHIP, Reserves).capacitor == capacitor
    assert tube_of(table.world, SHIP, PHOTON).turns == turns_armed


def test_the_dracolich_breathes_on_the_first_impulse():
    breath = next(e for e in play(new_battle(1, {"turn_limit": 1})) if e.get("kind") == "plasma-g")
    assert (breath["turn"], breath["impulse"]) == (1, 1)


def test_the_map_has_no_edge():
    table = Table({"ship.at": (1, 1), "ship.speed": 30})
    table.run_to(2, 32)
    assert table.at(SHIP) == (1, -59)
