"""Damage control makes its repairs at the end of each turn."""

from collections.abc import Sequence

from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.boxes import CONTROL, SYSTEMS, WARP, Boxes, BoxesLost, lost, mark, rating
from matinee.systems.shield import ShieldState, report_shields
from matinee.systems.space.components import RepairWork, Reserves
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import WeaponState, type_of
from matinee.systems.wounds import is_inert

MOST_ON_A_BOX = 5  # A box takes at most this many repair points in one turn.


@event("repair", game="space")
class RepairEvent(UnitEvent):
    """A box is repaired at the end of the turn, or regenerates at its start."""

    box: str


def repair_costs() -> dict[str, int]:
    """Give the repair points that each box or type of weapon takes."""
    return {
        **dict.fromkeys(("forward_hull", "center_hull", "aft_hull"), 1),
        **dict.fromkeys(("battery", "ph-3"), 2),
        **dict.fromkeys(("probe", "tractor", "transporter", "drone-rack"), 3),
        **dict.fromkeys(("reactor", "ph-2"), 4),
        **dict.fromkeys(("lab", "impulse", "ph-1"), 5),
        **dict.fromkeys(CONTROL, 6),
        **{name: weapon.repair_cost for name, weapon in HEAVY.items()},
        **dict.fromkeys((*WARP, "sensor", "scanner"), 10),
    }


def broken_weapons(world: World, unit: int, kind: str) -> list[int]:
    state = world.find(unit, WeaponState)
    return [slot for slot in state.destroyed if type_of(world, unit, slot) == kind] if state else []


def is_broken(world: World, unit: int, box: str) -> bool:
    return bool(lost(world, unit, box) if box in SYSTEMS else broken_weapons(world, unit, box))


def repairs_left(world: World, unit: int) -> int:
    """In a whole battle, a ship repairs as many boxes as its first damage control rating."""
    return world.get(unit, Boxes).damage_control[0] - world.get(unit, RepairWork).finished


def repairable(world: World, unit: int) -> list[str]:
    broken = {box for box, count in world.get(unit, BoxesLost).count.items() if count}
    if state := world.find(unit, WeaponState):
        broken.update(type_of(world, unit, slot) for slot in state.destroyed)
    return [box for box in repair_costs() if box in broken] if broken and repairs_left(world, unit) else []


def repair_refusal(world: World, unit: int, boxes: Sequence[str]) -> str | None:
    if boxes and not repairs_left(world, unit):
        return "Damage control has made all the repairs that it can."
    wrong = [box for box in boxes if box not in repair_costs() or not is_broken(world, unit, box)]
    return f"There is no {wrong[0]} that can be repaired." if wrong else None


def restore(world: World, unit: int, box: str) -> None:
    if box in SYSTEMS:
        mark(world, unit, box, -1)
    else:
        world.get(unit, WeaponState).destroyed.remove(broken_weapons(world, unit, box)[0])
    if box == "battery" and (reserves := world.find(unit, Reserves)):
        reserves.batteries_spent += 1  # It comes back empty.
    world.emit("repair", unit=unit, box=box)


@system("shield_repair", SpacePhase.END_OF_TURN)
class ShieldRepair(System):
    """The boxes paid for in energy allocation come back."""

    def process(self) -> None:
        for unit, (work, state) in self.world.query(RepairWork, ShieldState):
            if any(work.shields) and not is_inert(self.world, unit):
                state.lost = [max(boxes - mended, 0) for boxes, mended in zip(state.lost, work.shields, strict=True)]
                report_shields(self.world, unit)
            work.shields = ()


@system("continuous_repair", SpacePhase.END_OF_TURN, after="shield_repair")
class ContinuousRepair(System):
    """The damage control rating gives free points for one box at a time; turning to another wastes them (D9.7)."""

    def process(self) -> None:
        for unit, (work,) in self.world.query(RepairWork):
            points = 0 if is_inert(self.world, unit) else rating(self.world, unit, "damage_control")
            for box in work.wanted:
                if not (points and repairs_left(self.world, unit) and is_broken(self.world, unit, box)):
                    continue
                if work.under_way != box:
                    work.under_way, work.points = box, 0
                spent = min(points, MOST_ON_A_BOX, repair_costs()[box] - work.points)
                points, work.points = points - spent, work.points + spent
                if work.points < repair_costs()[box]:
                    break
                work.under_way, work.finished = None, work.finished + 1
                restore(self.world, unit, box)
