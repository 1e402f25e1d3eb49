"""A slow ship launches a wild weasel against seeking weapons that would get through its shield."""

from matinee.boards import hexes
from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.reconstitution import data_wanted
from matinee.systems.shield import ShieldState, shield_strength
from matinee.systems.space.bearings import facing_shield
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.craft.special_shuttles import convertible
from matinee.systems.space.craft.wild_weasel import TOP_SHIP_SPEED, WeaselLaunch, WeaselLine, weasel_of
from matinee.systems.space.monster.breath import Breath
from matinee.systems.space.orders import Scramble, Wait
from matinee.systems.space.weapons.drones import Drone
from matinee.systems.space.weapons.plasma import warhead
from matinee.systems.space.weapons.seekers import Seeking, aimed_at

from .allocation import BEFORE_GUNS, Planner
from .threat import is_hunting

LINE = WeaselLine()
FOR_RESEARCH = 2  # This many shuttles are never held back from research.
WORTH_A_SHUTTLE = 8  # A weasel must save this much damage beyond the reinforcement.


@BEFORE_GUNS.add("wild-weasel", after="suicide-shuttle")
def charge_weasel(planner: Planner) -> None:
    """Charge a shuttle that the labs can spare, and tell the planner if it will be ready for this turn's attack."""
    world, ship, enemy = planner.world, planner.unit, planner.enemy
    if not (planner.is_hunted and (shuttles := convertible(world, ship)) and world.has(enemy, Breath)):
        return
    charged = LINE.charged(world, ship)
    if not (charged or len(shuttles) > FOR_RESEARCH or not data_wanted(world, enemy)):
        return
    ready = planner.want_line(LINE.name) and any(charge.turns + 1 >= LINE.turns_to_charge for _, charge in charged)
    if ready and is_hunting(world, enemy):
        planner.decoy_speed = TOP_SHIP_SPEED


@answers(WeaselLaunch)
def launch_weasel(decision: WeaselLaunch, world: World) -> Scramble | Wait:
    """Launch at once toward the seekers, so that they burst far off and before the guns are wanted."""
    if (seeker := worth_decoying(world, decision.unit)) is None:
        return Wait()
    heading = hexes.toward(world.get(decision.unit, Position).at, world.get(seeker, Position).at)
    return next(order for order in decision.options(world) if isinstance(order, Scramble) and order.heading == heading)


def worth_decoying(world: World, ship: int) -> int | None:
    """Find the nearest seeker, if a weasel is about to go out against it."""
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
    """Tell whether a weasel is at work, which fire control, a probe or a transporter would void."""
    weasel = weasel_of(world, ship)
    return weasel is not None and any(seeking.target in (weasel, ship) for _, (seeking,) in world.query(Seeking))
