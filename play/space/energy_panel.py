"""This panel opens each turn by asking where the energy goes."""

from matinee.ecs.wording import listed
from matinee.ecs.world import World
from matinee.play.glossary import explained
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import GHOST, STEEL
from matinee.scenes.space.hud import AMBER, PAPER, RED
from matinee.systems.space.energy.lines import lines_of
from matinee.systems.space.energy.power import cost, engine_power, line_refusal, plan_refusal
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.ui.widgets import ROW, Ui

from .actions import ENERGY_FORM
from .energy_lines import Form, Line
from .layout import LINE, MARGIN, PAD, SIDE, TOP
from .presets import PRESETS
from .reasons import reasons_for_plan
from .words import line_name, plan_in_words, warp_users

COLUMN = 250
BARE = 270  # The panel is this tall without its summary.
ABOUT = {
    "Speed later on": "The ship changes to these speeds in the course of the turn.",
    "Plasma": "A torpedo takes three turns to arm, and then homes on its target.",
    "Probe": "It takes two turns to arm, and gives data as soon as it is launched.",
    "Shields": "There are six, one to each side. At minimum, each stops only 5.",
    "shield": "Reinforcement stops this much damage before the shield itself is hurt. It lasts for this turn.",
    "Repairs": "These are mended at the end of the turn, or worked on until they are.",
    "And": "The form with every line has the whole plan.",
}
FEWEST_ROWS = 13  # The form is at least this tall, so that it stays put as speed changes are added.


class EnergyPanel:
    """A plan may be overdrawn while it is worked on, so that energy can be given before it is taken."""

    def __init__(self, ui: Ui, world: World, unit: int, *, every_line: bool) -> None:
        self.ui, self.world, self.unit, self.every_line = ui, world, unit, every_line
        self.plans = [preset.plan(world, unit) for preset in PRESETS]
        self.plan, self._preset, self.turn = self.plans[0], 0, world.clock.turn
        self._reasons = reasons_for_plan(world, unit, self.plans[0])

    def draw(self) -> bool:
        """Draw the panel, and return whether the player has settled on the plan."""
        ui, x, w = self.ui, MARGIN + PAD, SIDE - 2 * PAD
        summary, most = (
            plan_in_words(self.world, self.unit, self.plan),
            int((ui.canvas.height - TOP - MARGIN - BARE) // LINE),
        )
        if len(summary) > most:
            summary[most - 1 :] = [("And", f"{len(summary) - most + 1} more lines")]
        ui.panel(MARGIN, TOP, SIDE, BARE + LINE * len(summary), f"Energy for turn {self.turn}")
        y = self._presets(x, TOP + 32, w)
        speed = Form(self.world, self.unit, self.plan).speed()
        keys = ui.pressed("arrow_up", "arrow_right") - ui.pressed("arrow_down", "arrow_left")
        self._step(speed, ui.stepper(speed.label, speed.value, x, y + 6, w, tip=speed.tip) or keys)
        y += ROW + 8
        for head, words in summary:
            y += LINE
            ui.canvas.text(head, x, y - 4, 15, STEEL)
            ui.canvas.text(words, x + w, y - 4, 15, PAPER, align=RIGHT, within=w - ui.canvas.measure(head, 15) - 6)
            if ui.hovering(x, y - LINE, w, LINE):
                ui.tip(explained([f"{head}: {words}", self._about(head)]))
        y = self._remainder(x, y + 8, w)
        if ui.button(
            "Every line", x, y, w, key=ENERGY_FORM, tip="Set each line of the plan yourself.", chosen=self.every_line
        ):
            self.every_line = not self.every_line
        if self.every_line:
            self._form()
        refusal = plan_refusal(self.world, self.unit, self.plan)
        return ui.button("Start the turn", x, y + ROW + 4, w, key="enter", chosen=True, refusal=refusal, h=34)

    def _presets(self, x: float, y: float, w: float) -> float:
        """The first has a row to itself, and the others go in pairs."""
        half = w / 2 - 2
        for number, preset in enumerate(PRESETS):
            row, second = divmod(number + 1, 2)
            left, width = (x + (half + 4) * second, half) if number else (x, w)
            chosen, tip = number == self._preset and self.plan == self.plans[number], [preset.name, preset.about]
            tip = explained(tip if number else tip + self._reasons)
            if self.ui.button(preset.name, left, y + ROW * row, width, key=str(number + 1), chosen=chosen, tip=tip):
                self.plan, self._preset = self.plans[number], number
        return y + ROW * (len(PRESETS) // 2 + 1)

    def _about(self, head: str) -> str:
        devices = {line_name(line.name): line.about for line in lines_of(self.world, self.unit)}
        weapons = {heavy.title: heavy.about for heavy in HEAVY.values()}
        return (weapons | devices | ABOUT).get(head) or ABOUT["shield" if head.endswith("shield") else "And"]

    def _remainder(self, x: float, y: float, w: float) -> float:
        canvas = self.ui.canvas
        needed, engines = cost(self.world, self.unit, self.plan), engine_power(self.world, self.unit)
        left, warp = engines.total - needed.total, engines.warp - needed.warp
        words, color = f"{left:g} of {engines.total:g} energy left", GHOST
        if plan_refusal(self.world, self.unit, self.plan):
            words, color = f"{-warp:g} warp too much" if warp < 0 else f"{-left:g} too much", RED
        elif left < 0:
            words, color = f"{-left:g} from the batteries", AMBER
        canvas.text(words, x, y + 16, 16, color, bold=True)
        canvas.bar(x, y + 24, w, 6, needed.total / max(engines.total, 1), color)
        if self.ui.hovering(x, y, w, 34):
            users = listed(warp_users(self.world, self.unit))
            used = f"This plan uses {needed.warp:g} of our {engines.warp:g} warp energy, which alone pays for {users}."
            self.ui.tip(explained(["Energy", f"Life support is paid first. {used}"]))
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
                    tip = explained([line.label, line.tip]) if ui.hovering(x, y, width, ROW) else None
                    self._step(line, ui.stepper(line.label, line.value, x, y, width - 2 * PAD, tip=tip))
                y += ROW

    def _step(self, line: Line, step: int) -> None:
        if step:
            plan: EnergyPlan = line.stepped(step)
            if refusal := line_refusal(self.world, self.unit, plan):
                self.ui.say(refusal)
            else:
                self.plan = plan
