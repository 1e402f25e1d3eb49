"""Orders that are not what they should be, and energy that comes in fractions."""

import pytest
from space_table import FRONT, MONSTER, SHIP, Table, ahead, dummy, powered

from matinee.ecs.space.orders import DropShield, EnergyPlan, Engage, Fire, Launch, Lay, Scramble, Shot, Strengthen
from matinee.systems.space.batteries import battery_charge
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.drones import DroneLaunch
from matinee.systems.space.energy import Allocation
from matinee.systems.space.mines import MineLaying
from matinee.systems.space.shuttles import CraftLaunch
from matinee.systems.space.tractors import Tractoring
from matinee.systems.space.transporters import ShieldDrop
from matinee.systems.space.web import Weaving

EQUIPPED = dummy(ahead(2)) | {"ship.hangar": ["shuttle"], "ship.options.t_bombs": 1, "ship.web_spinner": True}


@pytest.mark.parametrize(
    ("kind", "order"),
    [
        (Allocation, EnergyPlan(fire_control=-20)),  # which would be 20 points of energy for nothing
        (Allocation, EnergyPlan(speed_changes=((5,),))),
        (Allocation, EnergyPlan(tubes={5: True})),
        (Allocation, EnergyPlan(equipment={"tractors": "1"})),
        (Allocation, EnergyPlan(specific_reinforcement=3)),
        (CraftLaunch, Scramble(3, 1.0, 6)),
        (ShieldDrop, DropShield(1.0)),
        (MineLaying, Lay(at=(20.5, 19))),
        (MineLaying, Lay(at=())),
        (MineLaying, Lay(kind=["t-bomb"])),
        (Weaving, Strengthen(4, None)),
        (Tractoring, Engage([2])),
        (DroneLaunch, Launch(2.0)),
        (Firing, Fire((Shot(float(FRONT), MONSTER),))),
        (Firing, Fire(Shot(FRONT, MONSTER))),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_malformed_order_is_refused_and_changes_nothing(kind, order):
    Table(EQUIPPED, plan=powered(transporters=1, tractors=1, web=6)).refuses(kind, order, "must be")


@pytest.mark.parametrize("transporters", [1, 2, 3])
def test_fifths_of_a_point_drawn_from_the_batteries_can_all_be_put_back(transporters):
    """30 of the 34 points are spent on reinforcement and 4 on the essentials."""
    table = Table(EQUIPPED, plan=EnergyPlan(general_reinforcement=15, equipment={"transporters": transporters}))
    assert battery_charge(table.world, SHIP) == {1: 3.8, 2: 3.6, 3: 3.4}[transporters]
    table.next_turn(EnergyPlan(recharge=transporters / 5))
    assert battery_charge(table.world, SHIP) == 4
