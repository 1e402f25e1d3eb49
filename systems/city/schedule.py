"""The sequence of play in the city."""

from collections.abc import Sequence

from ...ecs.city.state import Agenda
from ...ecs.schedule import Condition, Repeat, Step, When
from ...ecs.world import World
from ..damage import damage_path
from ..reconstitution import Awaken, Reconstitute
from ..research import ClosestApproach, LabResearch
from ..rout_rally import MoraleSave
from ..tail_defense import TailDefense
from ..transport import LostWithTransport
from ..victory import TurnLimit, Victory
from .activation import TakeAction, may_act
from .areas import AreaAttack
from .attack_roll import AttackRoll, HitSettled
from .bones import LaidToRest
from .charge import ChargeHome
from .cleave import Cleaving
from .collapse import Collapse
from .death_burst import Burst
from .flight import Bolt, Escape, Rally, anyone_bolts, reaches_exit
from .garden import Spores
from .journeys import Arrival, BreakOff
from .movement import Movement
from .opportunity import AttackOfOpportunity
from .poison import PoisonDamage, VenomousBite
from .projectiles import ComeDown, Loft
from .regeneration import Regenerate
from .rounds import ChooseUnit, ChooseWhoGoesFirst, Initiative, NewRound, anyone_waits
from .set_up import ChooseCorner, SetUpFigure, all_are_set_up
from .tie_breaker import TieBreaker
from .trample import Trampling
from .webs import Entangle, Struggle, WorkLoose


def _while(condition: Condition, steps: Sequence[Step]) -> Step:
    return When(condition, [Repeat(steps, until=lambda world: not condition(world))])


def _fighting(world: World) -> bool:
    return bool(world.resource(Agenda).strike or world.blows)


def _moving(world: World) -> bool:
    return bool(world.resource(Agenda).journeys) or anyone_bolts(world)


def _unsettled(world: World) -> bool:
    agenda = world.resource(Agenda)
    return bool(agenda.strike or agenda.journeys or world.blows) or anyone_bolts(world)


DAMAGE = damage_path(on_wounds=[VenomousBite, MoraleSave], reprisals=[Burst], on_death=[LostWithTransport, LaidToRest])

ATTACK: list[Step] = [Loft, TailDefense, ComeDown, AttackRoll, AreaAttack, *DAMAGE, Entangle, Cleaving, HitSettled]

# A move goes as far as its next interruption. The attack that stops it may start a rout, and so another move.
MOVE: list[Step] = [
    BreakOff,
    Bolt,
    Struggle,
    AttackOfOpportunity,
    When(
        lambda world: not _fighting(world),
        [Movement, ClosestApproach, Trampling, Spores, ChargeHome, When(reaches_exit, [Escape, Victory]), Arrival],
    ),
]

CONSEQUENCES = _while(_unsettled, [_while(_fighting, ATTACK), When(_moving, MOVE)])

ACTIVATION: list[Step] = [
    ChooseUnit,
    Regenerate,
    PoisonDamage,
    CONSEQUENCES,
    Rally,
    CONSEQUENCES,
    _while(may_act, [TakeAction, CONSEQUENCES]),
    WorkLoose,
    Collapse,
    ClosestApproach,
]

ROUND: list[Step] = [
    NewRound,
    Awaken,
    ClosestApproach,
    Initiative,
    ChooseWhoGoesFirst,
    _while(anyone_waits, ACTIVATION),
    LabResearch,
    Reconstitute,
    TieBreaker,
    TurnLimit,
]

SET_UP: list[Step] = [Initiative, ChooseCorner, Repeat([SetUpFigure], until=all_are_set_up)]

SCHEDULE: list[Step] = [*SET_UP, Repeat(ROUND)]
