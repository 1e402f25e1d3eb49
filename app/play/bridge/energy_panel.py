"""The question that opens each turn: where the energy goes."""

from ....ecs.space.orders import EnergyPlan
from ....ecs.world import World
from ....scenes.graveyard.hud import AMBER, PAPER, RED
from ....scenes.hud.canvas import RIGHT
from ....scenes.hud.colors import GHOST, STEEL
from ....systems.space.power import cost, engine_power, line_refusal, plan_refusal
from ..ui import ROW, Ui
from .energy_lines import Form, Line
from .layout import LINE, MARGIN, PAD, SIDE, TOP
from .presets import PRESETS
from .words import plan_in_words

COLUMN = 226
FEWEST_ROWS = 13  # so that the form stays put as speed changes are added


class EnergyPanel:
    """A plan may be overdrawn while it is worked on, so that energy can be given before it is taken."""

    def __init__(self, ui: Ui, world: World, unit: int, *, every_line: bool) -> None:
        self.ui, self.world, self.unit, self.every_line = ui, world, unit, every_line
        self.plans = [preset.plan(world, unit) for preset in PRESETS]
        self.plan, self._preset, self.turn = self.plans[0], 0, world.clock.turn

    def draw(self) -> bool:
        """Says whether the captain has settled on the plan."""
        ui, x, w = self.ui, MARGIN + PAD, SIDE - 2 * PAD
        summary = plan_in_words(self.world, self.unit, self.plan)
        ui.panel(MARGIN, TOP, SIDE, 322 + LINE * len(summary), f"Energy for turn {self.turn}")
        y: float = TOP + 32
        for number, preset in enumerate(PRESETS):
            chosen = number == self._preset and self.plan == self.plans[number]
            if ui.button(preset.name, x, y, w, key=str(number + 1), chosen=chosen, tip=preset.about):
                self.plan, self._preset = self.plans[number], number
            y += ROW
        speed = Form(self.world, self.unit, self.plan).speed()
        keys = ui.pressed("arrow_up", "arrow_right", "+", "=") - ui.pressed("arrow_down", "arrow_left", "-")
        self._step(speed, ui.stepper(speed.label, speed.value, x, y + 6, w, tip=speed.tip) or keys)
        y += ROW + 8
        for head, words in summary:
            y += LINE
            ui.canvas.text(head, x, y - 4, 15, STEEL)
            ui.canvas.text(words, x + w, y - 4, 15, PAPER, align=RIGHT, within=w - ui.canvas.measure(head, 15) - 10)
        y = self._remainder(x, y + 8, w)
        if ui.button("Every line", x, y, w, key="e", chosen=self.every_line):
            self.every_line = not self.every_line
        if self.every_line:
            self._form()
        refusal = plan_refusal(self.world, self.unit, self.plan)
        return ui.button("Start the turn", x, y + ROW + 4, w, key="enter", chosen=True, refusal=refusal, h=34)

    def _remainder(self, x: float, y: float, w: float) -> float:
        canvas, needed, engines = (
            self.ui.canvas,
            cost(self.world, self.unit, self.plan),
            engine_power(self.world, self.unit),
        )
        left, warp = engines.total - needed.total, engines.warp - needed.warp
        words, color = f"{left:g} of {engines.total:g} left", GHOST
        if plan_refusal(self.world, self.unit, self.plan):
            words, color = f"{-warp:g} warp too much" if warp < 0 else f"{-left:g} too much", RED
        elif left < 0:
            words, color = f"{-left:g} from the batteries", AMBER
        canvas.text(words, x, y + 16, 16, color, bold=True)
        if color == GHOST:
            canvas.text(f"warp {needed.warp:g} / {engines.warp:g}", x + w, y + 16, 14, STEEL, align=RIGHT)
        canvas.bar(x, y + 24, w, 6, needed.total / max(engines.total, 1), color)
        if self.ui.hovering(x, y, w, 34):
            self.ui.tip(
                "Life support is paid first. Moving, photons, suicide shuttles and displacers need warp energy."
            )
        return y + 42

    def _form(self) -> None:
        ui, columns = self.ui, Form(self.world, self.unit, self.plan).columns()
        columns = [kept for column in columns if (kept := {head: lines for head, lines in column.items() if lines})]
        rows = (sum(len(lines) + 1 for lines in column.values()) for column in columns)
        height = ROW * max(*rows, FEWEST_ROWS) + PAD
        left, top = MARGIN + SIDE + 6, ui.canvas.height - MARGIN - height
        width = min(COLUMN + 2 * PAD, (ui.canvas.width - left - MARGIN) / len(columns))
        ui.panel(left, top, width * len(columns), height, alpha=0.94)
        for number, column in enumerate(columns):
            x, y = left + PAD + number * width, top + 2
            for head, lines in column.items():
                ui.heading(head, x, y + 20, width)
                for line in lines:
                    y += ROW
                    self._step(line, ui.stepper(line.label, line.value, x, y, width - 2 * PAD, tip=line.tip))
                y += ROW

    def _step(self, line: Line, step: int) -> None:
        if step:
            plan: EnergyPlan = line.stepped(step)
            if refusal := line_refusal(self.world, self.unit, plan):
                self.ui.say(refusal)
            else:
                self.plan = plan
