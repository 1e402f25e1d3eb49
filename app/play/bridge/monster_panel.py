"""The data still to be had, and what the monster has yet to do this turn."""

from ....ecs.components import Boxes, Reconstitution
from ....ecs.world import World
from ....scenes.graveyard.hud import AMBER, PAPER
from ....scenes.hud.canvas import RIGHT
from ....scenes.hud.colors import GHOST, STEEL
from ....systems.reconstitution import data_wanted
from ....systems.space.odds import lab_odds
from ..ui import FADED, Ui
from .intelligence import Move, attacks, data_forecast
from .layout import LINE, MARGIN, PAD, SIDE, TOP
from .words import name_of


def monster_panel(ui: Ui, world: World, unit: int, enemy: int, move: Move) -> None:
    canvas, left = ui.canvas, ui.canvas.width - MARGIN - SIDE
    x, w, studied = left + PAD, SIDE - 2 * PAD, world.has(enemy, Reconstitution) and world.has(unit, Boxes)
    ui.panel(left, TOP, SIDE, 94 + 42 * studied, alpha=0.7)
    ui.heading(name_of(world, enemy), x, TOP + 22, w - 80)
    canvas.text(f"range {world.distance(unit, enemy)}", x + w, TOP + 22, 16, PAPER, align=RIGHT, bold=True)
    ui.paragraph(move.words, x, TOP + 30, w, color=PAPER)
    its_attacks = attacks(world, enemy)
    for number, attack in enumerate(its_attacks):
        width = w / len(its_attacks)
        at, color = x + number * width, FADED if attack.used else AMBER
        canvas.text(attack.name, at, TOP + 84, 15, color, bold=not attack.used)
        if attack.used:
            canvas.box(at - 1, TOP + 79, canvas.measure(attack.name, 15) + 2, 1.5, STEEL)
        if ui.hovering(at, TOP + 68, width, LINE + 2):
            ui.tip([f"{attack.name}: {'used this turn' if attack.used else attack.when}", attack.about])
    if studied:
        _data(ui, world, unit, enemy, x, TOP + 92, w)


def _data(ui: Ui, world: World, unit: int, enemy: int, x: float, y: float, w: float) -> None:
    wanted, needed = data_wanted(world, enemy), world.get(enemy, Reconstitution).data_required
    if not wanted:
        ui.paragraph("The data is in. Kill it now, and it stays dead.", x, y, w, color=GHOST)
        return
    ui.canvas.text(f"Data {needed - wanted} / {needed}", x, y + 15, 15, GHOST, bold=True)
    if (forecast := data_forecast(world, unit, enemy)) is None:
        ui.canvas.text("Stasis hides it from the labs", x, y + 33, 15, STEEL)
        return
    (closest, odds), best = forecast, lab_odds(world, unit, 0)
    yields = f"+{odds.least} to {odds.most}" if odds.most else "nothing yet"
    ui.canvas.text(yields, x + w, y + 15, 15, GHOST, align=RIGHT)
    ui.canvas.text(f"Closest this turn: range {closest}", x, y + 33, 15, STEEL)
    if ui.hovering(x, y, w, 40):
        rule = "At the end of the turn, each lab gives 11 less a die and the turn's closest range."
        ui.tip(["Data", rule, f"That is {odds.average:.0f} on average now, and {best.average:.0f} at range 0."])
