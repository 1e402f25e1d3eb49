"""The shuttle bay, which is a transport: what it holds, and how often its doors can be used."""

from ...ecs.components import Aboard, Boxes, Destroyed, Side, Transport, Trips
from ...ecs.space.components import LONG_AGO, Arrival
from ...ecs.space.craft import Bay, Charged, Craft, Hangar
from ...ecs.traits import Card
from ...ecs.world import System, World
from ..boxes import lost
from ..transport import passengers

DOOR_GAP = 2  # impulses between one launch or landing and the next
SHUTTLE = "shuttle"


def berths(card: Card) -> int:
    boxes, transport = card.trait(Boxes), card.trait(Transport)
    return (boxes.shuttle if boxes else 0) + (transport.capacity if transport else 0)


def complement(card: Card) -> tuple[str, ...]:
    """The kinds that it starts with."""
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
    if berths(card):
        hangar = card.trait(Hangar)
        for part in (Transport(berths(card)), Trips(), Bay([LONG_AGO] * (hangar.doors if hangar else 1))):
            world.add(unit, part)


class StockBays(System):
    """A craft is not announced until it is first launched."""

    def process(self) -> None:
        world = self.world
        for ship, (card, side, _) in world.query(Card, Side, Arrival):
            open_bay(world, ship)
            for kind in complement(card):
                world.create(*world.setting.cards[kind].components(), side, Aboard(ship))


class BayLosses(System):
    """A hit on a full bay destroys a craft, the plainest first. All are lost with their ship."""

    needs = Aboard

    def process(self) -> None:
        world = self.world
        for ship, _ in world.query(Bay):
            aboard = passengers(world, ship)
            too_many = len(aboard) if world.has(ship, Destroyed) else max(0, -room_in_bay(world, ship))
            aboard.sort(key=lambda craft: (not world.get(craft, Craft).convertible, world.has(craft, Charged), -craft))
            for craft in aboard[:too_many]:
                card = world.get(craft, Card)
                world.emit("craft_lost", unit=ship, kind=card.kind, name=card.name)
                world.delete(craft)
