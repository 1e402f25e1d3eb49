"""Mines and T-bombs, which the Dracolich sets off as a size class 3 ship (MXSM1.44, M2, M3)."""

from collections import Counter
from collections.abc import Iterable

from ...ecs.components import Side
from ...ecs.names import saved_as
from ...ecs.space import hexes
from ...ecs.space.components import Drone, Motion, Plasma, Position, Pursuit, Starship
from ...ecs.space.equipment import Bombs, BombsLaid, Fuse, Held, Mine
from ...ecs.space.orders import Lay, Wait
from ...ecs.traits import Card
from ...ecs.world import System, World
from ..spawning import spawn
from .bay import door_refusal, use_door
from .blast import blast
from .offers import Offer
from .seekers import remove
from .special_shuttles import ROLES
from .transporters import REACH, charges, transport_refusal, use_transporter

ARMS_AFTER = 2  # impulses, for one that is transported
SHUTTLE_SIZE, SEEKER_SIZE = 6, 7
ALWAYS_AT = 7  # the speed that no die can creep under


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
    answered_by = (Lay, Wait)
    eagerness = 0.05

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
        world.discard(mine, Side)  # it is nobody's friend, and nobody's target


class LayMines(System):
    needs = Bombs

    def process(self) -> None:
        for ship, _ in self.world.query(Bombs, Position):
            MineLaying.make(self.world, ship)


class ArmMines(System):
    """A mine waits until the ship that laid it is out of its reach."""

    needs = Fuse

    def process(self) -> None:
        world = self.world
        for unit, (mine, fuse) in world.query(Mine, Fuse):
            clear = not world.has(fuse.layer, Position) or world.distance(unit, fuse.layer) > mine.radius
            if not fuse.armed and clear and world.clock.tick >= fuse.arms_at:
                fuse.armed = True
                world.emit("armed", unit=unit)


class Detonation(System):
    """Each hex moved within reach of mines may set off one. It hits everything in its reach."""

    needs = Fuse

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
        """On a die below the unit's speed, or a 1. In tow, it has the speed of the ship."""
        held = self.world.find(unit, Held)
        speed = self.world.get(held.by if held and self.world.exists(held.by) else unit, Motion).speed
        roll = None if speed >= ALWAYS_AT else self.world.dice.d6()
        passed = roll is None or roll == 1 or roll < speed
        self.world.emit("trigger", unit=bomb, target=unit, roll=roll, passed=passed)
        return passed
