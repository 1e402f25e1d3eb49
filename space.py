"""Public: the decisions, orders and components of battles in space. docs/python.md describes these names."""

from .ecs.space.components import Motion, Position, Weapons
from .ecs.space.orders import (
    Activate,
    Arming,
    Brake,
    DropShield,
    EnergyPlan,
    Engage,
    Face,
    Fire,
    Launch,
    Lay,
    Recover,
    Reinforce,
    Release,
    Scramble,
    Shot,
    Spin,
    Steer,
    Strengthen,
    Throttle,
    Wait,
)
from .systems.space.batteries import ReserveReinforcement
from .systems.space.direct_fire import Firing
from .systems.space.displacement import Displacing
from .systems.space.drones import DroneLaunch
from .systems.space.emergency_deceleration import Deceleration
from .systems.space.energy import Allocation
from .systems.space.high_energy_turn import HighEnergyTurn
from .systems.space.lock_on import Reactivation
from .systems.space.mines import MineLaying
from .systems.space.movement import Steering
from .systems.space.plasma_launchers import PlasmaLaunch
from .systems.space.probes import ProbeLaunch
from .systems.space.set_up import StartingHeading
from .systems.space.shuttles import CraftLaunch, CraftSpeed, Recovery
from .systems.space.stasis import Freezing
from .systems.space.suicide_shuttles import SuicideLaunch
from .systems.space.tactical_maneuvers import TacticalManeuver
from .systems.space.tractors import Tractoring
from .systems.space.transporters import ShieldDrop
from .systems.space.web import Weaving
from .systems.space.wild_weasel import WeaselLaunch

__all__ = [
    "Activate",
    "Allocation",
    "Arming",
    "Brake",
    "CraftLaunch",
    "CraftSpeed",
    "Deceleration",
    "Displacing",
    "DroneLaunch",
    "DropShield",
    "EnergyPlan",
    "Engage",
    "Face",
    "Fire",
    "Firing",
    "Freezing",
    "HighEnergyTurn",
    "Launch",
    "Lay",
    "MineLaying",
    "Motion",
    "PlasmaLaunch",
    "Position",
    "ProbeLaunch",
    "Reactivation",
    "Recover",
    "Recovery",
    "Reinforce",
    "Release",
    "ReserveReinforcement",
    "Scramble",
    "ShieldDrop",
    "Shot",
    "Spin",
    "StartingHeading",
    "Steer",
    "Steering",
    "Strengthen",
    "SuicideLaunch",
    "TacticalManeuver",
    "Throttle",
    "Tractoring",
    "Wait",
    "Weapons",
    "WeaselLaunch",
    "Weaving",
]
