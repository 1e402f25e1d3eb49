"""These rules say what a ship's engines give, what an energy plan costs, and which plans are allowed."""

from matinee.ecs.world import World
from matinee.systems.boxes import WARP, rating, working
from matinee.systems.shield import Shields, ShieldState
from matinee.systems.space.components import Helm, Reserves, Rules, Starship
from matinee.systems.space.crippled import is_crippled
from matinee.systems.space.devices.probes import usable_launchers
from matinee.systems.space.movement.speed_changes import change_refusal, hexes_plotted, speed_limit
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.phasers import capacitor_room
from matinee.systems.space.weapons.tubes import arming_refusal, heavy_in, tube_of

from .batteries import battery_charge
from .lines import LINES, Energy, exact
from .repairs import repair_refusal

TOP_SPEED = 31
HET_HEXES = 5
WARP_TACTICALS = 4
MINIMUM_SHIELD_BOXES = 5
LIFE_SUPPORT = {1: 3, 2: 1.5, 3: 1, 4: 0.5, 5: 0}  # The keys are size classes.
SHIELD_COST: dict[str, dict[int, float]] = {
    "full": {1: 7, 2: 4, 3: 2, 4: 1, 5: 1},
    "minimum": {1: 2, 2: 1, 3: 1, 4: 0.5, 5: 0.5},
    "down": dict.fromkeys(range(1, 6), 0),
}


def engine_power(world: World, unit: int) -> Energy:
    warp = working(world, unit, *WARP)
    return Energy(warp, warp + working(world, unit, "impulse", "reactor"))


def life_support(world: World, unit: int) -> float:
    """Life support takes no more than there is, so that even a hulk has a legal plan."""
    needed = 0 if is_crippled(world, unit) else LIFE_SUPPORT[world.get(unit, Starship).size_class]
    if each_lab := world.resource(Rules).lab_energy:
        needed += each_lab * working(world, unit, "lab")
    return min(needed, engine_power(world, unit).total)


def cost(world: World, unit: int, plan: EnergyPlan, upkeep: float | None = None) -> Energy:
    """`upkeep` is life support, for a caller that weighs many plans and has worked that out once."""
    size, move_cost = world.get(unit, Starship).size_class, world.get(unit, Helm).move_cost
    loads = [heavy_in(world, unit, s).cost(world, tube_of(world, unit, s), load) for s, load in plan.tubes.items()]
    loads += [LINES[name].cost(world, unit, plan) for name in plan.equipment]
    hexes = hexes_plotted(plan)
    warp = (hexes + HET_HEXES * plan.hets + plan.warp_tacticals) * move_cost + sum(load.warp for load in loads)
    other = (
        (life_support(world, unit) if upkeep is None else upkeep)
        + plan.fire_control
        + SHIELD_COST[plan.shields][size]
        + 2 * plan.general_reinforcement
        + sum(plan.specific_reinforcement)
        + plan.phasers
        + sum(load.total - load.warp for load in loads)
        + plan.probes * world.resource(Rules).probe_energy
        + plan.impulse_tactical
        + plan.recharge
        + 2 * sum(plan.shield_repairs)
    )
    # A point of impulse power buys one hex, whatever the ship's size: the 31st, or one that warp cannot pay for.
    wanted = _fastest(plan) == TOP_SPEED or warp > working(world, unit, *WARP)
    if hexes and wanted and working(world, unit, "impulse"):
        warp, other = warp - move_cost, other + 1
    return Energy(exact(warp), exact(warp + other))


def _fastest(plan: EnergyPlan) -> int:
    return max(plan.speed, *(speed for _, speed in plan.speed_changes)) if plan.speed_changes else plan.speed


def plan_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    return line_refusal(world, unit, plan) or _budget_refusal(world, unit, plan)


