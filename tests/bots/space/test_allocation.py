import pytest
from support.bot_trials import flown, order_of
from support.space_table import SHIP, Table, ahead, monster

from matinee.bots.space.allocation import AFTER_GUNS, BEFORE_GUNS, LEFTOVERS, WAYS_TO_MEET_ATTACK
from matinee.bots.space.veteran import SpaceVeteran
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.lines import LINES, Energy, Line


def test_a_ship_that_runs_from_plasma_slows_once_the_attack_is_over():
    table = flown("mitrax-heavy-cruiser", 1, {"ship.shields": 1, "dracolich.at": ahead(-10)}, attacks=("breath",))
    (plan,) = table.events("energy", unit=SHIP)
    ((when, speed),) = plan["speed_changes"]
    assert speed < plan["speed"]
    assert (1, when) > max(table.times("removed"))


@pytest.mark.parametrize(("data", "probes"), [(0, 1), (200, 0)])
def test_the_veteran_arms_a_probe_until_the_data_is_in(data, probes):
    table = Table(monster(ahead(17), "breath"), start=False)
    table.learn(data)
    assert order_of("veteran", table, Allocation).probes == probes


class TrialLine(Line):
    """This line has no tactics of its own. Each step of it costs 2 energy."""

    name = "trial"
    about = "It does nothing."

    def __init__(self, steps):
        self.steps = steps

    def most(self, world, unit):
        return self.steps

    def cost(self, world, unit, plan):
        return Energy(0, 2 * self.amount(plan))

    def apply(self, world, unit, plan):
        pass


@pytest.mark.parametrize("steps", [1, 50])
def test_a_line_with_no_tactics_gets_spare_energy_and_takes_none_from_the_guns(monkeypatch, steps):
    table = Table(monster(ahead(17), "claws") | {"ship.boxes.left_warp": 25}, start=False)
    without = order_of("veteran", table, Allocation)
    monkeypatch.setitem(LINES, "trial", TrialLine(steps))
    plan = order_of("veteran", table, Allocation)
    assert 1 <= plan.equipment["trial"] <= steps
    assert (plan.tubes, plan.phasers, plan.speed) == (without.tubes, without.phasers, without.speed)
    assert table.until(Allocation).refusal(table.world, plan) is None


def test_every_wish_for_energy_is_filed_under_the_name_of_a_line():
    SpaceVeteran()
    keys = {*BEFORE_GUNS, *WAYS_TO_MEET_ATTACK, *AFTER_GUNS, *LEFTOVERS}
    assert keys and keys <= LINES.keys()
