"""This is the sequence of play in the city. `matinee schedule manhattan` prints it with the systems of each phase."""

from matinee.ecs.schedule import Part, Step, When, While
from matinee.ecs.world import World
from matinee.systems.city.movement.rout import anyone_must_run, reaches_exit
from matinee.systems.city.rounds.activation import may_act
from matinee.systems.city.rounds.rounds import anyone_waits
from matinee.systems.city.rounds.set_up import figures_are_left
from matinee.systems.damage import damage_path
from matinee.systems.phases import SharedPhase as Shared
from matinee.systems.victory import battle_goes_on

from .pending import PendingActions
from .phases import CityPhase as City


def attack_is_pending(world: World) -> bool:
    return bool(world.resource(PendingActions).attack or world.blows)


def no_attack_is_pending(world: World) -> bool:
    return not (world.resource(PendingActions).attack or world.blows)


def move_is_pending(world: World) -> bool:
    return bool(world.resource(PendingActions).moves) or anyone_must_run(world)


def anything_is_pending(world: World) -> bool:
    pending = world.resource(PendingActions)
    return bool(pending.attack or pending.moves or world.blows) or anyone_must_run(world)


DAMAGE = damage_path(on_wounds=[City.WOUND_EFFECTS, Shared.MORALE], reprisals=[City.REPRISALS], on_death=City.DEATHS)
ATTACK: list[Step] = [
    *(City.BEFORE_ATTACK, Shared.TAIL, City.AFTER_TAIL, City.ATTACK_ROLL),
    *DAMAGE,
    *(City.AFTER_DAMAGE, City.END_OF_ATTACK),
]


def _settle(name: str) -> Part:
    """A move goes as far as its next interruption. The attack that stops it may start a rout, and so another move."""
    escape = When(reaches_exit, [Part(f"{name}_escape", [City.ESCAPE, Shared.VICTORY])])
    step = When(no_attack_is_pending, [City.STEP, Shared.OBSERVE, City.AFTER_STEP, escape, City.END_OF_MOVE])
    move = When(move_is_pending, [City.BEFORE_STEP, step])
    return Part(name, [While(anything_is_pending, [While(attack_is_pending, ATTACK), move])])


ACTIVATION: list[Step] = [
    City.CHOOSE_UNIT,
    City.START_OF_ACTIVATION,
    _settle("after_start"),
    City.RALLY,
    _settle("after_rally"),
    While(may_act, [City.ACTION, _settle("after_action")]),
    City.END_OF_ACTIVATION,
    Shared.OBSERVE,
    Shared.GOALS,
]
ROUND: list[Step] = [
    City.NEW_ROUND,
    Shared.ARRIVALS,
    Shared.AWAKEN,
    Shared.OBSERVE,
    City.INITIATIVE,
    City.WHO_GOES_FIRST,
    While(anyone_waits, [Part("activation", ACTIVATION)]),
    Shared.RESEARCH,
    Shared.REFORM,
    Shared.TIMED_GOALS,
    City.END_OF_ROUND,
    Shared.TURN_LIMIT,
]
SET_UP: list[Step] = [City.INITIATIVE, City.CHOOSE_CORNER, City.STARTING_PLACES, While(figures_are_left, [City.SET_UP])]
SEQUENCE = Part("city", [Part("set_up", SET_UP), While(battle_goes_on, [Part("round", ROUND)])])
