"""Shields and their reinforcement stop damage before anything else does."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BeforeValidator, Field

from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, trait
from matinee.ecs.world import World

from .events import ShieldBoxes
from .phases import SharedPhase


@saved_as("shield_state")
@dataclass(slots=True)
class ShieldState:
    lost: list[int] = field(default_factory=lambda: [0] * 6)
    limit: int | None = None  # A facing has power for this many boxes, or for all if it is None.
    general: int = 0
    specific: list[int] = field(default_factory=lambda: [0] * 6)
    dropped: list[int] = field(default_factory=list)  # These facings are off for the transporters.


Facings = Annotated[tuple[Count, ...], Field(min_length=1, max_length=6)]


def _all_round(boxes: object) -> object:
    """A bare number is a shield with one facing."""
    return (boxes,) if isinstance(boxes, int) else boxes


@trait("shields", ShieldState)
class Shields:
    """Its shields have these boxes, by facing, clockwise from the bow."""

    boxes: Annotated[Facings, BeforeValidator(_all_round, json_schema_input_type=Facings | Count)]  # One will do.


@event("shields", told="")
class ShieldsEvent(UnitEvent):
    """A unit's shields have been hit, powered, repaired, dropped, raised or made whole."""

    boxes: ShieldBoxes  # whole and powered, by facing, without reinforcement


def shield_boxes(world: World, unit: int, facing: int) -> int:
    """Count the boxes of a facing that are whole and have power."""
    return _boxes_left(world.get(unit, ShieldState), facing, world.get(unit, Shields).boxes[facing])


def boxes_by_facing(world: World, unit: int) -> list[int]:
    state = world.get(unit, ShieldState)
    return [_boxes_left(state, facing, boxes) for facing, boxes in enumerate(world.get(unit, Shields).boxes)]


def _boxes_left(state: ShieldState, facing: int, printed: int) -> int:
    left = (printed if state.limit is None else min(printed, state.limit)) - state.lost[facing]
    return 0 if left < 0 or facing in state.dropped else left


def shield_strength(world: World, unit: int, facing: int) -> int:
    """Say how much damage a facing can stop, with its reinforcement."""
    state = world.get(unit, ShieldState)
    return state.general + state.specific[facing] * (facing not in state.dropped) + shield_boxes(world, unit, facing)


def report_shields(world: World, unit: int) -> None:
    world.emit("shields", unit=unit, boxes=boxes_by_facing(world, unit))


@system("shield", SharedPhase.DEFENSES)
class Shield(System):
    """A blow spends general reinforcement, then specific reinforcement, then the boxes of the facing that it hits."""

    def process(self) -> None:
        for blow in self.world.blows:
            shields = self.world.find(blow.target, Shields)
            if shields is None or "shield" in blow.skips:
                continue
            state, facing = self.world.get(blow.target, ShieldState), blow.facing % len(shields.boxes)
            general = min(blow.left, state.general)
            specific = 0 if facing in state.dropped else min(blow.left - general, state.specific[facing])
            boxes = min(blow.left - general - specific, shield_boxes(self.world, blow.target, facing))
            state.general -= general
            state.specific[facing] -= specific
            state.lost[facing] += boxes
            blow.absorbed["shield"] = general + specific + boxes


@system("shield_report", SharedPhase.WOUNDS, after="wounding")
class ShieldReport(System):
    """After a volley, the log says how the shields that it struck now stand."""

    def process(self) -> None:
        for unit in sorted({blow.target for blow in self.world.blows if blow.absorbed["shield"]}):
            report_shields(self.world, unit)
