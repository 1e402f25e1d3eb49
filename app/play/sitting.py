"""One game in the window: the keys that both games share, saving, and the picture."""

from pathlib import Path

from ...ecs.errors import MatineeError
from ...scenes.hud.canvas import CENTRE
from ...scenes.hud.colors import GREY
from ...scenes.live import Live, live_timeline
from ...scenes.picture import Picture
from ..line_up import BotError
from .desk import Desk
from .ending import Ending
from .game import Game
from .menus import game_menu, help_sheet
from .outfitter import Outfitter
from .saves import shortened
from .ui import PLATE, Ui
from .window import Window

SEEN = 0.05  # a backlog that is as good as none
LAST_LOOK = 1.5  # seconds between the last blow and the end screen
FOOTER = "F1 help  ·  F2 veteran plays  ·  F3 advice  ·  Esc menu"


def desk_for(game: Game, live: Live, ui: Ui) -> Desk:
    if game.scenario.game == "space":
        from .bridge import Bridge

        return Bridge(game, live, ui)
    from .command import Command

    return Command(game, live, ui)


class Sitting:
    def __init__(self, window: Window, game: Game, path: Path) -> None:
        self.window, self.game, self.path = window, game, path
        self.live = live_timeline(game.events)
        self._set_scene()
        self.showing: str | None = None  # "menu", "help" or "outfit", over the game
        self.ending: Ending | None = None
        self._outfitter: Outfitter | None = None
        self.unsaved: MatineeError | None = None  # why the last save failed
        self._saved_at, self._over_for, self._warned, self._left = (-1, False), 0.0, False, False

    def _set_scene(self) -> None:
        window = self.window
        window.change_scene(self.game.scenario.game, self.game.scenario.title)
        self.ui, self.picture = window.ui, Picture(window.stage, self.live.timeline)
        self.ui.hints = self.game.scenario.game not in window.preferences.hints_off
        self.desk = desk_for(self.game, self.live, self.ui)

    def play(self) -> None:
        """Until the player goes to the title, or the window is shut."""
        self.window.sound.hush()
        try:
            for seconds in self.window.frames():
                self.frame(seconds)
                if self._left:
                    break
        except BotError:  # the battle still stands at that decision, for another bot to take up
            self.save()
            raise
        finally:
            if self.ending:
                self.ending.close()
        self.save()

    def frame(self, seconds: float) -> None:
        live, desk = self.live, self.desk
        if self.ending:
            live.advance(seconds)
            self._obey(self.ending.update())
        elif self.showing == "menu":
            self._obey(game_menu(self.window, self.path))
        elif self.showing == "help":
            self.showing = None if help_sheet(self.ui, desk.keys) else "help"
        elif self._outfitter:
            self._outfit(self._outfitter)
        else:
            self._shared_keys()
            self._offer_outfitting()
            desk.update(seconds)
            self._after_the_desk(seconds)
        if self._progress != self._saved_at:
            self.save()
        view = self.desk.view()
        playing = self.picture.hud = self.ending is None
        live, desk = self.live, self.desk  # outfitting replaces both
        self.picture.show(live.now, view, grid=playing and desk.grid, marks=desk.marks() if playing else [])
        self.picture.canvas.finish()
        self.window.sound.follow(live.timeline, live.now, view, seconds, effects=not self.showing)

    def _shared_keys(self) -> None:
        for key, wish in {
            "f1": "help",
            "f2": "veteran",
            "f3": "advice",
            "control-z": "undo",
            "control-s": "save",
        }.items():
            if self.ui.pressed(key):
                self._obey(wish)

    def _offer_outfitting(self) -> None:
        """Until the first energy plan, the battle can begin again at no loss."""
        game, ui = self.game, self.ui
        if game.scenario.game != "space" or game.world.clock.tick or not game.yours:
            return
        tip, unbegun = "Buy T-bombs, mines, drones and other options.", all(e["type"] != "energy" for e in game.events)
        if unbegun and ui.button("Outfit the ship", ui.canvas.width / 2 - 80, 106, 160, key="u", tip=tip):
            self._outfitter, self.showing = Outfitter(game.scenario, ui), "outfit"

    def _outfit(self, outfitter: Outfitter) -> None:
        scenario = outfitter.update()
        if scenario or self.ui.pressed("escape"):
            self._outfitter = self.showing = None
        if scenario and scenario is not self.game.scenario:
            self.game = self.game.restarted(scenario)
            self.live = live_timeline(self.game.events)
            self._set_scene()
            self.save()

    def _after_the_desk(self, seconds: float) -> None:
        """Esc is the desk's first, for backing out of a half-made order."""
        game, ui, canvas = self.game, self.ui, self.ui.canvas
        if ui.pressed("escape"):
            self.showing = "menu"
        middle, top = canvas.width / 2, canvas.height - 22
        words = "The veteran is playing  ·  F2 takes back command" if game.autopilot else FOOTER
        width = canvas.measure(words, 14) + 24
        canvas.box(middle - width / 2, top, width, 22, PLATE, 0.7)
        canvas.text(words, middle, top + 16, 14, ui.style.accent if game.autopilot else GREY, align=CENTRE)
        if game.over:
            self.live.grow(game.events)
            if self.live.backlog < SEEN:
                self._over_for += seconds
            if self._over_for > LAST_LOOK:
                self._end()

    def _end(self) -> None:
        game = self.game
        self.ending = Ending(self.window, game, self.path, self.unsaved)
        self._show_hints(False)
        self.window.sound.sting("victory" if game.events[-1]["winner"] in game.humans else "defeat")

    def _obey(self, wish: str | None) -> None:
        game, ui = self.game, self.ui
        match wish:
            case "resume":
                self.showing = None
            case "help":
                self.showing = "help"
            case "hints":
                self._show_hints(not ui.hints)
            case "save":
                if self.save():
                    ui.say(f"Saved as {shortened(self.path)}")
            case "veteran":
                game.autopilot = not game.autopilot
                self.desk.forget()
            case "advice":
                self._advise()
            case "undo":
                self._undo()
            case "watch":
                self.window.watch(game.replay().to_dicts())
                if self.window.open:
                    self._set_scene()
            case "title" | "quit":
                self._leave(wish)

    def _advise(self) -> None:
        if self.game.yours:
            self.desk.advise(self.game.advice())
        elif self.game.autopilot:
            self.ui.say("The veteran is playing for you. F2 takes back command.")
        else:
            self.ui.say("The battle is over." if self.game.over else "It is not your move. Ask again when it is.")

    def _undo(self) -> None:
        if refusal := self.game.undo_refusal:
            self.ui.say(refusal)
            return
        self.game.undo()
        self.live.restart(self.game.events)
        self.desk.forget()
        self.ui.say("Order taken back.")

    def _leave(self, wish: str) -> None:
        if not self.save() and not self._warned:
            self._warned = True
            self.ui.say(f"{self.unsaved} Choose it again to leave without saving.")
        elif wish == "quit":
            self.window.shut()
        else:
            self._left = True

    def _show_hints(self, wanted: bool) -> None:
        preferences, kind = self.window.preferences, self.game.scenario.game
        self.ui.hints = wanted
        preferences.hints_off = [each for each in preferences.hints_off if each != kind] + [kind] * (not wanted)
        preferences.keep()

    @property
    def _progress(self) -> tuple[int, bool]:
        """The game is saved whenever this changes."""
        return self.game.world.clock.turn, self.game.over

    def save(self) -> bool:
        """A save that fails is told of, and the game goes on."""
        self._saved_at, self.unsaved = self._progress, None
        try:
            self.game.save(self.path)
        except MatineeError as error:
            self.unsaved = error
            self.ui.say(str(error))
            return False
        preferences, last = self.window.preferences, None if self.game.over else str(self.path.absolute())
        if preferences.last_saved != last and (last or preferences.last_saved == str(self.path.absolute())):
            preferences.last_saved = last
            preferences.keep()
        return True
