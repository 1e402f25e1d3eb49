"""A chance is what an alert would stop the game for. In flight it is only offered, and one key takes it."""

from dataclasses import dataclass, field, replace

from matinee.bots.space.direct_fire import target_of
from matinee.bots.space.open_shots import nearest_enemy
from matinee.bots.space.threat import is_hunting
from matinee.ecs.wording import capital, listed
from matinee.ecs.world import World
from matinee.systems.reconstitution import data_wanted
from matinee.systems.space.craft.wild_weasel import WeaselLaunch
from matinee.systems.space.weapons.lock_on import Reactivation
from matinee.systems.space.weapons.mounts import Shot

from . import weapon_status
from .alerts import next_alert
from .helm_cues import HelmCue, helm_cue
from .pending_orders import PendingOrders
from .queued_orders import QueuedOrder, order_phrases
from .reasons import LIKELY, early_kill, reason_for
from .words import name_of, percent, volley_in_words

TURNING = "turning"  # This is the topic of the helmsman's cues.
LONG_WINDOW = 3.0  # Time is slow for this many seconds for the best chances.
SHORT_WINDOW = 2.0
WARNING_WINDOW = 1.2
HEAVY_DAMAGE = 12  # A volley that should do this much damage gets the long window.
LEAST_DAMAGE = 3  # A volley that should do less than this is not worth slowing for.


@dataclass
class Chance:
    volleys: dict[int, list[Shot]] = field(default_factory=dict)  # They are kept by ship.
    orders: list[QueuedOrder] = field(default_factory=list)
    words: str = ""  # These are the alert's own words for the orders, if it has any.
    warning: str = ""  # This tells of a danger that no order would help with.
    turn: HelmCue | None = None
    seconds: float = 0  # Time slows for this long. It is 0 for a chance that has been offered before.


def chance_for(world: World, ships: dict[int, PendingOrders], steered: int, *, with_equipment: bool) -> Chance | None:
    """Find what these ships could do just now. Nothing is ordered."""
    chance, new_orders = Chance(), False
    for unit, pending in ships.items():
        offered = replace(pending, volley={}, queued_orders=[], alerted={})
        alert = next_alert(world, unit, offered)
        if not alert or not (with_equipment or offered.volley):
            continue
        fresh = replace(pending, volley={}, queued_orders=[])  # This shares the record of what has been offered.
        is_new = next_alert(world, unit, fresh) is not None
        if not offered.loaded:
            chance.warning, chance.seconds = alert.cue, max(chance.seconds, WARNING_WINDOW * is_new)
        elif len(ships) == 1 and not (offered.volley or pending.declined):
            chance.words = alert.cue
        if offered.volley and not pending.volley:
            chance.volleys[unit] = list(offered.volley.values())
            chance.seconds = max(chance.seconds, _window(world, unit, chance.volleys[unit]) * bool(fresh.volley))
        if not pending.queued_orders:
            chance.orders += [queued for queued in offered.queued_orders if queued.topic not in pending.declined]
            new_orders |= any(queued.topic not in pending.declined for queued in fresh.queued_orders)
    if new_orders:
        chance.seconds = LONG_WINDOW if chance.volleys else SHORT_WINDOW
    elif steered in ships and not (chance.volleys or chance.warning):
        _add_turn(world, steered, ships[steered], chance)
    if not new_orders and (chance.turn or chance.warning or (chance.volleys and chance.seconds)):
        # An offer that has been passed over makes way for what is urgent, unless the shot depends on it.
        chance.orders = [each for each in chance.orders if chance.volleys and isinstance(each.offer, Reactivation)]
    return chance if chance.volleys or chance.orders or chance.warning or chance.turn else None


def _add_turn(world: World, unit: int, pending: PendingOrders, chance: Chance) -> None:
    """Time slows for a turn once as the monster comes, and once as it waits, unless that key is already held."""
    chance.turn = None if TURNING in pending.declined else helm_cue(world, unit, pending.course)
    topic = TURNING, int(is_hunting(world, nearest_enemy(world, unit)))
    if chance.turn and chance.turn.steer != pending.course.held and topic not in pending.alerted:
        pending.alerted[topic], chance.seconds = 1, max(chance.seconds, SHORT_WINDOW)


def _window(world: World, unit: int, shots: list[Shot]) -> float:
    enemy, damage = target_of(world, unit), weapon_status.expected(world, unit, shots)
    in_defense = any(shot.target != enemy for shot in shots)
    if in_defense or damage >= HEAVY_DAMAGE or (weapon_status.kill_chance(world, unit, shots, enemy) or 0) >= LIKELY:
        return LONG_WINDOW
    return SHORT_WINDOW * (damage >= LEAST_DAMAGE)


def volley_cue(world: World, volleys: dict[int, list[Shot]]) -> tuple[str, str]:
    """Say in a few words what would be fired, and then what a kill would mean if one is likely."""
    unit, shots = next(iter(volleys.items()))
    enemy = target_of(world, unit)
    words = volley_in_words(world, unit, shots) if len(volleys) == 1 else f"from {len(volleys)} ships"
    if all(shot.target == enemy for shot in shots):
        words = words.removesuffix(f" at the {name_of(world, enemy)}")
    at_it = {ship: [shot for shot in volley if shot.target == enemy] for ship, volley in volleys.items()}
    odds = weapon_status.kill_chance(world, unit, shots, enemy) or 0
    if odds >= LIKELY and data_wanted(world, enemy):
        return f"Kill it early? {percent(odds)} if we fire {words}", early_kill(world, unit, enemy)
    if damage := sum(weapon_status.expected(world, ship, volley) for ship, volley in at_it.items()):
        words += f", about {max(damage, 1):.0f} damage"
    return f"Fire {words}", f"{percent(odds)} to kill it for good" * (odds >= LIKELY)


def orders_reason(world: World, chance: Chance) -> str:
    """A weasel silences the guns, so its reason is given before any other."""
    main = max(chance.orders, key=lambda queued: isinstance(queued.offer, WeaselLaunch))
    return reason_for(world, main.offer.unit, main) + " The crew then repeats it all this turn." * main.offer.routine


def orders_cue(chance: Chance) -> str:
    if chance.words and len(chance.orders) == 1:
        return chance.words
    first, *others = order_phrases(chance.orders)
    others = [words.removeprefix(first.split()[0] + " ") for words in others]  # They may share a verb.
    return capital(listed([first, *others]) if len(others) < 3 else f"{first}, and {len(others)} more orders")
