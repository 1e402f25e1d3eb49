"""In play, the director films each attack, claw and rebirth. Any key skips its shot, and a setting turns them off."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from matinee.scenes.director.cut import Shot
from matinee.scenes.director.framing import Track
from matinee.scenes.director.judging import Angles
from matinee.scenes.director.staging import staged
from matinee.scenes.director.takes import Take
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import GREY
from matinee.scenes.live import Live
from matinee.scenes.render.view import View
from matinee.scenes.timeline.timeline import Moment, Timeline
from matinee.ui.actions import FASTER, MUTE, PAUSE, SLOWER, VETERAN
from matinee.ui.widgets import PLATE, Ui

# A blow in the city may have the name of any weapon's look, so it is the other moments that are listed.
UNFILMED_IN_CITY = (
    "entrance",
    "fires",
    "research",
    "routed",
    "rallied",
    "fled",
    "board",
    "dismount",
    "first blood",
    "shield",
    "goal",
    "dialogue",
)
FILMED_IN_SPACE = ("claw", "volley", "destroyed", "reconstituted", "reinforcements")
LEAST_SCORE = 6  # A drone's end scores less.
EARLY = 0.35  # A shot begins this many seconds before the cause of its moment.
SHORTEST = 0.8
LINGERS = 0.45  # A shot is held this long after its end, in case another follows.
KEPT_KEYS = (PAUSE, FASTER, SLOWER, MUTE, VETERAN)  # These do their own work, and do not skip.


class ActionShot(NamedTuple):
    take: Take
    track: Future[Track]


class ActionShots:
    def __init__(self, live: Live, ui: Ui) -> None:
        self.live, self.ui = live, ui
        self._planner = ThreadPoolExecutor(1)
        self._shot: ActionShot | None = None
        self._showing: ActionShot | None = None
        self._covered_until = live.now  # No moment before this time gets a shot.

    @property
    def is_planning(self) -> bool:
        """While this is true, another thread is reading the timeline, so the battle must not go on."""
        return self._shot is not None and self._shot is not self._showing

    @property
    def view(self) -> View | None:
        shot = self._showing
        return shot.track.result().view(shot.take.time_into(self.live.now)) if shot else None

    @property
    def subjects(self) -> tuple[int, ...]:
        return self._showing.take.subjects if self._showing else ()

    def update(self, *, waiting_for_player: bool) -> None:
        """Cut to the next shot when it is due, and back when the last is over or skipped."""
        if self.is_planning and self._shot and self._shot.track.done():
            self._showing = self._shot
        if self.is_planning:
            return
        now, shot = self.live.now, self._showing
        if shot and self.ui.pressed_any(but=KEPT_KEYS):
            self.live.advance(max(shot.take.end - now, 0))
            self.forget()
        elif shot is None or now >= shot.take.end:
            if take := self._next_take():
                earlier = [shot.track.result()] if shot else []
                aspect = self.ui.canvas.width / self.ui.canvas.height
                self._shot = ActionShot(take, self._planner.submit(_filmed, take, self.live.timeline, aspect, earlier))
                self._covered_until = take.end
            elif shot and (waiting_for_player or now >= shot.take.end + LINGERS):
                self._shot = self._showing = None

    def draw(self) -> None:
        canvas, words = self.ui.canvas, "Any key skips"
        width = canvas.measure(words, 15) + 20
        canvas.box(canvas.width - width - 12, canvas.height - 36, width, 24, PLATE, 0.7)
        canvas.text(words, canvas.width - 22, canvas.height - 19, 15, GREY, align=RIGHT)

    def forget(self) -> None:
        """Go back to the player's camera. Call this before the timeline is changed from outside."""
        if self._shot:
            self._shot.track.result()
        self._shot = self._showing = None
        self._covered_until = self.live.now

    def _next_take(self) -> Take | None:
        live, timeline = self.live, self.live.timeline
        if not self.ui.preferences.action_shots or live.backlog < SHORTEST:
            return None
        after = max(live.now, self._covered_until)
        coming = [moment for moment in timeline.moments if moment.time > after and self._is_filmed(moment)]
        first = min(coming, key=lambda moment: moment.time - moment.lead, default=None)
        if first is None or first.time - first.lead - EARLY > live.now:
            return None
        # What follows from one blow, such as a death, is in the same shot.
        end, moments = first.time + first.hold, [first]
        for moment in sorted(coming, key=lambda moment: moment.time):
            if moment is not first and moment.time <= end and {moment.unit, moment.source} <= {*_cast(moments), None}:
                end, moments = max(end, moment.time + moment.hold), [*moments, moment]
        main = max(moments, key=lambda moment: moment.score)
        seconds = max(min(end, live.busy_until) - live.now, SHORTEST)
        cast = tuple(unit for unit in _cast([main, *moments]) if unit in timeline.actors)
        return Take(Shot(), 0, main, main.time, main.time - live.now, seconds, 1.0, cast, timeline.duration)

    def _is_filmed(self, moment: Moment) -> bool:
        game = self.live.timeline.game
        wanted = moment.type in FILMED_IN_SPACE if game == "space" else moment.type not in UNFILMED_IN_CITY
        return wanted and moment.unit is not None and moment.score >= LEAST_SCORE


def _cast(moments: list[Moment]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(unit for moment in moments for unit in (moment.unit, moment.source) if unit))


def _filmed(take: Take, timeline: Timeline, aspect: float, earlier: list[Track]) -> Track:
    """A film may show only the victim, but a player must see who struck as well."""
    staging = staged(take, timeline)
    if len(staging.subjects) > 1:
        both = [setup._replace(alone=False, fill=min(setup.fill, 0.9)) for setup in staging.setups]
        staging = replace(staging, setups=[*dict.fromkeys(both)], principals=len(staging.subjects))
    return Angles(staging, timeline, aspect).best(earlier)
