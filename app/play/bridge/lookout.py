"""What is worth stopping the game for. The veteran judges, and the orders that it would give are made ready."""

from collections import Counter
from typing import NamedTuple

from ....bots.space.gunnery import nearest_enemy
from ....bots.space.threat import incoming_plasma
from ....ecs.components import Shields
from ....ecs.space.components import Drone, Motion, Plasma, Probes
from ....ecs.space.orders import Steer
from ....ecs.world import World
from ....systems.reconstitution import data_wanted
from ....systems.shield import shield_strength
from ....systems.space.bearings import facing_shield
from ....systems.space.movement import Steering
from ....systems.space.plasma import warhead
from ....systems.space.probes import ProbeLaunch
from ...wording import counted
from . import armory
from .advice import veterans_choice, veterans_orders
from .errands import Errand
from .gear import GEAR_FOR
from .station import Station
from .words import STEERS, listed, name_of, sentence, shield_name, volley_in_words

BETTER = 1.25  # how much a shot must improve on one that was passed up, to be called again


class Call(NamedTuple):
    title: str
    text: str
    target: int | None = None  # for the weapons panel to turn to


def lookout(world: World, unit: int, station: Station) -> Call | None:
    """Each thing is called once a turn, so that a captain who says no is left in peace."""

    def news(kind: str, target: int, worth: float = 1) -> bool:
        fresh = worth > BETTER * station.called.get((kind, target), 0)
        if fresh:
            station.called[kind, target] = worth
        return fresh

    errands, shots = veterans_orders(world, unit)
    enemy = nearest_enemy(world, unit)
    # Weapons that have not been offered before are news, however little they would do.
    good_shot = [shot for shot in shots if news(f"slot {shot.slot}", shot.target, armory.expected(world, unit, [shot]))]
    near = [each for each in incoming_plasma(world, unit) if _about_to_hit(world, unit, each)]
    torpedoes = [*(shot.target for shot in good_shot if world.has(shot.target, Plasma)), *near]
    warnings = [each for each in torpedoes if news("plasma", each) or good_shot]
    topics = {topic for topic in {errand.topic for errand in errands} - station.agreed if news(topic, 0)}
    fresh = [errand for errand in errands if errand.topic in topics]
    # What is new may rest on the routine, so the two go together.
    station.errands = [errand for errand in errands if errand.topic in topics | station.agreed] if fresh else []
    if warnings or good_shot:
        station.volley = {shot.slot: shot for shot in shots}
    if warnings:
        danger = _torpedo_in_words(world, unit, warnings[0])
        if fresh and not shots:  # the card is headed by what Enter will do
            call = _call_for(world, unit, fresh[0])
            return call._replace(text=f"Plasma is about to hit. {danger} {call.text}")
        return Call("Plasma about to hit", f"{danger} Phasers take off 1 for each 2 damage.", warnings[0])
    for drone in (shot.target for shot in good_shot if world.has(shot.target, Drone)):
        return Call("A drone is closing", f"It will do {world.get(drone, Drone).warhead} damage if it hits.", drone)
    if good_shot:
        return Call("A good shot", _whereabouts(world, unit), enemy)
    return _call_for(world, unit, fresh[0]) if fresh else None


def _whereabouts(world: World, unit: int) -> str:
    enemy = nearest_enemy(world, unit)
    away = world.distance(unit, enemy)
    return f"The {name_of(world, enemy)} is " + (f"{counted(away, 'hex')} away." if away else "right on top of us.")


def _call_for(world: World, unit: int, errand: Errand) -> Call:
    gear, where = GEAR_FOR.get(errand.asked), _whereabouts(world, unit)
    if gear is None:
        return Call("Time to stop", where)
    if errand.asked is ProbeLaunch:
        return Call(gear.call, f"A probe gives {world.get(unit, Probes).points} points of data.")
    return Call(gear.call, f"{where} {gear.about}" + " Agree, and the crew keeps at it this turn." * gear.routine)


def counsel(world: World, unit: int, station: Station) -> Call:
    """All that the veteran would do just now."""
    station.errands, shots = veterans_orders(world, unit)
    station.volley = {shot.slot: shot for shot in shots}
    parts = [] if station.loaded else ["hold fire for now"]
    if world.get(unit, Motion).speed:
        steer = veterans_choice(Steering, world, unit)
        if not station.course.helmsman:
            station.course.ask(Steer.STRAIGHT)
            station.course.ask(steer)
        parts.append(f"{STEERS[steer]} on the next move")
    return Call("The veteran's advice", sentence(listed(parts)) if parts else "")


def orders_in_words(world: World, unit: int, station: Station) -> str:
    """What going on will do."""
    shots, enemy = list(station.volley.values()), nearest_enemy(world, unit)
    errands = Counter(errand.words for errand in station.errands)
    parts = [words + f" ({count} times)" * (count > 1) for words, count in errands.items()]
    parts += [f"fire {volley_in_words(world, unit, shots)}"] * bool(shots)
    words = sentence(listed(parts)) if parts else ""
    if damage := armory.expected(world, unit, [shot for shot in shots if shot.target == enemy]):
        words += f" About {damage:.0f} damage"
        chance = armory.kill_chance(world, unit, shots, enemy)
        wanted = data_wanted(world, enemy) - sum(
            world.get(unit, Probes).points for _ in station.waiting_for(ProbeLaunch)
        )
        final = "for good" if wanted <= 0 else f"for now: {wanted} more data would make it final"
        words += f", {chance:.0%} to kill it {final}." if chance and chance >= 0.005 else "."
    return words


def _about_to_hit(world: World, unit: int, torpedo: int) -> bool:
    return world.distance(unit, torpedo) <= 1 and warhead(world, torpedo, hexes_more=1) > 0


def _torpedo_in_words(world: World, unit: int, torpedo: int) -> str:
    words = f"It will do {warhead(world, torpedo, hexes_more=1)} damage"
    if world.has(unit, Shields):
        facing = facing_shield(world, unit, torpedo)
        words += f", and {shield_name(facing)} can stop {shield_strength(world, unit, facing)}"
    return f"{words}."
