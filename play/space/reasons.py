"""These functions say why the veteran gives an order. Each follows the tactic in `bots/space` that chose it."""

from collections.abc import Sequence

from matinee.bots.space.assessment import Assessment, turn_it_wakes
from matinee.bots.space.chase_forecast import quarry_of
from matinee.bots.space.direct_fire import target_of
from matinee.bots.space.goals import errand_of, opponent_of, plays_for_time
from matinee.bots.space.open_shots import nearest_enemy, open_shots
from matinee.bots.space.seekers import outnumbers_tail, ready_groups
from matinee.bots.space.steering import should_visit_bones
from matinee.bots.space.threat import is_hunting
from matinee.bots.space.webs import is_weaving, own_web
from matinee.ecs.wording import listed
from matinee.ecs.world import World
from matinee.systems.components import Expendable
from matinee.systems.reconstitution import Reconstitution, data_wanted
from matinee.systems.research import Labs
from matinee.systems.space.bearings import FACINGS
from matinee.systems.space.components import Position
from matinee.systems.space.craft.shuttles import CraftLaunch, Recovery
from matinee.systems.space.craft.suicide_shuttles import SuicideLaunch
from matinee.systems.space.craft.wild_weasel import WeaselLaunch
from matinee.systems.space.devices.displacement import Displacing
from matinee.systems.space.devices.probes import ProbeLaunch, Probes
from matinee.systems.space.devices.stasis import Freezing, StasisLine
from matinee.systems.space.devices.tractors import Tractoring
from matinee.systems.space.devices.transporters import DOWN_FOR, ShieldDrop
from matinee.systems.space.devices.webs import Spin, Weaving
from matinee.systems.space.impulses import IMPULSES, impulse
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.drones import Drone, DroneLaunch, drone_of
from matinee.systems.space.weapons.lock_on import Reactivation
from matinee.systems.space.weapons.mines import MineLaying
from matinee.systems.space.weapons.mounts import Shot
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch
from matinee.systems.space.weapons.seekers import aimed_at
from matinee.systems.tail_defense import Tail
from matinee.systems.wounds import is_inert

from . import weapon_status
from .monster_forecast import attacks
from .queued_orders import QueuedOrder

WORTH_TELLING = 0.005  # A smaller chance of a kill would be shown as 0%.
LIKELY = 0.25  # With this chance of a kill, the kill is what a volley is for.
ERRANDS = {  # Each has words for the course and for the speed.
    "deliver": ("to reach the goal", "reaching the goal soonest"),
    "hold": ("to end the turn in the area", "ending the turn in the area"),
    "run": ("to keep away from the enemy", "keeping away from the enemy"),
    "screen": ("to get between the enemy and the ships that we guard", "keeping up with the ships that we guard"),
    "attack": ("to catch our target", "catching our target"),
}
ALWAYS_THE_SAME: dict[type, str] = {
    Reactivation: "Nothing can fire without fire control, and no decoy needs it off now.",
    WeaselLaunch: "This decoy draws off what is homing on us. The price is that we cannot fire meanwhile.",
    Recovery: "A craft with no more work is safer in the bay.",
    MineLaying: "The monster is about to pass there, and its tail cannot swat a mine.",
    ShieldDrop: (
        f"We can then beam a mine into its path. The shield is down for {DOWN_FOR} impulses, and should not be hit."
    ),
    Freezing: "The monster is about to claw. Frozen, it cannot attack us, though we cannot hurt or study it either.",
    Displacing: "The monster is about to claw. Thrown off, it must come in again, and we gain time.",
}


def reason_for(world: World, unit: int, queued: QueuedOrder) -> str:
    """An offer that has no tactic, such as a house rule's, is explained in its own words."""
    order, enemy = queued.order, nearest_enemy(world, unit)
    match queued.offer:
        case ProbeLaunch():
            points, wanted = world.get(unit, Probes).points, data_wanted(world, order.target)
            if points >= wanted:
                return "A probe completes the data, and the next kill is then final."
            return f"A probe gives {points} of the {wanted} data that we still need."
        case DroneLaunch():
            alone = f"A drone costs no energy, so it is worth {_past_the_tail(world, enemy)}"
            return _salvo(world, unit, enemy) or f"{alone} to do {drone_of(world, order.kind).warhead} damage."
        case SuicideLaunch():
            alone = f"The shuttle is armed, and costs energy to keep, so it is worth {_past_the_tail(world, enemy)}."
            return _salvo(world, unit, enemy) or alone
        case PlasmaLaunch():
            return _swamping(world, enemy) if world.has(enemy, Tail) else "A launch does twice the damage of a bolt."
        case CraftLaunch():
            studies = world.has(order.craft, Labs) and data_wanted(world, enemy)
            return "A shuttle has a lab, which adds to our data." if studies else "Each craft adds its weapons to ours."
        case Tractoring():
            if drone := world.find(order.target, Drone):
                return f"The beam holds that drone off before it hits for {drone.warhead}."
            return "The beam can land a craft that has no more work, at any speed."
        case Weaving():
            if isinstance(order, Spin):
                return "Two hexes of web can catch the monster and its plasma, while we circle behind them."
            return "A stronger web holds the monster for longer."
    return ALWAYS_THE_SAME.get(type(queued.offer), queued.offer.about)


