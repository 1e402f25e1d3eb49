"""This panel shows the data still needed, and the attacks that the monster has left this turn."""

from matinee.ecs.wording import counted
from matinee.ecs.world import World
from matinee.play.glossary import explained
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import GHOST, STEEL
from matinee.scenes.space.hud import AMBER, PAPER
from matinee.systems.components import InStasis
from matinee.systems.reconstitution import Reconstitution, data_wanted
from matinee.systems.research import working_labs
from matinee.systems.space.devices.probes import Probes, probes_left
from matinee.systems.space.weapons.mounts import effective_at
from matinee.ui.widgets import FADED, Ui

from .layout import LINE, MARGIN, PAD, SIDE, TOP
from .monster_forecast import Look, Move, attacks, data_forecast
from .words import own_name

MOST_LOOKS = 6


def monster_panel(ui: Ui, world: World, unit: int, enemy: int, move: Move) -> None:
    canvas, left = ui.canvas, ui.canvas.width - MARGIN - SIDE
    x, w, studied = left + PAD, SIDE - 2 * PAD, world.has(enemy, Reconstitution)
    ui.panel(left, TOP, SIDE, 94 + 42 * studied, alpha=0.7)
    ui.heading(own_name(world, enemy), x, TOP + 22, w - 80)
    canvas.text(counted(world.distance(unit, enemy), "hex"), x + w, TOP + 22, 16, PAPER, align=RIGHT, bold=True)
    ui.paragraph(move.words, x, TOP + 30, w, color=PAPER)
    if ui.hovering(x, TOP + 30, w, 36):
        ui.tip(explained(["What it does next", "It hunts by fixed rules, so its next move is known."], move.words))
    its_attacks = attacks(world, enemy)
    for number, attack in enumerate(its_attacks):
        width = w / len(its_attacks)
        at, color = x + number * width, FADED if attack.used else AMBER
        canvas.text(attack.name, at, TOP + 84, 15, color, bold=not attack.used)
        if attack.used:
            canvas.box(at - 1, TOP + 79, canvas.measure(attack.name, 15) + 2, 1.5, STEEL)
        if ui.hovering(at, TOP + 68, width, LINE + 2):
            ui.tip(explained([f"{attack.name}: {'used this turn' if attack.used else attack.when}", attack.about]))
    if studied:
        _data(ui, world, unit, enemy, x, TOP + 92, w)


def _data(ui: Ui, world: World, unit: int, enemy: int, x: float, y: float, w: float) -> None:
    wanted, needed = data_wanted(world, enemy), world.get(enemy, Reconstitution).data_required
    if not wanted:
        ui.paragraph("The data is in. Kill it now, and it stays dead.", x, y, w, color=GHOST)
        return
    ui.canvas.text(f"Data {needed - wanted} / {needed}", x, y + 15, 15, GHOST, bold=True)
    looks = data_forecast(world, unit, enemy)
    least, most = sum(look.odds.least for look in looks), sum(look.odds.most for look in looks)
    ui.canvas.text(f"+{least} to {most} this turn" if most else "none yet", x + w, y + 15, 15, GHOST, align=RIGHT)
    ui.canvas.text(_source(world, unit, enemy, looks), x, y + 33, 15, STEEL, within=w)
    if ui.hovering(x, y, w, 40):
        ui.tip(_data_tip(world, unit, looks))


def _source(world: World, unit: int, enemy: int, looks: list[Look]) -> str:
    if not looks:
        return "Stasis hides it from the labs" if world.has(enemy, InStasis) else "No lab is working"
    if others := sum(look.unit != unit and look.odds.most > 0 for look in looks):
        return f"Counting labs on {others} other craft"
    return "The closer we pass, the more we learn"


def _data_tip(world: World, unit: int, looks: list[Look]) -> list[str]:
    lines = ["Data", "Labs report when the turn ends. Each gives 11, less a die, less its closest range this turn."]
    for look in looks[:MOST_LOOKS]:
        labs, odds = counted(working_labs(world, look.unit), "lab"), look.odds
        lines.append(f"{own_name(world, look.unit)}: {labs} at range {look.closest}, for {odds.least} to {odds.most}.")
    lines += [f"And {len(looks) - MOST_LOOKS} more."] * (len(looks) > MOST_LOOKS)
    if effective_at(world, unit, 1) != 1:
        lines.append("Our sensors are not at their best, so our ranges count as longer than they are.")
    if (probes := world.find(unit, Probes)) and probes_left(world, unit):
        lines.append(f"A probe adds {probes.points} more, as soon as it is launched.")
    return lines
