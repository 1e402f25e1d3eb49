"""A tutorial shows a scenario's lessons one at a time, and waits for the player to carry each out."""

import re
from collections.abc import Collection

from matinee.ecs.errors import MatineeError, unknown
from matinee.scenarios.episode import KEY_IN_TEXT, SITUATIONS, LessonTable
from matinee.scenarios.scenario import Scenario
from matinee.scenes.live import Live
from matinee.systems.spawning import spawns_in
from matinee.ui.actions import ACTIONS, SKIP_LESSON, Action
from matinee.ui.widgets import Ui

from .game import Game

ENTER = "enter"
PANEL_KEYS = (ENTER, "escape", *"123456789")
STEERING_ARROWS = {"left": "arrow_left", "right": "arrow_right"}  # In space these do the same as the actions.


def keys_of(game: str) -> dict[str, Action | str]:
    """Give the keys that a game's lessons may name."""
    from . import city, space  # noqa: F401 - Each game declares its own actions as it is imported.

    actions: dict[str, Action | str] = {name: each for name, each in ACTIONS.items() if game in each.places}
    return actions | {key: key for key in PANEL_KEYS}


def check_lessons(scenario: Scenario) -> None:
    """Only play knows the names of its keys, so the scenario's own checks leave these out."""
    known = keys_of(scenario.game) if scenario.lessons else {}
    for number, lesson in enumerate(scenario.lessons, 1):
        for name in (*lesson.keys, *KEY_IN_TEXT.findall(lesson.say)):
            if name.lower() not in known:
                raise MatineeError(f"Lesson {number} of {scenario.title}: {unknown('key', name, known)}")


class Tutorial:
    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.game, self.live, self.ui = game, live, ui
        self.lessons = game.scenario.lessons
        self.current: int | None = None
        self._keys = keys_of(game.scenario.game) if self.lessons else {}
        self._began = 0  # The log was this long when the lesson began.
        self._began_at = live.now
        self.has_its_key = False  # One of the keys that the lesson asks for has been pressed.
        self._is_set_aside = False

    @property
    def lesson(self) -> LessonTable | None:
        return None if self.current is None or self._is_set_aside else self.lessons[self.current]

    @property
    def holds_time(self) -> bool:
        """The city waits for its player anyway, and needs time to move its camera."""
        lesson = self.lesson
        is_waiting = lesson is not None and not self.has_its_key and bool(lesson.keys or lesson.waits_for_enter)
        return is_waiting and self.game.scenario.game == "space"

    def update(self, situations: Collection[str]) -> None:
        """Call this before the game's own interface, which then gets the key that the lesson was waiting for."""
        if self.game.over or self.game.autopilot:
            self.current = None
            return
        # A lesson in space is about flying. While the panels are up, its keys would do other things.
        self._is_set_aside = self.game.scenario.game == "space" and "your_move" not in situations
        if self._is_set_aside:
            return
        if (lesson := self.lesson) and self._is_done(lesson, situations):
            self.game.lessons_done.add(self.current or 0)
            self.current = None
        elif lesson is None or self._may_make_way(lesson):
            due = (number for number in range(len(self.lessons)) if self._is_due(number, situations))
            if (found := next(due, None)) is not None:
                if lesson and lesson.seconds:  # It asks for nothing, so it need not come back.
                    self.game.lessons_done.add(self.current or 0)
                self.current, self.has_its_key, self._began = found, False, len(self.game.events)
                self._began_at = self.live.now

    def draw(self) -> None:
        if lesson := self.lesson:
            ui, step = self.ui, f"Step {len(self.game.lessons_done) + 1}"
            way_on = "Enter goes on" if lesson.waits_for_enter else f"{ui.key(SKIP_LESSON)} skips it"
            ui.teach(f"{step}  ·  {way_on}", KEY_IN_TEXT.sub(self._key_name, lesson.say))

    def _key_name(self, found: re.Match[str]) -> str:
        return self.ui.key(self._keys.get(found[1].lower(), found[1]))

    def _may_make_way(self, lesson: LessonTable) -> bool:
        """In space a moment passes, so a lesson that only waits for its outcome must not keep the next one back."""
        is_only_waiting = self.game.scenario.game == "space" and bool(lesson.until) and not self.holds_time
        return is_only_waiting or bool(lesson.seconds)

    def _is_due(self, number: int, situations: Collection[str]) -> bool:
        lesson, done = self.lessons[number], self.game.lessons_done
        if number in done or number == self.current or self.game.world.clock.turn < (lesson.turn or 0):
            return False
        if self.current is not None and lesson.when not in SITUATIONS:
            return False
        if lesson.when in SITUATIONS:
            return lesson.when in situations
        if "your_move" not in situations:
            return False
        if lesson.when:
            return any(event["type"] == lesson.when for event in self.game.events[: self._shown])
        return bool(lesson.turn) or number == 0 or number - 1 in done

    def _is_done(self, lesson: LessonTable, situations: Collection[str]) -> bool:
        ui = self.ui
        if ui.pressed(SKIP_LESSON):
            return True
        if lesson.seconds and self.live.now > self._began_at + lesson.seconds:
            return True
        if lesson.waits_for_enter:
            return ui.pressed(ENTER)
        arrows = [STEERING_ARROWS[name] for name in lesson.keys if name in STEERING_ARROWS]
        self.has_its_key |= ui.is_pressed(*(self._keys.get(name, name) for name in lesson.keys), *arrows)
        if lesson.until in SITUATIONS:
            return lesson.until in situations
        return self._has_been_done(lesson.until) if lesson.until else self.has_its_key and not lesson.seconds

    def _has_been_done(self, kind: str) -> bool:
        """Tell whether the player's side has had such an event since the lesson began."""
        events = self.game.events
        if not (recent := [dict(event) for event in events[self._began :] if event["type"] == kind]):
            return False
        theirs = {unit for unit, spawn in spawns_in(events).items() if spawn["side"] not in self.game.humans}
        return any(event.get("unit") not in theirs for event in recent)

    @property
    def _shown(self) -> int:
        """The picture has come to this place in the log."""
        return sum(time <= self.live.now for time in self.live.timeline.times)
