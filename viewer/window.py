"""This holds the viewer's keys and its loop."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from matinee.app.cuts.cut import Cut
from matinee.app.display_options import DisplayOptions
from matinee.app.replay import Replay
from matinee.ecs.errors import MatineeError
from matinee.ecs.house_rules import HouseRule
from matinee.scenes.audio.soundtrack import Soundtrack
from matinee.scenes.director.cut import READING_SPEED
from matinee.scenes.director.film import Film
from matinee.scenes.hud.colors import ALARM
from matinee.scenes.picture import Picture
from matinee.scenes.render.looks import NEWSREEL
from matinee.scenes.render.stage import Stage
from matinee.ui import actions as shared
from matinee.ui.actions import Action
from matinee.ui.bindings import Bindings
from matinee.ui.gamepad import Gamepads
from matinee.ui.keys import names_of
from matinee.ui.preferences import Preferences
from matinee.ui.screen import SHORTEST_FRAME, Screen, pointer_on
from matinee.ui.wheel import Wheel

from . import actions as own
from .bar import Bar
from .command_offer import CommandOffer
from .cut_file import CutFile
from .editing_keys import EditingKeys
from .editor import Editor
from .film_times import event_stops
from .help import show_help
from .mouse import Mouse
from .panels import Panels
from .playhead import Playhead
from .speaker import Speaker
from .viewpoint import CUT, Viewpoint

SKIP = 5.0
LONGEST_STEP = 1.0  # A frame counts for at most this many seconds, so the film does not leap on after a stall.
IDLE_AFTER = 3.0  # A paused window that is left alone for this many seconds sleeps between frames.
IDLE_FRAME = 0.1
NOTICE_SECONDS = 2.5
POINTING_SECONDS = 3.0
ZOOM = 0.85
LOOK_EVERY = 0.2  # The cut's file is looked at this often, in seconds.
# Only these keys work while the offer to take command is open, so that its moment stays on show.
WHILE_OFFERING = ("1 enter", "2", "3", "mouse1 mouse3", "escape", "close", own.QUIT, shared.SCREENSHOT)


class Viewer:
    def __init__(
        self,
        stage: Stage,
        film: Film,
        replay: Replay,
        wanted: DisplayOptions,
        cut: Cut | None,
        rules: Sequence[type[HouseRule]] = (),
    ) -> None:
        self.stage, self.screen = stage, Screen(stage, auto_quality=wanted.quality is None)
        self.window = self.screen.window
        # These two come first, so that they plan and mix while the scene is built.
        self.viewpoint = Viewpoint(film, wanted.camera, wanted.heading)
        self.film = self.viewpoint.film
        self._soundtrack = partial(Soundtrack, music=wanted.music, dice=wanted.shows_dice)
        self.speaker = Speaker(stage.base.sfxManagerList[0], partial(self._soundtrack, self.film), wanted.mute)
        stage.set_newsreel(wanted.newsreel)
        self.picture = Picture(stage, film.timeline, hud=wanted.hud, options=wanted.hud_options())
        style = self.picture.presentation.style
        self.panels = Panels(self.picture.canvas, film.timeline, style)
        self.bar = Bar(self.picture.canvas, self.viewpoint, self.panels.names, style.accent)
        self.playhead = Playhead(self.film.duration, [])
        self._fit_to_film()
        self.mouse = Mouse(self.picture, self.bar, self.playhead, self.viewpoint)
        self.editor = Editor(film, self.playhead)
        self.file = CutFile(self.editor, replay, cut, wanted)
        self.bindings = Bindings(Preferences.load())
        self.gamepads = Gamepads(self.bindings)
        self.editing = EditingKeys(self.file, self.viewpoint, self.bindings, self._tell)
        self.wheel, self.offer = Wheel(), CommandOffer(replay, film.timeline, rules)
        self.shown = {"help": False, "log": False, "grid": False}
        self._pointed_until = -math.inf
        self.open, self._notice = True, ("", -math.inf)
        for key, obey in self._keys().items():
            for name in self._event_names(key):
                stage.base.accept(name, self._obey, [obey, key])
        self._draw()
        for _ in range(2):  # The first frames compile the shaders, and the film should not run on meanwhile.
            stage.draw()
        self._last_frame = self._last_used = self._last_look = time.perf_counter()

    @property
    def t(self) -> float:
        return self.viewpoint.frame().t

    @property
    def notice(self) -> str:
        words, until = self._notice
        return words if time.perf_counter() < until else ""

    @property
    def _is_pointing(self) -> bool:
        """A pointer that has been left lying on a playing film should not cover it with cards."""
        return not self.viewpoint.flying and (self.playhead.paused or time.perf_counter() < self._pointed_until)

    @property
    def _question(self) -> str:
        save, leave = map(self.bindings.name_of, (shared.SAVE, own.QUIT))
        return f"The cut has unsaved edits. {save} saves them, and {leave} quits without them."

    def _event_names(self, key: Action | str) -> list[str]:
        if isinstance(key, str):
            return names_of(key)
        names = names_of(self.bindings.key_of(key))
        return names + [f"{name}-repeat" for name in names if key.repeats]

    def _keys(self) -> dict[Action | str, Callable[[], object]]:
        playhead, viewpoint = self.playhead, self.viewpoint
        return {
            **self.editing.keys(),
            shared.PAUSE: self._toggle_pause,
            shared.FASTER: lambda: playhead.change_speed(1),
            shared.SLOWER: lambda: playhead.change_speed(-1),
            "arrow_left arrow_left-repeat dpad_left": lambda: playhead.seek(playhead.time - SKIP),
            "arrow_right arrow_right-repeat dpad_right": lambda: playhead.seek(playhead.time + SKIP),
            own.STEP_BACK: lambda: playhead.step(-1),
            shared.STEP: lambda: playhead.step(1),
            own.REWIND: playhead.reverse,
            "home": lambda: playhead.seek(0),
            "end": lambda: playhead.seek(playhead.end),
            shared.CAMERA: viewpoint.next_mode,
            own.DIRECTOR: lambda: viewpoint.choose(CUT),
            shared.NEXT: lambda: viewpoint.follow_next(self.t, 1),
            "shift-tab": lambda: viewpoint.follow_next(self.t, -1),
            "wheel_up": lambda: self.wheel.turn(1),
            "wheel_down": lambda: self.wheel.turn(-1),
            "mouse1 mouse3": self._press,
            own.TAKE_COMMAND: self._offer_command,
            "1 enter": partial(self.offer.choose, 0),
            "2": partial(self.offer.choose, 1),
            "3": partial(self.offer.choose, 2),
            "mouse1-up mouse3-up": lambda: self.mouse.release(self.t),
            shared.LOG: lambda: self._toggle("log"),
            shared.GRID: lambda: self._toggle("grid"),
            shared.HELP: lambda: self._toggle("help"),
            own.HUD: self._toggle_hud,
            own.LOOK: lambda: self.stage.set_newsreel(not self.stage.newsreel),
            shared.MUTE: self._toggle_sound,
            shared.FULL_SCREEN: self.screen.toggle_full_screen,
            shared.SCREENSHOT: self._take_screenshot,
            "escape": self._escape,
            own.QUIT: self._quit,
            "close": self._shut,
        }

    def _obey(self, obey: Callable[[], object], key: Action | str) -> None:
        self._last_used = time.perf_counter()
        if not self.editing.flies_with(key) and (key in WHILE_OFFERING or not self.offer.is_open):
            obey()
        self._keep_up(0)  # The next key may come in the same frame.

    def frame(self) -> None:
        began, pointer = time.perf_counter(), self.mouse.pointer
        self.screen.poll()
        for change in self.gamepads.poll():
            if change.down:
                self.stage.base.messenger.send(change.key)
        self.mouse.track()
        if pointer and self.mouse.pointer != pointer:
            self._pointed_until = began + POINTING_SECONDS
        self._reload()
        self._keep_time()
        self._draw()
        self.screen.present()
        self.open &= not self.window.is_closed()
        ended = time.perf_counter()
        if not self.playhead.paused or self.mouse.pointer != pointer:
            self._last_used = ended
        time.sleep(IDLE_FRAME if ended > self._last_used + IDLE_AFTER else max(began + SHORTEST_FRAME - ended, 0))

    def close(self) -> None:
        for key in self._keys():
            for name in self._event_names(key):
                self.stage.base.ignore(name)
        if kept := self.file.close():
            with suppress(OSError):  # The terminal may be what has closed.
                print(kept, file=sys.stderr)
        self.speaker.close()
        self.viewpoint.close()

    def _reload(self) -> None:
        if self.file.loaded or time.perf_counter() > self._last_look + LOOK_EVERY:
            self._last_look, old = time.perf_counter(), self.file.cut
            if words := self.file.look_for_changes():
                self._tell(words)
            if self.file.cut.look != old.look:
                self.stage.set_newsreel(self.file.cut.look == NEWSREEL)
            if self.file.cut.hud != old.hud:
                self.picture.hud = self.file.cut.hud

    def _keep_time(self) -> None:
        now = time.perf_counter()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_STEP), now
        held = self.mouse.scrubbing or self.offer.is_open or not self.viewpoint.can_show(self.playhead.time)
        if not held:
            self.playhead.advance(seconds)
        if notches := self.wheel.take(seconds):
            self.viewpoint.zoom(ZOOM**notches)
        if self.editing.fly(self.stage.base.mouseWatcherNode, seconds):
            self._last_used = now
        self.editor.fit(self.stage.aspect)
        self._keep_up(seconds)
        self.speaker.keep_up(self.playhead.time, 0 if held else self.playhead.rate)

    def _keep_up(self, seconds: float) -> None:
        """The playhead, the bar and the sound go with whichever film is on show."""
        if self.editor.film is not self.viewpoint.cut:
            self.viewpoint.recut(self.editor.film)
        self.playhead.time = self.viewpoint.update(self.playhead.time, seconds)
        if self.viewpoint.film is not self.film:
            self.film = self.viewpoint.film
            self.speaker.change(partial(self._soundtrack, self.film))
            self._fit_to_film()

    def _fit_to_film(self) -> None:
        self.playhead.fit(self.film.duration, event_stops(self.film, self.panels.line_times), self.film.starts[-1])
        self.bar.mark_moments()

    def _draw_film(self) -> None:
        self.picture.show(*self.viewpoint.frame(), grid=self.shown["grid"])

    def _draw(self) -> None:
        self._draw_film()
        (t, _, overlay), panels, pointer = self.viewpoint.frame(), self.panels, self.mouse.pointer
        on_bar = bool(pointer and self.bar.reaches(pointer[1]) and not self.bar.button.holds(pointer))
        self.bar.draw(self.playhead, unsaved=bool(self.file.unsaved), described=not on_bar)
        self.bar.draw_button(f"Take command ({self.bindings.name_of(own.TAKE_COMMAND)})", pointer)
        if self.shown["log"]:
            panels.log(t, under_title=bool(overlay.card or overlay.scorecard))
        if self.offer.is_open:
            self.offer.draw(self.picture.canvas, panels.style.accent, pointer)
        elif self.shown["help"]:
            show_help(self.picture.canvas, panels.style.accent, self.bindings)
        elif pointer and self._is_pointing and (actor := self.mouse.pointed_at(t)):
            panels.card(actor, t, *pointer, beside_log=self.shown["log"])
        elif pointer and on_bar:
            panels.tooltip(self.bar.tooltip(pointer[0]), pointer[0])
        if self.notice:
            panels.notice(self.notice)
        elif self.file.mistake and not self.shown["help"]:
            panels.notice(self.file.mistake, ALARM)
        self.picture.canvas.finish()

    def _press(self) -> None:
        pointer = pointer_on(self.stage, dragging=False)
        if self.offer.is_open:
            self.offer.click(pointer)
        elif self.bar.button.holds(pointer):
            self._offer_command()
        else:
            self.mouse.press()

    def _offer_command(self) -> None:
        try:
            # Just after a seek the picture may still be the old one, so the playhead says when.
            self.offer.open(self.film.battle_time(self.playhead.time))
        except MatineeError as error:
            self._tell(f"You cannot take command. {error}")

    def _toggle(self, panel: str) -> None:
        self.shown[panel] = not self.shown[panel]

    def _toggle_pause(self) -> None:
        if self.viewpoint.flying:
            self.editing.toggle_flying()
        self.playhead.toggle_pause()

    def _toggle_hud(self) -> None:
        self.picture.hud = not self.picture.hud

    def _toggle_sound(self) -> None:
        self.speaker.muted = not self.speaker.muted
        state = "Sound off" if self.speaker.muted else "Sound on"
        self._tell(state if self.speaker.manager.is_valid() else "There is no sound device")

    def _escape(self) -> None:
        if self.offer.is_open:
            self.offer.close()
        elif self.shown["help"]:
            self._toggle("help")
        elif self.viewpoint.flying:
            self.editing.toggle_flying()
        elif self.window.is_fullscreen():
            self.screen.toggle_full_screen()
        elif self.file.unsaved:  # Esc is often pressed several times, so it never gives up edits.
            self._tell(self._question)
        else:
            self._shut()

    def _quit(self) -> None:
        if self.file.unsaved and self.notice != self._question:
            self._tell(self._question)
        else:
            self.file.discard()
            self._shut()

    def _shut(self) -> None:
        self.open = False

    def _take_screenshot(self) -> None:
        """The screenshot leaves out the viewer's own panels."""
        self._draw_film()
        self.picture.canvas.finish()
        self._tell(self.screen.keep_screenshot())

    def _tell(self, words: str) -> None:
        self._notice = words, time.perf_counter() + max(NOTICE_SECONDS, 1 + len(words) / READING_SPEED)
