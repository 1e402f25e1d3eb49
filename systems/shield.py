"""Shields and their reinforcement."""

from ..ecs.components import Shields, ShieldState
from ..ecs.world import System, World


def shield_boxes(world: World, unit: int, facing: int) -> int:
    """How many boxes of a facing are whole and have power."""
    shields, state = world.get(unit, Shields), world.get(unit, ShieldState)
    if facing in state.dropped:
        return 0
    boxes = shields.boxes[facing] if state.limit is None else min(shields.boxes[facing], state.limit)
    return max(0, boxes - state.lost[facing])


def shield_strength(world: World, unit: int, facing: int) -> int:
    """All that a facing can stop."""
    state = world.get(unit, ShieldState)
    return state.general + state.specific[facing] * (facing not in state.dropped) + shield_boxes(world, unit, facing)


def report_shields(world: World, unit: int) -> None:
    facings = range(len(world.get(unit, Shields).boxes))
    world.emit("shields", unit=unit, boxes=[shield_boxes(world, unit, facing) for facing in facings])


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


class ShieldReport(System):
    """After a volley, say how the shields that it struck now stand."""

    def process(self) -> None:
        for unit in sorted({blow.target for blow in self.world.blows if blow.absorbed["shield"]}):
            report_shields(self.world, unit)
