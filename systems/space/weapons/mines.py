"""The Dracolich sets off mines and T-bombs as a size class 3 ship would (MXSM1.44, M2, M3)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.decisions import Names
from matinee.ecs.events import D6Roll, TargetEvent, UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card, Count, between, trait
from matinee.ecs.world import Side, World
from matinee.systems.space.components import Bombs, BombsLaid, Held, Motion, Plasma, Position, Starship
from matinee.systems.space.craft.shuttle_bay import door_refusal, use_door
from matinee.systems.space.craft.special_shuttles import ROLES
from matinee.systems.space.devices.transporters import REACH, charges, transport_refusal, use_transporter
from matinee.systems.space.monster.pursuit import Pursuit
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.spawning import spawn
from matinee.systems.unit_names import kind_name

from .blast import blast
from .drones import Drone
from .seekers import remove

ARMS_AFTER = 2  # A transported bomb arms after this many impulses.
SHUTTLE_SIZE = 6
SEEKER_SIZE = 7
ALWAYS_AT = 7  # At this speed or more, no roll avoids a mine.


@dataclass(frozen=True, slots=True)
class Lay(Order):
    """Transport a bomb to a hex or, without one, drop it from the bay."""

    kind: str = "t-bomb"
    at: Hex | None = None
    sizes: tuple[int, ...] = (1, 2, 3, 4, 5)  # Units of these size classes set it off.


@trait("mine", game="space")
class Mine:
    """It lies in wait, and goes off when a unit comes near."""

    damage: Count
    radius: Annotated[int, *between(0, 5)] = 1  # It reaches this many hexes.
    transportable: bool = True  # If true, a transporter can place it.


@saved_as("fuse")
@dataclass(slots=True)
class Fuse:
    layer: int
    sizes: tuple[int, ...]
    arms_at: int
    armed: bool = False


@event("armed", game="space", told="{unit} arms.")
class ArmedEvent(UnitEvent):
    """A mine arms."""


@event(
    "trigger",
    game="space",
    told="{target} {passed:sets off/creeps past} {unit}: {roll:roll {roll}/at that speed it is certain}.",
    rule="Mines (MXSM1.44): set off by a d6 below the speed, or a 1",
)
class TriggerEvent(TargetEvent):
    """The target moves within reach of a mine."""

    roll: D6Roll | None  # null where the speed makes it certain
    passed: bool


def bombs_left(world: World, ship: int) -> Counter[str]:
    bombs = world.find(ship, Bombs)
    return Counter(bombs.carried) - Counter(world.get(ship, BombsLaid).kinds) if bombs else Counter()


def size_class(world: World, unit: int) -> int:
    sized = world.find(unit, Starship) or world.find(unit, Pursuit)
    if sized:
        return sized.size_class
    return SEEKER_SIZE if world.has(unit, Drone) and world.get(unit, Card).kind not in ROLES else SHUTTLE_SIZE


@saved_as("mine_laying")
class MineLaying(Offer[Lay]):
    title = "Lay a mine?"
    answered_by = (Lay, Wait)
    eagerness = 0.05
    equipment = "Mines and T-bombs"
    fitted_with = Bombs
    alert = "A place for a mine"
    about = "A mine arms once the ship is clear, and then hits everything within its reach, friend or foe."

    def choices(self, world: World) -> Iterable[Lay]:
        kinds = bombs_left(world, self.unit)
        yield from map(Lay, kinds)
        if charges(world, self.unit):
            near = hexes.within(world.get(self.unit, Position).at, REACH)
            yield from (Lay(kind, at) for kind in kinds for at in near)

    def objection(self, world: World, order: Lay) -> str | None:
        if not bombs_left(world, self.unit)[order.kind]:
            return f"The ship has no {order.kind} left."
        if not order.sizes or not set(order.sizes) <= set(range(1, SEEKER_SIZE + 1)):
            return f"Set it for some of the size classes 1 to {SEEKER_SIZE}."
        if order.at is None:
            return door_refusal(world, self.unit)
        if (mine := world.setting.cards[order.kind].trait(Mine)) and not mine.transportable:
            return "That is too large for a transporter. Drop it from the bay."
        return transport_refusal(world, self.unit, order.at)

    def carry_out(self, world: World, order: Lay) -> None:
        ship, transported = self.unit, order.at is not None
        (use_transporter if transported else use_door)(world, ship)
        world.get(ship, BombsLaid).kinds.append(order.kind)
        column, row = order.at or world.get(ship, Position).at
        at, card = (column, row), world.setting.cards[order.kind]
        fuse = Fuse(ship, tuple(order.sizes), world.clock.tick + ARMS_AFTER * transported)
        parts = Position(at, 0, hexes.neighbor(at, 3)), Motion(), fuse
        mine = spawn(world, card, self.side, *parts, role="mine", at=at, heading=0, layer=ship, transported=transported)
        world.discard(mine, Side)  # It is nobody's friend, and nobody's target.

    def describe_choice(self, world: World, order: Lay, names: Names) -> str:
        if order.at is None:
            return f"Drop a {kind_name(world, order.kind)} from the bay"
        distance = hexes.distance(world.get(self.unit, Position).at, order.at)
        return f"Transport a {kind_name(world, order.kind)} {distance} {'hex' if distance == 1 else 'hexes'}"

    def menu_choices(self, world: World, target: int) -> Iterable[Lay]:
        return map(Lay, bombs_left(world, self.unit))


@system("lay_mines", SpacePhase.TRANSPORTERS, after="drop_shields", needs=Bombs, asks=MineLaying)
class LayMines(System):
    def process(self) -> None:
        for ship, _ in self.world.query(Bombs, Position):
            MineLaying.make(self.world, ship)


@system("arm_mines", SpacePhase.TRANSPORTERS, after="lay_mines", needs=Fuse)
class ArmMines(System):
    """A mine waits until the ship that laid it is out of its reach."""

    def process(self) -> None:
        world = self.world
        for unit, (mine, fuse) in world.query(Mine, Fuse):
            clear = not world.has(fuse.layer, Position) or world.distance(unit, fuse.layer) > mine.radius
            if not fuse.armed and clear and world.clock.tick >= fuse.arms_at:
                fuse.armed = True
                world.emit("armed", unit=unit)


@system("detonation", SpacePhase.IMPACT, after="splash", needs=Fuse)
class Detonation(System):
    """Each hex moved within reach of mines may set off one. It hits everything in its reach."""

    def process(self) -> None:
        world = self.world
        for unit, (position, _) in world.query(Position, Side):
            if position.arrived[0] != world.clock.tick or world.has(unit, Plasma):
                continue
            for bomb, (mine, fuse, card) in world.query(Mine, Fuse, Card):
                watching = fuse.armed and size_class(world, unit) in fuse.sizes
                if watching and world.distance(bomb, unit) <= mine.radius and self._triggers(bomb, unit):
                    blast(world, bomb, card.kind, mine.damage, mine.radius)
                    remove(world, bomb, "detonated")
                    break

    def _triggers(self, bomb: int, unit: int) -> bool:
        """A mine goes off on a die below the unit's speed, or a 1. A unit in tow has the speed of the ship."""
        held = self.world.find(unit, Held)
        speed = self.world.get(held.by if held and self.world.exists(held.by) else unit, Motion).speed
        needs, purpose = max(speed - 1, 1), "{target} comes near {unit}: it goes off on {needs} or less"
        roll = None if speed >= ALWAYS_AT else self.world.dice.d6(purpose, unit=bomb, target=unit, needs=needs)
        passed = roll is None or roll <= needs
        self.world.emit("trigger", unit=bomb, target=unit, roll=roll, passed=passed)
        return passed
