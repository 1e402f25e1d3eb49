"""Morale: who routs and who rallies. How a router runs is for each board to say."""

from collections.abc import Collection

from ..ecs.components import (
    Aboard,
    Boxes,
    Command,
    Commander,
    Destroyed,
    Fearless,
    HitPoints,
    Nerve,
    Passenger,
    Routing,
    Side,
)
from ..ecs.world import System, World
from .boxes import SYSTEMS, internal_boxes, lost
from .saves import save
from .transport import carrier, passengers
from .wounds import hit_points_left, is_inert


def commander_bonus(world: World, side: str, fallen: Collection[int] = ()) -> int:
    """Everyone has the standing rating, or a better commander's for as long as it is on the board, routing or not."""
    command = world.resource(Command)
    if side in command.fixed_for:
        return command.rating
    ratings = [
        commander.rating
        for unit, (commander, its) in world.query(Commander, Side)
        if its.name == side and unit not in fallen and not world.has(unit, Destroyed)
    ]
    return max([command.rating, *ratings])


def is_shaken(world: World, unit: int, hit_points: int) -> bool:
    return 2 * hit_points <= world.get(unit, HitPoints).maximum


def _is_half_gone(world: World, unit: int) -> bool:
    if world.has(unit, HitPoints):
        return is_shaken(world, unit, hit_points_left(world, unit))
    return world.has(unit, Boxes) and 2 * lost(world, unit, *SYSTEMS) >= internal_boxes(world, unit)


def _riders(world: World, transport: int) -> list[int]:
    """Bones, and the shuttles in a bay, share no one's nerves."""
    return [unit for unit in passengers(world, transport) if world.has(unit, Passenger) and not is_inert(world, unit)]


def _steady(world: World, unit: int, event: str) -> bool:
    if world.has(unit, Fearless):
        return True
    return save(world, unit, world.resource(Command).dc, commander_bonus(world, world.side_of(unit)), event)


class MoraleSave(System):
    """Once a battle, on falling to half its hit points or fewer, a unit saves or routs, passengers and all."""

    needs = Nerve

    def process(self) -> None:
        world = self.world
        for blow in world.blows:
            unit, nerve = blow.target, world.find(blow.target, Nerve)
            if not nerve or nerve.tested or world.has(unit, Destroyed):
                continue
            if _is_half_gone(world, unit):
                nerve.tested = True
                if not _steady(world, unit, "morale"):
                    self._rout(unit, bolting=not world.has(unit, Aboard), by=blow.source)
                    for passenger in _riders(world, unit):
                        self._rout(passenger, bolting=False, by=blow.source)

    def _rout(self, unit: int, bolting: bool, by: int) -> None:
        if not self.world.has(unit, Routing):
            self.world.add(unit, Routing(bolting, by))
            self.world.emit("routed", unit=unit)


def attempt_rally(world: World, unit: int) -> None:
    """If a routing transport or any of its passengers succeeds, they all rally. A router that fails runs again."""
    transport = carrier(world, unit)
    if _steady(world, unit, "rally"):
        for each in [transport, *_riders(world, transport)] if world.has(transport, Routing) else [unit]:
            if world.has(each, Routing):  # one that has re-formed aboard is not
                world.discard(each, Routing)
                world.emit("rallied", unit=each)
    elif unit == transport:
        world.add(unit, Routing(bolting=True))
