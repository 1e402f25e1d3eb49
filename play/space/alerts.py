"""An alert stops the game when the veteran would act, with the veteran's orders made ready."""

from collections.abc import Sequence
from typing import NamedTuple

from matinee.bots.space.direct_fire import target_of
from matinee.bots.space.open_shots import open_shots
from matinee.bots.space.threat import incoming_plasma
from matinee.ecs.wording import listed
from matinee.ecs.world import World
from matinee.systems.reconstitution import data_wanted
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.space.bearings import FACINGS, facing_shield
from matinee.systems.space.components import Motion, Plasma
from matinee.systems.space.devices.probes import ProbeLaunch, Probes
from matinee.systems.space.movement.steering import Steering
from matinee.systems.space.orders import Steer
from matinee.systems.space.weapons.drones import Drone
from matinee.systems.space.weapons.mounts import Shot
from matinee.systems.space.weapons.phasers import PHASERS
from matinee.systems.space.weapons.plasma import warhead

from . import weapon_status
from .advice import veterans_choice, veterans_orders
from .pending_orders import PendingOrders
from .queued_orders import QueuedOrder, order_phrases
from .reasons import LIKELY, WORTH_TELLING, reason_for, reason_to_fire, reason_to_hold_fire, reason_to_steer
from .words import STEERS, name_of, percent, sentence, volley_in_words

ALERT_AGAIN_FACTOR = 1.25  # A shot that was passed up raises another alert once it is this much better.
LONGEST_CUE = 40
MOST_REASONS = 2  # A card with more would not be read.


class Alert(NamedTuple):
    title: str
    text: str  # This gives the danger, if there is one, and the reason for each order.
    target: int | None = None  # The weapons panel turns to this unit.
    cue: str = ""  # This is the whole alert in a few words, for one line while the ship flies.


def next_alert(world: World, unit: int, pending: PendingOrders) -> Alert | None:
    """Each thing raises one alert a turn, so that a player who says no is left in peace."""

    def is_new(kind: str, target: int, worth: float = 1) -> bool:
        fresh = worth > ALERT_AGAIN_FACTOR * pending.alerted.get((kind, target), 0)
        if fresh:
            pending.alerted[kind, target] = worth
        return fresh

    queued_orders, shots = veterans_orders(world, unit, pending.offers(world, unit))
    enemy = target_of(world, unit)
    # A weapon that has not been suggested before is new, however little it would do.
    good_shot = [
        shot for shot in shots if is_new(f"slot {shot.slot}", shot.target, weapon_status.expected(world, unit, [shot]))
    ]
    near = [each for each in incoming_plasma(world, unit) if _about_to_hit(world, unit, each)]
    torpedoes = [*(shot.target for shot in good_shot if world.has(shot.target, Plasma)), *near]
    warnings = [each for each in torpedoes if is_new("plasma", each) or good_shot]
    topics = {topic for topic in {queued.topic for queued in queued_orders} - pending.agreed if is_new(topic, 0)}
    fresh = [queued for queued in queued_orders if queued.topic in topics]
    # A new order may depend on the routine ones, so they are queued together.
    wanted = topics | pending.agreed if fresh else set()
    pending.queued_orders = [queued for queued in queued_orders if queued.topic in wanted]
    if warnings or good_shot:
        pending.volley = {shot.slot: shot for shot in shots}
    if not (warnings or good_shot or fresh):
        return None
    reasons, cue = _reasons(world, unit, pending), _cue(world, unit, pending, fresh)
    if warnings:
        danger = _torpedo_in_words(world, unit, warnings[0], shots)
        if fresh and not shots:  # The card's title must say what Enter will do.
            return Alert(_title(world, fresh[0]), f"Plasma is about to hit. {danger} {reasons}", cue=cue)
        if all(shot.target != warnings[0] for shot in shots):
            cue = cue or f"Plasma is about to hit for {warhead(world, warnings[0], hexes_more=1)}"
        return Alert("Plasma about to hit", f"{danger} {reasons}".strip(), warnings[0], cue)
    for drone in (shot.target for shot in good_shot if world.has(shot.target, Drone)):
        return Alert("A drone is closing", reasons, drone, cue)
    if good_shot:
        early = (
            _data_wanted(world, unit, pending) > 0
            and (weapon_status.kill_chance(world, unit, shots, enemy) or 0) >= LIKELY
        )
        return Alert("Kill it early?" if early else "A good shot", reasons, enemy, cue)
    routine = " Agree, and the crew repeats it all this turn." * fresh[0].offer.routine
    return Alert(_title(world, fresh[0]), reasons + routine, cue=cue)


def _title(world: World, queued: QueuedOrder) -> str:
    return queued.offer.alert or queued.offer.question(world)


