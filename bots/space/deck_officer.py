"""The shuttle bay: labs go out while there is data to get, and fighters come back to be rearmed."""

from ...ecs.components import Labs, Side
from ...ecs.space import hexes
from ...ecs.space.components import Hunt, Position, Seeking, WeaponState
from ...ecs.space.craft import Bay, Charged, Craft
from ...ecs.space.orders import Engage, Recover, Scramble, Wait
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.space.bay import door_refusal, room_in_bay
from ...systems.space.shuttles import CraftLaunch, Recovery, is_crippled_craft, top_speed
from ...systems.transport import passengers
from .gunnery import nearest_enemy
from .threat import is_hunting

TOO_LATE = 3  # hexes: a craft launched with the monster this near is left under its tail


def scramble(decision: CraftLaunch, world: World) -> Scramble | Wait:
    ship, enemy = decision.unit, nearest_enemy(world, decision.unit)
    wanted = [c for c in passengers(world, ship) if not world.has(c, Charged) and _has_work(world, c, enemy)]
    if not wanted or (world.has(enemy, Hunt) and world.distance(ship, enemy) <= TOO_LATE and is_hunting(world, enemy)):
        return Wait()
    heading = world.get(ship, Position).heading
    if not world.has(enemy, Hunt):
        heading = hexes.toward(world.get(ship, Position).at, world.get(enemy, Position).at)
    # Fighters first, since they cannot fire for a while.
    wanted.sort(key=lambda craft: not _has_drones(world, craft))
    orders = (Scramble(craft, heading, top_speed(world, craft)) for craft in wanted)
    return next((order for order in orders if not decision.refusal(world, order)), Wait())


def recover(decision: Recovery, world: World) -> Recover | Wait:
    orders = map(Recover, coming_home(world, decision.unit))
    return next((order for order in orders if not decision.refusal(world, order)), Wait())


def craft_to_hold(world: World, ship: int) -> list[Engage]:
    """A tractor beam lands one from three hexes off, and at any speed."""
    return list(map(Engage, coming_home(world, ship))) if world.has(ship, Bay) and not door_refusal(world, ship) else []


def coming_home(world: World, ship: int) -> list[int]:
    return [craft for craft, _ in world.query(Craft, Position) if home_of(world, craft) == ship]


def home_of(world: World, craft: int) -> int | None:
    """The nearest friend with room, for a craft that has nothing more to do."""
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
