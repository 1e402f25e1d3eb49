"""Shuttles and fighters: launched, flown and landed (J1)."""

from collections.abc import Iterable
from dataclasses import replace

from ...ecs.components import Aboard, Destroyed, Side, Wounds
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import LONG_AGO, Helm, Motion, Position, Weapons
from ...ecs.space.craft import Bay, Charged, Craft, Sortie
from ...ecs.space.equipment import Held, Trapped
from ...ecs.space.orders import Recover, Scramble, Throttle, Wait
from ...ecs.world import System, World
from ..spawning import announce
from ..transport import disembark, embark, passengers
from .bay import door_refusal, open_bay, room_in_bay, use_door
from .drones import load_racks
from .movement import heading_refusal
from .offers import Offer, can_act
from .speed_changes import set_speed


def is_crippled_craft(world: World, craft: int) -> bool:
    return world.get(craft, Wounds).taken >= world.get(craft, Craft).crippled_at


def top_speed(world: World, craft: int) -> int:
    speed = world.get(craft, Helm).top_speed
    return speed // 2 if is_crippled_craft(world, craft) else speed


def _speed_refusal(speed: int, top: int) -> str | None:
    return None if speed in range(top + 1) else f"Its speed can be 0 to {top}."


def course_refusal(order: Scramble, top: int) -> str | None:
    return heading_refusal(order.heading) or _speed_refusal(order.speed, top)


@saved_as("craft_launch")
class CraftLaunch(Offer[Scramble]):
    answered_by = (Scramble, Wait)
    eagerness = 0.02

    def is_open(self, world: World) -> bool:
        aboard = passengers(world, self.unit)
        return not door_refusal(world, self.unit) and any(not _unready(world, craft) for craft in aboard)

    def choices(self, world: World) -> Iterable[Scramble]:
        aboard = passengers(world, self.unit)
        return [Scramble(craft, heading, top_speed(world, craft)) for craft in aboard for heading in range(6)]

    def objection(self, world: World, order: Scramble) -> str | None:
        if order.craft not in passengers(world, self.unit):
            return "That is not in the bay."
        unready = door_refusal(world, self.unit) or _unready(world, order.craft)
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


def _unready(world: World, craft: int) -> str | None:
    if world.has(craft, Charged):
        return "That shuttle is being charged for another use."
    wait = world.get(craft, Sortie).landed + world.get(craft, Craft).turnaround - world.clock.tick
    return f"The deck crew needs {wait} more impulses." if wait > 0 else None


@saved_as("recovery")
class Recovery(Offer[Recover]):
    answered_by = (Recover, Wait)

    def is_open(self, world: World) -> bool:
        near = (c for c in self._flying(world) if world.has(c, Held) or not world.distance(self.unit, c))
        return any(not self.objection(world, Recover(craft)) for craft in near)

    def choices(self, world: World) -> Iterable[Recover]:
        return map(Recover, self._flying(world))

    def _flying(self, world: World) -> list[int]:
        flying = world.query(Craft, Position, Side)
        return [craft for craft, (_, _, side) in flying if side.name == self.side and craft != self.unit]

    def objection(self, world: World, order: Recover) -> str | None:
        ship, craft = self.unit, order.craft
        if craft not in self._flying(world) or passengers(world, craft):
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
        """It keeps its damage, and has its drones made up."""
        for part in (Position, Motion, Held, Bay):
            world.discard(order.craft, part)
        world.get(order.craft, Sortie).landed = world.clock.tick
        load_racks(world, order.craft)
        use_door(world, self.unit)
        embark(world, order.craft, self.unit)


@saved_as("craft_speed")
class CraftSpeed(UnitDecision[Throttle]):
    answered_by = (Throttle,)

    def candidates(self, world: World) -> Iterable[Throttle]:
        return map(Throttle, range(top_speed(world, self.unit), -1, -1))

    def refusal(self, world: World, order: Throttle) -> str | None:
        return _speed_refusal(order.speed, top_speed(world, self.unit))

    def obey(self, world: World, order: Throttle) -> None:
        set_speed(world, self.unit, order.speed)


class DeclareCraftSpeeds(System):
    needs = Craft

    def process(self) -> None:
        for craft, _ in self.world.query(Craft, Position):
            if can_act(self.world, craft):
                self.world.ask(CraftSpeed(self.world.side_of(craft), craft))


class LandCraft(System):
    needs = Craft

    def process(self) -> None:
        if self.world.query(Craft, Position):
            for ship, _ in self.world.query(Bay, Position):
                Recovery.make(self.world, ship)


class LaunchCraft(System):
    needs = Aboard

    def process(self) -> None:
        for ship, _ in self.world.query(Bay, Position):
            CraftLaunch.make(self.world, ship)


class CrippledCraft(System):
    """It slows at once."""

    needs = Craft

    def process(self) -> None:
        for craft, (_, motion) in self.world.query(Craft, Motion):
            if not self.world.has(craft, Destroyed):
                set_speed(self.world, craft, min(motion.speed, top_speed(self.world, craft)))
