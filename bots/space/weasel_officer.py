"""The wild weasel: for a ship that is slow, against seeking weapons that would get through its shield."""

from ...ecs.components import ShieldState
from ...ecs.space import hexes
from ...ecs.space.components import Breath, Drone, Motion, Position, Seeking
from ...ecs.space.orders import Activate, Scramble, Wait
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.shield import shield_strength
from ...systems.space.bearings import facing_shield
from ...systems.space.energy import Budget
from ...systems.space.plasma import warhead
from ...systems.space.seekers import aimed_at
from ...systems.space.special_shuttles import convertible
from ...systems.space.wild_weasel import TOP_SHIP_SPEED, WeaselLaunch, WeaselLine, weasel_of

LINE = WeaselLine()
FOR_RESEARCH = 2  # shuttles that are never held back
WORTH_A_SHUTTLE = 8  # points of damage beyond the reinforcement


def charge_weasel(budget: Budget, enemy: int) -> bool:
    """From a shuttle that the labs can spare. Says whether it will be ready this turn."""
    world, ship = budget.world, budget.unit
    if not (shuttles := convertible(world, ship)) or not world.has(enemy, Breath):
        return False
    charged = LINE.charged(world, ship)
    if not (charged or len(shuttles) > FOR_RESEARCH or not data_wanted(world, enemy)):
        return False
    paid = budget.want_line(LINE.name)
    return paid and any(charge.turns + 1 >= LINE.turns_to_charge for _, charge in charged)


def launch_weasel(decision: WeaselLaunch, world: World) -> Scramble | Wait:
    """Toward them and at once, so that they are spent before the guns are wanted, and the splash is elsewhere."""
    if (seeker := worth_decoying(world, decision.unit)) is None:
        return Wait()
    heading = hexes.toward(world.get(decision.unit, Position).at, world.get(seeker, Position).at)
    return next(order for order in decision.options(world) if isinstance(order, Scramble) and order.heading == heading)


def worth_decoying(world: World, ship: int) -> int | None:
    """The nearest seeker, if a weasel is about to go out against it."""
    if world.get(ship, Motion).speed > TOP_SHIP_SPEED or not LINE.ready(world, ship):
        return None
    seekers = aimed_at(world, ship)
    if not seekers or not world.has(ship, ShieldState):
        return None
    nearest = min(seekers, key=lambda seeker: world.distance(ship, seeker))
    damage = sum(
        drone.warhead if (drone := world.find(unit, Drone)) else warhead(world, unit, world.distance(ship, unit))
        for unit in seekers
    )
    state, facing = world.get(ship, ShieldState), facing_shield(world, ship, nearest)
    reinforced = state.general + state.specific[facing]
    return nearest if damage >= reinforced + WORTH_A_SHUTTLE or damage > shield_strength(world, ship, facing) else None


def is_decoying(world: World, ship: int) -> bool:
    """Fire control, a probe or a transporter would void the weasel now."""
    weasel = weasel_of(world, ship)
    return weasel is not None and any(seeking.target in (weasel, ship) for _, (seeking,) in world.query(Seeking))


def reactivate(world: World, ship: int) -> Activate | Wait:
    return Wait() if is_decoying(world, ship) else Activate()