def _past_the_tail(world: World, enemy: int) -> str:
    tail = world.find(enemy, Tail)
    return f"its {6 - tail.kills_on} in 6 chance of passing the tail" if tail and tail.targets else "sending"


def _swamping(world: World, enemy: int) -> str:
    return f"Several are timed to arrive together, and the tail can swat only {world.get(enemy, Tail).targets} at once."


def _salvo(world: World, unit: int, enemy: int) -> str | None:
    seekers = sum(group.seekers for group in ready_groups(world, unit)) + len(aimed_at(world, enemy))
    tail = world.find(enemy, Tail)
    return _swamping(world, enemy) if tail and tail.targets and outnumbers_tail(world, enemy, seekers) else None


def reason_to_fire(world: World, unit: int, shots: Sequence[Shot], wanted: int) -> str:
    """Explain a volley at the monster. `wanted` is the data that will still be missing when it lands."""
    enemy = target_of(world, unit)
    chance = weapon_status.kill_chance(world, unit, shots, enemy) or 0
    if wanted > 0 and chance >= LIKELY:
        return early_kill(world, unit, enemy)
    if wanted > 0 and not Assessment(world, unit, enemy).may_kill:
        return "Wound the monster but leave it alive, so that one blow ends it when the data is in."
    if wanted > 0:
        return "The monster takes several volleys to kill, and each kill buys time for our goal."
    aim = "The data is in, so a kill is final" if world.has(enemy, Reconstitution) else "A kill is final"
    return f"{aim}." if chance >= LIKELY else f"{aim}, and every wound brings that nearer."


def _gain(world: World, enemy: int) -> str:
    """Say what a kill buys before the data is in. The eyes fire together with our own guns, so only claws are saved."""
    wakes = turn_it_wakes(world, enemy)
    claws = any(each.name == "Claws" and not each.used for each in attacks(world, enemy))
    gains = ["spares us its claws"] * (claws and is_hunting(world, enemy) and impulse(world) < IMPULSES)
    gains += [f"stops all its attacks on turn {wakes - 1}"] * (wakes > world.clock.turn + 1)
    return listed(gains) or "only makes it lie still for our labs"


def early_kill(world: World, unit: int, enemy: int) -> str:
    """Such a kill is advised only to buy time for a goal."""
    cost = f"it is back unhurt on turn {turn_it_wakes(world, enemy)}"
    for_time = plays_for_time(world, world.side_of(unit))
    verdict = "Our goal needs time, not data." if for_time else "Waiting for the data wins more often."
    return f"A kill now {_gain(world, enemy)}, but {cost}. {verdict}"


def reason_to_hold_fire(world: World, unit: int) -> str:
    enemy = target_of(world, unit)
    if is_inert(world, enemy):
        return "nothing can hurt it just now"
    if not weapon_status.broadside(world, unit, enemy) and not open_shots(world, unit, enemy):
        return "no weapon that is ready can hurt it from here"
    if not Assessment(world, unit, enemy).needs_heavy_fire:
        return "it is nearly dead, and would rise again unhurt"
    return "each weapon fires only once a turn, and should get a better shot than this"


def reason_to_steer(world: World, unit: int) -> str:
    if (errand := errand_of(world, unit)) and errand.steers:
        return ERRANDS[errand.purpose][0]
    enemy = opponent_of(world, unit)
    if world.has(unit, Expendable) or not world.has(enemy, Hunt) or quarry_of(world, enemy) != unit:
        return "to be near it with our labs and guns"
    if is_weaving(world, unit, enemy) and own_web(world, unit):
        return "to keep the web between us"
    if should_visit_bones(world, unit, enemy):
        return "to get close while it lies still"
    return "to meet its next attack with a strong shield and our guns toward it"


def reasons_for_plan(world: World, unit: int, plan: EnergyPlan) -> list[str]:
    """Explain the main lines of the veteran's own energy plan."""
    enemy, errand = opponent_of(world, unit), errand_of(world, unit)
    wanted, hunted = data_wanted(world, enemy), not world.has(enemy, Hunt) or quarry_of(world, enemy) == unit
    if errand and plan.speed:
        reasons = [f"Speed {plan.speed} is for {ERRANDS[errand.purpose][1]}."]
    elif errand and world.get(unit, Position).at in errand.area:
        reasons = ["We lie still, to stay in the area."]
    elif plan.speed:
        course = "turning a strong shield to its attack" if hunted else "keeping up with the ship that it hunts"
        reasons = [f"Speed {plan.speed} is for {course if is_hunting(world, enemy) else 'getting into place'}."]
    elif plan.equipment.get(StasisLine.name):
        reasons = ["We lie still, because the stasis field needs that."]
    else:
        reasons = ["There is no energy to spare for moving."]
    for facing, points in enumerate(plan.specific_reinforcement):
        reasons += [f"The {FACINGS[facing]} shield gets +{points}, since the attack should land there."] * bool(points)
    if plan.probes:
        reasons.append("Probes get energy, since we still need data.")
    if any(arming.overload for arming in plan.tubes.values()):
        reasons.append("Heavy weapons are overloaded, to hit harder up close.")
    elif wanted and not Assessment(world, unit, enemy).needs_heavy_fire:
        reasons.append("No overloads are added: it is nearly dead, and would rise again.")
    return reasons
