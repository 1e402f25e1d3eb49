"""Scenarios on the hex map."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..ecs.components import Boxes, Expendable, HitPoints, Shields
from ..ecs.dice import Dice
from ..ecs.errors import MatineeError
from ..ecs.space import hexes
from ..ecs.space.components import (
    Arrival,
    Breath,
    Claws,
    Drone,
    Eyes,
    Helm,
    Motion,
    Plasma,
    Position,
    Probes,
    Pursuit,
    Seeker,
    Speed,
    Starship,
    Weapons,
    Year,
)
from ..ecs.traits import Card
from ..ecs.world import Clock, World
from ..systems.space.bearings import OpenSpace
from ..systems.space.schedule import SCHEDULE
from ..systems.spawning import spawn
from .cards import CardFile, derived
from .scenario import Scenario
from .tables import Table, dotted, slug

# Short keys for the figures that the scenario's variations name.
SHORT_KEYS = {"labs": "boxes.lab", "data_required": "reconstitution.data_required", "tail_targets": "tail.targets"}
MAIN_KEYS = {"class": "class", "hit_points": "hit_points.maximum", "armor": "armor.boxes", **SHORT_KEYS}
NEEDS: dict[type, tuple[type, ...]] = {
    Starship: (Helm, Boxes, Shields),
    Probes: (Starship,),
    **dict.fromkeys((Breath, Eyes, Claws), (Pursuit,)),
}

Coordinate = Annotated[int, Field(ge=-1000, le=1000)]
Direction = Annotated[Literal["A", "B", "C", "D", "E", "F"], BeforeValidator(lambda name: str(name).strip().upper())]


def _column_and_row(at: object) -> object:
    """A hex may be given as it is printed: 1321."""
    if isinstance(at, str | int) and str(at).isdecimal() and len(str(at)) in (3, 4):
        return divmod(int(at), 100)
    return at


def _numeral(status: object) -> object:
    return {"I": 1, "II": 2, "III": 3}.get(str(status).upper(), status)


class Unit(CardFile):
    """A card in its place. Any figure of the card may be changed here."""

    kind: Annotated[str, BeforeValidator(lambda name: slug(str(name))), Field(alias="class")]
    side: Annotated[Literal["ship", "dracolich"], BeforeValidator(lambda name: slug(str(name)))]
    at: Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_column_and_row)]
    heading: Direction | None = None  # without one, its side chooses
    speed: Speed | None = None  # without one, a ship lies still and anything else flies at its own
    weapon_status: Annotated[int, Field(ge=1, le=3), BeforeValidator(_numeral)] = 2

    @model_validator(mode="after")
    def _can_take_the_field(self) -> Self:
        card = self.card(self.kind)
        if not (self._has(Helm) or self._has(Pursuit)) or self._has(Seeker):
            raise ValueError(f"a {self.kind} can be launched, but not set up")
        if self._has(Helm) and self._has(Pursuit):
            raise ValueError("it can be steered by a helm or move by pursuit, not both")
        if (helm := card.trait(Helm)) and self.starting_speed() > helm.top_speed:
            raise ValueError(f"its speed can be {helm.top_speed} at most")
        if not (self._has(HitPoints) or self._has(Boxes)):
            raise ValueError("it needs hit_points or boxes")
        for trait, needs in NEEDS.items():
            if card.trait(trait) and (missing := [need.__name__.lower() for need in needs if not card.trait(need)]):
                raise ValueError(f"{trait.__name__.lower()} needs {' and '.join(missing)} on the same card")
        if (shields := card.trait(Shields)) and len(shields.boxes) != 6:
            raise ValueError("in space, shields has six numbers")
        return self

    def starting_speed(self) -> int:
        card = self.card(self.kind)
        if self.speed is not None:
            return self.speed
        if pursuit := card.trait(Pursuit):
            return pursuit.speed
        helm = card.trait(Helm)
        return helm.top_speed if helm and not card.trait(Starship) else 0

    def _has(self, trait: type) -> bool:
        return self.card(self.kind).trait(trait) is not None


class SpaceScenario(Scenario):
    turn_limit: Annotated[int, Field(ge=1, le=1000)] = 60
    year: Annotated[int, Field(ge=1, le=999)] = 170
    units: Annotated[dict[str, Unit], Field(max_length=50)]

    schedule: ClassVar = SCHEDULE
    sides: ClassVar = ("ship", "dracolich")

    @classmethod
    def resolved(cls, table: Table) -> Table:
        table = super().resolved(table)
        units = {}
        for name, unit in table.get("units", {}).items():
            if "class" not in unit:
                raise MatineeError(f"The unit {name!r} needs a class, such as 'mitrax-heavy-cruiser'.")
            units[name] = derived(str(unit["class"]), unit, table["cards"])
        return table | {"units": units}

    @classmethod
    def path_of(cls, key: str, table: Table) -> list[str]:
        """A key may start with a unit's name: ship.labs is units.ship.boxes.lab."""
        name, _, figure = key.partition(".")
        units = table.get("units")
        for written in units if figure and isinstance(units, dict) else ():
            if slug(written) == slug(name):
                return ["units", written, *SHORT_KEYS.get(figure, figure).split(".")]
        return key.split(".")

    @model_validator(mode="after")
    def _is_a_battle(self) -> Self:
        cards = {name: unit.card(unit.kind) for name, unit in self.units.items()}
        for side in self.sides:
            if not any(unit.side == side and not cards[name].trait(Expendable) for name, unit in self.units.items()):
                raise ValueError(f"the {side} side needs a ship or a monster")
        for card in cards.values():
            if breath := card.trait(Breath):
                self._check_launched(breath.torpedo)
            if weapons := card.trait(Weapons):
                self._check_launched(weapons.drone)
        return self

    def _check_launched(self, kind: str) -> None:
        seekers = [name for name, card in self.cards.items() if _is_seeking_weapon(card.card(name))]
        if kind not in seekers:
            raise ValueError(f"{kind!r} is not a seeking weapon; choose from {', '.join(seekers)}")

    def main_settings(self) -> Table:
        settings: Table = {"year": self.year, "turn_limit": self.turn_limit}
        for name, unit in self.units.items():
            figures = dict(dotted(unit.model_dump(by_alias=True)))
            settings |= {f"{name}.{key}": figures[path] for key, path in MAIN_KEYS.items() if path in figures}
        return settings

    def new_world(self, dice: Dice) -> World:
        world = World(self.setting(), OpenSpace(), Clock(impulse=0), dice)
        world.provide(Year(self.year))
        return world

    def populate(self, world: World) -> None:
        for unit in self.units.values():
            card = unit.card(unit.kind)
            enemy = next(other for other in self.units.values() if other.side != unit.side)
            heading = hexes.DIRECTIONS.index(unit.heading) if unit.heading else hexes.toward(unit.at, enemy.at)
            position = Position(unit.at, heading, came_from=hexes.neighbor(unit.at, heading + 3))
            pursuit = card.trait(Pursuit) is not None
            motion = Motion(unit.starting_speed(), straight=int(pursuit), may_slip=pursuit)
            arrival = Arrival(unit.weapon_status, chooses_heading=not (unit.heading or pursuit))
            announced: Table = {"at": unit.at, "heading": heading, "speed": motion.speed}
            if weapons := card.trait(Weapons):
                announced["weapons"] = [mount.type for mount in weapons.mounts]
            spawn(world, card, unit.side, position, motion, arrival, **announced)


def _is_seeking_weapon(card: Card) -> bool:
    return bool(card.trait(Seeker) and card.trait(Expendable) and (card.trait(Drone) or card.trait(Plasma)))
