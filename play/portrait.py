"""A portrait is the director's shot of the biggest unit on the board, for a battle that has not begun."""

from collections.abc import Collection
from dataclasses import replace

from matinee.scenes.director.cut import Shot
from matinee.scenes.director.judging import Angles
from matinee.scenes.director.staging import staged
from matinee.scenes.director.takes import Take
from matinee.scenes.live import Live
from matinee.scenes.render.view import View

SECONDS = 8.0
FULLEST = 0.9  # A closer shot would cut off a part of the unit.
WIDER = 1.25  # The lens is this much wider when a panel covers part of the frame.


class Portrait:
    def __init__(self, live: Live, aspect: float, but: Collection[str] = ()) -> None:
        """It prefers a unit that is not on one of these sides."""
        timeline, now, self.aspect = live.timeline, live.now, aspect
        present = [unit for unit in timeline.units() if unit.present(now) and unit.is_in_the_open(now)]
        main = max(present, key=lambda unit: (unit.side not in but, unit.radius), default=None)
        take = Take(Shot(), 0, None, now, 0, SECONDS, 0, (main.unit,) if main else (), timeline.duration)
        staging = staged(take, timeline)
        whole = [setup for setup in staging.setups if setup.fill <= FULLEST] or staging.setups
        self._track = Angles(replace(staging, setups=whole), timeline, aspect).best([])

    def view(self, seconds: float, covered: float = 0) -> View:
        """A panel covers this share of the frame from the left, so the unit is put in the middle of the rest."""
        view = self._track.view(SECONDS * seconds / (seconds + SECONDS))
        view = View(view.eye, view.target, view.fov * (WIDER if covered else 1))
        ahead = view.target - view.eye
        aside = view.axes[:, 0] * float(ahead @ ahead) ** 0.5 * view.spread(self.aspect)[0] * covered
        return View(view.eye, view.target - aside, view.fov)
