"""A bot works out where the active unit can go, and how far each place is from the enemy."""

from functools import reduce
from itertools import islice
from operator import or_

from matinee.boards.paths import Routes
from matinee.boards.squares import Area
from matinee.bots.character import Character, character_of
from matinee.ecs.lazy import lazy
from matinee.ecs.world import World
from matinee.systems.city.board import bones, held, other_side, place_of, terrain
from matinee.systems.city.components import ARMY, SPANS, Deployment, Figure, Place
from matinee.systems.city.movement.moves import Move, allowance
from matinee.systems.city.movement.routes import routes
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.rounds import Round
from matinee.systems.city.terrain.garden import poisoning_chance
from matinee.systems.city.terrain.water import footing_of
from matinee.systems.components import Routing
from matinee.systems.transport import carrier

from .temperaments import HABITS
from .waypoints import army_line, monsters_way

MOST_QUIET_ROUNDS = 2  # After this many rounds without a fight, nobody hangs back.
OPENING_ROUNDS = 3  # A side makes for its waypoint in this many rounds at most.
LONGEST_DETOUR = 12
ENGAGED = 14  # A unit that is this few steps from the enemy forgets its waypoint.


def prefer(area: Area, *wishes: Area) -> Area:
    """Narrow a choice of places by each wish in turn, skipping any that would leave none."""
    for wish in wishes:
        area = area & wish or area
    return area


