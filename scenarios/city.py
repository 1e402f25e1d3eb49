"""Scenarios on the square grid."""

from dataclasses import asdict
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..ecs.city.components import Figure, Size
from ..ecs.city.state import ARMY, SIDES, Muster, Rules, Variants
from ..ecs.city.terrain import OPPOSITE, Terrain, surveyed
from ..ecs.components import Command, Passenger
from ..ecs.dice import Dice
from ..ecs.errors import MatineeError
from ..ecs.traits import Positive
from ..ecs.world import Clock, World
from ..systems.city.board import Streets, terrain
from ..systems.city.room import room_for_all
from ..systems.city.schedule import SCHEDULE
from .cards import Strict
from .city_map import map_rows, replacements, substituted
from .scenario import Scenario
from .tables import Table, dotted, merged, slug
from .warbands import Quartermaster, kinds_listed

Warband = Annotated[tuple[str, ...] | None, BeforeValidator(kinds_listed)]
ARMY_POINTS = ("variants.garden", "variants.shrine", "variants.allies")  # what changes the Army's budget


class Warbands(Strict):
    """A side without a list has a warband built for it."""

    army: Warband = None
    monsters: Warband = None
    fit: tuple[Literal["army", "monsters"], ...] = ()  # sides whose list is cut or filled up to the points


class CityScenario(Scenario):
    turn_limit: Annotated[int, Field(ge=1, le=1000)] = 100
    time_of_day: Annotated[Literal["dusk", "night", "day"], BeforeValidator(lambda name: slug(str(name)))] = "dusk"
    points: Annotated[Positive, Field(le=2000)] = 50
    map: Annotated[tuple[str, ...], BeforeValidator(map_rows)]
    warbands: Warbands = Warbands()
    variants: Variants = Variants()
    rules: Rules = Rules()

    schedule: ClassVar = SCHEDULE
    sides: ClassVar = SIDES

    @classmethod
    def adjusted(cls, table: Table, keys: list[str]) -> Table:
        """Setting the points, or a variant that changes them, refits each warband that is not set as well."""
        rebudgeted = SIDES if "points" in keys else [ARMY] if {"variants", *ARMY_POINTS} & set(keys) else []
        refit = [side for side in rebudgeted if not {f"warbands.{side}", "warbands", "warbands.fit"} & set(keys)]
        warbands = table.get("warbands", {})
        if not refit or not isinstance(warbands, dict) or not isinstance(fit := warbands.get("fit", []), list):
            return table
        return merged(table, {"warbands": {"fit": [*fit, *(side for side in refit if side not in fit)]}})

    @model_validator(mode="after")
    def _is_a_battle(self) -> Self:
        ground, wanted = surveyed(self.map), replacements(self.variants)
        if len(ground.buildings) < len(wanted):
            raise MatineeError(
                f"The {' and the '.join(wanted)} must each replace a building, and the map has "
                f"{len(ground.buildings)}. Draw more, or turn a variant off."
            )
        for kind, card in self.setting().cards.items():
            if card.trait(Passenger) and (figure := card.trait(Figure)) and figure.size not in ("small", "medium"):
                raise MatineeError(f"The card {kind!r} is {figure.size}, and a passenger must be small or medium.")
        self._check_room(ground, self.forces())
        return self

    def forces(self) -> dict[str, list[str]]:
        """The kinds that each side fields."""
        forces = {}
        for side, quartermaster in self._quartermasters().items():
            listed = getattr(self.warbands, side)
            fitted = listed is None or side in self.warbands.fit
            forces[side] = list(quartermaster.built(listed or ()) if fitted else quartermaster.checked(listed))
        return forces

    def _quartermasters(self) -> dict[str, Quartermaster]:
        cards = self.setting().cards
        return {side: Quartermaster(side, self.points, cards, self.variants, self.rules) for side in SIDES}

    def _check_room(self, ground: Terrain, forces: dict[str, list[str]]) -> None:
        """Whoever wins the roll, and whichever corner they choose."""
        figures = {kind: card.trait(Figure) for kind, card in self.setting().cards.items()}
        sizes: dict[str, list[Size]] = {
            side: [figure.size for kind in kinds if (figure := figures[kind])] for side, kinds in forces.items()
        }
        for corner in ground.corners():
            for first, second in (SIDES, SIDES[::-1]):
                if not room_for_all(ground, [(corner, 0, sizes[first]), (OPPOSITE[corner], 0, sizes[second])]):
                    raise MatineeError(
                        f"The map has no room to set up with the {first} in the {corner} corner and the {second} "
                        "opposite. Clear more squares round the exits, lower points, or field fewer or smaller units."
                    )

    def main_settings(self) -> Table:
        variants = dict(dotted(asdict(self.variants), "variants."))
        return {"points": self.points, **variants, "time_of_day": self.time_of_day, "turn_limit": self.turn_limit}

    def new_world(self, dice: Dice) -> World:
        world, forces = World(self.setting(), Streets(), Clock(), dice), self.forces()
        ground, substitutions = substituted(surveyed(self.map), self.variants, dice)
        if substitutions:  # a building gone can change where the figures fall
            self._check_room(ground, forces)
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
