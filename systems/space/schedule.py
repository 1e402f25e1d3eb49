"""The sequence of play in space."""

from ...ecs.schedule import Repeat, Step
from ..damage import damage_path
from ..reconstitution import Awaken, Reconstitute
from ..research import ClosestApproach, LabResearch
from ..rout_rally import MoraleSave
from ..tail_defense import TailDefense
from ..victory import TurnLimit
from .batteries import ReservePower
from .bay import BayLosses, StockBays
from .breath import BreathAttack
from .claw import ClawAttack
from .damage_allocation import DamageAllocation
from .direct_fire import DeclareFire, ResolveFire
from .displacement import Displacement
from .drones import DroneGuidance, DroneImpact, DroneRacks
from .emergency_deceleration import AnnounceDeceleration, EmergencyDeceleration
from .energy import EnergyAllocation
from .eyes import EyeAttack
from .high_energy_turn import HighEnergyTurns
from .impulses import NewImpulse, NewTurn, turn_is_over
from .lock_on import FireControlSwitch, LockOn
from .mines import ArmMines, Detonation, LayMines
from .movement import ShipMovement
from .other_attacks import OtherFire, OtherLaunches
from .plasma import PlasmaImpact, PlasmaShotDown
from .plasma_launchers import PlasmaLaunchers
from .probes import ProbeLaunchers
from .pursuit import ChooseQuarry, Pursue
from .regeneration import Regenerate, WeaponsReform
from .repairs import ContinuousRepair, ShieldRepair
from .retreat import EndRetreat, Retreat
from .rout import Flee, Rally
from .seekers import SeekerMovement, TargetLost
from .set_up import ChooseHeading, WeaponStatus
from .shuttles import CrippledCraft, DeclareCraftSpeeds, LandCraft, LaunchCraft
from .speed_changes import ChangeSpeed
from .stasis import StasisFields, StasisHolds, TimeStandsStill
from .suicide_shuttles import LaunchSuicideShuttles
from .tactical_maneuvers import TacticalManeuvers
from .tractors import Towing, TractorBeams
from .transporters import DropShields, RaiseShields
from .web import Ensnare, SpinWebs, Struggle, WebDecay
from .wild_weasel import Decoy, LaunchWeasels, LostInTheWreck, Splash, WeaselDown, WeaselFlight

DAMAGE = damage_path(
    before=[ReservePower],
    on_wounds=[DamageAllocation, PlasmaShotDown, CrippledCraft, MoraleSave, BayLosses],
    on_death=[BayLosses, WeaselDown, TargetLost],
)

IMPULSE: list[Step] = [
    NewImpulse,
    # Movement
    ChangeSpeed,
    StasisHolds,
    Struggle,
    HighEnergyTurns,
    ShipMovement,
    Flee,
    WeaselFlight,
    Towing,
    Pursue,
    Retreat,
    DroneGuidance,
    Decoy,
    TargetLost,
    SeekerMovement,
    Ensnare,
    TacticalManeuvers,
    EmergencyDeceleration,
    ClosestApproach,
    # What movement brings about
    ClawAttack,
    TailDefense,
    *DAMAGE,
    LostInTheWreck,
    PlasmaImpact,
    DroneImpact,
    Splash,
    Detonation,
    *DAMAGE,
    # Activity
    FireControlSwitch,
    TractorBeams,
    BreathAttack,
    OtherLaunches,
    PlasmaLaunchers,
    DroneRacks,
    ProbeLaunchers,
    StasisFields,
    SpinWebs,
    RaiseShields,
    DropShields,
    LayMines,
    ArmMines,
    LandCraft,
    LaunchWeasels,
    LaunchSuicideShuttles,
    LaunchCraft,
    AnnounceDeceleration,
    # Direct fire, which is simultaneous
    DeclareFire,
    ResolveFire,
    EyeAttack,
    OtherFire,
    *DAMAGE,
    Displacement,
    TimeStandsStill,
    WeaponsReform,
    Reconstitute,
]

TURN: list[Step] = [
    NewTurn,
    Awaken,
    StasisHolds,
    Regenerate,
    Rally,
    EndRetreat,
    ChooseQuarry,
    EnergyAllocation,
    DeclareCraftSpeeds,
    LockOn,
    Repeat(IMPULSE, until=turn_is_over),
    LabResearch,
    ShieldRepair,
    ContinuousRepair,
    WebDecay,
    TurnLimit,
]

SCHEDULE: list[Step] = [ChooseHeading, StockBays, WeaponStatus, Repeat(TURN)]
