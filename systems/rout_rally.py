"""Morale decides who routs and who rallies. Each game says how a routing unit runs."""

from collections.abc import Collection
from dataclasses import dataclass

from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few, trait
from matinee.ecs.world import Side, World

from .boxes import SYSTEMS, Boxes, internal_boxes, lost
from .components import Aboard, Destroyed, HitPoints, Routing
from .phases import SharedPhase
from .saving_throws import SaveRoll, save
from .transport import Passenger, carrier, passengers
from .wounds import hit_points_left, is_inert


@saved_as("nerve")
@dataclass(slots=True)
class Nerve:
    tested: bool = False


@trait("morale", Nerve)
class Morale:
    """It may rout when it falls to half its hit points."""


@trait("fearless")
class Fearless:
    """It passes morale saves without a roll."""

    card_text = "Fearless: never routs"


@trait("commander")
class Commander:
    """Its rating is added to its side's morale and rally rolls, if it is better than the one that everyone has."""

    rating: Few
    card_text = "Commander {rating}: steadies the monsters' morale"


@saved_as("command")
@dataclass(frozen=True, slots=True)
class Command:
    """This holds what morale is rolled against, and the commander rating that everyone has."""

    dc: int = 20
    rating: int = 3
    fixed_for: tuple[str, ...] = ()  # A better commander makes no difference to these sides.


@event(
    "morale",
    told="{unit} {passed:passes/fails} its morale save: {roll:total} against DC {dc}.",
    rule="Morale: a save at half strength, or it routs",
)
class MoraleEvent(SaveRoll):
    """A unit at half strength saves or routs. A Fearless unit does not roll."""


@event(
    "rally",
    told="{unit} {passed:passes/fails} its attempt to rally: {roll:total} against DC {dc}.",
    rule="Rally: a morale save ends a rout",
)
class RallyEvent(SaveRoll):
    """A routing unit tries to rally."""


@event("routed", told="{unit} routs.", style="change")
class RoutedEvent(UnitEvent):
    """A unit starts to rout. A transport and its passengers have one each."""


@event("rallied", told="{unit} rallies.", style="change")
class RalliedEvent(UnitEvent):
    """A unit stops routing."""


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


def is_at_half_strength(world: World, unit: int, hit_points: int) -> bool:
    return 2 * hit_points <= world.get(unit, HitPoints).maximum


def _is_half_gone(world: World, unit: int) -> bool:
    if world.has(unit, HitPoints):
        return is_at_half_strength(world, unit, hit_points_left(world, unit))
    return world.has(unit, Boxes) and 2 * lost(world, unit, *SYSTEMS) >= internal_boxes(world, unit)


def _riders(world: World, transport: int) -> list[int]:
    """List the passengers that rout and rally with a transport. Bones, and the shuttles in a bay, do not."""
    return [unit for unit in passengers(world, transport) if world.has(unit, Passenger) and not is_inert(world, unit)]


def _passes_morale(world: World, unit: int, event: str) -> bool:
    if world.has(unit, Fearless):
        return True
    return save(world, unit, world.resource(Command).dc, commander_bonus(world, world.side_of(unit)), event)


@system("morale_save", SharedPhase.MORALE, needs=Nerve)
class MoraleSave(System):
    """Once a battle, on falling to half its hit points or fewer, a unit saves or routs, passengers and all."""

    def process(self) -> None:
        world = self.world
        for blow in world.blows:
            unit, nerve = blow.target, world.find(blow.target, Nerve)
            if not nerve or nerve.tested or world.has(unit, Destroyed):
                continue
            if _is_half_gone(world, unit):
                nerve.tested = True
                if not _passes_morale(world, unit, "morale"):
                    self._rout(unit, bolting=not world.has(unit, Aboard), by=blow.source)
                    for passenger in _riders(world, unit):
                        self._rout(passenger, bolting=False, by=blow.source)

    def _rout(self, unit: int, bolting: bool, by: int) -> None:
        if not self.world.has(unit, Routing):
            self.world.add(unit, Routing(bolting, by))
            self.world.emit("routed", unit=unit)


def attempt_rally(world: World, unit: int) -> None:
    """If a routing transport or any of its passengers succeeds, they all rally. A unit that fails runs again."""
    transport = carrier(world, unit)
    if _passes_morale(world, unit, "rally"):
        for each in [transport, *_riders(world, transport)] if world.has(transport, Routing) else [unit]:
            if world.has(each, Routing):  # A passenger that has re-formed aboard is not routing.
                world.discard(each, Routing)
                world.emit("rallied", unit=each)
    elif unit == transport:
        world.add(unit, Routing(bolting=True))
