"""Choosing corners, and setting up in an unbroken line from the exit."""

from collections.abc import Iterable, Iterator
from random import Random

from ...ecs.city.components import SPANS, Figure, Size
from ...ecs.city.orders import Corner, SetUp, SetUpAboard
from ...ecs.city.squares import Square, block, distance
from ...ecs.city.state import Muster, Place, Round, Spent
from ...ecs.city.terrain import OPPOSITE
from ...ecs.components import Fearless, Labs, Level, Morale, Nerve, Passenger, Tail, Transport
from ...ecs.names import saved_as
from ...ecs.orders import Decision
from ...ecs.world import System, World
from ..spawning import spawn
from ..transport import embark, seat_refusal
from .arsenal import arsenal_of
from .board import held, other_side, slanted, terrain
from .room import BIGGEST_FIRST, Camp, room_for_all


def figure_of(world: World, kind: str) -> Figure:
    figure = world.setting.cards[kind].trait(Figure)
    assert figure, "a scenario lets no card without one into a warband"
    return figure


def camp_of(world: World, side: str) -> Camp:
    return Camp(terrain(world), world.resource(Muster).corners[side], held(world, side), held(world, other_side(side)))


def order_for(kind: str, squares: tuple[Square, ...]) -> SetUp:
    return SetUp(kind, *squares) if len(squares) == 2 else SetUp(kind, squares[0])


def deploy(world: World, kind: str, side: str, squares: tuple[Square, ...], aboard: int | None = None) -> int:
    card, figure, muster = world.setting.cards[kind], figure_of(world, kind), world.resource(Muster)
    muster.fielded[side] = muster.fielded.get(side, 0) + figure.cost
    parts: list[object] = [arsenal_of(card), Spent()]
    if not card.trait(Morale):  # in the city everyone has it
        parts += [Morale(), Nerve()]
    if aboard is None:
        parts.append(Place(squares, terrain(world).grid.area(squares)))
    printed = {"size": figure.size, "cost": figure.cost, "speed": figure.speed, "travels": figure.travels}
    saves = {"ac": figure.ac, "level": (card.trait(Level) or Level(0)).level, "fearless": bool(card.trait(Fearless))}
    announced: dict[str, object] = {"at": squares[0], "squares": squares, **printed, **saves, "aboard": aboard}
    if labs := card.trait(Labs):
        announced["labs"] = labs.count
    if tail := card.trait(Tail):
        announced["tail"] = tail.targets
    unit = spawn(world, card, side, *parts, **announced)
    if aboard is not None:
        embark(world, unit, aboard)
    return unit


@saved_as("corner")
class CornerChoice(Decision[Corner]):
    answered_by = (Corner,)

    def candidates(self, world: World) -> Iterable[Corner]:
        return map(Corner, OPPOSITE)

    def refusal(self, world: World, order: Corner) -> str | None:
        corners = terrain(world).corners()
        return None if order.name in corners else f"Choose a corner with an exit: {', '.join(corners)}."

    def obey(self, world: World, order: Corner) -> None:
        ground, corners = terrain(world), {self.side: order.name, other_side(self.side): OPPOSITE[order.name]}
        world.resource(Muster).corners = corners
        for side, corner in corners.items():
            world.emit("corner", side=side, corner=corner, squares=tuple(ground.grid.squares(ground.exits[corner])))


@saved_as("placement")
class Placement(Decision[SetUp | SetUpAboard]):
    """Set up any one of the figures that are left."""

    answered_by = (SetUp, SetUpAboard)

    def kinds(self, world: World) -> list[str]:
        """What is left, biggest first."""
        kinds = dict.fromkeys(world.resource(Muster).reserves[self.side])
        return sorted(kinds, key=lambda kind: BIGGEST_FIRST.index(figure_of(world, kind).size))

    def candidates(self, world: World) -> Iterator[SetUp | SetUpAboard]:
        camp = camp_of(world, self.side)
        for kind in self.kinds(world):
            yield from (order_for(kind, squares) for squares in camp.places(figure_of(world, kind).size))
            yield from (SetUpAboard(kind, transport) for transport, _ in world.query(Transport))

    def random(self, world: World, rng: Random) -> SetUp | SetUpAboard:
        orders = list(self.candidates(world))
        rng.shuffle(orders)
        return next(order for order in orders if self.refusal(world, order) is None)

    def refusal(self, world: World, order: SetUp | SetUpAboard) -> str | None:
        if order.kind not in world.resource(Muster).reserves[self.side]:
            return f"There is no {order.kind} left to set up."
        if isinstance(order, SetUpAboard):
            if not world.setting.cards[order.kind].trait(Passenger):
                return "Only soldiers can be carried."
            return seat_refusal(world, self.side, order.transport) or self._crowding(world, order.kind, ())
        if (figure_of(world, order.kind).size == "long") != (order.rear is not None):
            return "A Long unit, and no other, is set up by its lead and its rear."
        squares = _squares(world, order)
        return self._misplacement(world, squares) or self._crowding(world, order.kind, squares)

    def _misplacement(self, world: World, squares: tuple[Square, ...]) -> str | None:
        ground, camp = terrain(world), camp_of(world, self.side)
        if not all(map(ground.grid.holds, squares)) or (area := ground.grid.area(squares)) & ~camp.free:
            return "A figure needs empty, open squares on the board."
        if len(squares) == 2:
            lying = ground.going(1).avoiding(0, slanted(world))
            if distance(*squares) != 1 or len(lying.costs(squares)) < 2:
                return "A Long unit's squares are adjacent, with no corner or other Long unit between them."
        if not area & camp.link:
            return "It must be next to a friendly figure." if camp.friends else "It must be on one of its exit squares."
        return None

    def _crowding(self, world: World, kind: str, squares: tuple[Square, ...]) -> str | None:
        muster, ground, sides = world.resource(Muster), terrain(world), []
        for side, corner in muster.corners.items():
            area, kinds = held(world, side), list(muster.reserves[side])
            if side == self.side:
                area |= ground.grid.area(squares)
                kinds.remove(kind)
            size: dict[str, Size] = {each: figure_of(world, each).size for each in dict.fromkeys(kinds)}
            sides.append((corner, area, tuple([size[each] for each in kinds])))
        return None if room_for_all(ground, *sides) else "That would leave no room for the figures still to come."

    def obey(self, world: World, order: SetUp | SetUpAboard) -> None:
        world.resource(Muster).reserves[self.side].remove(order.kind)
        if isinstance(order, SetUpAboard):
            deploy(world, order.kind, self.side, world.get(order.transport, Place).squares[:1], order.transport)
        else:
            deploy(world, order.kind, self.side, _squares(world, order))


def _squares(world: World, order: SetUp) -> tuple[Square, ...]:
    return (order.at, order.rear) if order.rear else block(order.at, SPANS[figure_of(world, order.kind).size])


class ChooseCorner(System):
    """The high roller chooses, and the other side gets the opposite one."""

    def process(self) -> None:
        self.world.ask(CornerChoice(self.world.resource(Round).initiative))


class SetUpFigure(System):
    """The high roller sets up everything, and then the other side does."""

    def process(self) -> None:
        muster = self.world.resource(Muster)
        self.world.ask(Placement(next(side for side in muster.corners if muster.reserves[side])))


def all_are_set_up(world: World) -> bool:
    return not any(world.resource(Muster).reserves.values())
