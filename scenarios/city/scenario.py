"""Scenarios on the square grid."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator

from ...ecs.city.components import SPANS, Figure, Ranged, Size
from ...ecs.city.state import ARMY, SIDES, Muster, Rules, Variants
from ...ecs.city.terrain import OPPOSITE, Terrain, surveyed
from ...ecs.components import Command, Passenger, Shields
from ...ecs.dice import Dice
from ...ecs.errors import MatineeError
from ...ecs.slug import slug
from ...ecs.traits import Card, between
from ...ecs.world import Clock, World
from ...systems.city.board import Streets, terrain
from ...systems.city.room import room_for_all
from ...systems.city.schedule import SCHEDULE
from ..cards import Strict, built_in_cards
from ..limits import MOST_POINTS
from ..problems import Problem, refuse
from ..scenario import MONSTER_FIGURES, Scenario, Turns
from ..tables import Key, Table, dotted, merged
from .layout import laid_out
from .maps import RANDOM, bad_exits, can_cross, map_rows, replacements, substituted, walled_in
from .warbands import Quartermaster, counted, kinds_listed

TextOrList = str | list[str]
Warband = Annotated[tuple[str, ...] | None, BeforeValidator(kinds_listed, json_schema_input_type=TextOrList)]
Map = Annotated[tuple[str, ...], BeforeValidator(map_rows, json_schema_input_type=TextOrList)]
ARMY_POINTS = ("variants.garden", "variants.shrine", "variants.allies")  # what changes the Army's budget
SHORT_KEYS = MONSTER_FIGURES | {"hit_points": "hit_points.maximum", "labs": "labs.count"}


class Warbands(Strict):
    """A side without a list has a warband built for it."""

    army: Warband = None  # cards by name, each with a number first if there are several: ["tank", "2 riflemen"]
    monsters: Warband = None  # likewise
    fit: tuple[Literal["army", "monsters"], ...] = ()  # sides whose list is cut or filled up to the points


class CityScenario(Scenario):
    """A battle in the streets."""

    turn_limit: Turns = 100  # rounds, after which the battle is unfinished
    time_of_day: Literal["dusk", "night", "day"] = "dusk"  # for the picture; no rule reads it
    points: Annotated[int, *between(1, MOST_POINTS)] = 50  # that each side may spend
    map: Map  # rows of squares, or "random"
    warbands: Warbands = Warbands()
    variants: Variants = Variants()
    rules: Rules = Rules()

    schedule: ClassVar = SCHEDULE
    sides: ClassVar = SIDES
    stand_ins: ClassVar = Scenario.stand_ins | {"map": RANDOM}

    @classmethod
    def adjusted(cls, table: Table, keys: list[str]) -> Table:
        """Setting the points, or a variant that changes them, refits each warband that is not set as well."""
        rebudgeted = SIDES if "points" in keys else [ARMY] if {"variants", *ARMY_POINTS} & set(keys) else []
        refit = [side for side in rebudgeted if not {f"warbands.{side}", "warbands", "warbands.fit"} & set(keys)]
        warbands = table.get("warbands", {})
        if not refit or not isinstance(warbands, dict) or not isinstance(fit := warbands.get("fit", []), list):
            return table
        return merged(table, {"warbands": {"fit": [*fit, *(side for side in refit if side not in fit)]}})

    @classmethod
    def path_of(cls, key: str, table: Table) -> list[str]:
        """A key may start with a card's name: tank.armor is cards.tank.armor."""
        name, _, figure = key.partition(".")
        own = table["cards"] if isinstance(table.get("cards"), dict) else {}
        if figure and name not in cls.model_fields and slug(name) in map(slug, [*built_in_cards("city"), *own]):
            return ["cards", slug(name), *SHORT_KEYS.get(figure, figure).split(".")]
        return key.split(".")

    def ground(self, seed: int) -> Terrain:
        return surveyed(laid_out(seed) if self.map == RANDOM else self.map)

    def forces(self) -> dict[str, list[str]]:
        """The kinds that each side fields."""
        return {side: list(kinds) for side, kinds in self._forces.items()}

    @cached_property
    def _forces(self) -> dict[str, list[str]]:
        return {side: self._force(quartermaster) for side, quartermaster in self._quartermasters().items()}

    def _force(self, quartermaster: Quartermaster) -> list[str]:
        listed = getattr(self.warbands, quartermaster.side)
        return list(quartermaster.built(listed or ()) if self._is_built(quartermaster.side) else listed)

    def _is_built(self, side: str) -> bool:
        return getattr(self.warbands, side) is None or side in self.warbands.fit

    def _quartermasters(self) -> dict[str, Quartermaster]:
        cards = self.setting().cards
        return {side: Quartermaster(side, self.points, cards, self.variants, self.rules) for side in SIDES}

    def problems(self) -> Iterator[Problem]:
        ground, wanted = self.ground(0), replacements(self.variants)
        if len(ground.buildings) < len(wanted):
            yield Problem(
                ("map",),
                f"The {' and the '.join(wanted)} must each replace a building, and the map has "
                f"{len(ground.buildings)}. Draw more, or turn a variant off.",
            )
        quartermasters = self._quartermasters()
        for kind, card in quartermasters[ARMY].cards.items():
            if card.trait(Passenger) and (figure := card.trait(Figure)) and figure.size not in ("small", "medium"):
                text = f"The card {kind!r} is {figure.size}, and a passenger must be small or medium. Change one."
                yield Problem(("cards", kind, "passenger"), text, (("cards", kind, "figure", "size"),))
        unfit = list(bad_exits(ground))
        for side, quartermaster in quartermasters.items():
            unfit += quartermaster.problems(getattr(self.warbands, side), self._is_built(side))
        yield from unfit or self._lack_of_room(ground, self.forces())

    def _lack_of_room(self, ground: Terrain, forces: dict[str, list[str]]) -> Iterator[Problem]:
        """Whoever wins the roll, and whichever corner they choose."""
        figures = {kind: card.trait(Figure) for kind, card in self.setting().cards.items()}
        sizes: dict[str, tuple[Size, ...]] = {
            side: tuple(figure.size for kind in kinds if (figure := figures[kind])) for side, kinds in forces.items()
        }
        for corner in ground.corners():
            for first, second in (SIDES, SIDES[::-1]):
                if not room_for_all(ground, (corner, 0, sizes[first]), (OPPOSITE[corner], 0, sizes[second])):
                    yield Problem(
                        ("map",),
                        f"The map has no room to set up with the {first} in the {corner} corner and the {second} "
                        "opposite. Clear more squares round the exits, lower points, or field fewer or smaller units.",
                        (("warbands",), ("points",)),
                    )
                    return

    def fielded(self) -> Iterator[tuple[Key, str, Card]]:
        for side, quartermaster in self._quartermasters().items():
            kinds = getattr(self.warbands, side) or ()
            with suppress(MatineeError):  # which is one of its problems
                kinds = self._force(quartermaster)
            cards = quartermaster.cards
            yield from ((("cards", kind), side, cards[kind]) for kind in dict.fromkeys(kinds) if kind in cards)

    def oddities(self) -> Iterator[Problem]:
        ground = self.ground(0)
        if not any(bad_exits(ground)):
            yield from walled_in(ground)
            for key, side, card in self.fielded():
                if (figure := card.trait(Figure)) and not can_cross(ground, span := SPANS[figure.size]):
                    yield Problem(
                        ("warbands", side),
                        f"The {card.kind} is {figure.size.capitalize()}, and no street across the map fits it. "
                        f"Make one {span} squares wide, or field a smaller unit.",
                        (("map",), (*key, "figure", "size")),
                    )
        for side, quartermaster in self._quartermasters().items():
            if not self._is_built(side):
                yield from quartermaster.oddities(getattr(self.warbands, side))
        for key, _, card in self.fielded():
            if (shields := card.trait(Shields)) and len(shields.boxes) > 1:
                text = "In the city a shield has one facing, so only the first number counts. Give just one."
                yield Problem((*key, "shields"), text)
        used = {card.kind for _, _, card in self.fielded()} | built_in_cards(self.game).keys()
        for kind in (kind for kind in self.cards if kind not in used):
            text = f'No warband has this card. To field it, add "{kind}" to a list under [warbands].'
            yield Problem(("cards", kind), text, (("warbands",),))

    def sends_swattable(self, card: Card) -> bool:
        ranged = card.trait(Ranged)
        return any(line.projectile for line in (ranged.attacks if ranged else ()))

    def written_out(self, seed: int) -> Table:
        warbands = {side: counted(kinds) for side, kinds in self.forces().items() if self._is_built(side)}
        drawn = {"map": "".join(f"{row}\n" for row in self.ground(seed).rows)}
        return drawn | {"warbands": warbands | {"fit": None}}

    def main_settings(self) -> Table:
        variants = dict(dotted(asdict(self.variants), "variants."))
        main = {"points": self.points, **variants, "time_of_day": self.time_of_day, "turn_limit": self.turn_limit}
        for kind in dict.fromkeys(kind for kinds in self.forces().values() for kind in kinds):
            figures = dict(dotted(self.cards[kind].model_dump(exclude_none=True)))
            wanted = SHORT_KEYS if SHORT_KEYS["data_required"] in figures else ("tail_targets", "labs")
            main |= {f"{kind}.{key}": figures[SHORT_KEYS[key]] for key in wanted if SHORT_KEYS[key] in figures}
        return main

    def new_world(self, dice: Dice) -> World:
        world, forces = World(self.setting(), Streets(), Clock(), dice), self.forces()
        ground, substitutions = substituted(self.ground(dice.seed), self.variants, dice)
        if substitutions or self.map == RANDOM:  # other buildings can change where the figures fall
            refuse(self._lack_of_room(ground, forces))
        command = Command(self.rules.morale_dc, self.rules.commander, fixed_for=(ARMY,))
        for resource in (ground, self.variants, self.rules, command, Muster(forces, substitutions=substitutions)):
            world.provide(resource)
        return world

    def announcement(self, world: World) -> dict[str, Any]:
        return super().announcement(world) | {
            "time_of_day": self.time_of_day,
            "map": terrain(world).rows,
            "substitutions": [asdict(each) for each in world.resource(Muster).substitutions],
            "points": {side: each.allowance for side, each in self._quartermasters().items()},
        }

    def populate(self, world: World) -> None:
        """Nobody's place is fixed: the players set up every figure."""
