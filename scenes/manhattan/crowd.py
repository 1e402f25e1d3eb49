"""Civilians flee through the streets in the first rounds. They are only scenery, and are drawn in one call."""

from itertools import takewhile
from typing import NamedTuple

import numpy as np
from panda3d import core

from matinee.ecs.events import events_of
from matinee.models.city import civilian
from matinee.models.city.civilian import Dye, Joint, Outfit
from matinee.models.city.layout import centre
from matinee.models.geometry.vectors import Array, smoothstep, vector
from matinee.models.paint import Pattern, linear
from matinee.models.sprites import Shape
from matinee.scenes.effects.store import glow
from matinee.scenes.render import gpu
from matinee.scenes.render.stage import Stage
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.city.rounds.set_up import CornerEvent

from .escape_routes import PERIOD, RUNNERS, Routes, escape_routes

SHARES_BY_ROUND = (1.0, 0.85, 0.45)  # This share of the routes is still taken in each round, from the set-up on.
CLEARANCE = 1.5  # Nobody sets out on a route that passes this close to a unit.
CHECK_SECONDS = 0.25
NEAREST = 4.5  # Anybody nearer than this to the camera is left out.
IN_THE_FOREGROUND = 0.3  # So is anybody within this share of the way to the subject.
FARTHEST = 110.0
LOW_QUALITY_RUNNERS = 110
ROW_FLOATS = 12
# Nobody wears olive, so that nobody is taken for a soldier.
OVERCOATS = ("#8c8c94", "#b89c70", "#384870", "#6c4c38", "#c8c0b0", "#44444c", "#7c3830")
TROUSERS = ("#38383c", "#54483c", "#70707c", "#282c40")
DRESSES = ("#c83838", "#e0b848", "#58a0b8", "#e090a0", "#e8e0d0", "#4058a0", "#8858a0")
STOCKINGS = "#c09478"


class Runners(NamedTuple):
    numbers: Array
    places: Array  # These are x and y.
    headings: Array
    distances: Array


def threat_of(timeline: Timeline) -> tuple[float, float] | None:
    """Give the monsters' corner, once it has been chosen."""
    set_up = list(takewhile(lambda event: not event["turn"], timeline.events))
    for event in events_of(set_up, CornerEvent):
        if event["side"] == "monsters":
            x, y, _ = centre(*np.mean(event["squares"], axis=0)).tolist()
            return x, y
    return None


class Evacuation:
    """This says who is running at a time, and where."""

    def __init__(self, timeline: Timeline, threat: tuple[float, float]) -> None:
        self.timeline, self.threat = timeline, threat
        self.routes: Routes = escape_routes(tuple(timeline.map), threat)
        self._clear: dict[int, Array] = {}

    def at(self, t: float) -> Runners:
        routes, clock = self.routes, self.timeline.clock
        laps, seconds = np.divmod(t - routes.starts, PERIOD)
        rounds = np.array([turn for turn, _ in clock.values])[np.searchsorted(clock.times, t - seconds, "right") - 1]
        shares = np.array([*SHARES_BY_ROUND, 0])[rounds.clip(0, len(SHARES_BY_ROUND))]
        distances = seconds * routes.speeds
        running = (np.arange(len(laps)) < shares * len(laps)) & (distances < routes.lengths)
        for lap in set(laps[running].astype(int).tolist()):
            running &= (laps != lap) | self._is_clear(lap)
        numbers = np.flatnonzero(running)
        behind, places, ahead = routes.along(numbers, distances[numbers] + vector((-0.8, 0, 0.8))[:, None])
        return Runners(numbers, places, ahead - behind, distances[numbers])

    def _is_clear(self, lap: int) -> Array:
        """Tell which routes keep clear of every unit on one lap."""
        if lap not in self._clear:
            routes, times = self.routes, np.arange(lap * PERIOD, (lap + 2) * PERIOD, CHECK_SECONDS)
            distances = (times[:, None] - lap * PERIOD - routes.starts) * routes.speeds
            steps, numbers = np.nonzero((distances > 0) & (distances < routes.lengths))
            places = routes.along(numbers, distances[steps, numbers]) @ (1, 1j)
            self._clear[lap] = np.ones(len(routes.starts), bool)
            for unit in self.timeline.units():
                gaps = abs(places - (unit.path.over(times)[:, :2] @ (1, 1j))[steps])
                self._clear[lap][numbers[gaps < unit.half[:2].max() + CLEARANCE]] = False
        return self._clear[lap]


