"""Random battles over every class and option, under the referee's eye."""

import json
from copy import deepcopy
from random import Random

import pytest
from support.soak_trial import comes_back_whole
from support.space_forces import CLASSES, EXTRAS, FORCES
from support.space_referee import Referee
from support.space_table import new_battle, play

from matinee.app.players import Players
from matinee.saves.saved_world import SavedWorld, restored, saved
from matinee.systems.space.weapons.mounts import WeaponState

# Each class once, taking the extras in turn, and one ship with every option.
SAMPLE = [f"{kind} {list(EXTRAS)[number % len(EXTRAS)]}" for number, kind in enumerate(CLASSES)] + ["heavy refit"]


def go_on(battle, rng, decisions):
    while decisions and (decision := battle.next_decision()):
        battle.give(decision.random(battle.world, rng))
        decisions -= 1
    battle.next_decision()
    return json.loads(json.dumps(battle.world.events))


@pytest.fixture(scope="module")
def log():
    return play(new_battle(1, {"turn_limit": 3, "dracolich.hit_points": 30}))


@pytest.mark.parametrize("name", SAMPLE)
def test_a_random_battle_ends_and_keeps_the_rules(name):
    Referee(json.loads(json.dumps(play(new_battle(1, FORCES[name] | {"turn_limit": 4}), "random", 1))))


@pytest.mark.parametrize("name", ["web-spinner raider", "stasis-cruiser traits"])
def test_a_saved_or_cloned_battle_goes_on_as_the_first(name):
    battle = new_battle(2, FORCES[name] | {"ship.armor": 500})
    for stretch in range(4):
        battle.next_decision()
        kept = SavedWorld.model_validate_json(saved(battle).model_dump_json())
        twins = battle.clone(), restored(kept, battle.scenario, list(battle.world.events), ())
        first, cloned, resumed = (go_on(each, Random(stretch), 120) for each in (battle, *twins))
        assert first == cloned == resumed


def test_a_battle_can_be_saved_while_one_ships_shots_wait_for_the_next_ships():
    battle = new_battle(0, {"squadron": "destroyer", "ship.weapon_status": 3, "dracolich.at": (20, 20)})
    veteran = Players(battle.scenario, 0, {}).built_in["ship"]
    while (decision := battle.next_decision()) and not battle.world.get(1, WeaponState).declared:
        battle.give(veteran.choose(decision, battle.world))
    assert decision
    comes_back_whole(battle)


@pytest.mark.parametrize(
    ("kind", "forged"),
    [
        ("move", {"at": (0, 0)}),
        ("attack", {"range": 40}),
        ("damage", {"taken": 99}),
        ("research", {"points": 999}),
        ("reforming", {"delay": 7}),
        ("energy", {"speed": 21}),
        ("end", {"winner": "ship", "reason": "elimination"}),
    ],
)
def test_the_referee_sees_a_forged_event(log, kind, forged):
    Referee(log)
    events = deepcopy(log)
    next(event for event in events if event["type"] == kind).update(forged)
    with pytest.raises(AssertionError):
        Referee(events)
