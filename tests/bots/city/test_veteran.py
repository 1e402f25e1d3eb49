from dataclasses import dataclass

import pytest
from support.city_table import Table, play

from matinee.bots.city.veteran import CityVeteran
from matinee.ecs.decisions import UnitDecision
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.orders import Attack, Hold


@pytest.mark.parametrize("side", ["army", "monsters"])
def test_the_veteran_seeks_out_an_enemy_that_never_moves(side):
    battle, bot = Battle(load_scenario("manhattan"), "test", 1), CityVeteran()
    while decision := battle.next_decision():
        battle.give(bot.choose(decision, battle.world) if decision.side == side else decision.default(battle.world))
    assert (battle.world.events[-1]["winner"], battle.world.events[-1]["reason"]) == (side, "elimination")


@pytest.mark.parametrize("side", ["army", "monsters"])
def test_the_veteran_beats_random(side):
    scenario, bots = load_scenario("manhattan"), {"army": "random", "monsters": "random", side: "veteran"}
    assert sum(play(Battle(scenario, "test", seed), seed, **bots)[-1]["winner"] == side for seed in range(8)) >= 6


@dataclass(frozen=True)
class Choice(UnitDecision):
    orders: tuple

    def candidates(self, world):
        return self.orders

    def refusal(self, world, order):
        return None

    def obey(self, world, order):
        pass


def test_with_no_tactics_the_veteran_takes_the_attack_that_is_worth_most_or_else_acts():
    table = Table()
    bug = table.monster("bug", (5, 5))
    fresh, dying = table.army("car", (6, 5)), table.army("car", (4, 5), wounds=95)

    def chosen(*orders):
        return CityVeteran().choose(Choice("monsters", bug, orders), table.world)

    assert chosen(Hold(), Attack(0, fresh), Attack(0, dying)) == Attack(0, dying)
    assert chosen(Hold(), Charge(fresh)) == Charge(fresh)
