"""Shuttles and fighters are launched, flown and landed (J1)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from matinee.ecs.decisions import Names, UnitDecision
from matinee.ecs.derived import derived_for_each
from matinee.ecs.events import event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card, Few
from matinee.ecs.world import Side, World
from matinee.systems.components import Aboard, Destroyed, Wounds
from matinee.systems.events import Coordinates, Direction
from matinee.systems.space.components import LONG_AGO, Craft, Held, Helm, Motion, Position, Sortie, Trapped
from matinee.systems.space.movement.speed_changes import set_speed
from matinee.systems.space.movement.steering import heading_refusal
from matinee.systems.space.offers import Offer, can_act
from matinee.systems.space.orders import Scramble, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.drones import load_racks
from matinee.systems.space.weapons.mounts import Weapons
from matinee.systems.spawning import announce
from matinee.systems.transport import BoardEvent, DismountEvent, disembark, embark, passengers

from .shuttle_bay import Bay, door_refusal, open_bay, room_in_bay, use_door
from .special_shuttles import Charged


@dataclass(frozen=True, slots=True)
class Recover(Order):
    craft: int


@dataclass(frozen=True, slots=True)
class Throttle(Order):
    speed: int


@event("dismount", game="space", told="{transport} launches {unit} on heading {heading:heading} at speed {speed}.")
class SpaceDismountEvent(DismountEvent):
    """A shuttle or fighter is launched. The first time, its `spawn` comes just before."""

    at: Coordinates
    heading: Direction
    speed: Few


@event("board", game="space", told="{unit} lands aboard {transport}.")
class SpaceBoardEvent(BoardEvent):
    """A craft lands in a bay, from the same hex or in a tractor beam. It may be launched again."""


def is_crippled_craft(world: World, craft: int) -> bool:
    return world.get(craft, Wounds).taken >= world.get(craft, Craft).crippled_at


def top_speed(world: World, craft: int) -> int:
    speed = world.get(craft, Helm).top_speed
    return speed // 2 if is_crippled_craft(world, craft) else speed


def _speed_refusal(speed: int, top: int) -> str | None:
    return None if speed in range(top + 1) else f"Its speed can be 0 to {top}."


def straight_ahead(world: World, ship: int, craft: int) -> Scramble:
    return Scramble(craft, world.get(ship, Position).heading, top_speed(world, craft))


def course_refusal(order: Scramble, top: int) -> str | None:
    return heading_refusal(order.heading) or _speed_refusal(order.speed, top)


@saved_as("craft_launch")
class CraftLaunch(Offer[Scramble]):
    title = "Launch a craft?"
    answered_by = (Scramble, Wait)
    eagerness = 0.02
    equipment = "Launch craft"
    fitted_with = Bay
    alert = "Time to launch craft"
    about = "The veteran flies each one until you take command of it. A shuttle's lab adds to the data."
    routine = True

    def is_open(self, world: World) -> bool:
        aboard = passengers(world, self.unit)
        return not door_refusal(world, self.unit) and any(not _launch_refusal(world, craft) for craft in aboard)

    def choices(self, world: World) -> Iterable[Scramble]:
        aboard = passengers(world, self.unit)
        return [Scramble(craft, heading, top_speed(world, craft)) for craft in aboard for heading in range(6)]

    def objection(self, world: World, order: Scramble) -> str | None:
        if order.craft not in passengers(world, self.unit):
            return "That is not in the bay."
        unready = door_refusal(world, self.unit) or _launch_refusal(world, order.craft)
        return unready or course_refusal(order, top_speed(world, order.craft))

    def carry_out(self, world: World, order: Scramble) -> None:
        craft, sortie = order.craft, world.get(order.craft, Sortie)
        position = replace(world.get(self.unit, Position), heading=order.heading)
        course = {"at": position.at, "heading": order.heading, "speed": order.speed}
        if sortie.landed == LONG_AGO:
            weapons = world.find(craft, Weapons)
            types = [mount.type for mount in weapons.mounts] if weapons else []
            announce(world, craft, role="craft", carrier=self.unit, weapons=types, **course)
        world.add(craft, position)
        world.add(craft, Motion(order.speed))
        open_bay(world, craft)
        sortie.launched = world.clock.tick
        use_door(world, self.unit)
        disembark(world, craft, **course)

    def describe_choice(self, world: World, order: Scramble, names: Names) -> str:
        return f"Launch one {world.get(order.craft, Card).name}"

    def menu_choices(self, world: World, target: int) -> Iterable[Scramble]:
        """The readiest craft of each kind is listed."""
        orders = [straight_ahead(world, self.unit, craft) for craft in passengers(world, self.unit)]
        orders.sort(key=lambda order: (bool(self.objection(world, order)), world.has(order.craft, Charged)))
        by_kind = {world.get(order.craft, Card).kind: order for order in reversed(orders)}
        return [by_kind[kind] for kind in sorted(by_kind)]


def _launch_refusal(world: World, craft: int) -> str | None:
    if world.has(craft, Charged):
        return "That shuttle is being charged for another use."
    wait = world.get(craft, Sortie).landed + world.get(craft, Craft).turnaround - world.clock.tick
    return f"The deck crew needs {wait} more impulses." if wait > 0 else None


@derived_for_each(Craft, Position, Side)
def friendly_craft(world: World, unit: int) -> dict[int, Position]:
    """Give the positions of the other craft that a unit's side has in flight."""
    own, flying = world.get(unit, Side), world.query(Craft, Position, Side)
    return {craft: position for craft, (_, position, side) in flying if side == own and craft != unit}


