"""The ship display shows shields, armor and every system, box by box."""

from matinee.ecs.world import World
from matinee.play.glossary import explained
from matinee.scenes.hud.canvas import RIGHT, Color
from matinee.scenes.hud.colors import GHOST, ICE, STEEL
from matinee.scenes.space.hud import AMBER, PAPER, RED
from matinee.systems.armor import Armor, armor_left
from matinee.systems.boxes import SYSTEMS, TRACKS, Boxes, printed, rating, working
from matinee.systems.shield import Shields, ShieldState, shield_boxes
from matinee.systems.space.bearings import FACINGS
from matinee.systems.space.components import Reserves
from matinee.systems.space.energy.batteries import battery_charge
from matinee.systems.space.impulses import impulse
from matinee.systems.space.weapons.mounts import Weapons, slots_of
from matinee.ui.widgets import Area, Ui

from .layout import MARGIN, PAD, SIDE, TIME_BAR_HEIGHT, TIME_BAR_TOP, TOP
from .questions import WEAPONS_WIDTH
from .words import box_name, own_name

ROW = 17
WIDTH = 300
LABEL = 108
NOTE = 50
SHIELD = "This is a shield. A number with a plus is reinforcement, which is used up first."
ABOUT = {
    "armor": "It stops what gets through the shields, and the claws, until it is gone.",
    "engine": "Each box gives 1 energy a turn.",
    "reactor": "Each box gives 1 energy a turn.",
    "battery": "Each holds 1 energy, for a shield that is being hit or for the phasers.",
    "hull": "It does nothing but take hits that would break something else.",
    "lab": "Each gathers data at the end of the turn.",
    "sensor": "They lock on each turn if a die is no more than their rating. If not, ranges count double.",
    "scanner": "Its rating is added to every range.",
    "girders": "A hit here when none is left destroys the ship.",
}
Row = tuple[str, int, int, Color, str]  # A row has a name, the boxes left and printed, a color and a note.


def ship_panel(ui: Ui, world: World, unit: int) -> None:
    rows = [*_defenses(world, unit), *_weapons(world, unit), *_systems(world, unit)]
    half, left = (len(rows) + 1) // 2, MARGIN + SIDE + 6
    height = 40 + ROW * half
    top = max(TOP, ui.below_the_gauges(Area(0, TIME_BAR_TOP, ui.canvas.width, TIME_BAR_HEIGHT)) + TIME_BAR_HEIGHT)
    width = min(WIDTH, (ui.canvas.width - left - MARGIN - WEAPONS_WIDTH - 6 - 3 * PAD) / 2)
    ui.panel(left, top, 2 * width + 3 * PAD, height, own_name(world, unit), alpha=0.94)
    for number, row in enumerate(rows):
        _row(ui, row, left + PAD + (width + PAD) * (number // half), top + 45 + ROW * (number % half), width - PAD)


def _row(ui: Ui, row: Row, x: float, baseline: float, w: float) -> None:
    canvas, (name, left, whole, color, note) = ui.canvas, row
    canvas.text(name, x, baseline, 14, PAPER if left else RED, within=LABEL - 6)
    canvas.text(note or str(left), x + w, baseline, 14, PAPER if left else RED, align=RIGHT, within=NOTE)
    pitch = min(9, (w - LABEL - NOTE) / max(whole, 1))
    gap = 1.5 * (pitch > 4)
    for box in range(whole):
        height = 9 if box < left else 2  # A lost box is flat as well as red.
        canvas.box(
            x + LABEL + pitch * box,
            baseline - height,
            pitch - gap if gap else pitch + 1,
            height,
            color if box < left else RED,
            0.9,
        )
    if ui.hovering(x, baseline - ROW + 4, w, ROW):
        about = next((about for word, about in ABOUT.items() if word in name.lower()), SHIELD * (color == ICE))
        ui.tip(explained([name, f"{left} of {whole} left. {about}".strip()]))


def _defenses(world: World, unit: int) -> list[Row]:
    rows: list[Row] = []
    if shields := world.find(unit, Shields):
        state = world.get(unit, ShieldState)
        for facing, whole in enumerate(shields.boxes):
            left, extra = shield_boxes(world, unit, facing), state.specific[facing] + state.general
            extra *= impulse(world) > 0  # Before impulse 1, the reinforcement is still last turn's.
            rows.append(
                (f"{facing + 1}  {FACINGS[facing].capitalize()}", left, whole, ICE, f"{left} +{extra}" if extra else "")
            )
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
        notes["battery"] = f"has {battery_charge(world, unit):.2g}"
    return [
        (box_name(box), working(world, unit, box), printed(world, unit, box), AMBER, notes.get(box, ""))
        for box in SYSTEMS
        if printed(world, unit, box)
    ]