def line_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    """Say what would be wrong with a plan however much energy there were."""
    counts = [plan.speed, plan.general_reinforcement, plan.probes, plan.hets, plan.warp_tacticals]
    counts += [*plan.specific_reinforcement, *plan.shield_repairs, *(tube.overload for tube in plan.tubes.values())]
    counts += [*plan.equipment.values(), *(number for change in plan.speed_changes for number in change)]
    if not (min(counts) >= 0 and plan.phasers >= 0 and plan.recharge >= 0):
        return "No line of an energy plan can be below zero."
    if not isinstance(sum(counts), int):
        return "Only the phasers and the batteries take fractions of a point."
    for refusal in (_movement_refusal, _shield_refusal, _weapon_refusal, _equipment_refusal, _battery_refusal):
        if reason := refusal(world, unit, plan):
            return reason
    return repair_refusal(world, unit, plan.repairs) if plan.repairs else None


def _movement_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    if plan.speed > speed_limit(world, unit):
        return f"The ship can reach speed {speed_limit(world, unit)} this turn at most."
    if plan.speed_changes and (reason := change_refusal(world, unit, plan)):
        return reason
    if _fastest(plan) and (plan.warp_tacticals or plan.impulse_tactical):
        return "Tactical maneuvers are for a ship at speed 0."
    if plan.warp_tacticals > WARP_TACTICALS:
        return f"A ship makes at most {WARP_TACTICALS} tactical maneuvers by warp."
    if (_fastest(plan) == TOP_SPEED or plan.impulse_tactical) and not working(world, unit, "impulse"):
        return "That needs an impulse engine."
    return None


def _shield_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    if plan.shields not in SHIELD_COST or not len(plan.specific_reinforcement) == len(plan.shield_repairs) == 6:
        return "Shields are full, minimum or down, and there are six of them."
    lost, printed = world.get(unit, ShieldState).lost, world.get(unit, Shields).boxes
    if plan.shields == "down" and (plan.general_reinforcement or any(plan.specific_reinforcement)):
        return "Shields without power cannot be reinforced."
    if not (any(plan.specific_reinforcement) or any(plan.shield_repairs)):
        return None
    for facing, boxes in enumerate(printed):
        powered = min(boxes, MINIMUM_SHIELD_BOXES) if plan.shields == "minimum" else boxes
        if plan.specific_reinforcement[facing] and lost[facing] >= powered:
            return f"Shield #{facing + 1} is down and cannot be reinforced."
        if plan.shield_repairs[facing] > lost[facing]:
            return f"Shield #{facing + 1} has lost only {lost[facing]} boxes."
    limit = rating(world, unit, "damage_control")
    return f"Damage control can use {limit} energy at most." if 2 * sum(plan.shield_repairs) > limit else None


def _weapon_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    room = capacitor_room(world, unit) if plan.phasers else 0
    if exact(plan.phasers - room) > 0:
        return f"The phaser capacitor has room for {room:g}."
    if plan.probes and plan.probes > usable_launchers(world, unit):
        return f"Only {usable_launchers(world, unit)} probes can be armed."
    for slot, arming in plan.tubes.items():
        if reason := arming_refusal(world, unit, slot, arming):
            return reason
    return None


def _equipment_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    for name in plan.equipment:
        if name not in LINES:
            return f"There is no line {name!r}. Choose from: {', '.join(LINES)}."
        if reason := LINES[name].refusal(world, unit, plan):
            return reason
    return None


def _battery_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    too_much = plan.recharge and exact(plan.recharge - world.get(unit, Reserves).batteries_spent) > 0
    return "The batteries cannot hold that much." if too_much else None


def _budget_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    needed, engines = cost(world, unit, plan), engine_power(world, unit)
    if needed.warp > engines.warp:
        return f"That needs {needed.warp:g} warp energy, and the engines give {engines.warp:g}."
    available = exact(engines.total + battery_charge(world, unit))
    return f"That needs {needed.total:g} energy, and the ship has {available:g}." if needed.total > available else None
