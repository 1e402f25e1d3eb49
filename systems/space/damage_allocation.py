"""Internal damage goes through the Damage Allocation Chart, point by point (D4.2)."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from matinee.ecs.blows import Blow
from matinee.ecs.events import D6Roll, UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.boxes import WARP, Boxes, mark, working
from matinee.systems.components import Destroyed, HitPoints
from matinee.systems.space.devices.probes import ProbeState
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import WeaponState, bears, slots_of, type_of
from matinee.systems.space.weapons.phasers import PHASERS, capacitor_size
from matinee.systems.wounds import destroy

from .components import Reserves
from .phases import SpacePhase

# Two dice pick the row. A starred cell can be used once in a volley. After the last comes excess damage.
_CHART = """
 2 bridge* flag*     sensor*  damcon* aft*     left     trans   tractor shuttle lab     fore    right
 3 drone*  phaser*   impulse  left    right    aft      shuttle damcon* center  lab     battery phaser
 4 phaser* trans*    right    impulse fore     aft      left    reactor lab     trans   probe   center
 5 right*  aft       cargo    battery shuttle  torpedo* left    impulse right   tractor probe   weapon
 6 fore    impulse   lab      left    sensor*  tractor  shuttle right   phaser  trans   battery weapon
 7 cargo   fore      battery  center  shuttle  reactor  lab     phaser  warp    probe   aft     weapon
 8 aft     reactor   shuttle  right   scanner* tractor  lab     left    phaser  trans   battery weapon
 9 left*   fore      cargo    battery lab      drone*   right   impulse left    tractor probe   weapon
10 phaser* tractor*  left     impulse aft      fore     right   reactor lab     trans   probe   center
11 torpedo* phaser*  impulse  right   left     fore     tractor damcon* center  lab     battery phaser
12 aux*    emer*     scanner* probe*  fore*    right    trans   shuttle tractor lab     aft     left
"""
CHART = {int(roll): cells for roll, *cells in map(str.split, _CHART.strip().splitlines())}

# These boxes can take a cell's hit, where they are not simply the cell's name.
BOXES_FOR = {
    "flag": ("flag_bridge", "device"),
    "aux": ("auxiliary_control",),
    "emer": ("emergency_bridge",),
    "damcon": ("damage_control",),
    "trans": ("transporter",),
    "fore": ("forward_hull", "center_hull"),
    "aft": ("aft_hull", "center_hull"),
    "left": ("left_warp",),
    "center": ("center_warp",),
    "right": ("right_warp",),
    "warp": WARP,
    "phaser": (),
    "torpedo": (),
    "drone": (),
    "weapon": ("device",),
}


@event("internal", game="space", rule="Damage Allocation Chart: 2d6 for each point")
class InternalEvent(UnitEvent):
    """One point of a ship's damage is allocated. Warp boxes lost in a breakdown have no dice."""

    dice: Sequence[D6Roll] | None
    roll: Annotated[int, Field(ge=2, le=12)] | None
    box: str | None  # a system or a type of weapon; null for the hit that destroys the ship


def weapons_for(cell: str) -> tuple[str, ...]:
    """These weapons can take a cell's hit, in the order that a captain gives them up."""
    match cell:
        case "phaser":
            return "ph-3", "ph-2", "ph-1"
        case "torpedo":
            return tuple(HEAVY)
        case "drone":
            return ("drone-rack",)
    return ("ph-3", "drone-rack", "ph-2", "ph-1", *HEAVY) if cell == "weapon" else ()


def lose_box(world: World, unit: int, box: str) -> None:
    mark(world, unit, box)
    if box == "battery" and (reserves := world.find(unit, Reserves)):
        reserves.batteries_spent = max(0, reserves.batteries_spent - 1)  # An empty one goes first.
    if box == "probe" and (probes := world.find(unit, ProbeState)):
        del probes.arming[working(world, unit, "probe") :]


def lose_weapon(world: World, unit: int, slot: int) -> None:
    state = world.get(unit, WeaponState)
    state.destroyed.append(slot)
    state.tubes.pop(slot, None)
    if type_of(world, unit, slot) in PHASERS and (reserves := world.find(unit, Reserves)):
        reserves.capacitor = min(reserves.capacitor, capacitor_size(world, unit))


@system("damage_allocation", SpacePhase.WOUND_EFFECTS)
class DamageAllocation(System):
    """Two dice are rolled for each point, which moves right along that row until the ship has the system named."""

    def process(self) -> None:
        world = self.world
        volleys: dict[tuple[int, int], set[tuple[int, int]]] = {}  # These starred cells are used, by target and shield.
        for blow in world.blows:
            if world.has(blow.target, Boxes) and not world.has(blow.target, HitPoints):
                used = volleys.setdefault((blow.target, blow.facing), set())
                for point in range(1, blow.left + 1):
                    if not world.has(blow.target, Destroyed):
                        self._allocate(blow, point, used)

    def _allocate(self, blow: Blow, point: int, used: set[tuple[int, int]]) -> None:
        world, unit = self.world, blow.target
        purpose = "Internal damage to {unit}, point {point} of {points}: the {which} of two dice"
        dice = (
            world.dice.d6(purpose, unit=unit, point=point, points=blow.left, which="first"),
            world.dice.d6(purpose, unit=unit, point=point, points=blow.left, which="second"),
        )
        roll = sum(dice)
        for column, cell in enumerate([*CHART[roll], "excess_damage"]):
            if (roll, column) not in used and (box := self._take(blow, cell.rstrip("*"))):
                if cell.endswith("*"):
                    used.add((roll, column))
                world.emit("internal", unit=unit, dice=dice, roll=roll, box=box)
                return
        world.emit("internal", unit=unit, dice=dice, roll=roll, box=None)
        destroy(world, unit, by=blow.source)

    def _take(self, blow: Blow, cell: str) -> str | None:
        """Destroy something that the cell names, if there is any, and say what."""
        world, unit = self.world, blow.target
        for kind in weapons_for(cell):
            slots = slots_of(world, unit, kind)
            if cell == "phaser" and blow.bearing is not None:
                slots = [slot for slot in slots if bears(world, unit, slot, blow.bearing)]
            if slots:
                lose_weapon(world, unit, slots[-1])
                return kind
        box = next((box for box in BOXES_FOR.get(cell, (cell,)) if working(world, unit, box)), None)
        if box:
            lose_box(world, unit, box)
        return box