def _reasons(world: World, unit: int, pending: PendingOrders) -> str:
    """Give the reasons for the first orders that are made ready, and always the one for a volley at the monster."""
    enemy, shots = target_of(world, unit), list(pending.volley.values())
    firsts = {queued.topic: queued for queued in reversed(pending.queued_orders)}
    reasons = [reason_for(world, unit, queued) for queued in reversed(firsts.values())]
    for drone in [shot.target for shot in shots if world.has(shot.target, Drone)][:1]:
        reasons.append(f"A drone will do {world.get(drone, Drone).warhead} damage unless it is shot down.")
    reasons = list(filter(None, dict.fromkeys(reasons)))
    if any(shot.target == enemy for shot in shots):
        reasons[MOST_REASONS - 1 :] = [reason_to_fire(world, unit, shots, _data_wanted(world, unit, pending))]
    return " ".join(reasons[:MOST_REASONS])


def _cue(world: World, unit: int, pending: PendingOrders, fresh: Sequence[QueuedOrder]) -> str:
    enemy, shots = target_of(world, unit), list(pending.volley.values())
    if (chance := weapon_status.kill_chance(world, unit, shots, enemy) or 0) >= LIKELY:
        if _data_wanted(world, unit, pending) > 0:
            return f"Kill it early? {percent(chance)}, but it rises again"
        return f"Fire: {percent(chance)} to kill it for good"
    for seeker in [shot.target for shot in shots if shot.target != enemy][:1]:
        return f"Fire at the {name_of(world, seeker).lower()} before it hits"
    if shots:
        return f"Fire: about {weapon_status.expected(world, unit, shots):.0f} damage"
    if not fresh:
        return ""
    if isinstance(fresh[0].offer, ProbeLaunch):
        return f"Launch a probe: +{world.get(unit, Probes).points} data"
    return fresh[0].words if len(fresh[0].words) <= LONGEST_CUE else _title(world, fresh[0])


def full_advice(world: World, unit: int, pending: PendingOrders) -> Alert:
    """Make ready all that the veteran would do just now."""
    pending.queued_orders, shots = veterans_orders(world, unit, pending.offers(world, unit))
    pending.volley = {shot.slot: shot for shot in shots}
    parts, cue = [], _cue(world, unit, pending, pending.queued_orders)
    if not pending.loaded:
        parts.append(f"Hold fire: {reason_to_hold_fire(world, unit)}.")
    if world.get(unit, Motion).speed:
        steer = veterans_choice(Steering, world, unit)
        if not pending.course.helmsman:
            pending.course.ask(Steer.STRAIGHT)
            pending.course.ask(steer)
        parts.append(sentence(f"{STEERS[steer]} next, {reason_to_steer(world, unit)}"))
        cue = cue or f"Hold fire, and {STEERS[steer]}"
    for torpedo in [shot.target for shot in shots if world.has(shot.target, Plasma)][:1]:
        parts.append(f"Plasma is about to hit. {_torpedo_in_words(world, unit, torpedo, shots)}")
    text = " ".join([*parts, _reasons(world, unit, pending)]).strip()
    return Alert("The veteran's advice", text, cue=cue or "Hold fire")


def orders_in_words(world: World, unit: int, pending: PendingOrders) -> str:
    """Say what Enter will do."""
    shots, enemy = list(pending.volley.values()), target_of(world, unit)
    parts = order_phrases(pending.queued_orders)
    if shots:
        parts.append(f"fire {volley_in_words(world, unit, shots)}")
    words = sentence(listed(parts)) if parts else ""
    if damage := weapon_status.expected(world, unit, [shot for shot in shots if shot.target == enemy]):
        chance, wanted = weapon_status.kill_chance(world, unit, shots, enemy) or 0, _data_wanted(world, unit, pending)
        final = "for good" if wanted <= 0 else f"for now ({wanted} data short)"
        words += f" About {damage:.0f} damage" + f", {percent(chance)} to kill it {final}" * (chance >= WORTH_TELLING)
        words += "."
    return words


def _data_wanted(world: World, unit: int, pending: PendingOrders) -> int:
    """A probe that goes with a volley reports before the shots land."""
    from_probes = sum(world.get(unit, Probes).points for _ in pending.waiting_for(ProbeLaunch))
    return data_wanted(world, target_of(world, unit)) - from_probes


def _about_to_hit(world: World, unit: int, torpedo: int) -> bool:
    return world.distance(unit, torpedo) <= 1 and warhead(world, torpedo, hexes_more=1) > 0


def _torpedo_in_words(world: World, unit: int, torpedo: int, shots: Sequence[Shot]) -> str:
    """Say how hard it will hit, and why the phasers do or do not fire at it."""
    damage, stopped = warhead(world, torpedo, hexes_more=1), 0
    words = f"It will do {damage} damage"
    if world.has(unit, Shields):
        facing = facing_shield(world, unit, torpedo)
        stopped = shield_strength(world, unit, facing)
        words += f", and the {FACINGS[facing]} shield " + (f"can stop {stopped}" if stopped else "is down")
    if done := weapon_status.expected(world, unit, [shot for shot in shots if shot.target == torpedo]):
        return f"{words}. Our phasers should take about {max(min(done / 2, damage), 1):.0f} off it."
    if not open_shots(world, unit, torpedo, PHASERS):
        return f"{words}. No phaser is ready and facing it."
    return f"{words}. No phaser need be spent on it." if stopped >= damage else f"{words}."
