"""No world that the rules make is taken for an edited one, since such a game could not be saved."""

from itertools import count

import pytest
from support.goal_battles import started, street
from support.set_pieces import PIECES, set_piece

from matinee.saves.world_checks import world_faults
from matinee.scenarios.battle import Battle


@pytest.mark.parametrize("name", PIECES)
def test_the_world_is_sound_all_through_a_set_piece(name, monkeypatch):
    give, faults, orders = Battle.give, [], count()
    every = 23 if name == "squadron" else 1  # Its dozen ships make thousands of decisions, in a large world.

    def check_and_give(battle, order):
        if next(orders) % every == 0:
            faults.append(next(world_faults(battle.world), None))
        give(battle, order)

    monkeypatch.setattr(Battle, "give", check_and_give)
    set_piece.__wrapped__(name)  # A log from the cache would not be played again.
    assert set(faults) == {None}


def test_the_last_turn_of_a_goal_is_not_taken_for_a_unit():
    goal = {"side": "army", "kind": "destroy", "units": ["giant-ant"], "by": 15}
    assert list(world_faults(started(street(objectives=[goal])).world)) == []