class Surroundings:
    """Every place here is an anchor, which for a big figure is where its north-west square would be."""

    def __init__(self, world: World, unit: int, character: Character | None = None) -> None:
        self.world, self.unit, self.side = world, unit, world.side_of(unit)
        self.character = character or character_of(world, self.side)
        self.habits = HABITS[self.character.temperament]
        self.figure, self.place = world.get(unit, Figure), place_of(world, unit)
        self.ground = terrain(world)
        self.grid, self.span = self.ground.grid, SPANS[self.figure.size]
        self.here = self.place.area if self.span == 1 else self.grid.bit(self.place.squares[0])
        self.must_advance = world.resource(Round).quiet >= MOST_QUIET_ROUNDS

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
        """These are the enemies that are neither running away nor lying as bones, if there are any."""
        area = standing = self.enemies & ~bones(self.world)
        for _, (_, place) in self.world.query(Routing, Place):
            area &= ~place.area
        return area or standing or self.enemies

    @property
    def out_of_sight(self) -> Area:
        """No fighter can see these places."""
        return ~self.anchors(self.ground.sight(self.grid.squares(self.fighters)))

    @lazy
    def _contact(self) -> Area:
        return self.anchors(self.grid.around(self.fighters))

    @lazy
    def _layers_to_the_enemy(self) -> list[Area]:
        return self._layers_to(self._contact)

    def _layers_to(self, goal: Area) -> list[Area]:
        mover = carrier(self.world, self.unit)
        figure, footing = self.world.get(mover, Figure), footing_of(self.world, mover)
        return self.ground.way_in(goal, SPANS[figure.size], footing, self.here, 2 * figure.speed)

    def _to_the_bank(self) -> list[Area]:
        """List the places at each distance from an enemy beyond the water, by the nearest bank that it can reach."""
        for steps, ring in enumerate(self.grid.widening(self._contact)):
            if (layers := self._layers_to(ring))[-1] & self.here:
                return [0] * steps + layers
        return []

    @property
    def shut_in(self) -> bool:
        """A unit is shut in if no street leads to the enemy, even with squeezing."""
        return not self._layers_to_the_enemy[-1] & self.here

    @lazy
    def approach(self) -> list[Area]:
        """List the places at each distance from the enemy, by the streets or else over the walls."""
        if self.shut_in and self.ground.water and (layers := self._to_the_bank()):
            return layers
        if self.shut_in:
            return self.grid.rings(self._contact, self.grid.width + self.grid.height)
        return self._layers_to_the_enemy

    @lazy
    def distance(self) -> int:
        """Count the steps that the unit must take to be next to an enemy."""
        here = self.here
        for steps, layer in enumerate(self.approach):
            if layer & here:
                return steps
        return len(self.approach)

    def nearer_than(self, steps: int) -> Area:
        return reduce(or_, self.approach[:steps], 0)

    @lazy
    def avoided(self) -> Area:
        garden = self.ground.garden
        if not garden or self.must_advance or self.place.area & garden:
            return 0
        return garden if round(poisoning_chance(self.world, self.unit), 2) > self.habits.garden_risk else 0

    @lazy
    def ways(self) -> Routes:
        """These moves keep out of a garden that is too great a risk, and do not walk on past an enemy."""
        halts = self.grid.around(self.fighters) if self.figure.travels == "ground" and not self.must_advance else 0
        return routes(self.world, self.unit, allowance(self.world, self.unit), self.avoided, halts)

    def go(self, places: Area) -> Move | Hold:
        return Move(self.ways.path_to(self.grid.first(self.ways.cheapest(places)))) if places else Hold()

    def retreat(self, enough: int) -> Move | Hold:
        """Get as far from the enemy as is wanted, and out of its sight if that costs no distance."""
        return self.stay_or_go(prefer(self.farthest(self.ways.stops() | self.here, enough), self.out_of_sight))

    def stay_or_go(self, places: Area, *wishes: Area) -> Move | Hold:
        """Stay put if this is one of the places, and otherwise go to the one that best meets the wishes."""
        return Hold() if places & self.here else self.go(prefer(places, *wishes))

    def forward(self, stops: Area, slack: int = 0) -> Area:
        """Pick the places nearest to the enemy, give or take a few steps, or none if they are no gain."""
        for steps, layer in enumerate(self.approach[: self.distance]):
            if layer & stops:
                return stops & self.nearer_than(min(steps + slack + 1, self.distance))
        return 0

    def way_to(self, goal: Area) -> list[Area]:
        """List the places at each distance from a goal as far back as the unit, or none if no street leads there."""
        layers = self._layers_to(goal)
        return layers if layers and layers[-1] & self.here else []

    def onward(self, stops: Area, slack: int = 0) -> Area:
        """Pick places as `forward` does, but by way of the side's waypoint while that still lies ahead."""
        layers = self._layers_to_the_waypoint[:-1]
        for steps, layer in enumerate(layers):
            if layer & stops:
                return stops & reduce(or_, layers[steps : steps + slack + 1])
        return self.forward(stops, slack)

    @lazy
    def _layers_to_the_waypoint(self) -> list[Area]:
        if self.world.clock.turn > OPENING_ROUNDS or self.must_advance or self.distance <= ENGAGED:
            return []
        ground, corner = self.ground, self.world.resource(Deployment).corners[self.side]
        if self.side == ARMY:
            # Those who dare the garden take it for its field of fire, and leave the street to others.
            sites, point = [ground.garden & ~self.avoided], army_line(ground, corner, self.character)
        else:
            sites = [ground.circles, ground.garden]  # Monsters would sooner fight where the ground is on their side.
            point = monsters_way(ground, corner, self.character, second_group=self.unit % 2 == 0)
        for site in filter(None, sites):
            if len(layers := self._detour(site, 0)) > 1:
                return layers
        layers = self._detour(self.grid.bit(point), self.figure.speed)
        return layers if len(layers) > self.figure.speed else []

    def _detour(self, area: Area, gain: int) -> list[Area]:
        """Give the way to a place that is some steps nearer to the enemy, unless it is too far off the road."""
        goal = self.anchors(area)
        beyond = next((steps for steps, layer in enumerate(self.approach) if layer & goal), self.distance)
        layers = self.way_to(goal) if beyond < self.distance - gain else []
        return layers if len(layers) <= self.distance - beyond + LONGEST_DETOUR else []

    def farthest(self, stops: Area, enough: int) -> Area:
        """Pick the places farthest from any enemy in a straight line."""
        for ring in islice(self.grid.widening(self.fighters), 1, enough + 1):
            if not (beyond := stops ^ stops & self.anchors(ring)):
                break
            stops = beyond
        return stops