def _alongside(world: World, ship: int) -> list[int]:
    """List the friendly craft that are in a ship's hex or in a tractor beam."""
    here, flying = world.get(ship, Position).at, friendly_craft(world, ship)
    return [craft for craft, position in flying.items() if position.at == here or world.has(craft, Held)]


@saved_as("recovery")
class Recovery(Offer[Recover]):
    title = "Land a craft?"
    answered_by = (Recover, Wait)
    equipment = "Land craft"
    fitted_with = Bay
    alert = "A craft can land"
    about = "A craft lands from the ship's hex, if the ship is no faster, or from its tractor beam."
    routine = True

    def is_open(self, world: World) -> bool:
        return any(not self.objection(world, Recover(craft)) for craft in _alongside(world, self.unit))

    def choices(self, world: World) -> Iterable[Recover]:
        return map(Recover, friendly_craft(world, self.unit))

    def objection(self, world: World, order: Recover) -> str | None:
        ship, craft = self.unit, order.craft
        if craft not in friendly_craft(world, self.unit) or passengers(world, craft):
            return "That is not a friendly shuttle or fighter in flight."
        held = world.find(craft, Held)
        if not (held and held.by == ship):
            if held or world.distance(ship, craft):
                return "It must be free and in the ship's hex, or in the ship's tractor beam."
            if world.get(ship, Motion).speed > world.get(craft, Motion).speed:
                return "It cannot land on a faster ship without a tractor beam."
        if world.has(craft, Trapped) or not can_act(world, craft):
            return "It cannot come aboard as it is."
        return door_refusal(world, ship) or (None if room_in_bay(world, ship) > 0 else "The bay is full.")

    def carry_out(self, world: World, order: Recover) -> None:
        """The craft keeps its damage, and has its drones made up."""
        for part in (Position, Motion, Held, Bay):
            world.discard(order.craft, part)
        world.get(order.craft, Sortie).landed = world.clock.tick
        load_racks(world, order.craft)
        use_door(world, self.unit)
        embark(world, order.craft, self.unit)

    def describe_choice(self, world: World, order: Recover, names: Names) -> str:
        return f"Land the {names[order.craft]} at range {world.distance(self.unit, order.craft)}"


@saved_as("craft_speed")
class CraftSpeed(UnitDecision[Throttle]):
    title = "How fast does this craft fly?"
    answered_by = (Throttle,)

    def candidates(self, world: World) -> Iterable[Throttle]:
        return map(Throttle, range(top_speed(world, self.unit), -1, -1))

    def refusal(self, world: World, order: Throttle) -> str | None:
        return _speed_refusal(order.speed, top_speed(world, self.unit))

    def obey(self, world: World, order: Throttle) -> None:
        set_speed(world, self.unit, order.speed)


@system("declare_craft_speeds", SpacePhase.ENERGY, after="energy_allocation", needs=Craft, asks=CraftSpeed)
class DeclareCraftSpeeds(System):
    def process(self) -> None:
        for craft, _ in self.world.query(Craft, Position):
            if can_act(self.world, craft):
                self.world.ask(CraftSpeed(self.world.side_of(craft), craft))


@system("land_craft", SpacePhase.SHUTTLE_BAY, needs=Craft, asks=Recovery)
class LandCraft(System):
    def process(self) -> None:
        world = self.world
        for ship, _ in world.query(Bay, Position):
            if friendly_craft(world, ship) and _alongside(world, ship):
                Recovery.make(world, ship)


@system("launch_craft", SpacePhase.SHUTTLE_BAY, after="launch_suicide_shuttles", needs=Aboard, asks=CraftLaunch)
class LaunchCraft(System):
    def process(self) -> None:
        for ship, _ in self.world.query(Bay, Position):
            CraftLaunch.make(self.world, ship)


@system("crippled_craft", SpacePhase.WOUND_EFFECTS, after="plasma_shot_down", needs=Craft)
class CrippledCraft(System):
    """A craft that is crippled slows at once."""

    def process(self) -> None:
        for craft, (_, motion) in self.world.query(Craft, Motion):
            if not self.world.has(craft, Destroyed):
                set_speed(self.world, craft, min(motion.speed, top_speed(self.world, craft)))
