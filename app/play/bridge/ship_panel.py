"""The ship display: shields, armor and every system, box by box."""

from ....ecs.components import Armor, Boxes, Shields, ShieldState
from ....ecs.space.components import Reserves, Weapons
from ....ecs.world import World
from ....scenes.graveyard.hud import AMBER, PAPER, RED
from ....scenes.hud.canvas import RIGHT, Color
from ....scenes.hud.colors import GHOST, ICE, STEEL
from ....systems.armor import armor_left
from ....systems.boxes import SYSTEMS, TRACKS, printed, rating, working
from ....systems.shield import shield_boxes
from ....systems.space.batteries import battery_charge
from ....systems.space.impulses import impulse
from ....systems.space.weapons import slots_of
from ..ui import Ui
from .layout import MARGIN, PAD, SIDE, TOP
from .words import SIDES, box_name, name_of

ROW, WIDTH, LABEL = 17, 300, 112
Row = tuple[str, int, int, Color, str]  # a name, the boxes left and printed, and a note


def ship_panel(ui: Ui, world: World, unit: int) -> None:
    rows = [*_defenses(world, unit), *_weapons(world, unit), *_systems(world, unit)]
    half, left, top = (len(rows) + 1) // 2, MARGIN + SIDE + 6, TOP
    height = 40 + ROW * half
    width = min(WIDTH, (ui.canvas.width - left - MARGIN - 3 * PAD) / 2)
    ui.panel(left, top, 2 * width + 3 * PAD, height, name_of(world, unit), alpha=0.94)
    for number, row in enumerate(rows):
        _row(ui, row, left + PAD + (width + PAD) * (number // half), top + 45 + ROW * (number % half), width - PAD)


def _row(ui: Ui, row: Row, x: float, baseline: float, w: float) -> None:
    canvas, (name, left, whole, color, note) = ui.canvas, row
    canvas.text(name, x, baseline, 14, PAPER if left else RED, within=LABEL - 6)
    canvas.text(note or str(left), x + w, baseline, 14, PAPER if left else RED, align=RIGHT, within=54)
    pitch = min(9, (w - LABEL - 56) / max(whole, 1))
    for box in range(whole):
        canvas.box(x + LABEL + pitch * box, baseline - 9, pitch - 1.5, 9, *((color, 0.9) if box < left else (RED, 0.3)))


def _defenses(world: World, unit: int) -> list[Row]:
    rows: list[Row] = []
    if shields := world.find(unit, Shields):
        state = world.get(unit, ShieldState)
        for facing, whole in enumerate(shields.boxes):
            left, extra = shield_boxes(world, unit, facing), state.specific[facing] + state.general
            extra *= impulse(world) > 0  # until then it is last turn's
            rows.append((f"#{facing + 1} {SIDES[facing]}", left, whole, ICE, f"{left} +{extra}" if extra else ""))
    if armor := world.find(unit, Armor):
        rows.append(("Armor", armor_left(world, unit), armor.boxes, STEEL, ""))
    return rows


def _weapons(world: World, unit: int) -> list[Row]:
    weapons = world.find(unit, Weapons)
    kinds = [mount.type for mount in weapons.mounts] if weapons else []
    return [
        (box_name(kind), len(slots_of(world, unit, kind)), kinds.count(kind), GHOST, "")
        for kind in dict.fromkeys(kinds)
    ]


def _systems(world: World, unit: int) -> list[Row]:
    if not world.has(unit, Boxes):
        return []
    notes = {track: f"rated {rating(world, unit, track)}" for track in TRACKS}
    if world.has(unit, Reserves):
        notes["battery"] = f"hold {battery_charge(world, unit):g}"
    return [
        (box_name(box), working(world, unit, box), printed(world, unit, box), AMBER, notes.get(box, ""))
        for box in SYSTEMS
        if printed(world, unit, box)
    ]
