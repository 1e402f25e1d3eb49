import pytest
from support.space_positions import spent
from support.space_table import FRONT, PHOTON, SHIP, Table

from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import Arming, EnergyPlan


def test_a_ship_too_weak_for_its_life_support_still_has_a_legal_plan():
    weak = {"ship.boxes": {"left_warp": 1, "right_warp": 1, "impulse": 0, "battery": 0}, "ship.starship.size_class": 1}
    assert spent(EnergyPlan(fire_control=False, shields="down"), weak) == 2


def test_a_shield_that_is_down_cannot_be_reinforced():
    table = Table()
    table.hit(SHIP, 20, facing=3)
    table.refuses(Allocation, EnergyPlan(specific_reinforcement=(0, 0, 0, 1, 0, 0)), "#4 is down")
    table.refuses(Allocation, EnergyPlan(shields="down", general_reinforcement=1), "without power")


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ({"speed": -1}, "below zero"),
        ({"phasers": float("nan")}, "below zero"),
        ({"tubes": {PHOTON: Arming(overload=-2)}}, "below zero"),
        ({"speed": 2.5}, "whole number"),
        ({"tubes": {PHOTON: Arming(overload=0.25)}}, "must be"),
        ({"shields": "most"}, "full, minimum or down"),
        ({"specific_reinforcement": (1, 1)}, "six of them"),
        ({"tubes": {FRONT: Arming()}}, "not a working heavy weapon"),
        ({"probes": 2}, "Only 1"),
        ({"repairs": ("lab",)}, "no lab that can be repaired"),
    ],
)
def test_a_senseless_plan_is_refused(lines, reason):
    Table(start=False).refuses(Allocation, EnergyPlan(**lines), reason)
