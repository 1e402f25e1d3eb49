"""This puts the dice prompt and the corrections into a session. Neither game's own panels know of them.

The rules stop in the middle of an order to ask for a die. The session's frames then run inside that order, and draw
the prompt in place of the game's panels, until the die is entered.
"""

from typing import TYPE_CHECKING

from matinee.ecs.world import World
from matinee.play.window import FrameAbandoned
from matinee.scenarios.given_dice import Die
from matinee.scenes.render.view import View
from matinee.systems.unit_names import unit_names
from matinee.ui.actions import GLOSSARY, HELP, LOG, MUTE, SAVE

from .dice_prompt import DicePrompt
from .die_panel import CORRECT_KEY
from .die_view import actors_in, eased, name_tags, view_of

if TYPE_CHECKING:
    from matinee.play.session import Session

CATCH_UP = 1.2  # The picture catches up with the die within about this many seconds.


class TableUi:
    def __init__(self, session: "Session") -> None:
        self._session, self._prompt = session, DicePrompt(session.window)
        self.view: View | None = None  # This has the screen while a die is asked for.
        self._names: dict[int, str] = {}
        self._speed = 1.0

    @property
    def has_the_screen(self) -> bool:
        prompt = self._prompt
        return bool(prompt.panel or prompt.screen or prompt.correction or self._session.game.unsettled)

    @property
    def hint(self) -> str:
        """This goes in the line of keys at the foot of the screen."""
        return f"{self._session.ui.key(CORRECT_KEY)} correct a die  ·  " if self._session.game.asks_dice else ""

    def ask(self, die: Die, world: World, is_first: bool) -> int | None:
        session, live = self._session, self._session.live
        session.shots.forget()
        live.grow(world.events)
        live.reach(world.clock.turn, world.clock.impulse or 0)
        self._names, self._speed = unit_names(world.events), max(live.backlog / CATCH_UP, 1)
        return self._prompt.ask(die, is_first, self._frame)

    def _frame(self, seconds: float) -> bool:
        self._session.frame(seconds)
        return not self._session.is_left

    def update(self, seconds: float) -> None:
        session, prompt = self._session, self._prompt
        if prompt.screen:
            prompt.update(session.ui, session.game)
        elif prompt.panel:
            self._show_die(prompt.panel.die, seconds)
        else:
            self._go_on()

    def offer_correction(self) -> None:
        """This is for the frames in which no die is being asked for."""
        session, self.view = self._session, None
        if session.game.asks_dice and session.ui.pressed(CORRECT_KEY):
            self._prompt.open_corrections(session.ui, session.game)
        if session.game.asks_dice and session.end_screen:
            session.ui.canvas.text(self.hint.rstrip(" ·"), 16, session.ui.canvas.height - 12, 14)

    def _show_die(self, die: Die, seconds: float) -> None:
        session, ui, live = self._session, self._session.ui, self._session.live
        live.advance(max(seconds, min(seconds * self._speed, live.backlog)))
        actors, usual = actors_in(live, die.units), session.game_ui.view()
        wanted = view_of(actors, live.now, usual, ui.canvas.width / ui.canvas.height)
        self.view = wanted if ui.preferences.reduced_motion else eased(self.view or usual, wanted, seconds)
        if actors:
            session.game_ui.reveal(self.view, tuple(actor.unit for actor in actors), seconds)
        name_tags(ui, actors, self._names, live.now, self.view)
        session.log.open ^= ui.pressed(LOG)
        session.log.draw()
        self._prompt.update(ui, session.game)
        session.obey_keys(HELP, GLOSSARY, SAVE, MUTE)
        if ui.pressed("escape"):
            session.overlay = "menu"

    def _go_on(self) -> None:
        """Make a correction, or take up an order whose dice are not all in."""
        session, prompt, game = self._session, self._prompt, self._session.game
        if prompt.correction or game.is_to_be_set_up:
            said = "The game is corrected." if prompt.correction else ""
            prompt.make_correction(game)
            session.shots.forget()
            if (is_new := game.is_to_be_set_up) and not prompt.ask_for_set_up(game):
                session.is_left = True
                raise FrameAbandoned
            session.show_afresh(new_scene=is_new)
            self.view = None
            if said:
                session.ui.say(said)
            session.save()
        else:
            game.settle(self.ask)
            session.game_ui.forget()