class Crowd:
    def __init__(self, stage: Stage, parent: core.NodePath, timeline: Timeline) -> None:
        """`parent` must have the inputs of the city's shaders."""
        self.stage, self.timeline, self._looks = stage, timeline, _looks()
        self._evacuation: Evacuation | None = None
        self._table = gpu.Table(ROW_FLOATS * RUNNERS)
        self.node = stage.add(civilian.civilian(), parent, shadow=False)
        self.node.set_shader(stage.shader("city_set", "city_set", *_defines()))
        self.node.set_shader_input("rows", self._table.texture)
        gpu.never_cull(self.node)
        gpu.instances(self.node, 0)

    def show(self, t: float) -> list[Array]:
        """Pose the crowd, and return its shadows."""
        runners = self._runners(t)
        if runners is None or not len(runners.numbers):
            gpu.instances(self.node, 0)
            return []
        sizes = self._sizes(runners, t)
        numbers, places, headings, distances = (part[sizes > 0] for part in runners)
        looks, sizes = self._looks[numbers], sizes[sizes > 0]
        strides = distances / (civilian.STRIDE * looks[:, 3])
        looks[:, 3] *= sizes
        self._table.write(np.column_stack([places, np.arctan2(-headings[:, 0], headings[:, 1]), strides, looks]))
        gpu.instances(self.node, len(numbers))
        feet = np.column_stack([places, np.full(len(places), 0.04)])
        return [glow(t, feet, 0.75 * sizes, (0, 0, 0), Shape.STAIN, opacity=0.6)] if len(numbers) else []

    def _runners(self, t: float) -> Runners | None:
        if self.timeline.clock.at(t - PERIOD)[0] >= len(SHARES_BY_ROUND) or not (threat := threat_of(self.timeline)):
            return None
        if not self._evacuation or self._evacuation.threat != threat:  # In play, the choice of corner may be undone.
            self._evacuation = Evacuation(self.timeline, threat)
        return self._evacuation.at(t)

    def _sizes(self, runners: Runners, t: float) -> Array:
        """Give 1 for those who are drawn and 0 for the rest."""
        stage, view = self.stage, self.stage.view
        chests = np.column_stack([runners.places, np.ones(len(runners.places))])
        depths, focus = np.linalg.norm(chests - view.eye, axis=1), float(np.linalg.norm(view.target - view.eye))
        sizes = (depths > min(max(NEAREST, IN_THE_FOREGROUND * focus), 3 * NEAREST)) * 1.0
        sizes *= stage.sees(chests, vector(1.5)) & (depths < FARTHEST + focus / 2)
        if not stage.quality.shadow_size:
            sizes *= runners.numbers < LOW_QUALITY_RUNNERS
        if not self.timeline.end and (units := [unit for unit in self.timeline.units() if unit.present(t)]):
            # In play, a unit may be sent across a route after somebody has set out on it. They dwindle away.
            gaps = np.linalg.norm(runners.places[:, None] - [unit.place(t)[:2] for unit in units], axis=-1)
            sizes *= smoothstep((gaps - [unit.half[:2].max() for unit in units]).min(axis=1), 0.3, 1.3)
        return vector(sizes)


def _looks() -> Array:
    """Give each runner a coat's colour, a scale, the legs' colour, and an outfit plus a random fraction."""
    rng, rows = np.random.default_rng(3), []
    for _ in range(RUNNERS):
        if rng.random() < 0.45:
            coat, legs, outfit, scale = rng.choice(DRESSES), STOCKINGS, Outfit.DRESS, rng.uniform(0.88, 1.0)
        else:
            coat, legs = rng.choice(OVERCOATS), rng.choice(TROUSERS)
            outfit, scale = Outfit.OVERCOAT, rng.uniform(0.95, 1.08)
        is_child = rng.random() < 0.07
        rows.append((*linear(coat), 0.7 if is_child else scale, *linear(legs), outfit + 0.99 * rng.random()))
    return vector(rows)


def _defines() -> list[str]:
    numbers = {name: getattr(civilian, name) for name in ("HIP", "SHIN", "SHOULDER", "FOREARM", "STRIDE", "STANCE")}
    numbers |= {each.name: each.value for each in (*Joint, *Dye)}
    return [
        f"FIRST_PICTURE {len(Pattern)}",
        "DISTANT",
        "RUNNER",
        *(f"{name} {float(n)}" for name, n in numbers.items()),
    ]
