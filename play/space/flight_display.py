"""In flight the screen has only a cue for the present chance, and a slim strip in each bottom corner."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from matinee.ecs.wording import capital
from matinee.ecs.world import World
from matinee.play.markers import plated
from matinee.scenes.hud.canvas import CENTRE, WHITE, Color
from matinee.scenes.hud.canvas import RIGHT as FLUSH_RIGHT
from matinee.scenes.hud.colors import GHOST, ICE, STEEL
from matinee.scenes.space.hud import AMBER, PAPER, RED
from matinee.systems.space.components import Motion
from matinee.systems.space.orders import Steer
from matinee.ui.actions import FIRE, LEFT, PAUSE, RIGHT, Action
from matinee.ui.widgets import FADED, INK, PLATE, Area, Ui

from . import actions
from .chances import Chance, orders_cue, orders_reason, volley_cue
from .flight_controls import FlightControls
from .layout import CAPTIONS, MARGIN, PAD
from .presets import PRESETS
from .ready_weapons import Family
from .words import STEERS

STRIP = 216
STRIP_ROW = 21
CUE_SIZE = 21
CUE_HEIGHT = 38
NOTE_HEIGHT = 19
GAP = 8
SHADE = 0.55  # The top and the bottom of the picture darken by this much while time is slow.


class Cue(NamedTuple):
    key: Action | str
    words: str
    note: str
    color: Color
    take: Callable[[], None]


class FlightDisplay:
    def __init__(self, ui: Ui, controls: FlightControls) -> None:
        self.ui, self.controls, self.controller, self.pace = ui, controls, controls.controller, controls.pace
        self.cues: list[Cue] = []
        self._worded: object = None

    @property
    def world(self) -> World:
        return self.controller.game.world

    def draw(self, families: list[Family]) -> None:
        canvas, slow = self.ui.canvas, max(1 - self.pace.rate, 0)
        if slow > 0.05:
            canvas.shade(canvas.height, -canvas.height / 3, SHADE * slow)
        self._helm_strip()
        self._weapons_strip(families)
        self._word(self.pace.shown)
        # The cues share one row, so that they never climb to the ship.
        widths = [min(self._width(cue), (canvas.width - 2 * MARGIN) / len(self.cues) - GAP) for cue in self.cues]
        left, bottom = (canvas.width - sum(widths) - GAP * (len(widths) - 1)) / 2, canvas.height - CAPTIONS
        for cue, width in zip(self.cues, widths, strict=True):
            height = CUE_HEIGHT + NOTE_HEIGHT * bool(cue.note)
            self._cue(cue, Area(left, bottom - height, width, height))
            left += width + GAP
        if self.pace.shown and self.pace.shown.warning and not self.cues:
            self.ui.cover(plated(canvas, self.pace.shown.warning, canvas.width / 2, bottom - 8, CUE_SIZE, RED))

    def _word(self, chance: Chance | None) -> None:
        """The words are made again only when the chance has changed, since they need the odds."""
        state = chance and (self.world.clock.tick, dict(chance.volleys), list(chance.orders), chance.turn)
        if state == self._worded:
            return
        self._worded, self.cues = state, []
        if chance and chance.orders:
            # Two notes would not be read, and an offer that has been passed over needs none.
            reason = orders_reason(self.world, chance) if chance.seconds and not chance.volleys else ""
            self.cues.append(Cue("enter", orders_cue(chance), reason, GHOST, self.controls.accept))
        if chance and chance.volleys:
            self.cues.append(Cue(FIRE, *volley_cue(self.world, chance.volleys), AMBER, self.controls.fire))
        if chance and (turn := chance.turn):
            key, words = LEFT if turn.steer == Steer.LEFT else RIGHT, f"{capital(STEERS[turn.steer])}, {turn.reason}"
            self.cues.append(Cue(key, words, turn.note, ICE, partial(self.controls.ask, turn.steer)))

    def _cap(self, cue: Cue) -> float:
        return max(self.ui.canvas.measure(self.ui.key(cue.key), 18, bold=True) + 14, 28)

    def _width(self, cue: Cue) -> float:
        canvas = self.ui.canvas
        return self._cap(cue) + max(canvas.measure(cue.words, CUE_SIZE, bold=True), canvas.measure(cue.note, 15)) + 32

    def _cue(self, cue: Cue, area: Area) -> None:
        ui, canvas, key, cap = self.ui, self.ui.canvas, self.ui.key(cue.key), self._cap(cue)
        room = area.width - cap - 32
        ui.panel(*area, alpha=0.8)
        ui.buttons[cue.words] = area
        canvas.box(area.x, area.y, area.width, 2, PLATE)
        canvas.box(area.x, area.y, area.width * self.pace.share_left, 3, cue.color)
        canvas.box(area.x + 8, area.y + 7, cap, 26, cue.color)
        canvas.text(key, area.x + 8 + cap / 2, area.y + 26, 18, INK, align=CENTRE, bold=True)
        canvas.text(cue.words, area.x + cap + 19, area.y + 27, CUE_SIZE, WHITE, bold=True, within=room + 1)
        if cue.note:
            canvas.text(cue.note, area.x + cap + 19, area.y + 48, 15, PAPER, within=room + 1)
        if ui.clicked(*area):
            cue.take()

    def _helm_strip(self) -> None:
        ui, controller, ship = self.ui, self.controller, self.controller.ship
        if not controller.squadron.commands(ship):
            helm = "The veteran has it", ui.key(actions.COMMAND)
        else:
            helm = "Helmsman steers" if controller.pending.course.helmsman else "You steer", ui.key(actions.HELMSMAN)
        plan = "your own" if controller.wants_form else PRESETS[controller.standing_plan].name
        rows = [
            (f"Speed {self.world.get(ship, Motion).speed}  ·  {helm[0]}", helm[1]),
            (f"Next turn: {plan}", f"1 to {len(PRESETS)}"),
            ("Pause, and all panels", ui.key(PAUSE)),
        ]
        area = self._plate(MARGIN, len(rows))
        for number, (words, key) in enumerate(rows):
            baseline, room = area.y + STRIP_ROW * (number + 1), STRIP - 2 * PAD - ui.canvas.measure(key, 14, True) - 6
            ui.canvas.text(words, area.x + PAD, baseline, 15, STEEL if number else PAPER, within=room)
            ui.canvas.text(key, area.x + STRIP - PAD, baseline, 14, ui.style.accent, align=FLUSH_RIGHT, bold=True)
        ui.buttons["Pause"] = area
        if ui.clicked(*area):
            controller.paused = True

    def _weapons_strip(self, families: list[Family]) -> None:
        """A pip is lit if its weapon has a shot, white if it is only ready, and dim while it loads."""
        if not families:
            return
        canvas, firing = self.ui.canvas, self.controller.pending.volley
        area = self._plate(canvas.width - MARGIN - STRIP, len(families))
        for number, family in enumerate(families):
            baseline, pitch = area.y + STRIP_ROW * (number + 1), min(12, 108 / len(family.weapons))
            ink = PAPER if any(weapon.ready for weapon in family.weapons) else FADED
            canvas.text(capital(family.name), area.x + PAD, baseline, 15, ink, within=80)
            for place, weapon in enumerate(family.weapons):
                color = RED if weapon.lost else AMBER if weapon.bears else PAPER if weapon.ready else FADED
                alpha = 1 if weapon.ready and weapon.slot not in firing else 0.35
                canvas.box(area.x + 98 + pitch * place, baseline - 11, pitch * 0.7, 12, color, alpha)

    def _plate(self, left: float, rows: int) -> Area:
        height = STRIP_ROW * rows + 10
        area = Area(left, self.ui.canvas.height - MARGIN - height, STRIP, height)
        self.ui.panel(*area, alpha=0.55)
        return area
