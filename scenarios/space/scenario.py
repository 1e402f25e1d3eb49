"""Scenarios on the hex map."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from ...ecs.components import Expendable
from ...ecs.dice import Dice
from ...ecs.slug import slug
from ...ecs.space import hexes
from ...ecs.space.components import Arrival, Motion, Position, Pursuit, Rules, Starship, Weapons, Year
from ...ecs.traits import Card, between
from ...ecs.world import Clock, World
from ...systems.space.bearings import OpenSpace
from ...systems.space.schedule import SCHEDULE
from ...systems.spawning import spawn
from ..cards import built_in_cards
from ..limits import MOST_UNITS
from ..problems import Problem
from ..scenario import MONSTER_FIGURES, Scenario, Turns
from ..tables import Key, Table, dotted
from .checks import carried, unit_refusals
from .commanders_options import Limits, Prices, purchase_refusals
from .line_up import line_up, shields_all_round
from .squadron import LISTED, pf_refusals
from .unit import Unit

SHORT_KEYS = MONSTER_FIGURES | {"labs": "boxes.lab", "attacks": "attacks.each", "flotilla": "tender.flotilla"}
ATTACK_KEYS = ("breath.count", "breath.torpedo", "eyes.count", "eyes.phaser", "claws.count")
MAIN_KEYS = {"class": "class", "hit_points": "hit_points.maximum", "armor": "armor.boxes", **SHORT_KEYS}
YEAR = 170


class SpaceScenario(Scenario):
    """A battle in space."""

    turn_limit: Turns = 60  # after which the battle is unfinished
    year: Annotated[int, *between(1, 999)] = YEAR  # decides which ships, refits and drones there are
    units: Annotated[dict[str, Unit], Field(max_length=MOST_UNITS)]  # each as [units.NAME]
    squadron: Annotated[tuple[str, ...], LISTED] = ()  # classes that join the first ship
    prices: Prices = Prices()
    limits: Limits = Limits()
    rules: Rules = Rules()

    schedule: ClassVar = SCHEDULE
    sides: ClassVar = ("ship", "dracolich")
    stand_ins: ClassVar = Scenario.stand_ins | {"units": {}}

    @classmethod
    def resolved(cls, table: Table) -> Table:
        table = super().resolved(table)
        cards = {kind: shields_all_round(card) for kind, card in table["cards"].items()}
        units = line_up(table.get("units", {}), table.get("squadron"), cards, table.get("year", YEAR))
        return table | {"cards": cards, "units": units}

    @classmethod
    def path_of(cls, key: str, table: Table) -> list[str]:
        """A key may start with a unit's name: ship.labs is units.ship.boxes.lab."""
        name, _, figure = key.partition(".")
        units = table.get("units")
        written = [each for each in units if slug(each) == slug(name)] if isinstance(units, dict) else []
        if figure and (written or _may_be_an_escort(slug(name), table)):
            return ["units", *(written[:1] or [slug(name)]), *SHORT_KEYS.get(figure, figure).split(".")]
        return key.split(".")

    def problems(self) -> Iterator[Problem]:
        cards = self.setting().cards
        for name, unit in self.units.items():
            rests_on = ("cards", unit.kind), ("year",), ("prices",), ("limits",), ("units", name, "refit")
            bought = purchase_refusals(unit.card(unit.kind), unit.options, self.prices, self.limits, unit.bpv)
            for key, refusal in (*bought, *unit_refusals(unit, cards, self.year)):
                yield Problem(("units", name, *filter(None, key.split("."))), f"{refusal}.", rests_on)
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
            yield from ((("cards", kind), unit.side, cards[kind]) for kind in dict(carried(card)) if kind in cards)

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
        world = World(self.setting(), OpenSpace(), Clock(impulse=0), dice)
        world.provide(Year(self.year))
        world.provide(self.rules)
        return world

    def populate(self, world: World) -> None:
        for unit in self.units.values():
            card = unit.outfitted()
            enemy = next(other for other in self.units.values() if other.side != unit.side)
            heading = hexes.DIRECTIONS.index(unit.heading) if unit.heading else hexes.toward(unit.at, enemy.at)
            position = Position(unit.at, heading, came_from=hexes.neighbor(unit.at, heading + 3))
            pursuit = card.trait(Pursuit) is not None
            motion = Motion(unit.starting_speed(), straight=int(pursuit), may_slip=pursuit)
            arrival = Arrival(unit.weapon_status, not (unit.heading or pursuit), unit.ready_shuttles)
            role = "monster" if pursuit else "ship" if card.trait(Starship) else "craft"
            announced: Table = {"role": role, "at": unit.at, "heading": heading, "speed": motion.speed}
            if weapons := card.trait(Weapons):
                announced["weapons"] = [mount.type for mount in weapons.mounts]
            if bought := unit.options.model_dump(exclude_defaults=True):
                announced["options"] = bought
            spawn(world, card, unit.side, position, motion, arrival, **announced)


def _may_be_an_escort(name: str, table: Table) -> bool:
    """An escort or a PF is named for its class, and a later setting may be what brings it."""
    own = table.get("cards")
    ships = [kind for kind, card in built_in_cards("space").items() if "starship" in card]
    return re.sub(r"-\d+$", "", name) in {*ships, *map(slug, own if isinstance(own, dict) else ())}
