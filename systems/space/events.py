"""These events in space belong to no one rule."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from matinee.ecs.events import Tally, Unit, UnitEvent, event
from matinee.ecs.traits import Count, Few
from matinee.systems.events import AttackEvent, Direction
from matinee.systems.spawning import SpawnEvent


@event("spawn", game="space", style="routine")
class SpaceSpawnEvent(SpawnEvent):
    """A unit is set up, or is first launched or laid. A PF is a ship."""

    role: Literal["ship", "monster", "craft", "plasma", "drone", "weasel", "mine"]
    heading: Direction
    speed: NotRequired[Few]  # at set-up, or from a bay
    weapons: NotRequired[Sequence[str]]  # types by slot
    options: NotRequired[dict[str, Count]]  # commander's options that were bought
    launcher: NotRequired[Unit]  # of a seeking weapon
    target: NotRequired[Unit]  # of a seeking weapon
    slot: NotRequired[Tally]  # of a ship's plasma launcher
    warhead: NotRequired[Count]  # of a suicide shuttle
    carrier: NotRequired[Unit]  # of a craft or a weasel
    layer: NotRequired[Unit]  # of a mine
    transported: NotRequired[bool]  # of a mine


@event("attack", game="space")
class SpaceAttackEvent(AttackEvent):
    """A unit fires, claws or swats, or a seeking weapon, mine or weasel's splash strikes."""

    slot: NotRequired[Tally]  # for direct fire
    effective_range: NotRequired[Tally]  # for direct fire
    load: NotRequired[str]  # of a heavy weapon: standard, proximity, overload or bolt


class HeadingEvent(UnitEvent):
    heading: Direction
