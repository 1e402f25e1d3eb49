"""A session runs one game in the window. It draws it, and handles the keys that both games share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from matinee.app.players import BotError
from matinee.ecs.errors import MatineeError
from matinee.ecs.event_checks import as_json
from matinee.ecs.events import events_of
from matinee.ecs.user_errors import cause, turn_and_seed
from matinee.play.menus.briefing import Briefing
from matinee.play.menus.end_screen import EndScreen
from matinee.play.menus.glossary_screen import GlossaryScreen
from matinee.play.menus.help_sheet import help_sheet
from matinee.play.menus.key_menu import KeyMenu
from matinee.play.menus.pause_menu import game_menu
from matinee.play.menus.ship_options import ShipOptions
from matinee.scenes.building_ahead import build_ahead
from matinee.scenes.hud.canvas import CENTRE
from matinee.scenes.hud.colors import GREY
from matinee.scenes.live import Live, live_timeline
from matinee.scenes.picture import Picture
from matinee.systems.events import start_of
from matinee.systems.space.energy.allocation import EnergyEvent
from matinee.systems.victory import end_of
from matinee.ui.actions import ADVICE, GLOSSARY, HELP, LOG, MUTE, OUTFIT, SAVE, UNDO, VETERAN, Action
from matinee.ui.collector import collecting_only_new_objects
from matinee.ui.widgets import PLATE, ROW, Area, Ui

from .action_shots import ActionShots
from .autosave import Autosave
from .background_task import BackgroundTask
from .battle_log import BattleLog
from .game import Game
from .game_ui import GameUi
from .goals import point_to_goals
from .hint_settings import hints_are_wanted, note_played_through, switch_hints
from .saves import SaveFile, shortened
from .summary import Summary
from .table.table_ui import TableUi
from .tutorial import Tutorial
from .window import FrameAbandoned, Window

NO_BACKLOG = 0.05  # The picture counts as caught up when it is less than this many seconds behind.
END_SCREEN_DELAY = 1.5  # The end screen comes this many seconds after the last blow.


def ui_for(game: Game, live: Live, ui: Ui) -> GameUi:
    if game.scenario.game == "space":
        from .space import SpaceUi

        return SpaceUi(game, live, ui)
    from .city import CityUi

    return CityUi(game, live, ui)


class Session:
    def __init__(self, window: Window, game: Game, file: SaveFile) -> None:
        self.window, self.game = window, game
        self.autosave = Autosave(file, window.preferences, lambda words: self.ui.say(words))
        self.table = TableUi(self)
        self._build_scene()
        # While something covers the game, this is "briefing", "menu", "help", "glossary", "keys" or "outfit".
        self.overlay: str | None = "briefing" if game.scenario.episode else None
        self.sequel: Callable[[], Game] | None = None  # The player has asked for this game next.
        self._briefing = Briefing(game, episode, self.live, self.ui) if (episode := game.scenario.episode) else None
        self._glossary: GlossaryScreen | None = None
        self._words: tuple[Sequence[str], ...] = ()  # Each canvas had these when the game was last uncovered.
        self.summary: BackgroundTask[Summary] | None = None  # It is made while the last blow is shown.
        self.end_screen: EndScreen | None = None
        self._ship_options: ShipOptions | None = None
        self._key_menu: KeyMenu | None = None
        self._over_for, self._warned, self.is_left = 0.0, False, False

    @property
    def path(self) -> Path:
        return self.autosave.path

    def _build_scene(self) -> None:
        window = self.window
        with window.change_scene(self.game.scenario.game, self.game.scenario.title):
            build_ahead(self.game.events)
            self.live = live_timeline(self.game.events)
            self.ui, self.picture = window.ui, Picture(window.stage, self.live.timeline, playing=True)
        self.ui.hints = hints_are_wanted(self.game, window.preferences)
        self.game_ui, self.shots = ui_for(self.game, self.live, self.ui), ActionShots(self.live, self.ui)
        self.log = BattleLog(self.live, self.ui)
        self.tutorial = Tutorial(self.game, self.live, self.ui)
        self.game.ask = self.table.ask

    def show_afresh(self, *, new_scene: bool = False) -> None:
        """The battle has been changed from outside, so the picture and the panels start again from its log."""
        self.shots.forget()
        if self.end_screen:
            self.end_screen.close()
        self.end_screen, self.summary, self._over_for = None, None, 0.0
        if new_scene or as_json(self.live.timeline.start) != as_json(start_of(self.game.events)):
            self._build_scene()
            return
        self.live.restart(self.game.events)
        self.shots.forget()
        self.game_ui.forget()

    def play(self) -> None:
        """Play until the player goes to the title menu, or the window is shut."""
        self.window.sound.hush()
        try:
            with collecting_only_new_objects():
                self._run_frames()
        except BotError:  # The battle still stands at that decision, so another bot can take it up.
            self.save()
            raise
        except Exception as error:
            if not self.game.house_rules:
                raise
            raise self._house_rule_failure(error) from error
        finally:
            self.autosave.finish()
            if self.end_screen:
                self.end_screen.close()
        self.save()

    def _run_frames(self) -> None:
        for seconds in self.window.frames():
            with suppress(FrameAbandoned):
                self.frame(seconds)
            if self.is_left:
                break

    def _house_rule_failure(self, error: Exception) -> MatineeError:
        """Save the game. Panels call the code of a house rule's decisions too, so its failure may be of any type."""
        message = str(error)
        if not isinstance(error, MatineeError):
            rules = ", ".join(rule.__name__ for rule in self.game.house_rules)
            message = f"The game failed {turn_and_seed(self.game.world)}, playing with {rules}: {cause(error)}"
        kept = f"The game up to then is saved as {self.path}" if self.save() else self.autosave.failure
        return MatineeError(f"{message.removesuffix('.')}. {kept}")

    def frame(self, seconds: float) -> None:
        live, game_ui = self.live, self.game_ui
        if self.table.has_the_screen and not self.overlay:
            self.table.update(seconds)
        elif self.end_screen:
            self.table.offer_correction()
            live.advance(seconds)
            self._obey(self.end_screen.update())
        elif self._briefing:
            self._brief(self._briefing, seconds)
        elif self._glossary:
            if self._glossary.update():
                self._glossary = self.overlay = None
        elif self.overlay == "menu":
            self._obey(game_menu(self.window, self.path))
        elif self.overlay == "help":
            self.overlay = None if help_sheet(self.ui, self.game.scenario.game, game_ui.keys) else "help"
        elif self._key_menu:
            if self._key_menu.update():
                self._key_menu, self.overlay = None, "menu"
        elif self._ship_options:
            self._outfit(self._ship_options)
        else:
            self._play(seconds)
        self.autosave.update(self.game)
        view = (
            self._briefing.view(self.ui)
            if self._briefing
            else self.table.view or self.shots.view or self.game_ui.view()
        )
        playing = self.picture.hud = self.end_screen is None and self._briefing is None
        live, game_ui = self.live, self.game_ui  # Outfitting replaces both.
        marked = playing and not self.shots.subjects
        live.timeline.players = self.game.humans
        self.picture.show(live.now, view, grid=marked and game_ui.grid, marks=game_ui.marks() if marked else [])
        self.picture.canvas.finish()
        self._keep_banners_clear()
        self.window.sound.follow(live.timeline, live.now, view, seconds, effects=not self.overlay)

    @property
    def subjects(self) -> tuple[int, ...]:
        return self.shots.subjects or self.game_ui.subjects

    def _keep_banners_clear(self) -> None:
        layout, subjects = self.picture.layout, (*self.subjects, *self.game_ui.targets)
        bodies = filter(None, (layout.body(actor) for actor in layout.posed if actor.unit in subjects))
        self.ui.subjects = [Area(box.left, box.top, box.width, box.height) for box in bodies]
        self.ui.written = [Area(box.left, box.top, box.width, box.height) for box in layout.taken]

    def _brief(self, briefing: Briefing, seconds: float) -> None:
        self.live.advance(seconds)
        if briefing.update(self.ui, seconds):
            self._briefing = self.overlay = None
            self.game_ui.briefed()
        elif self.ui.pressed("escape"):
            self._leave("title")

    def _play(self, seconds: float) -> None:
        shots, tutorial = self.shots, self.tutorial
        self._words = self.ui.last_words, self.picture.canvas.words, self.picture.hud_canvas.words
        self.table.offer_correction()
        self.obey_keys(HELP, GLOSSARY, VETERAN, ADVICE, UNDO, SAVE, MUTE)
        self.log.open ^= self.ui.pressed(LOG)
        shots.update(waiting_for_player=self.game.yours and self.live.backlog < NO_BACKLOG)
        if not shots.is_planning:
            if not self.game.over:  # The panels are drawn over these markers.
                point_to_goals(self.ui, self.live.timeline, self.live.now, self.game_ui.view(), self.game.humans)
            self._offer_outfitting()
            if not shots.view:
                tutorial.update(self.game_ui.situations)
            self.game_ui.update(0 if tutorial.holds_time and not shots.view else seconds)
            self._after_game_ui(seconds)
        if view := shots.view:
            self.game_ui.reveal(view, shots.subjects, seconds)
            self.ui.wipe()
            shots.draw()
        elif not self.overlay:
            tutorial.draw()
        if not shots.is_planning:
            self.log.draw()

    def obey_keys(self, *actions: Action) -> None:
        for action in actions:
            if self.ui.pressed(action):
                self._obey(action.name)

    def _offer_outfitting(self) -> None:
        """Until the first energy plan, the battle can begin again at no loss."""
        game, ui = self.game, self.ui
        if game.scenario.game != "space" or game.scenario.episode or game.world.clock.tick or not game.yours:
            return
        tip, unbegun = "Buy mines, drones and other extras.", not events_of(game.events, EnergyEvent)
        left = ui.canvas.width / 2 - 80
        if unbegun and ui.button(
            "Outfit the ship", left, ui.below_the_gauges(Area(left, 106, 160, ROW)), 160, key=OUTFIT, tip=tip
        ):
            self._ship_options, self.overlay = ShipOptions(game.scenario, ui), "outfit"

    def _outfit(self, ship_options: ShipOptions) -> None:
        scenario = ship_options.update()
        if scenario or self.ui.pressed("escape"):
            self._ship_options = self.overlay = None
        if scenario and scenario is not self.game.scenario:
            self.game = self.game.restarted(scenario)
            self.show_afresh(new_scene=True)
            self.save()

    def _after_game_ui(self, seconds: float) -> None:
        """The game's interface gets Esc first, so that it can back out of a half-made order."""
        game, ui, canvas = self.game, self.ui, self.ui.canvas
        if ui.pressed("escape"):
            self.overlay = "menu"
        middle, top = canvas.width / 2, canvas.height - 22
        words = f"{ui.key(HELP)} help  ·  {ui.key(ADVICE)} advice  ·  {ui.key(GLOSSARY)} glossary"
        words = f"{words}  ·  {ui.key(LOG)} log  ·  {self.table.hint}Esc menu"
        words = f"The veteran is playing  ·  {ui.key(VETERAN)} takes back command" if game.autopilot else words
        width = canvas.measure(words, 14) + 24
        canvas.box(middle - width / 2, top, width, 22, PLATE, 0.7)
        canvas.text(words, middle, top + 16, 14, ui.style.accent if game.autopilot else GREY, align=CENTRE)
        if game.over:
            self._wait_for_the_end(seconds)

    def _wait_for_the_end(self, seconds: float) -> None:
        self.live.grow(self.game.events)
        self.summary = self.summary or BackgroundTask(partial(Summary, self.game))
        if self.live.backlog < NO_BACKLOG:
            self._over_for += seconds
        if self._over_for > END_SCREEN_DELAY and self.summary.is_ready() and self.autosave.is_up_to_date(self.game):
            self._end(self.summary.result())

    def _end(self, summary: Summary) -> None:
        game = self.game
        self.shots.forget()
        self.end_screen = EndScreen(self.window, game, summary, self.path, self.autosave.failure)
        note_played_through(game, self.window.preferences)
        self.window.sound.sting("victory" if end_of(game.events)["winner"] in game.humans else "defeat")

    def _obey(self, action: str | None) -> None:
        game, ui = self.game, self.ui
        match action:
            case "resume":
                self.overlay = None
            case "help":
                self.overlay = "help"
            case "glossary":
                on_screen = " ".join(chain(*self._words))
                self._glossary, self.overlay = GlossaryScreen(ui, game.scenario.game, on_screen), "glossary"
            case "keys":
                self._key_menu, self.overlay = KeyMenu(ui), "keys"
            case "mute":
                self.window.sound.muted = not self.window.sound.muted
                self.window.sound.hush()
                ui.say("Sound off." if self.window.sound.muted else "Sound on.")
            case "hints":
                switch_hints(game, self.window.preferences, on=not ui.hints)
                ui.hints = hints_are_wanted(game, self.window.preferences)
            case "save":
                before = self.path
                if self.save() and self.path == before:
                    ui.say(f"Saved as {shortened(self.path)}")
            case "veteran":
                game.autopilot = not game.autopilot
                self.game_ui.forget()
            case "advice":
                self._advise()
            case "undo":
                self._undo()
            case "watch":
                if takeover := self.window.watch(game.replay()):
                    self.is_left, self.sequel = True, partial(Game.taken_over, takeover)
                    raise FrameAbandoned
                if self.window.open:
                    self._build_scene()
            case "title" | "quit":
                self._leave(action)
            case "sequel" if self.end_screen:
                self._leave(action)
                self.sequel = self.end_screen.sequel if self.is_left else None

    def _advise(self) -> None:
        if self.game.yours:
            self.game_ui.advise(self.game.advice())
        elif self.game.autopilot:
            self.ui.say(f"The veteran is playing for you. {self.ui.key(VETERAN)} takes back command.")
        else:
            self.ui.say("The battle is over." if self.game.over else "It is not your move. Ask again when it is.")

    def _undo(self) -> None:
        if refusal := self.game.undo_refusal:
            self.ui.say(refusal)
            return
        self.game.undo()
        self.show_afresh()
        self.ui.say("Order taken back.")

    def _leave(self, action: str) -> None:
        if not self.save() and not self._warned:
            self._warned = True
            self.ui.say(f"{self.autosave.failure} Choose it again to leave without saving.")
        elif action == "quit":
            self.window.shut()
        else:
            self.is_left = True

    def save(self) -> bool:
        return self.autosave.save(self.game)
