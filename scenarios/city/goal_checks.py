"""These checks hold a city scenario's goals, arrivals and starting places to its map and its forces."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from matinee.boards.squares import Area, Square
from matinee.boards.terrain import Terrain
from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.traits import Card
from matinee.scenarios.goals.checks import FORCES
from matinee.scenarios.goals.plan import Member, Plan
from matinee.scenarios.goals.tables import ObjectiveTable
from matinee.scenarios.problems import Problem
from matinee.scenarios.tables import Key
from matinee.systems.city.components import SIDES, SPANS, Figure, Monster
from matinee.systems.city.settings import Variants
from matinee.systems.city.terrain.water import card_footing
from matinee.systems.components import Expendable
from matinee.systems.transport import Passenger, Transport

from .places import PlacesTable
from .warbands import WarbandBudget

MAP: tuple[Key, ...] = (("map",),)


def city_problems(
    plan: Plan, places: Sequence[PlacesTable], ground: Terrain | None, budget: WarbandBudget
) -> Iterator[Problem]:
    """`ground` is None for a random map."""
    yield from _unfit_latecomers(plan, budget)
    yield from _unfit_places(plan, places)
    faults = []
    for key, squares, margin in _squares_given(plan, places):
        if ground is None:
            faults.append(Problem(key, "A random map differs with each seed. Draw the map, to name its squares.", MAP))
        elif text := _misplaced(ground, key, squares, (each for at in squares for each in plan.near(at, margin))):
            faults.append(Problem(key, text, MAP))
    yield from faults
    if faults or ground is None:
        return
    yield from _put_in_water(plan, places, ground, budget.cards)
    for number, goal in enumerate(plan.objectives):
        for name, text in _unmeetable(plan, goal, ground, budget.cards, budget.variants):
            yield Problem(("objectives", number, name), text, (*MAP, ("variants",), *FORCES))


def _squares_given(plan: Plan, places: Sequence[PlacesTable]) -> Iterator[tuple[Key, Sequence[Square], int]]:
    """List each key that names squares, with those squares and the margin round them."""
    sections = {"objectives": plan.objectives, "reinforcements": plan.reinforcements, "triggers": plan.triggers}
    for section, tables in (*sections.items(), ("places", places)):
        for number, table in enumerate(tables):
            given = dict(table)
            if given.get("area"):
                yield (section, number, "area"), given["area"], given["within"]
            if given.get("buildings"):
                yield (section, number, "buildings"), given["buildings"], 0
            if given.get("at"):
                yield (section, number, "at"), [given["at"]], 0


def _misplaced(ground: Terrain, key: Key, squares: Sequence[Square], within_reach: Iterable[Square]) -> str | None:
    """Say what is wrong with some squares, if anything is."""
    grid = ground.grid
    if outside := [list(square) for square in squares if not grid.holds(square)]:
        last = [grid.width - 1, grid.height - 1]
        return f"{outside[0]} is off the map. A square is [column, row], from [0, 0] to {last}."
    if key[-1] != "buildings":
        is_open = grid.area(within_reach) & ~ground.walls
        return None if is_open else "This is inside a building. Give a square of a street."
    if streets := [list(square) for square in squares if not grid.bit(square) & ground.walls]:
        return f"There is no building at {streets[0]}. Give one square of each, as [column, row] from [0, 0]."
    if sum(bool(building & grid.area(squares)) for building in ground.buildings) < len(squares):
        return "Two of these squares are in one building. Give one square of each."
    return None


def _put_in_water(
    plan: Plan, places: Sequence[PlacesTable], ground: Terrain, cards: Mapping[str, Card]
) -> Iterator[Problem]:
    groups = [(key, group.at, group.units) for key, group in plan.arrivals.items()]
    groups += [(("places", number), group.at, group.units) for number, group in enumerate(places)]
    for key, at, units in groups:
        if at and ground.grid.bit(at) & ground.water:
            for kind in dict.fromkeys(plan.kinds(units)):
                if kind in cards and not card_footing(cards[kind]).enters_water:
                    text = f"This is water, and the {kind} neither swims nor flies. Give a square of land."
                    yield Problem((*key, "at"), text, (*MAP, (*key, "units"), ("cards", kind)))


def _unmeetable(
    plan: Plan, goal: ObjectiveTable, ground: Terrain, cards: Mapping[str, Card], variants: Variants
) -> Iterator[tuple[str, str]]:
    """Give the key at fault and why, if the map or the forces rule a goal out."""
    own = [each for each in (*plan.starting, *plan.latecomers) if each.side == goal.side and each.kind in cards]
    area = ground.grid.area(plan.area_of(goal))
    advice = f"Open a street {'or a bridge ' if ground.water else ''}to it, or move it."

    def can_come(member: Member) -> bool:
        card = cards[member.kind]
        rides = [cards[each.kind] for each in own if cards[each.kind].trait(Transport) and card.trait(Passenger)]
        return any(_can_reach(ground, each, area) for each in (card, *rides))

    if goal.kind == "hold" and not any(can_come(each) for each in own if not cards[each.kind].trait(Expendable)):
        yield "area", f"No unit of the {goal.side} side can get to this area. {advice}"
    named = [each for each in plan.named_by(goal) if each.kind in cards]
    if goal.kind == "escort" and sum(map(can_come, named)) < min(plan.count_of(goal), len(named)):
        yield "area", f"Too few of the units can get to this area. {advice}"
    if goal.buildings and not (variants.collapse or variants.smash):
        yield "buildings", "No rule brings a building down. Set variants.smash=true."
    elif goal.buildings and not any(_is_a_big_monster(cards[each.kind]) for each in own):
        yield "buildings", f"Only a Large or Huge monster brings a building down. Give the {goal.side} side one."


def _is_a_big_monster(card: Card) -> bool:
    figure = card.trait(Figure)
    return bool(card.trait(Monster) and figure and SPANS[figure.size] > 1)


def _can_reach(ground: Terrain, card: Card, area: Area) -> bool:
    """A figure may start anywhere that the scenario says, so this asks only that some exit leads to the area."""
    if (figure := card.trait(Figure)) is None:
        return False
    span = SPANS[figure.size]
    exits, goal = (ground.grid.touching(each, span) for each in (sum(ground.exits.values()), area))
    return bool(ground.way_in(goal, span, card_footing(card), exits, 2 * figure.speed)[-1] & exits)


def _unfit_latecomers(plan: Plan, budget: WarbandBudget) -> Iterator[Problem]:
    for key, group in plan.arrivals.items():
        for kind in dict.fromkeys(plan.kinds(group.units)):
            try:
                budget.cost(kind)
            except MatineeError as error:
                yield Problem((*key, "units"), str(error), (("cards", kind),))


def _unfit_places(plan: Plan, places: Sequence[PlacesTable]) -> Iterator[Problem]:
    left = Counter((member.side, member.kind) for member in plan.starting)
    for number, group in enumerate(places):
        if group.side not in SIDES:
            yield Problem(("places", number, "side"), str(unknown("side", group.side, SIDES)))
            continue
        left.subtract(wanted := [(group.side, kind) for kind in plan.kinds(group.units)])
        for side, kind in dict.fromkeys(each for each in wanted if left[each] < 0):
            text = f"The {side} warband has no {kind} left to place. Add one to it, or place fewer."
            yield Problem(("places", number, "units"), text, FORCES)
