"""The sides choose corners, and each sets up in an unbroken line from its exit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from matinee.boards.squares import Area, Square, block, distance
from matinee.boards.terrain import OPPOSITE
from matinee.ecs.decisions import Decision
from matinee.ecs.events import Event, SideName, Unit, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card, Count, Few, Positive
from matinee.ecs.world import World
from matinee.systems.city.board import held, other_side, slanted, terrain
from matinee.systems.city.combat.arsenal import Spent, arsenal_of
from matinee.systems.city.components import ARMY, SPANS, Compass, Deployment, Figure, Monster, Place, Posted, Size
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.terrain.garden import Sealed
from matinee.systems.components import Expendable
from matinee.systems.events import Squares, StartEvent
from matinee.systems.research import Labs
from matinee.systems.rout_rally import Fearless, Morale, Nerve
from matinee.systems.saving_throws import Level
from matinee.systems.spawning import SpawnEvent, spawn
from matinee.systems.tail_defense import Tail
from matinee.systems.transport import Passenger, Transport, embark, seat_refusal

from .deployment_zone import BIGGEST_FIRST, DeploymentZone, room_for_all
from .rounds import Round


@dataclass(frozen=True, slots=True)
class Corner(Order):
    name: str


@dataclass(frozen=True, slots=True)
class SetUp(Order):
    """Put a figure on the board: by its north-west square or, if it is Long, by its lead and its rear."""

    kind: str
    at: Square
    rear: Square | None = None


@dataclass(frozen=True, slots=True)
class SetUpAboard(Order):
    kind: str
    transport: int


class SubstitutionFields(TypedDict):
    by: Literal["garden", "shrine"]
    roll: Positive
    sides: Positive
    squares: Squares


@event("start", game="city", style="heading")
class CityStartEvent(StartEvent):
    """The log opens with this."""

    time_of_day: Literal["dusk", "night", "day"]
    map: Sequence[str]  # with the garden and the shrine in place
    substitutions: Sequence[SubstitutionFields]  # each has by, roll, sides and squares
    points: dict[SideName, Count]  # each side's allowance


@event("corner", game="city", told="The {corner} corner goes to the {side}.")
class CornerEvent(Event):
    """A side gets its corner."""

    side: SideName
    corner: Compass
    squares: Squares  # its exit


@event("spawn", game="city", told="{unit} (cost {cost}, {hp} hit points) sets up at {at:square}.", style="routine")
class CitySpawnEvent(SpawnEvent):
    """A figure is set up. One that is set up aboard has a `board` straight after."""

    squares: Squares
    size: Size
    cost: Positive
    speed: Few
    travels: Literal["ground", "flight", "burrow"]
    ac: Few
    level: Few
    fearless: bool
    aboard: Unit | None
    monster: NotRequired[bool]
    vehicle: NotRequired[bool]
    labs: NotRequired[Positive]
    tail: NotRequired[Few]  # swings a round


def figure_of(world: World, kind: str) -> Figure:
    figure = world.setting.cards[kind].trait(Figure)
    assert figure, "a scenario lets no card without one into a warband"
    return figure


def _posted(world: World) -> Area:
    return sum(place.area for _, (_, place) in world.query(Posted, Place))


def zone_of(world: World, side: str) -> DeploymentZone:
    line = held(world, side) & ~_posted(world)
    return DeploymentZone(terrain(world), world.resource(Deployment).corners[side], line, held(world) ^ line)


def order_for(kind: str, squares: tuple[Square, ...]) -> SetUp:
    return SetUp(kind, *squares) if len(squares) == 2 else SetUp(kind, squares[0])


def _is_a_vehicle(card: Card, figure: Figure) -> bool:
    """No rule reads this. It tells the picture what to draw for a card that names no model."""
    if card.trait(Monster) or card.trait(Passenger):
        return False
    return bool(figure.size not in ("small", "medium") or card.trait(Transport) or card.trait(Sealed))


def deploy(world: World, kind: str, side: str, squares: tuple[Square, ...], aboard: int | None = None) -> int:
    card, figure, deployment = world.setting.cards[kind], figure_of(world, kind), world.resource(Deployment)
    deployment.fielded[side] = deployment.fielded.get(side, 0) + figure.cost
    parts: list[object] = [arsenal_of(card), Spent()]
    if not card.trait(Morale):  # In the city everyone has it.
        parts += [Morale(), Nerve()]
    if aboard is None:
        parts.append(Place(squares, terrain(world).grid.area(squares)))
    printed = {"size": figure.size, "cost": figure.cost, "speed": figure.speed, "travels": figure.travels}
    saves = {"ac": figure.ac, "level": (card.trait(Level) or Level(0)).level, "fearless": bool(card.trait(Fearless))}
    announced: dict[str, object] = {"at": squares[0], "squares": squares, **printed, **saves, "aboard": aboard}
    announced |= {"monster": bool(card.trait(Monster)), "vehicle": _is_a_vehicle(card, figure)}
    if card.trait(Expendable):
        announced["expendable"] = True
    if labs := card.trait(Labs):
        announced["labs"] = labs.count
    if tail := card.trait(Tail):
        announced["tail"] = tail.targets
    unit = spawn(world, card, side, *parts, **announced)
    if aboard is not None:
        embark(world, unit, aboard)
    return unit


def take_corners(world: World, side: str, corner: str) -> None:
    ground, corners = terrain(world), {side: corner, other_side(side): OPPOSITE[corner]}
    world.resource(Deployment).corners = corners
    for each, its in corners.items():
        world.emit("corner", side=each, corner=its, squares=tuple(ground.grid.squares(ground.exits[its])))


@saved_as("corner")
class CornerChoice(Decision[Corner]):
    title = "Which corner will you set up in?"
    answered_by = (Corner,)

    def candidates(self, world: World) -> Iterable[Corner]:
        return map(Corner, OPPOSITE)

    def refusal(self, world: World, order: Corner) -> str | None:
        corners = terrain(world).corners()
        return None if order.name in corners else f"Choose a corner with an exit: {', '.join(corners)}."

    def obey(self, world: World, order: Corner) -> None:
        take_corners(world, self.side, order.name)


@saved_as("placement")
class Placement(Decision[SetUp | SetUpAboard]):
    """Set up any one of the figures that are left."""

    title = "Where does the next figure go?"
    answered_by = (SetUp, SetUpAboard)

    def kinds(self, world: World) -> list[str]:
        """List the kinds of figure that are left, the biggest first."""
        kinds = dict.fromkeys(world.resource(Deployment).reserves[self.side])
        return sorted(kinds, key=lambda kind: BIGGEST_FIRST.index(figure_of(world, kind).size))

    def candidates(self, world: World) -> Iterator[SetUp | SetUpAboard]:
        zone = zone_of(world, self.side)
        for kind in self.kinds(world):
            yield from (order_for(kind, squares) for squares in zone.places(figure_of(world, kind).size))
            yield from (SetUpAboard(kind, transport) for transport, _ in world.query(Transport))

    def random(self, world: World, rng: Random) -> SetUp | SetUpAboard:
        orders = list(self.candidates(world))
        rng.shuffle(orders)
        return next(order for order in orders if self.refusal(world, order) is None)

    def refusal(self, world: World, order: SetUp | SetUpAboard) -> str | None:
        if order.kind not in world.resource(Deployment).reserves[self.side]:
            return f"There is no {order.kind} left to set up."
        if isinstance(order, SetUpAboard):
            if not world.setting.cards[order.kind].trait(Passenger):
                return "Only soldiers can be carried."
            return seat_refusal(world, self.side, order.transport) or self._room_refusal(world, order.kind, ())
        if (figure_of(world, order.kind).size == "long") != (order.rear is not None):
            return "A Long unit, and no other, is set up by its lead and its rear."
        squares = _squares(world, order)
        return self._place_refusal(world, squares) or self._room_refusal(world, order.kind, squares)

    def _place_refusal(self, world: World, squares: tuple[Square, ...]) -> str | None:
        ground, zone = terrain(world), zone_of(world, self.side)
        if not all(map(ground.grid.holds, squares)) or (area := ground.grid.area(squares)) & ~zone.free:
            return f"A figure needs empty, open squares on {'dry land' if ground.water else 'the board'}."
        if len(squares) == 2:
            lying = ground.step_costs(1).avoiding(0, slanted(world))
            if distance(*squares) != 1 or len(lying.costs(squares)) < 2:
                return "A Long unit's squares are adjacent, with no corner or other Long unit between them."
        if not area & zone.link:
            return "It must be next to a friendly figure." if zone.friends else "It must be on one of its exit squares."
        return None

    def _room_refusal(self, world: World, kind: str, squares: tuple[Square, ...]) -> str | None:
        deployment, ground, posted, sides = world.resource(Deployment), terrain(world), _posted(world), []
        for side, corner in deployment.corners.items():
            area, kinds = held(world, side) & ~posted, list(deployment.reserves[side])
            if side == self.side:
                area |= ground.grid.area(squares)
                kinds.remove(kind)
            size: dict[str, Size] = {each: figure_of(world, each).size for each in dict.fromkeys(kinds)}
            sides.append((corner, area, tuple([size[each] for each in kinds])))
        has_room = room_for_all(ground, *sides, taken=posted)
        return None if has_room else "That would leave no room for the figures still to come."

    def obey(self, world: World, order: SetUp | SetUpAboard) -> None:
        world.resource(Deployment).reserves[self.side].remove(order.kind)
        if isinstance(order, SetUpAboard):
            deploy(world, order.kind, self.side, world.get(order.transport, Place).squares[:1], order.transport)
        else:
            deploy(world, order.kind, self.side, _squares(world, order))


def _squares(world: World, order: SetUp) -> tuple[Square, ...]:
    return (order.at, order.rear) if order.rear else block(order.at, SPANS[figure_of(world, order.kind).size])


@system("choose_corner", CityPhase.CHOOSE_CORNER, asks=CornerChoice)
class ChooseCorner(System):
    """The high roller chooses, and the other side gets the opposite one. A scenario may choose for them."""

    def process(self) -> None:
        world, side = self.world, self.world.resource(Round).initiative
        if corner := world.resource(Deployment).army_corner:
            take_corners(world, side, corner if side == ARMY else OPPOSITE[corner])
        else:
            world.ask(CornerChoice(side))


@system("set_up_figure", CityPhase.SET_UP, asks=Placement)
class SetUpFigure(System):
    """The high roller sets up everything, and then the other side does."""

    def process(self) -> None:
        deployment = self.world.resource(Deployment)
        self.world.ask(Placement(next(side for side in deployment.corners if deployment.reserves[side])))


def figures_are_left(world: World) -> bool:
    return any(world.resource(Deployment).reserves.values())
