"""A city scenario is played on the square grid."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, ValidationError

from matinee.boards.squares import Area, Square
from matinee.boards.terrain import OPPOSITE, Terrain, terrain_of
from matinee.ecs.dice import Dice
from matinee.ecs.errors import MatineeError
from matinee.ecs.slug import slug
from matinee.ecs.traits import Card, between
from matinee.ecs.world import Clock, World
from matinee.scenarios.card_names import kind_meant, kinds_listed
from matinee.scenarios.cards import Strict, built_in_cards
from matinee.scenarios.goals.checks import FORCES
from matinee.scenarios.goals.plan import Member
from matinee.scenarios.goals.tables import Turns
from matinee.scenarios.limits import MOST_TRIGGERS
from matinee.scenarios.problems import Problem, refuse
from matinee.scenarios.scenario import MONSTER_FIGURES, Scenario
from matinee.scenarios.tables import Key, Table, dotted, merged
from matinee.systems.city.board import CityBoard, other_side, terrain
from matinee.systems.city.combat.arsenal import Ranged
from matinee.systems.city.components import ARMY, MONSTERS, SIDES, SPANS, Compass, Deployment, Figure, Size
from matinee.systems.city.rounds.deployment_zone import room_for_all
from matinee.systems.city.rounds.entrances import StartingPlace
from matinee.systems.city.schedule import SEQUENCE
from matinee.systems.city.settings import Rules, Variants
from matinee.systems.city.terrain.water import card_footing
from matinee.systems.components import Expendable
from matinee.systems.rout_rally import Command
from matinee.systems.shield import Shields
from matinee.systems.transport import Passenger

from .goal_checks import MAP, city_problems
from .layout import laid_out
from .maps import RANDOM, bad_exits, can_cross, lacks_a_bridge, map_rows, replacements, substituted, walled_in
from .places import PlacesTable
from .points import MATCH, Points, is_match, nothing_to_match, with_side_rebuilt
from .warbands import WarbandBudget, with_numbers

TextOrList = str | list[str]
Warband = Annotated[tuple[str, ...] | None, BeforeValidator(kinds_listed, json_schema_input_type=TextOrList)]
Map = Annotated[tuple[str, ...], BeforeValidator(map_rows, json_schema_input_type=TextOrList)]
Places = Annotated[tuple[PlacesTable, ...], Field(max_length=MOST_TRIGGERS)]
Corner = Annotated[Compass, BeforeValidator(lambda name: slug(str(name)))]
SHORT_KEYS = MONSTER_FIGURES | {"hit_points": "hit_points.maximum", "labs": "labs.count"}


class Warbands(Strict):
    """A side without a list has a warband built for it."""

    army: Warband = None  # List cards by name, each with a number first if there are several: ["tank", "2 riflemen"].
    monsters: Warband = None  # List the monsters' cards as the army's are.
    fit: tuple[Literal["army", "monsters"], ...] = ()  # These sides' lists are cut or filled up to the points.


class _SpendingLimits(Strict):
    """This reads the points as a scenario does, so that "50" and 50 are the same."""

    points: int
    variants: Variants


def _spending_limits(table: Table, side: str) -> object:
    try:
        read = _SpendingLimits(points=table["points"], variants=table.get("variants", {}))
    except ValidationError:  # Checking will report it.
        return None
    return (read.points, replace(read.variants, collapse=False, smash=False)) if side == ARMY else read.points


class CityScenario(Scenario):
    """A city scenario is a battle in the streets."""

    turn_limit: Turns = 100  # After this many rounds the battle is unfinished.
    time_of_day: Literal["dusk", "night", "day"] = "dusk"  # This is for the picture. No rule reads it.
    year: Annotated[int, *between(1, 9999)] | None = None  # The film gives this year. Without one, it is 1952.
    points: Points = 50  # Each side may spend this many. With "match", one side is built to the value of the other.
    map: Map  # Give rows of squares, or "random".
    warbands: Warbands = Warbands()
    army_corner: Corner | None = None  # The Army has this corner. Without one, the high roller chooses.
    places: Places = ()  # Write each group as [[places]].
    variants: Variants = Variants()
    rules: Rules = Rules()

    sequence: ClassVar = SEQUENCE
    sides: ClassVar = SIDES
    turn_name: ClassVar = "round"
    placeholders: ClassVar = Scenario.placeholders | {"map": RANDOM}

    @classmethod
    def resolved(cls, table: Table) -> Table:
        table = super().resolved(table)
        for side in SIDES:
            with suppress(LookupError, TypeError, ValueError):  # The schema reports a list that is absent or wrong.
                if isinstance(kinds := kinds_listed(table["warbands"][side]), tuple):
                    meant = {kind: kind_meant(kind, table["cards"]) for kind in set(kinds)}
                    table = merged(table, {"warbands": {side: [meant[kind] for kind in kinds]}})
        return table

    @classmethod
    def adjusted(cls, table: Table, filed: Table, keys: list[Key], built_in: bool) -> Table:
        """Our own lists are refitted when their side's budget changes. A list that the user wrote never is."""
        warbands = table.get("warbands")
        if not built_in or not isinstance(warbands, dict) or ("warbands", "fit") in keys:
            return table
        if is_match(table.get("points")):
            unset = [side for side in (ARMY, MONSTERS) if ("warbands", side) not in keys]
            return with_side_rebuilt(table, unset[0]) if unset else table
        changed = [side for side in SIDES if _spending_limits(table, side) != _spending_limits(filed, side)]
        return merged(table, {"warbands": {"fit": [side for side in changed if ("warbands", side) not in keys]}})

    @classmethod
    def path_of(cls, key: str, table: Table) -> list[str]:
        """A key may start with a card's name: tank.armor is cards.tank.armor."""
        name, _, figure = key.partition(".")
        own = table["cards"] if isinstance(table.get("cards"), dict) else {}
        cards = merged(
            built_in_cards("city"), {kind: card if isinstance(card, dict) else {} for kind, card in own.items()}
        )
        if figure and name not in cls.model_fields and (kind := kind_meant(name, cards)) in cards:
            return ["cards", kind, *SHORT_KEYS.get(figure, figure).split(".")]
        return key.split(".")

    def ground(self, seed: int) -> Terrain:
        return terrain_of(laid_out(seed) if self.map == RANDOM else self.map)

    def forces(self) -> dict[str, list[str]]:
        """List the kinds that each side fields."""
        return {side: list(kinds) for side, kinds in self._forces.items()}

    @cached_property
    def _forces(self) -> dict[str, list[str]]:
        return {side: self._force(side) for side in SIDES}

    def _force(self, side: str) -> list[str]:
        """If both sides are built, the monsters answer the Army's plain list, and then the Army answers them."""
        listed, enemy = getattr(self.warbands, side), other_side(side)
        if not self.is_built(side):
            return list(listed)
        if side not in self._built:
            budgets, theirs = self.budgets(), []
            with suppress(MatineeError):  # `problems` reports what is wrong with the enemy.
                is_first = side == MONSTERS and self.is_built(ARMY)
                theirs = budgets[enemy].known(
                    budgets[ARMY].built(self.warbands.army or ()) if is_first else self._force(enemy)
                )
            self._built[side] = budgets[side].built(listed or (), theirs)
        return list(self._built[side])

    @cached_property
    def _built(self) -> dict[str, tuple[str, ...]]:
        return {}

    def is_built(self, side: str) -> bool:
        return getattr(self.warbands, side) is None or side in self.warbands.fit

    def builds_a_warband(self) -> bool:
        return any(map(self.is_built, SIDES))

    def budgets(self) -> dict[str, WarbandBudget]:
        cards, points = self.setting().cards, 0 if self.points == MATCH else self.points
        budgets = {side: WarbandBudget(side, points, cards, self.variants, self.rules) for side in SIDES}
        if self.points == MATCH and (given := self.given_side):
            points = budgets[given].points_for(getattr(self.warbands, given))
            return {side: replace(budget, points=points) for side, budget in budgets.items()}
        return budgets

    @property
    def given_side(self) -> str | None:
        """This is the side whose list stands as it is written, if only one does."""
        given = [side for side in SIDES if not self.is_built(side)]
        return given[0] if len(given) == 1 else None

    def matched_to(self, side: str, kinds: list[str]) -> "CityScenario":
        """Give one side a warband of any value, and build the other to match it."""
        enemy, table = other_side(side), self.table()
        table["points"] = MATCH
        table["warbands"] = table["warbands"] | {side: kinds, "fit": [enemy]}
        return type(self).model_validate(table if self.is_built(enemy) else with_side_rebuilt(table, enemy))

    def problems(self) -> Iterator[Problem]:
        ground, wanted = self.ground(0), replacements(self.variants)
        if (spare := len(ground.buildings) - len(self._targets(ground))) < len(wanted):
            yield Problem(
                ("map",),
                f"The {' and the '.join(wanted)} must each replace a building, and the map has "
                f"{spare}. Draw more, or turn a variant off.",
            )
        budgets = self.budgets()
        for kind, card in budgets[ARMY].cards.items():
            if card.trait(Passenger) and (figure := card.trait(Figure)) and figure.size not in ("small", "medium"):
                text = f"The card {kind!r} is {figure.size}, and a passenger must be small or medium. Change one."
                yield Problem(("cards", kind, "passenger"), text, (("cards", kind, "figure", "size"),))
        unfit = list(bad_exits(ground))
        unfit += self._warband_problems(budgets)
        if self.army_corner and not unfit and self.army_corner not in ground.corners():
            text = f"The map has no exits in that corner and its opposite. Choose {' or '.join(ground.corners())}."
            unfit.append(Problem(("army_corner",), text, MAP))
        yield from unfit or list(super().problems()) or self._plan_problems(ground) or self._lack_of_room(ground)

    def _warband_problems(self, budgets: dict[str, WarbandBudget]) -> list[Problem]:
        found = {
            side: list(budgets[side].problems(getattr(self.warbands, side), self.is_built(side))) for side in SIDES
        }
        if self.points == MATCH:
            if fault := nothing_to_match([side for side in SIDES if self.is_built(side)]):
                return [fault]
            if self.given_side and found[self.given_side]:  # Its value means nothing until it is mended.
                return found[self.given_side]
        return [problem for problems in found.values() for problem in problems]

    def _plan_problems(self, ground: Terrain) -> list[Problem]:
        if not (self.has_a_plan or self.places):
            return []
        return list(city_problems(self.plan, self.places, None if self.map == RANDOM else ground, self.budgets()[ARMY]))

    def _targets(self, ground: Terrain) -> list[Area]:
        """List the buildings that a goal names, which no variant replaces."""
        named = ground.grid.area(at for goal in self.objectives for at in goal.buildings if ground.grid.holds(at))
        return [building for building in ground.buildings if building & named]

    def starting_units(self) -> Iterator[Member]:
        with suppress(MatineeError):  # `problems` reports a warband that cannot be built.
            yield from (Member(side, kind) for side, kinds in self.forces().items() for kind in kinds)

    def near(self, at: Square, steps: int) -> Iterator[Square]:
        grid = self.ground(0).grid
        return grid.squares(grid.within(grid.bit(at), steps) if grid.holds(at) else 0)

    def _lack_of_room(self, ground: Terrain) -> Iterator[Problem]:
        """Check that there is room to set up, whoever wins the roll and whichever corner they choose."""
        figures, forces = {kind: card.trait(Figure) for kind, card in self.setting().cards.items()}, self.forces()
        for group in self.places:
            for kind in self.plan.kinds(group.units):
                forces[group.side].remove(kind)
        sizes: dict[str, tuple[Size, ...]] = {
            side: tuple(figure.size for kind in kinds if (figure := figures[kind])) for side, kinds in forces.items()
        }
        for corner in ground.corners():
            for first, second in (SIDES, SIDES[::-1]):
                may_happen = self.army_corner in (None, corner if first == ARMY else OPPOSITE[corner])
                if may_happen and not room_for_all(
                    ground, (corner, 0, sizes[first]), (OPPOSITE[corner], 0, sizes[second])
                ):
                    yield Problem(
                        ("map",),
                        f"The map has no room to set up with the {first} in the {corner} corner and the {second} "
                        "opposite. Clear more squares round the exits, lower points, or field fewer or smaller units.",
                        (("warbands",), ("points",)),
                    )
                    return

    def fielded(self) -> Iterator[tuple[Key, str, Card]]:
        for side, budget in self.budgets().items():
            kinds = getattr(self.warbands, side) or ()
            with suppress(MatineeError):  # `problems` reports this.
                kinds = self._force(side)
            cards = budget.cards
            yield from ((("cards", kind), side, cards[kind]) for kind in dict.fromkeys(kinds) if kind in cards)
        yield from ((("cards", card.kind), side, card) for side, card in self.latecomers())

    def warnings(self) -> Iterator[Problem]:
        ground = self.ground(0)
        if not any(bad_exits(ground)):
            yield from walled_in(ground)
            yield from self._crossing_warnings(ground)
        for side, budget in self.budgets().items():
            if not (self.is_built(side) or self.episode):  # An episode's sides are often unequal on purpose.
                yield from budget.warnings(getattr(self.warbands, side))
        yield from self._sides_without_fighters()
        for key, _, card in self.fielded():
            if (shields := card.trait(Shields)) and len(shields.boxes) > 1:
                text = "In the city a shield has one facing, so only the first number counts. Give just one."
                yield Problem((*key, "shields"), text)

    def _sides_without_fighters(self) -> Iterator[Problem]:
        fielded = list(self.fielded())
        for side in SIDES:
            if (cards := [card for _, its, card in fielded if its == side]) and all(
                card.trait(Expendable) for card in cards
            ):
                yield Problem(
                    ("warbands", side),
                    f"The {side} side has only civilians or other expendable units, which keep no side in the battle. "
                    "It will soon count as eliminated. Add a unit that fights.",
                    FORCES,
                )

    def _crossing_warnings(self, ground: Terrain) -> Iterator[Problem]:
        fielded = list(self.fielded())
        if lacks_a_bridge(ground):
            if not all(card_footing(card).enters_water for _, _, card in fielded):
                text = "No bridge joins the exits, so only swimmers and fliers can cross the water. Draw one with =."
                yield Problem(("map",), text)
            fielded = [(key, side, card) for key, side, card in fielded if card_footing(card).enters_water]
        way = "street or bridge" if ground.water else "street"
        for key, side, card in fielded:
            if (figure := card.trait(Figure)) and not can_cross(ground, figure, card_footing(card)):
                yield Problem(
                    ("warbands", side),
                    f"The {card.kind} is {figure.size.capitalize()}, and no {way} across the map fits it. "
                    f"Make one {SPANS[figure.size]} squares wide, or field a smaller unit.",
                    (("map",), (*key, "figure")),
                )

    def sends_swattable(self, card: Card) -> bool:
        ranged = card.trait(Ranged)
        return any(line.projectile for line in (ranged.attacks if ranged else ()))

    def written_out(self, seed: int) -> Table:
        warbands = {side: with_numbers(kinds) for side, kinds in self.forces().items() if self.is_built(side)}
        drawn = {"map": "".join(f"{row}\n" for row in self.ground(seed).rows)}
        points = {"points": self.budgets()[ARMY].points} if self.points == MATCH else {}
        return drawn | points | {"warbands": warbands | {"fit": None}}

    def main_settings(self) -> Table:
        variants = dict(dotted(asdict(self.variants), "variants."))
        main = {"points": self.points, **variants, "time_of_day": self.time_of_day, "turn_limit": self.turn_limit}
        for kind in dict.fromkeys(kind for kinds in self.forces().values() for kind in kinds):
            figures = dict(dotted(self.cards[kind].model_dump(exclude_none=True)))
            wanted = SHORT_KEYS if SHORT_KEYS["data_required"] in figures else ("tail_targets", "labs")
            main |= {f"{kind}.{key}": figures[SHORT_KEYS[key]] for key in wanted if SHORT_KEYS[key] in figures}
        return main

    def new_world(self, dice: Dice) -> World:
        world, forces = World(self.setting(), CityBoard(), Clock(), dice), self.forces()
        drawn = self.ground(dice.seed)
        ground, substitutions = substituted(drawn, self.variants, dice, self._targets(drawn))
        if substitutions or self.map == RANDOM:  # Other buildings can change where the figures fall.
            refuse(self._lack_of_room(ground))
        command = Command(self.rules.morale_dc, self.rules.commander, fixed_for=(ARMY,))
        deployment = Deployment(forces, substitutions=substitutions, army_corner=self.army_corner)
        for resource in (ground, self.variants, self.rules, command, deployment):
            world.provide(resource)
        return world

    def announcement(self, world: World) -> dict[str, Any]:
        return super().announcement(world) | {
            **({"year": self.year} if self.year else {}),
            "time_of_day": self.time_of_day,
            "map": terrain(world).rows,
            "substitutions": [asdict(each) for each in world.resource(Deployment).substitutions],
            "points": {side: each.allowance for side, each in self.budgets().items()},
        }

    def populate(self, world: World) -> None:
        if self.has_a_plan:
            self.plan.populate(world)
        for group in self.places:
            world.create(StartingPlace(group.side, self.plan.kinds(group.units), group.at))
