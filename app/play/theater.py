"""From the title menu to a game or a film, and back."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from ...ecs.errors import MatineeError
from ...scenarios.scenario import Scenario
from ...scenes.stage import Stage
from ..showing import Showing
from ..stepping import play_out
from ..terminal import say
from ..viewer.screen import THREAD_TURN
from .backdrop import Backdrop
from .game import Game, humans_for
from .outfitter import Outfitter
from .preferences import Preferences
from .saves import new_save
from .sitting import Sitting
from .title import Title
from .window import Window


@contextmanager
def theater(wanted: Showing) -> Iterator["Theater"]:
    sys.setswitchinterval(THREAD_TURN)
    preferences = Preferences.load()
    if wanted.quality is None and preferences.quality != "auto":
        wanted = replace(wanted, quality=preferences.quality)
    with (
        Stage(wanted.size, wanted.quality, window=True) as stage,
        closing(Window(stage, wanted, preferences)) as window,
    ):
        yield Theater(window)
    if window.status:
        sys.exit(window.status)


class Theater:
    def __init__(self, window: Window) -> None:
        self.window, self.title = window, Title(window)
        self.sitting: Sitting | None = None
        self._backdrop: Backdrop | None = None

    def offer_menu(self) -> None:
        """Until the window is shut."""
        window = self.window
        while window.open:
            wish = None
            self._scene(self.title.bill.game)
            for seconds in window.frames():
                self._scene(self.title.bill.game).show(seconds)
                if wish := self.title.update():
                    break
            try:
                self._grant(wish)
            except MatineeError as error:
                if not window.open:
                    raise
                self._scene(self.title.bill.game)
                window.ui.say(str(error))

    def _grant(self, wish: str | None) -> None:
        bill = self.title.bill
        if wish in ("play", "outfit"):
            scenario = bill.scenario()
            game = Game.start(scenario, bill.name, None, humans_for(scenario, bill.side), bill.bots())
            if ready := self.outfitted(game) if wish == "outfit" else self.mustered(game):
                self.play(ready, None)
        elif wish == "continue":
            path = Path(self.window.preferences.last_saved or "")
            self.play(Game.resume(path), path)
        elif wish == "watch":
            events, self._backdrop = play_out(bill.scenario(), bill.name, None, bill.bots()).to_dicts(), None
            self.window.watch(events)
        else:
            self.window.shut(self.window.status)

    def mustered(self, game: Game) -> Game | None:
        """The game begun afresh with the warbands that the players build, or None if they back out."""
        if game.scenario.game != "city":
            return game
        from .command import WarbandBuilder

        backdrop = self._scene("city")
        muster = WarbandBuilder(
            game.scenario, self.window.ui, [side for side in game.scenario.sides if side in game.humans]
        )
        return self._prepared(game, backdrop, muster.update)

    def outfitted(self, game: Game) -> Game | None:
        backdrop = self._scene("space")
        return self._prepared(game, backdrop, Outfitter(game.scenario, self.window.ui).update)

    def _prepared(self, game: Game, backdrop: Backdrop, screen: Callable[[], Scenario | None]) -> Game | None:
        for seconds in self.window.frames():
            backdrop.show(seconds)
            if scenario := screen():
                return game.restarted(scenario)
            if self.window.ui.pressed("escape"):
                break
        return None

    def play(self, game: Game, path: Path | None) -> None:
        self._backdrop, path = None, path or new_save(game.name, game.seed)
        self.sitting = sitting = Sitting(self.window, game, path)
        sitting.play()
        self.sitting = None
        if not sitting.unsaved:
            say(f"Seed {game.seed}. Saved as {path}")
        elif not self.window.open:
            raise sitting.unsaved

    def _scene(self, game: str) -> Backdrop:
        if self._backdrop is None or self._backdrop.game != game:
            self._backdrop = Backdrop(self.window, game)
        return self._backdrop
