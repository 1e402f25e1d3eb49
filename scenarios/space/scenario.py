"""A space scenario is played on the hex map."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import Field

from matinee.boards import hexes
from matinee.ecs.dice import Dice
from matinee.ecs.slug import slug
from matinee.ecs.traits import Card, between
from matinee.ecs.world import Clock, Location, World
from matinee.scenarios.goals.checks import FORCES
from matinee.scenarios.goals.plan import Member
from matinee.scenarios.goals.tables import Turns
from matinee.scenarios.limits import MOST_UNITS
from matinee.scenarios.problems import Problem
from matinee.scenarios.scenario import MONSTER_FIGURES, Scenario
from matinee.scenarios.tables import Key, Table, dotted
from matinee.systems.components import Expendable
from matinee.systems.goals.named_units import Called
from matinee.systems.space.bearings import SpaceBoard
from matinee.systems.space.components import Arrival, Helm, Rules, Starship, Year
from matinee.systems.space.entrances import Pose, place
from matinee.systems.space.impulses import IMPULSES
from matinee.systems.space.monster.pursuit import Pursuit
from matinee.systems.space.schedule import SEQUENCE

from .budget import bought_speed, overspending, with_drone_speed
from .checks import launched, unit_refusals
from .commanders_options import Limits, Prices, purchase_refusals
from .resolve_units import resolve_units, shields_all_round
from .squadron import LISTED, classes_listed, pf_refusals
from .unit import Unit
from .unit_keys import unit_meant, without_absent_escorts

SHORT_KEYS = MONSTER_FIGURES | {"labs": "boxes.lab", "attacks": "attacks.each", "flotilla": "tender.flotilla"}
ATTACK_KEYS = ("breath.count", "breath.torpedo", "eyes.count", "eyes.phaser", "claws.count")
MAIN_KEYS = {"class": "class", "hit_points": "hit_points.maximum", "armor": "armor.boxes", **SHORT_KEYS}
YEAR = 170


class SpaceScenario(Scenario):
    """A space scenario is a battle on the hex map."""

    turn_limit: Turns = 60  # After this many turns the battle is unfinished.
    year: Annotated[int, *between(1, 999)] = YEAR  # This decides which ships, refits and drones there are.
    units: Annotated[dict[str, Unit], Field(max_length=MOST_UNITS)]  # Write each as [units.NAME].
    squadron: Annotated[tuple[str, ...], LISTED] = ()  # These classes join the first ship.
    prices: Prices = Prices()
    limits: Limits = Limits()
    rules: Rules = Rules()

    sequence: ClassVar = SEQUENCE
    sides: ClassVar = ("ship", "dracolich")
    turn_name: ClassVar = "turn"
    placeholders: ClassVar = Scenario.placeholders | {"units": {}}

    @classmethod
    def resolved(cls, table: Table) -> Table:
        table = super().resolved(table)
        cards = {kind: shields_all_round(card) for kind, card in table["cards"].items()}
        year, prices = table.get("year", YEAR), table.get("prices", {})
        squadron = classes_listed(table.get("squadron", []), cards)
        units = resolve_units(table.get("units", {}), squadron, cards, year, prices)
        return table | {"cards": cards, "units": units, "squadron": squadron}

    @classmethod
    def adjusted(cls, table: Table, filed: Table, keys: list[Key], built_in: bool) -> Table:
        """Settings for an escort that has not come are left out, since a sweep may bring it in some rows only."""
        return without_absent_escorts(table, filed, cls.resolved) if keys else table

    @classmethod
    def path_of(cls, key: str, table: Table) -> list[str]:
        """A key may start with a unit's name: ship.labs is units.ship.boxes.lab."""
        name, _, figure = key.partition(".")
        if figure and (unit := unit_meant(name, table, cls.resolved, is_a_key=name in cls.model_fields)):
            return ["units", unit, *SHORT_KEYS.get(figure, figure).split(".")]
        return key.split(".")

    def problems(self) -> Iterator[Problem]:
        yield from self.problems_in_play()
        yield from list(super().problems()) or self._plan_problems()
        for name, unit in self.units.items():
            for key, refusal in overspending(unit, self.setting().cards, self.prices, self.year):
                yield _unit_problem(name, unit, key, refusal)

    def _plan_problems(self) -> Iterator[Problem]:
        for key, group in self.plan.arrivals.items():
            for kind in dict.fromkeys(self.plan.kinds(group.units)):
                card = self.setting().cards[kind]
                if not (card.trait(Helm) or card.trait(Pursuit)):
                    text = f"A {kind} cannot come in by itself. List ships, craft or monsters."
                    yield Problem((*key, "units"), text, (("cards", kind),))
        for number, goal in enumerate(self.objectives):
            if goal.buildings:
                yield Problem(("objectives", number, "buildings"), "There are no buildings in space. Name units.")
            elif goal.area and self._is_out_of_reach(goal.side, self.plan.area_of(goal), goal.turns or 1):
                text = f"No unit of the {goal.side} side can fly there in time. Move it nearer, or raise turn_limit."
                yield Problem(("objectives", number, "area"), text, (*FORCES, ("turn_limit",)))

    def _is_out_of_reach(self, side: str, area: tuple[Location, ...], turns_there: int) -> bool:
        starts = [unit.at for unit in self.units.values() if unit.side == side]
        starts += [group.at for group in self.plan.arrivals.values() if group.side == side and group.at]
        reach = IMPULSES * (self.turn_limit - turns_there + 1)
        return all(hexes.distance(start, at) > reach for start in starts for at in area)

    def starting_units(self) -> Iterator[Member]:
        return (Member(unit.side, unit.kind, name) for name, unit in self.units.items())

    def near(self, at: Location, steps: int) -> list[Location]:
        return hexes.within(at, steps)

    def announcement(self, world: World) -> dict[str, Any]:
        return super().announcement(world) | ({"year": self.year} if self.place else {})

    def problems_in_play(self) -> Iterator[Problem]:
        cards = self.setting().cards
        for name, unit in self.units.items():
            bought = purchase_refusals(unit.card(unit.kind), unit.options, self.prices, self.limits)
            for key, refusal in (*bought, *unit_refusals(unit, cards, self.year)):
                yield _unit_problem(name, unit, key, refusal)
        for side in self.sides:
            fielded = [unit.card(unit.kind) for unit in self.units.values() if unit.side == side]
            if all(card.trait(Expendable) for card in fielded):
                yield Problem(
                    ("units",), f'the {side} side needs a ship or a monster. Add a unit with side = "{side}".'
                )
            for refusal in pf_refusals(fielded, self.limits):
                yield Problem(("squadron",), f"{refusal}.", (("units",), ("limits",)))

    def fielded(self) -> Iterator[tuple[Key, str, Card]]:
        cards = self.setting().cards
        for name, unit in self.units.items():
            yield ("units", name), unit.side, (card := unit.outfitted())
            yield from ((("cards", kind), unit.side, cards[kind]) for kind in launched(card, cards))
        for side, card in self.latecomers():
            yield from ((("cards", kind), side, cards[kind]) for kind in (card.kind, *launched(card, cards)))

    def main_settings(self) -> Table:
        settings: Table = {"year": self.year, "turn_limit": self.turn_limit, "squadron": list(self.squadron)}
        for name, unit in self.units.items():
            figures = dict(dotted(unit.model_dump(by_alias=True)))
            own = {key: figures[path] for key, path in MAIN_KEYS.items() if path in figures}
            if unit.card(unit.kind).trait(Starship):
                own |= {"refit": unit.refit, "bpv": unit.bpv, "ready_shuttles": list(unit.ready_shuttles)}
                own |= {f"options.{item}": amount for item, amount in unit.options}
            elif unit.card(unit.kind).trait(Pursuit):
                own |= {key: figures[key] for key in ATTACK_KEYS if key in figures}
                own["attacks"] = list(own.get("attacks", ()))
            settings |= {f"{name}.{key}": value for key, value in own.items()}
        return settings

    def new_world(self, dice: Dice) -> World:
        world = World(self.setting(), SpaceBoard(), Clock(impulse=0), dice)
        world.provide(Year(self.year))
        world.provide(self.rules)
        return world

    def populate(self, world: World) -> None:
        for name, unit in self.units.items():
            card = unit.outfitted()
            if drones := bought_speed(unit, self.setting().cards, self.prices, self.year):
                card = with_drone_speed(card, drones[0])
            enemy = next(other for other in self.units.values() if other.side != unit.side)
            heading = hexes.DIRECTIONS.index(unit.heading) if unit.heading else hexes.toward(unit.at, enemy.at)
            chooses_heading = unit.heading is None and card.trait(Pursuit) is None
            arrival = Arrival(unit.weapon_status, chooses_heading, unit.ready_shuttles)
            announced: Table = {"key": slug(name)} if self.has_a_plan else {}
            if bought := unit.options.model_dump(exclude_defaults=True):
                announced["options"] = bought
            placed = place(world, card, unit.side, Pose(unit.at, heading, unit.starting_speed()), arrival, **announced)
            if self.has_a_plan:
                world.add(placed, Called(slug(name)))
        if self.has_a_plan:
            self.plan.populate(world)


def _unit_problem(name: str, unit: Unit, key: str, refusal: str) -> Problem:
    depends_on = ("cards", unit.kind), ("year",), ("prices",), ("limits",), ("units", name, "refit")
    return Problem(("units", name, *filter(None, key.split("."))), f"{refusal}.", depends_on)
