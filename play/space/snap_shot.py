"""This picks the weapons for a press of the fire key when no chance is on offer."""

from typing import NamedTuple

from matinee.bots.space.goals import plays_for_time
from matinee.bots.space.open_shots import nearest_enemy
from matinee.bots.space.threat import incoming_plasma
from matinee.ecs.world import World
from matinee.systems.components import HitPoints
from matinee.systems.reconstitution import data_wanted
from matinee.systems.space.orders import Launch
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import Shot, slots_of, type_of
from matinee.systems.space.weapons.odds import shot_odds
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS, PlasmaLaunch
from matinee.systems.wounds import hit_points_left

from . import weapon_status
from .queued_orders import QueuedOrder, refusal_of
from .words import name_of

FAIR_ODDS = 0.5  # A heavy weapon takes turns to load, so it is kept unless it is this likely to hit.
LEAST_DAMAGE = 2.5  # A phaser fires once a turn, so it is kept unless it should do this much.
PLASMA_RANGE = 5  # Plasma fades over a longer flight.


class SnapShot(NamedTuple):
    shots: list[Shot]
    remark: str = ""  # This says why nothing is fired, or why a heavy weapon is kept.


def snap_shot(world: World, unit: int) -> SnapShot:
    """Fire at the monster or, if nothing can hurt that, at plasma that is on its way."""
    at_the_enemy = _at(world, unit, nearest_enemy(world, unit))
    others = (_at(world, unit, torpedo) for torpedo in incoming_plasma(world, unit))
    return at_the_enemy if at_the_enemy.shots else next((each for each in others if each.shots), at_the_enemy)


def would_kill_too_soon(world: World, unit: int, shots: list[Shot]) -> bool:
    """Tell whether a volley should kill a monster that would then come back whole, with nothing gained."""
    target = shots[0].target if shots else None
    if target is None or not (world.has(target, HitPoints) and data_wanted(world, target)):
        return False
    if plays_for_time(world, world.side_of(unit)):
        return False
    return sum(shot_odds(world, unit, shot).average for shot in shots) >= hit_points_left(world, target)


def snap_launches(world: World, unit: int) -> list[QueuedOrder]:
    enemy, offer = nearest_enemy(world, unit), PlasmaLaunch(world.side_of(unit), unit)
    slots = slots_of(world, unit, *LAUNCHERS) if world.distance(unit, enemy) <= PLASMA_RANGE else ()
    orders = (Launch(enemy, slot) for slot in slots)
    return [QueuedOrder.of(world, offer, order) for order in orders if not refusal_of(world, offer, order)]


def _at(world: World, unit: int, target: int) -> SnapShot:
    shots, poor = [], []
    bearing = weapon_status.broadside(world, unit, target).values()
    for shot in bearing:
        odds, heavy = shot_odds(world, unit, shot), type_of(world, unit, shot.slot) in HEAVY
        if odds.chance >= FAIR_ODDS if heavy else odds.average >= LEAST_DAMAGE:
            shots.append(shot)
        elif heavy:
            poor.append(odds.chance)
    if poor:
        return SnapShot(shots, f"The heavy weapons wait for a better shot: they have only {max(poor):.0%} to hit.")
    if shots:
        return SnapShot(shots)
    too_far = f"The {name_of(world, target)} is too far off to be worth a shot. Wait for the rings to turn amber."
    return SnapShot([], too_far if bearing else _why_not(world, unit, target) or too_far)


def _why_not(world: World, unit: int, target: int) -> str | None:
    slots = [slot for bank in weapon_status.banks(world, unit) for slot in bank]
    states = [weapon_status.readiness(world, unit, Shot(slot, target)) for slot in slots]
    if not (charged := [state for state in states if state.charged]):
        if any(state.state == "fired" for state in states):
            return "No weapon is ready. Phasers fire once a turn, and heavy weapons take longer to load."
        return states[0].refusal if states else "It has no weapons."
    if all(state.state == "out of arc" for state in charged):
        return f"No weapon that is ready points at the {name_of(world, target)}. Turn toward it."
    return next((state.refusal for state in charged if state.state not in ("out of arc", "too far")), None)
