"""A prompt stops the rules at each die, and runs the window until the players have entered it."""

from collections import Counter
from collections.abc import Callable

from matinee.app.corrections import Correction
from matinee.ecs.errors import MatineeError
from matinee.play.game import Game
from matinee.play.window import FrameAbandoned, Window
from matinee.scenarios.given_dice import Die
from matinee.scenarios.problems import ScenarioError
from matinee.scenes.hud.canvas import BLACK
from matinee.ui.widgets import Ui

from .correction_screen import CorrectionScreen
from .die_panel import DiePanel


class DicePrompt:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.panel: DiePanel | None = None
        self.screen: CorrectionScreen | None = None
        self.correction: Correction | None = None  # This has been confirmed, and is still to be made.
        self._answer: list[int | None] = []
        self._batch: str | None = None  # Dice of this kind are rolled without asking, until one of another comes.
        self._last = ""
        self._asked: Counter[str] = Counter()  # This counts the present order's dice by their purpose.

    def ask(self, die: Die, is_first: bool, frame: Callable[[float], bool]) -> int | None:
        """`frame` draws everything, calls `update`, and says whether to go on. A batch ends with its order."""
        if is_first:
            self._asked.clear()
        self._asked[die.purpose] += 1
        if die.sides == 1 or (die.kind == self._batch and not is_first):
            return None
        self.panel, self._batch, self._answer = DiePanel(die, self._asked[die.purpose], self._last), None, []
        try:
            for seconds in self._window.frames():
                if not frame(seconds) or self.correction:
                    break
                if self._answer:
                    # The frame that was broken into goes on from here, and draws its own panels.
                    self._window.ui.wipe()
                    self._last = f"Last: {self._answer[0] or 'rolled'} for {die.purpose}"
                    return self._answer[0]
        finally:
            self.panel = None
        raise FrameAbandoned

    def update(self, ui: Ui, game: Game) -> None:
        if screen := self.screen:
            screen.update(ui)
            self.screen, self.correction = screen if screen.is_open else None, screen.confirmed
        elif self.panel and (answer := self.panel.update(ui)):
            ui.notice = ""
            if answer == "correct":
                self.open_corrections(ui, game)
            else:
                self._answer = [answer if isinstance(answer, int) else None]
                self._batch = self.panel.die.kind if answer == "roll the rest" else None

    def open_corrections(self, ui: Ui, game: Game) -> None:
        try:
            log = game.dice_log()
        except MatineeError as error:
            ui.say(f"No die of this game can be corrected. {error}")
            return
        if log.dice:
            self.screen = CorrectionScreen(log)
        else:
            ui.say("No die has been entered yet.")

    def make_correction(self, game: Game) -> None:
        if self.correction:
            game.correct(self.correction)
        self.correction, self._last, self._batch = None, "", None
        self._asked.clear()

    def ask_for_set_up(self, game: Game) -> bool:
        """The map hangs on these dice, so they are asked for on a blank screen. Return False if the players leave."""
        window = self._window

        def frame(seconds: float) -> bool:
            ui = window.ui
            ui.canvas.box(0, 0, ui.canvas.width, ui.canvas.height, BLACK)
            ui.heading(f"{game.scenario.title}: the set-up", 24, 30, ui.canvas.width / 2 - 80)
            self.update(ui, game)
            return not ui.pressed("escape")

        window.clear_scene(game.scenario.game)
        window.stage.base.render.hide()
        try:
            while game.is_to_be_set_up:
                try:
                    game.settle(lambda die, world, is_first: self.ask(die, is_first, frame))
                except FrameAbandoned:
                    if not self.correction:
                        return False
                    self.make_correction(game)
                except ScenarioError as error:  # With that building gone, the figures have no room.
                    window.ui.say(f"{error} Roll again.")
                    game.ask_for_dice()
        finally:
            window.stage.base.render.show()
        return True
