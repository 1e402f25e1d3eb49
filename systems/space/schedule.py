"""This is the sequence of play in space. `matinee schedule dracolich` prints it with the systems of each phase."""

from matinee.ecs.schedule import Part, Step, While
from matinee.systems.damage import damage_path
from matinee.systems.phases import SharedPhase as Shared
from matinee.systems.victory import battle_goes_on

from .impulses import impulses_are_left
from .phases import SpacePhase as Space

DAMAGE = damage_path(
    before=[Space.REINFORCEMENT], on_wounds=[Space.WOUND_EFFECTS, Shared.MORALE, Space.LOSSES], on_death=Space.DEATHS
)
IMPULSE: list[Step] = [
    Space.NEW_IMPULSE,
    Space.SHIPS_MOVE,
    Space.SEEKERS_MOVE,
    Space.AFTER_MOVEMENT,
    Shared.OBSERVE,
    Space.CLAWS,
    Shared.TAIL,
    Part("claw_damage", DAMAGE),
    Space.IMPACT,
    Part("impact_damage", DAMAGE),
    Space.BEAMS,
    Space.LAUNCH,
    Space.DEVICES,
    Space.TRANSPORTERS,
    Space.SHUTTLE_BAY,
    Space.DECELERATION,
    Space.DIRECT_FIRE,
    Part("fire_damage", DAMAGE),
    Space.AFTER_FIRE,
    Space.END_OF_IMPULSE,
    Shared.REFORM,
    Shared.GOALS,
]
TURN: list[Step] = [
    Space.NEW_TURN,
    Shared.ARRIVALS,
    Shared.AWAKEN,
    Space.START_OF_TURN,
    Space.ENERGY,
    While(impulses_are_left, [Part("impulse", IMPULSE)]),
    Shared.RESEARCH,
    Space.END_OF_TURN,
    Shared.TIMED_GOALS,
    Shared.TURN_LIMIT,
]
SEQUENCE = Part("space", [Space.SET_UP, While(battle_goes_on, [Part("turn", TURN)])])
