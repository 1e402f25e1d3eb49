"""The veteran sends labs out while there is data to get, and brings fighters back to be rearmed."""

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.bots.answers import answers
from matinee.ecs.world import Side, World
from matinee.systems.reconstitution import data_wanted
from matinee.systems.research import Labs
from matinee.systems.space.components import Craft, Position
from matinee.systems.space.craft.shuttle_bay import Bay, door_refusal, room_in_bay
from matinee.systems.space.craft.shuttles import (
    CraftLaunch,
    CraftSpeed,
    Recover,
    Recovery,
    Throttle,
    friendly_craft,
    is_crippled_craft,
    top_speed,
)
from matinee.systems.space.craft.special_shuttles import Charged
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.orders import Engage, Scramble, Wait
from matinee.systems.space.weapons.mounts import WeaponState
from matinee.systems.space.weapons.seekers import Seeking
from matinee.systems.tail_defense import Tail
from matinee.systems.transport import passengers

from .open_shots import nearest_enemy
from .threat import is_hunting

NEAREST_LAUNCH = 3  # A craft that is launched within this many hexes of the monster is left under its tail.


@answers(CraftLaunch)
def launch_craft(decision: CraftLaunch, world: World) -> Scramble | Wait:
    ship, enemy = decision.unit, nearest_enemy(world, decision.unit)
    wanted = [c for c in passengers(world, ship) if not world.has(c, Charged) and _has_work(world, c, enemy)]
    if wanted and world.has(enemy, Tail) and world.get(ship, Position).at in taken_by_craft(world, ship):
        wanted = [craft for craft in wanted if _has_drones(world, craft) or not world.has(craft, Labs)]
    if not wanted or (
        world.has(enemy, Hunt) and world.distance(ship, enemy) <= NEAREST_LAUNCH and is_hunting(world, enemy)
    ):
        return Wait()
    heading = world.get(ship, Position).heading
    if not world.has(enemy, Hunt):
        heading = hexes.toward(world.get(ship, Position).at, world.get(enemy, Position).at)
    # Fighters go first, since they cannot fire for a while.
    wanted.sort(key=lambda craft: not _has_drones(world, craft))
    orders = (Scramble(craft, heading, top_speed(world, craft)) for craft in wanted)
    return next((order for order in orders if not decision.refusal(world, order)), Wait())


@answers(Recovery)
def recover(decision: Recovery, world: World) -> Recover | Wait:
    orders = map(Recover, coming_home(world, decision.unit))
    return next((order for order in orders if not decision.refusal(world, order)), Wait())


@answers(CraftSpeed)
def full_speed(decision: CraftSpeed, world: World) -> Throttle:
    return Throttle(top_speed(world, decision.unit))


def taken_by_craft(world: World, unit: int) -> set[Hex]:
    """List the hexes of the side's other craft. Two that share a hex can both be lost to the tail in one impulse."""
    return {position.at for position in friendly_craft(world, unit).values()}


def craft_to_hold(world: World, ship: int) -> list[Engage]:
    """List the craft to land by tractor beam, which works from three hexes off and at any speed."""
    return list(map(Engage, coming_home(world, ship))) if world.has(ship, Bay) and not door_refusal(world, ship) else []


def coming_home(world: World, ship: int) -> list[int]:
    own, flying = world.get(ship, Side), world.query(Craft, Position, Side)
    return [craft for craft, (_, _, side) in flying if side == own and home_of(world, craft) == ship]


def home_of(world: World, craft: int) -> int | None:
    """Find the nearest friend with room for a craft that has nothing more to do."""
    if not world.has(craft, Craft) or _has_work(world, craft, nearest_enemy(world, craft)):
        return None
    own = world.get(craft, Side)
    ships = [ship for ship, (_, side) in world.query(Bay, Side) if side == own and room_in_bay(world, ship) > 0]
    return min(ships, key=lambda ship: world.distance(craft, ship), default=None)


def _has_drones(world: World, craft: int) -> bool:
    state = world.find(craft, WeaponState)
    return state is not None and any(state.racks.values())


def _has_work(world: World, craft: int, enemy: int) -> bool:
    """A fighter whose drones are still in flight stays out to guide them."""
    if world.has(craft, Labs) and data_wanted(world, enemy):
        return True
    if is_crippled_craft(world, craft):
        return False
    state = world.find(craft, WeaponState)
    if state is None or not state.racks:
        return state is not None and not world.has(craft, Labs)
    return any(state.racks.values()) or any(seeking.launcher == craft for _, (seeking,) in world.query(Seeking))
