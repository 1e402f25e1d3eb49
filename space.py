"""Public: the decisions, orders and components of battles in space. docs/python.md describes these names."""

from matinee.systems.space.components import Motion, Position
from matinee.systems.space.craft.shuttles import CraftLaunch, CraftSpeed, Recover, Recovery, Throttle
from matinee.systems.space.craft.suicide_shuttles import SuicideLaunch
from matinee.systems.space.craft.wild_weasel import WeaselLaunch
from matinee.systems.space.devices.displacement import Displacing
from matinee.systems.space.devices.probes import ProbeLaunch
from matinee.systems.space.devices.stasis import Freezing
from matinee.systems.space.devices.tractors import Tractoring
from matinee.systems.space.devices.transporters import DropShield, ShieldDrop
from matinee.systems.space.devices.webs import Spin, Strengthen, Weaving
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.batteries import Reinforce, ReserveReinforcement
from matinee.systems.space.movement.emergency_deceleration import Brake, Deceleration
from matinee.systems.space.movement.high_energy_turn import HighEnergyTurn
from matinee.systems.space.movement.steering import Steering
from matinee.systems.space.movement.tactical_maneuvers import TacticalManeuver
from matinee.systems.space.orders import Arming, EnergyPlan, Engage, Face, Launch, Release, Scramble, Steer, Wait
from matinee.systems.space.set_up import StartingHeading
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.lock_on import Activate, Reactivation
from matinee.systems.space.weapons.mines import Lay, MineLaying
from matinee.systems.space.weapons.mounts import Shot, Weapons
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch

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
