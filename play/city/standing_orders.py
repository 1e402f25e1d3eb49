"""Some activations need no question: a unit is on its way somewhere, can only wait, or has been told to."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass

from matinee.boards.squares import Area, Square
from matinee.bots.city.surroundings import Surroundings, prefer
from matinee.bots.city.veteran import CityVeteran
from matinee.bots.stakes import still_to_arrive
from matinee.ecs.world import Side, World
from matinee.systems.city.board import place_of, span_of, terrain
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Activation, Figure, Place
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.routes import routes
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import Activate, FirstOrSecond, GoFirst, UnitChoice
from matinee.systems.city.terrain.water import footing_of, passable
from matinee.systems.components import Aboard, Routing
from matinee.systems.goals.objectives import open_goals
from matinee.systems.transport import carrier
from matinee.ui.actions import FIRE

from .context import Context
from .reach import can_fight, menaces, targets_of
from .turn import Turn

NEAR_ENOUGH = 3  # A unit that can get no nearer has arrived, if it is within this many steps.


@dataclass
class March:
    goal: Square | None  # With none, it makes for the enemy.
    known: str | None  # The player sent it in spite of this reason to stop, so its first move is made all the same.


def may_march(world: World, unit: int) -> bool:
    return world.has(unit, Place) and can_fight(world, unit) and world.get(unit, Figure).speed > 0


def next_move(world: World, unit: int, goal: Square | None) -> Move | None:
    """Find a move toward a goal that provokes no attack. Give a copy of the world in which the unit is active."""
    view = Surroundings(world, unit)
    if threats(world, unit):
        return None
    stops = view.ways.stops() & ~view.anchors(view.grid.around(view.enemies))
    if goal is None:
        # A bold veteran keeps guns in a line, and takes the short way. Where it would wait, the unit edges on.
        order = CityVeteran("bold").choose(Acting(view.side, unit), world)
        if isinstance(order, Move) and view.grid.bit(order.path[-1]) & stops & view.nearer_than(view.distance):
            return order
        places = view.forward(stops & view.ways.stops(view.figure.speed))
    else:
        layers = _layers(world, unit, goal)
        places = next((layer & stops for layer in layers[:-1] if layer & stops), 0)
        places = prefer(places, view.beside_friends)
    move = view.go(places)
    return move if isinstance(move, Move) and not Acting(view.side, unit).refusal(world, move) else None


def _layers(world: World, unit: int, goal: Square) -> list[Area]:
    """List the places at each distance from a goal by the streets, as far back as the unit."""
    ground, figure, span = terrain(world), world.get(unit, Figure), span_of(world, unit)
    room = ground.grid.inside(passable(world, unit), span)
    rings = (ground.grid.touching(ring, span) & room for ring in ground.grid.widening(ground.grid.bit(goal)))
    here = place_of(world, unit).area if span == 1 else ground.grid.bit(place_of(world, unit).squares[0])
    return ground.way_in(next(filter(None, rings)), span, footing_of(world, unit), here, 2 * figure.speed)


def _is_being_driven_to_safety(world: World, unit: int) -> bool:
    escorts = (progress for goal, progress in open_goals(world) if goal.kind == "escort")
    is_escorted = any(unit in still_to_arrive(world, progress) for progress in escorts)
    return is_escorted and world.has(unit, Aboard) and not world.get(unit, Arsenal).weapons


class StandingOrders:
    """Every order here is one that the player could give by hand, in the unit's own activation."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.marches: dict[int, March] = {}
        self.stopped: int | None = None  # This unit has stopped to ask, and goes before the rest march on.
        self.news = ""  # This says why, and waits until the picture has caught up.
        self.marched: int | None = None  # The last order that was given here moved this unit.
        self._ended: dict[str, int] = {}  # Each side has ended its part in the round with this number.
        self._by_player = False  # Undo goes back to before the next order.
        self._left_to_player: Hashable = None

    def send(self, units: Collection[int], goal: Square | None) -> None:
        copy = self.context.world.clone()
        self.marches |= {unit: March(goal, self._reason_to_ask(copy, unit)) for unit in units}
        self.stopped, self._by_player, self._left_to_player = None, True, None

    def end_round(self, side: str) -> None:
        self._ended[side] = self.context.world.clock.turn
        self.stopped, self._by_player, self._left_to_player = None, True, None
        if isinstance(self.context.game.decision, Acting):
            self._give(Hold())

    def halt(self, units: Collection[int]) -> None:
        self.marches = {unit: march for unit, march in self.marches.items() if unit not in units}

    def forget(self) -> None:
        self.marches, self._ended, self.stopped, self._left_to_player, self.news = {}, {}, None, None, ""

    @property
    def has_no_answer(self) -> bool:
        return self._left_to_player == self.context.moment

    def on_the_way(self, side: str) -> list[int]:
        world = self.context.world
        return [unit for unit in self.marches if world.exists(unit) and world.side_of(unit) == side]

    def is_idle(self, unit: int) -> bool:
        """Tell whether a unit has no choice to make."""
        return self.context.world.has(unit, Routing) or self.can_only_wait(unit)

    def can_only_wait(self, unit: int) -> bool:
        """A passenger on a march rides on until there is an enemy about. An unarmed one that is escorted rides on."""
        world = self.context.world
        if world.has(unit, Routing):
            return False
        if world.has(unit, Place) and routes(world, unit, world.get(unit, Figure).speed).stops():
            return False
        turn = Turn(world, unit, self.context.names, begun=False)
        may_ride = any(not turn.acting.refusal(turn.world, ride) for ride in turn.rides)
        if turn.shots or turn.smashes or turn.moves.stops or may_ride:
            return False
        if _is_being_driven_to_safety(world, unit):
            return True
        transport = carrier(world, unit)
        riding_on = world.has(unit, Aboard) and transport in self.marches
        return not turn.dismount_squares or (riding_on and not self._reason_to_ask(turn.world, transport))

    def answer(self) -> bool:
        """Answer the player's decision if it needs no question, and say whether it did."""
        context, decision, self.marched = self.context, self.context.game.decision, None
        if decision is None or self.has_no_answer:
            return False
        if isinstance(decision, UnitChoice):
            answered = self._choose(decision)
        elif isinstance(decision, Acting):
            self.halt([decision.unit])  # The player has taken it in hand.
            answered = Turn(context.world, decision.unit, context.names, begun=True).is_spent and self._give(Hold())
        elif isinstance(decision, FirstOrSecond):
            # While the whole warband is marching and the enemy is far off, nothing hangs on this.
            ours = [unit for unit, (_, its) in context.world.query(Place, Side) if its.name == decision.side]
            marching = set(ours) <= set(self.marches)
            answered = marching and context.game.advice() == GoFirst(False) and self._give(GoFirst(False))
        else:
            answered = False
        self._left_to_player = None if answered else context.moment
        return answered

    def _choose(self, decision: UnitChoice) -> bool:
        context, world = self.context, self.context.world
        waiting = [order.unit for order in decision.options(world)]
        self.halt([unit for unit in self.marches if not (world.exists(unit) and may_march(world, unit))])
        if self.stopped in waiting:
            return False
        self.stopped = None
        for unit in [unit for unit in waiting if unit in self.marches]:
            copy, march = world.clone(), self.marches[unit]
            copy.provide(Activation(unit))
            reason = self._reason_to_ask(copy, unit)
            reason = None if reason == march.known else reason
            if not reason and (move := next_move(copy, unit, march.goal)):
                self._march(unit, move)
                return True
            del self.marches[unit]
            self.news = f"{context.names[unit]} {reason or self._why_no_move(copy, unit, march.goal)}."
            self.stopped = unit
            return False
        # An idle unit goes last, since another's move may yet give it something to do.
        if self._ended.get(decision.side) == world.clock.turn or all(map(self.is_idle, waiting)):
            return self._activate(context.game.advice().unit, Hold())
        return False

    def _march(self, unit: int, move: Move) -> None:
        world, march = self.context.world, self.marches[unit]
        march.known, self.marched = None, unit
        self._activate(unit, move)
        if march.goal and world.exists(unit) and len(_layers(world, unit, march.goal)) == 1:
            del self.marches[unit]

    def _reason_to_ask(self, copy: World, unit: int) -> str | None:
        names = self.context.names
        if targets := targets_of(copy, unit):
            nearest = min(targets, key=lambda target: copy.distance(unit, target))
            return f"halts: it could attack {names[nearest]} this turn. {self.context.ui.key(FIRE)} shows how"
        if enemies := menaces(copy, unit, moving_fire=False):
            return f"halts: {names[enemies[0]]} could attack it"
        return None

    def _why_no_move(self, copy: World, unit: int, goal: Square | None) -> str:
        if enemies := threats(copy, unit):
            return f"halts: {self.context.names[enemies[0]]} would strike it as it left"
        return "has arrived" if goal and len(_layers(copy, unit, goal)) <= NEAR_ENOUGH + 1 else "can get no nearer"

    def _activate(self, unit: int, order: Move | Hold) -> bool:
        game, acting = self.context.game, Acting(self.context.world.side_of(unit), unit)
        self._give(Activate(unit))
        if game.decision == acting and not acting.refusal(game.world, order):  # Poison may have ended its turn.
            self._give(order)
            # A single move leaves an attack, which is the player's to make.
            if game.decision == acting and Turn(game.world, unit, self.context.names, begun=True).is_spent:
                self._give(Hold())
        return True

    def _give(self, order: object) -> bool:
        self.context.game.give(order, automatic=not self._by_player)
        self._by_player, self.context.advice = False, None
        return True
