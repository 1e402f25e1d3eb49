"""The streets as the active unit sees them."""

from functools import reduce
from itertools import islice
from operator import or_

from ...ecs.city.components import SPANS, Figure
from ...ecs.city.orders import Hold, Move
from ...ecs.city.paths import Routes
from ...ecs.city.squares import Area
from ...ecs.city.state import ARMY, Place, Round
from ...ecs.components import Routing
from ...ecs.lazy import lazy
from ...ecs.world import World
from ...systems.city.board import held, other_side, place_of, terrain
from ...systems.city.bones import bones
from ...systems.city.movement import allowance
from ...systems.city.poison import can_be_poisoned
from ...systems.city.routes import routes
from ...systems.transport import carrier

PATIENCE = 2  # rounds without a fight, after which nobody hangs back


def prefer(area: Area, *wishes: Area) -> Area:
    """Narrow a choice of places by each wish in turn, skipping any that would leave none."""
    for wish in wishes:
        area = area & wish or area
    return area


class Outlook:
    """Places are anchors: for a big figure, where its north-west square would be."""

    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit, self.side = world, unit, world.side_of(unit)
        self.figure, self.place = world.get(unit, Figure), place_of(world, unit)
        self.ground = terrain(world)
        self.grid, self.span = self.ground.grid, SPANS[self.figure.size]
        self.here = self.place.area if self.span == 1 else self.grid.bit(self.place.squares[0])
        self.restless = world.resource(Round).quiet >= PATIENCE

    def anchors(self, area: Area) -> Area:
        return self.grid.touching(area, self.span)

    @lazy
    def enemies(self) -> Area:
        return held(self.world, other_side(self.side))

    @lazy
    def friends(self) -> Area:
        return held(self.world, self.side) & ~self.place.area

    @property
    def beside_friends(self) -> Area:
        return self.anchors(self.grid.around(self.friends))

    @lazy
    def fighters(self) -> Area:
        """The enemies that are neither running away nor lying as bones, if there are any."""
        area = standing = self.enemies & ~bones(self.world)
        for _, (_, place) in self.world.query(Routing, Place):
            area &= ~place.area
        return area or standing or self.enemies

    @lazy
    def approach(self) -> list[Area]:
        """The places at each distance from the enemy by the streets, as far back as this unit."""
        mover = self.world.get(carrier(self.world, self.unit), Figure)
        goal = self.anchors(self.grid.around(self.fighters))
        layers = self.ground.way_in(goal, SPANS[mover.size], mover.travels == "ground", self.here)
        if layers[-1] & self.here:
            return layers
        return self.grid.rings(goal, self.grid.width + self.grid.height)  # walled off: get as near as may be

    @lazy
    def distance(self) -> int:
        """How far it must go to be next to an enemy."""
        here = self.here
        for steps, layer in enumerate(self.approach):
            if layer & here:
                return steps
        return len(self.approach)

    def nearer_than(self, steps: int) -> Area:
        return reduce(or_, self.approach[:steps], 0)

    @lazy
    def spores(self) -> Area:
        wary = self.ground.garden and self.side == ARMY and not self.restless and can_be_poisoned(self.world, self.unit)
        return self.ground.garden if wary and not self.place.area & self.ground.garden else 0

    @lazy
    def ways(self) -> Routes:
        """Moves that keep out of the garden, and don't walk on past an enemy."""
        halts = self.grid.around(self.fighters) if self.figure.travels == "ground" and not self.restless else 0
        return routes(self.world, self.unit, allowance(self.world, self.unit), self.spores, halts)

    def go(self, places: Area) -> Move | Hold:
        return Move(self.ways.path_to(self.grid.first(self.ways.cheapest(places)))) if places else Hold()

    def forward(self, stops: Area, slack: int = 0) -> Area:
        """Of some places, the nearest to the enemy, give or take a few steps. None if they are no gain."""
        for steps, layer in enumerate(self.approach[: self.distance]):
            if layer & stops:
                return stops & self.nearer_than(min(steps + slack + 1, self.distance))
        return 0

    def farthest(self, stops: Area, enough: int) -> Area:
        """Of some places, the farthest from any enemy as the crow flies."""
        for ring in islice(self.grid.widening(self.fighters), 1, enough + 1):
            if not (beyond := stops ^ stops & self.anchors(ring)):
                break
            stops = beyond
        return stops
