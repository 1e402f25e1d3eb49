"""A shuttle bay is a transport whose doors can be used only so often."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card, CardName, between, trait
from matinee.ecs.world import Side, World
from matinee.systems.boxes import Boxes, lost
from matinee.systems.components import Aboard, Destroyed
from matinee.systems.space.components import LONG_AGO, Arrival, Craft
from matinee.systems.space.phases import SpacePhase
from matinee.systems.transport import Transport, Trips, passengers

from .special_shuttles import Charged

DOOR_GAP = 2  # This many impulses pass between one launch or landing and the next.
SHUTTLE = "shuttle"


@trait("hangar", game="space")
class Hangar:
    """Its bay starts with these craft. Without this, each shuttle box has a shuttle."""

    craft: Annotated[tuple[CardName, ...], Field(max_length=24)]
    doors: Annotated[int, *between(1, 6)] = 1


@saved_as("bay")
@dataclass(slots=True)
class Bay:
    doors: list[int] = field(default_factory=lambda: [LONG_AGO])  # Each door was last used on this tick.


@event("craft_lost", game="space", told="{unit} loses a craft in its bay: {name}.")
class CraftLostEvent(UnitEvent):
    """A craft is destroyed in this unit's bay."""

    kind: str
    name: str


def bay_capacity(card: Card) -> int:
    boxes, transport = card.trait(Boxes), card.trait(Transport)
    return (boxes.shuttle if boxes else 0) + (transport.capacity if transport else 0)


def starting_craft(card: Card) -> tuple[str, ...]:
    """List the kinds of craft that a ship starts with."""
    hangar, boxes = card.trait(Hangar), card.trait(Boxes)
    return hangar.craft if hangar else (SHUTTLE,) * (boxes.shuttle if boxes else 0)


def room_in_bay(world: World, ship: int) -> int:
    wrecked = lost(world, ship, "shuttle") if world.has(ship, Boxes) else 0
    return world.get(ship, Transport).capacity - wrecked - len(passengers(world, ship))


def door_refusal(world: World, ship: int) -> str | None:
    bay = world.find(ship, Bay)
    if bay is None:
        return "It has no shuttle bay."
    busy = world.clock.tick - min(bay.doors) < DOOR_GAP
    return f"A bay launches or lands one craft in {DOOR_GAP} impulses." if busy else None


def use_door(world: World, ship: int) -> None:
    bay = world.get(ship, Bay)
    bay.doors = [*sorted(bay.doors)[1:], world.clock.tick]


def open_bay(world: World, unit: int) -> None:
    """Only a unit on the map has a `Bay`, so a craft's own opens, empty, when it is launched."""
    card = world.get(unit, Card)
    if bay_capacity(card):
        hangar = card.trait(Hangar)
        for part in (Transport(bay_capacity(card)), Trips(), Bay([LONG_AGO] * (hangar.doors if hangar else 1))):
            world.add(unit, part)


def stock_bay(world: World, ship: int) -> None:
    open_bay(world, ship)
    for kind in starting_craft(world.get(ship, Card)):
        world.create(*world.setting.cards[kind].components(), world.get(ship, Side), Aboard(ship))


@system("stock_bays", SpacePhase.SET_UP, after="choose_heading")
class StockBays(System):
    """Each bay is filled at set-up. A craft is not announced until it is first launched."""

    def process(self) -> None:
        for ship, _ in self.world.query(Arrival):
            stock_bay(self.world, ship)


@system("bay_losses", SpacePhase.LOSSES, SpacePhase.DEATHS, needs=Aboard)
class BayLosses(System):
    """A hit on a full bay destroys a craft, the plainest first. All are lost with their ship."""

    def process(self) -> None:
        world = self.world
        for ship, _ in world.query(Bay):
            aboard = list(passengers(world, ship))
            too_many = len(aboard) if world.has(ship, Destroyed) else max(0, -room_in_bay(world, ship))
            aboard.sort(key=lambda craft: (not world.get(craft, Craft).convertible, world.has(craft, Charged), -craft))
            for craft in aboard[:too_many]:
                card = world.get(craft, Card)
                world.emit("craft_lost", unit=ship, kind=card.kind, name=card.name)
                world.delete(craft)
