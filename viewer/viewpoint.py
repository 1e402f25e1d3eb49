"""The viewpoint is the viewer's choice of camera. The cut is one film, and each of the other cameras is another."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from matinee.ecs.slug import slug
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film, Frame
from matinee.scenes.director.takes import find_actor
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor

from .film_times import nearest_showing
from .hand_cameras import FlyingCamera, OrbitingCamera
from .planning import PlanAhead

CUT = "director"
MODES = (CUT, "follow", "orbit", "overhead")


class Viewpoint:
    """Planning a camera takes a second or so. That is done on another thread, while the last one stays on."""

    def __init__(self, cut: Film, name: str = CUT, title: str | None = None) -> None:
        self.cut, self.timeline, self._title = cut, cut.timeline, title
        mode, _, unit = name.partition(":")
        self.film = cut if slug(name) == CUT else self._film_of(name)
        self.mode, self.shows_cut = slug(mode), self.film is cut
        self._chosen = find_actor(self.timeline, unit) if unit.strip() else self.timeline.units()[0]
        self.by_hand: OrbitingCamera | FlyingCamera | None = None
        self._zoom, self._time, self._left_cut_at = 1.0, 0.0, 0.0
        self._planner, self._ahead = ThreadPoolExecutor(1), PlanAhead()
        self._plans = {self._name: _planned(self.film)}
        self._frame = self.film.frame(0)
        self._ahead.keep_up(self.film, 0)

    @property
    def _name(self) -> str:
        return f"follow:{self._chosen.unit}" if self.mode == "follow" else self.mode

    @property
    def ready(self) -> bool:
        """Tell whether the camera that was asked for is the one on show."""
        return self._swapped and self.can_show(self._time)

    @property
    def _swapped(self) -> bool:
        plan = self._plans.get(self._name)
        return plan is not None and plan.done() and plan.result() is self.film

    @property
    def followed(self) -> Actor:
        """The camera goes on to another unit once the chosen one is gone."""
        subjects = self.film.takes[self.film.locate(self._time)[0]].subjects
        return self.timeline.actors[subjects[0]] if self.mode == "follow" and self._swapped else self._chosen

    @property
    def flying(self) -> FlyingCamera | None:
        return self.by_hand if isinstance(self.by_hand, FlyingCamera) else None

    def can_show(self, time: float) -> bool:
        return self.film.is_planned(self.film.locate(time)[0])

    def recut(self, cut: Film) -> None:
        """An edit is shown at once. A cut for a new shape of window waits until it is planned."""
        if cut.aspect == self.cut.aspect:
            self._plans[CUT], self.film = _planned(cut), cut if self.shows_cut else self.film
        else:
            self._drop_waiting_plans()
            self._plans = {}
        self.cut = cut

    def update(self, time: float, seconds: float) -> float:
        """Return the playhead's time, which is another if the film has been swapped."""
        t = self.film.battle_time(time)
        if self.shows_cut:
            self._left_cut_at = time
        near = self._left_cut_at if self.mode == CUT else time
        if self._name not in self._plans:
            self._drop_waiting_plans()
            self._plans[self._name] = self._planner.submit(self._plan, self._name, t, near)
        if (plan := self._plans[self._name]).done() and plan.result() is not self.film:
            self.film, self.shows_cut = plan.result(), self.mode == CUT
            time = nearest_showing(self.film, t, near)
        self._time = time
        self._ahead.keep_up(self.film, self.film.locate(time)[0])
        if self.can_show(time):  # Otherwise the last picture stays, and the window still answers.
            self._frame = self.film.frame(time)
        if isinstance(self.by_hand, OrbitingCamera):
            self.by_hand.update(self._frame.t, self._frame.view.target if self.ready else None, seconds)
        return time

    def frame(self) -> Frame:
        t, view, overlay = self._frame
        if self.flying:  # Nothing may hide what the camera is being aimed at.
            overlay = replace(overlay, card=None, scorecard=None, dark=0)
        if self.by_hand:
            return Frame(t, self.by_hand.view(), replace(overlay, grid=False))
        return Frame(t, View(view.eye, view.target, view.fov * self._zoom) if overlay.grid else view, overlay)

    def close(self) -> None:
        self._ahead.close()
        self._planner.shutdown(cancel_futures=True)

    def choose(self, mode: str) -> None:
        self.mode, self.by_hand, self._zoom = mode, None, 1.0

    def next_mode(self) -> None:
        self.choose(MODES[(MODES.index(self.mode) + 1) % len(MODES)])

    def follow(self, actor: Actor) -> None:
        self.choose("follow")
        self._chosen = actor

    def follow_next(self, t: float, direction: int) -> None:
        """Pass over the fallen, those that have left and those that have yet to come."""
        units, followed = self.timeline.units(), self.followed
        place = units.index(followed) if followed.is_unit else 0  # A drone or a mine can be followed too.
        first = place + (direction if self.mode == "follow" else 0)
        in_turn = (units[(first + direction * n) % len(units)] for n in range(len(units)))
        self.follow(next((unit for unit in in_turn if unit.born <= t < min(unit.died, unit.gone)), followed))

    def toggle_flying(self) -> None:
        """The flying camera is for editing, so it goes with the cut."""
        camera = None if self.flying else FlyingCamera(self.timeline, self.frame().view)
        self.choose(CUT)
        self.by_hand = camera

    def swing(self, across: float, down: float) -> None:
        self._hand_camera().swing(across, down)

    def zoom(self, factor: float) -> None:
        if self.mode == "overhead":
            self._zoom = min(max(self._zoom * factor, 0.25), 2.5)
        else:
            self._hand_camera().zoom(factor)

    def _hand_camera(self) -> OrbitingCamera | FlyingCamera:
        """A unit that is being followed stays in the middle. Otherwise the action does."""
        if not self.by_hand:
            self.by_hand = OrbitingCamera(self.timeline, self.frame().view)
            self.mode = "follow" if self.mode == "follow" else "orbit"
        return self.by_hand

    def _film_of(self, name: str) -> Film:
        return Film(self.timeline, self.cut.aspect, direct(self.timeline, name, title=self._title), self.cut.voice)

    def _plan(self, name: str, t: float, near: float) -> Film:
        film = self.cut if name == CUT else self._film_of(name)
        film.track(film.locate(nearest_showing(film, t, near))[0])
        return film

    def _drop_waiting_plans(self) -> None:
        self._plans = {name: plan for name, plan in self._plans.items() if not plan.cancel()}


def _planned(film: Film) -> Future[Film]:
    plan = Future[Film]()
    plan.set_result(film)
    return plan
