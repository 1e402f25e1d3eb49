"""Down the left: who is still to act, and the last few dice."""

from ....ecs.city.state import Round
from ....ecs.components import Aboard, Side
from ....scenes.hud.canvas import RIGHT, WHITE
from ....scenes.hud.colors import ALARM, GREY
from ....scenes.manhattan.hud import BADGES, CREAM
from ...commentary import commentary
from ..ui import FADED, INK
from .cards import states
from .table import INSET, LEFT_WIDTH, MARGIN, TOP, Table

ROW, MOST, WIDTH = 25, 12, LEFT_WIDTH - 2 * INSET
TOLD = (
    *("attack", "save", "morale", "rally", "resistance", "conceal", "tremor", "collapse", "initiative", "damage"),
    *("swat", "research", "reforming", "reconstituted"),
)
TALE_WIDTH, TALE_LINES, LINE = 300, 6, 16


def roster(table: Table, side: str, chosen: int | None) -> int | None:
    """Returns the unit that was clicked."""
    ui, canvas, world, t = table.ui, table.ui.canvas, table.world, table.live.now
    actors, waiting = table.live.timeline.actors, world.resource(Round).waiting.get(side)
    units = [unit for unit, (its,) in world.query(Side) if its.name == side and unit in actors]
    if len(units) > MOST:  # those that have acted give way
        units.sort(key=lambda unit: unit != chosen and waiting is not None and unit not in waiting)
    if not units:
        return None
    shown = units[max(units.index(chosen) - MOST + 1, 0) if chosen in units else 0 :][:MOST]
    ui.panel(MARGIN, TOP, LEFT_WIDTH, 36 + ROW * len(shown), f"{len(waiting)} to act" if waiting else "Warband")
    x, clicked = MARGIN + INSET, None
    for number, unit in enumerate(shown):
        y, actor = TOP + 30 + ROW * number, actors[unit]
        ready, notes = unit == chosen or waiting is None or unit in waiting, states(world, unit)
        if unit == chosen or ui.hovering(x, y, WIDTH, ROW):
            canvas.box(x - 3, y, WIDTH + 6, ROW, ui.style.accent if unit == chosen else WHITE, 0.22)
        color = ALARM if "routing" in notes else CREAM if ready else FADED
        canvas.text(
            table.names[unit], x + 2, y + 18, 15, color, bold=unit == chosen, within=WIDTH - 100 + 50 * (not notes)
        )
        if notes:
            canvas.text(notes[0], x + WIDTH - 46, y + 17, 13, GREY if ready else FADED, align=RIGHT, within=50)
        canvas.bar(
            x + WIDTH - 40, y + 10, 38, 6, actor.health.at(t) / actor.full_health, BADGES[side][2] if ready else FADED
        )
        if ui.hovering(x, y, WIDTH, ROW) and not world.has(unit, Aboard):
            table.watched.append(table.place(unit))
        clicked = unit if ui.clicked(x, y, WIDTH, ROW) else clicked
    return clicked


class Tale:
    """Each roll as the table would call it, once the picture has shown it."""

    def __init__(self, table: Table) -> None:
        self.table, self.shown = table, False
        self._told, self._lines = 0, list[str]()

    def update(self) -> None:
        table, ui, events = self.table, self.table.ui, self.table.game.events
        self.shown ^= ui.pressed("d")
        if not self.shown:
            return
        if self._told != len(events) and table.live.backlog < 0.5:
            lines = [line.text for line in commentary(events) if events[line.events[0]]["type"] in TOLD]
            self._told, self._lines = len(events), lines[-TALE_LINES:]
        rows = [row for line in self._lines for row in ui.canvas.wrapped(line, 14, TALE_WIDTH - 20)][-2 * TALE_LINES :]
        top = ui.canvas.height - MARGIN - 36 - LINE * len(rows)
        ui.canvas.box(MARGIN, top, TALE_WIDTH, 36 + LINE * len(rows), INK, 0.84)
        ui.heading("The last dice", MARGIN + 10, top + 20, TALE_WIDTH)
        for number, row in enumerate(rows):
            ui.canvas.text(row, MARGIN + 10, top + 40 + LINE * number, 14, CREAM)
