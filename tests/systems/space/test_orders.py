import pytest
from support.space_table import FRONT, MONSTER, Table, ahead, dummy, powered

from matinee.systems.space.craft.shuttles import CraftLaunch
from matinee.systems.space.devices.tractors import Tractoring
from matinee.systems.space.devices.transporters import DropShield, ShieldDrop
from matinee.systems.space.devices.webs import Strengthen, Weaving
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import EnergyPlan, Engage, Launch, Scramble
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.mines import Lay, MineLaying
from matinee.systems.space.weapons.mounts import Shot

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
