"""The sequence of play in space."""

from ...ecs.schedule import Repeat, Step
from ..damage import damage_path
from ..reconstitution import Awaken, Reconstitute
from ..research import ClosestApproach, LabResearch
from ..tail_defense import TailDefense
from ..victory import TurnLimit
from .batteries import ReservePower
from .breath import BreathAttack
from .claw import ClawAttack
from .damage_allocation import DamageAllocation
from .direct_fire import DeclareFire, ResolveFire
from .drones import DroneGuidance, DroneImpact, DroneRacks
from .emergency_deceleration import AnnounceDeceleration, EmergencyDeceleration
from .energy import EnergyAllocation
from .eyes import EyeAttack
from .high_energy_turn import HighEnergyTurn
from .impulses import NewImpulse, NewTurn, turn_is_over
from .lock_on import LockOn
from .movement import ShipMovement
from .plasma import PlasmaImpact, PlasmaShotDown
from .probes import ProbeLaunchers
from .pursuit import ChooseQuarry, Pursue
from .repairs import ContinuousRepair, ShieldRepair
from .retreat import EndRetreat, Retreat
from .seekers import SeekerMovement, TargetLost
from .set_up import ChooseHeading, WeaponStatus
from .tactical_maneuvers import TacticalManeuvers

DAMAGE = damage_path(before=[ReservePower], on_wounds=[DamageAllocation, PlasmaShotDown], on_death=[TargetLost])

IMPULSE: list[Step] = [
    NewImpulse,
    # Movement
    HighEnergyTurn,
    ShipMovement,
    Pursue,
    Retreat,
    DroneGuidance,
    TargetLost,
    SeekerMovement,
    TacticalManeuvers,
    EmergencyDeceleration,
    ClosestApproach,
    # What movement brings about
    ClawAttack,
    TailDefense,
    *DAMAGE,
    PlasmaImpact,
    DroneImpact,
    *DAMAGE,
    # Activity
    BreathAttack,
    DroneRacks,
    ProbeLaunchers,
    AnnounceDeceleration,
    # Direct fire, which is simultaneous
    DeclareFire,
    ResolveFire,
    EyeAttack,
    *DAMAGE,
    Reconstitute,
]

TURN: list[Step] = [
    NewTurn,
    Awaken,
    EndRetreat,
    ChooseQuarry,
    EnergyAllocation,
    LockOn,
    Repeat(IMPULSE, until=turn_is_over),
    LabResearch,
    ShieldRepair,
    ContinuousRepair,
    TurnLimit,
]

SCHEDULE: list[Step] = [ChooseHeading, WeaponStatus, Repeat(TURN)]
