"""This leads from the title menu to a game or a film, and back."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from matinee.app.cuts.cut import Cut
from matinee.app.cuts.names import has_cut_ending
from matinee.app.display_options import DisplayOptions
from matinee.app.replay import Replay, load
from matinee.app.taking_command import Takeover
from matinee.app.terminal import say
from matinee.ecs.errors import MatineeError
from matinee.play.menus.choices import Choice, Play, Quit, Resume, Watch, WatchFile
from matinee.play.menus.menu_background import MenuBackground
from matinee.play.menus.ship_options import ShipOptions
from matinee.play.menus.title import Title
from matinee.saves.battle_file import blaming
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.scenario import Scenario
from matinee.scenes.render.stage import Stage
from matinee.ui.preferences import Preferences
from matinee.ui.screen import SWITCH_INTERVAL

from .game import Game
from .saves import SaveFile, new_save
from .session import Session
from .table.dice_prompt import DicePrompt
from .tutorial import check_lessons
from .window import Window


@contextmanager
def open_screens(wanted: DisplayOptions) -> Iterator["Screens"]:
    sys.setswitchinterval(SWITCH_INTERVAL)
    preferences = Preferences.load()
    if wanted.quality is None and preferences.quality != "auto":
        wanted = replace(wanted, quality=preferences.quality)
    with Stage(wanted.size, wanted.quality, window=True) as stage, _screens_on(stage, wanted, preferences) as screens:
        yield screens


def take_command(wanted: DisplayOptions, stage: Stage, takeover: Takeover) -> None:
    """Play in the window of a viewer that was opened by itself."""
    wanted = DisplayOptions(size=wanted.size, quality=wanted.quality, mute=wanted.mute)
    with _screens_on(stage, wanted, Preferences.load()) as screens:
        screens.play(Game.taken_over(takeover), None)
        screens.run_title_menu()


@contextmanager
def _screens_on(stage: Stage, wanted: DisplayOptions, preferences: Preferences) -> Iterator["Screens"]:
    with closing(Window(stage, wanted, preferences)) as window:
        yield Screens(window)
    if window.status:
        sys.exit(window.status)


class Screens:
    def __init__(self, window: Window) -> None:
        self.window, self.title = window, Title(window)
        self.session: Session | None = None
        self._background: MenuBackground | None = None

    def run_title_menu(self) -> None:
        """Show the title menu, and whatever is chosen from it, until the window is shut."""
        window = self.window
        while window.open:
            choice = self._chosen()
            try:
                self._carry_out(choice)
            except MatineeError as error:
                if not window.open:
                    raise
                self._scene(self.title.page.game)
                window.ui.say(str(error))

    def _chosen(self) -> Choice:
        self.title.page.open()
        try:
            self._scene(self.title.page.game)
            for seconds in self.window.frames():
                if choice := self.title.update():
                    return choice
                # The scene comes second, since a change of scene would drop this frame's key.
                self._scene(self.title.page.game).show(seconds)
        finally:
            self.title.page.close()
        return Quit()

    def _carry_out(self, choice: Choice) -> None:
        match choice:
            case Play(start, prepare):
                screen = {"outfit": self.with_ship_options, "warbands": self.with_warbands}.get(prepare)
                if ready := screen(start()) if screen else start():
                    self.play(ready, None)
            case Resume(path):
                file = SaveFile(path)  # It is read before the game, so any later change is noticed.
                with blaming(path):
                    self.play(Game.resume(path), file)
            case Watch(battle):
                self._watch(battle())
            case WatchFile(path):
                cut = Cut.load(path) if has_cut_ending(path) else None
                with blaming(path):
                    self._watch(cut.replay if cut else load(path), cut)
            case Quit():
                self.window.shut(self.window.status)

    def _watch(self, replay: Replay, cut: Cut | None = None) -> None:
        self._background = None
        if takeover := self.window.watch(replay, cut):
            self.play(Game.taken_over(takeover), None)

    def with_warbands(self, game: Game) -> Game | None:
        """Start the game again with the warbands that the players build. Return None if they back out.

        Goals, triggers and starting places name a scenario's own units, so such a scenario keeps its warbands.
        """
        scenario = game.scenario
        if not isinstance(scenario, CityScenario) or scenario.has_a_plan or scenario.places or scenario.episode:
            return game
        from .city import WarbandBuilder

        background = self._scene("city")
        sides = [side for side in scenario.sides if side in game.humans]
        builder = WarbandBuilder(scenario, self.window.ui, sides)
        if ready := self._prepared(game, background, builder.update):
            ready.set_up_by_hand = builder.by_hand or ready.asks_dice
        return ready

    def with_ship_options(self, game: Game) -> Game | None:
        background = self._scene("space")
        return self._prepared(game, background, ShipOptions(game.scenario, self.window.ui).update)

    def _prepared(self, game: Game, background: MenuBackground, screen: Callable[[], Scenario | None]) -> Game | None:
        for seconds in self.window.frames():
            background.show(seconds)
            if scenario := screen():
                return game.restarted(scenario)
            if self.window.ui.pressed("escape"):
                break
        return None

    def play(self, game: Game, file: SaveFile | None) -> None:
        """Play a game, and then each that is asked for on the end screen."""
        sequel = self._play_one(game, file)
        while sequel and (ready := sequel()):
            sequel = self._play_one(ready, None)

    def _play_one(self, game: Game, file: SaveFile | None) -> Callable[[], Game] | None:
        check_lessons(game.scenario)
        self._background = None
        if game.is_to_be_set_up and not DicePrompt(self.window).ask_for_set_up(game):
            return None
        self.session = session = Session(self.window, game, file or new_save(game.name, game.seed))
        try:
            session.play()
        finally:  # The last save comes as the window closes, when only the terminal can tell of it.
            for change in session.autosave.file_changes:
                say(change)
        self.session = None
        if not session.autosave.failure:
            say(f"Seed {game.seed}. Saved as {session.path}")
        elif not self.window.open:
            raise session.autosave.failure
        return session.sequel

    def _scene(self, game: str | None) -> MenuBackground:
        game = game or (self._background.game if self._background else self.title.options.game)
        if self._background is None or self._background.game != game:
            self._background = MenuBackground(self.window, game)
        return self._background
