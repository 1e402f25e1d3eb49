"""Whatever stands in a figure's way or near a blast is kicked aside, felled or crushed."""

import math
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from matinee.models.city.fixtures import Fixture, Kind
from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.scenes.effects import fire
from matinee.scenes.timeline.tracks import yaw_of

from . import effects
from .changes import Blacken, Char
from .footprints import Footprints, Weight
from .motion import Motion, Pose, at_home, heading
from .record import ALWAYS, NO_BUILDING, Damage

LEAD_SECONDS = 0.14  # A prop begins to give way this long before a figure reaches it.
FLATTENED = 0.26
CLEARANCE = 0.1
LONGEST_PROP = 8.0  # No prop reaches farther than this from its foot, even when it has fallen.
MOST_BURNING = 9
STANDING = (Kind.POST, Kind.TREE, Kind.STONE, Kind.TRUSS)
VEHICLES = (Kind.CAR, Kind.BUS)
SWERVES = (0, 30, -30, 60, -60, 95, -95, 135, -135, 180)  # These turns away from a push are tried in order.
KICKS = {Kind.CAR: (7.5, 2.4, 1.25), Kind.BUS: (4.0, 0.8, 1.3)}  # Each is a distance, a height and a time.
LIGHT_KICK = (5.5, 1.9, 1.0)


class Blast(NamedTuple):
    time: float
    at: Array
    reach: float
    pushes: bool
    burns: bool


def outline(fixture: Fixture, pose: Pose) -> tuple[Array, float]:
    """Give a row of circles that cover a prop on the ground, as their middles and their one radius."""
    across, ahead, up = fixture.half
    foot = vector((pose.x, pose.y, 0))
    if pose.lean:
        length = 2 * up * math.sin(math.radians(min(pose.lean, 90)))
        radius = 0.8 if fixture.kind is Kind.TREE else 0.3
        return foot + np.outer(np.linspace(0, length, 5), heading(pose.toward)), radius
    reach = max(ahead - across, 0)
    steps = np.linspace(-reach, reach, 1 + math.ceil(2 * reach / max(across, 0.4)))
    return foot + np.outer(steps, heading(pose.yaw)), across + CLEARANCE


def is_flat(pose: Pose) -> bool:
    return pose.height <= FLATTENED or not pose.size


class Props:
    def __init__(self, damage: Damage) -> None:
        self.damage, self.fx = damage, damage.effects
        self.numbers = [number for number, fixture in enumerate(damage.fixtures) if fixture.is_prop]
        self.places = vector([damage.fixtures[number].place for number in self.numbers]).reshape(-1, 3)
        self._lengths = vector([damage.fixtures[number].half[1] for number in self.numbers])
        self.burnt: set[int] = set()

    def upset(self, prints: Footprints, blasts: Sequence[Blast], *, foreseen: bool) -> None:
        """With the whole battle `foreseen`, a prop that soldiers would walk into is left out from the start."""
        self.prints = prints
        centres = vector([blast.at for blast in blasts]).reshape(-1, 3)
        reaches = vector([blast.reach for blast in blasts])
        blasted = np.linalg.norm(centres - self.places[:, None], axis=2) < reaches + self._lengths[:, None]
        for place in np.flatnonzero(prints.come_near(self.places, LONGEST_PROP) | blasted.any(axis=1)).tolist():
            fixture = self.damage.fixtures[number := self.numbers[place]]
            if number not in self.damage.motions:
                touches = prints.touching(*outline(fixture, at_home(fixture)), ALWAYS)
                if (prints.starts[touches] <= 0).any() or (
                    foreseen and (prints.weights[touches] == Weight.SOLDIERS).any()
                ):
                    self._move(number, ALWAYS, 1, at_home(fixture)._replace(size=0))
                    continue
            for blast in sorted(compress(blasts, blasted[place]), key=lambda blast: blast.time):
                self._tread(number, blast.time)
                self._blast(number, blast)
            self._tread(number, math.inf)
            self.places[place, :2] = self._latest(number)[1][:2]

    def _latest(self, number: int) -> tuple[float, Pose]:
        """Say when a prop's last motion ends, and how it lies then."""
        motions = self.damage.motions.get(number)
        return (motions[-1].end, motions[-1].after) if motions else (ALWAYS, at_home(self.damage.fixtures[number]))

    def _tread(self, number: int, until: float) -> None:
        """Move a prop out of the way of each figure that reaches it before a time."""
        fixture, prints = self.damage.fixtures[number], self.prints
        while True:
            free, pose = self._latest(number)
            if is_flat(pose):
                return
            touches = prints.touching(*outline(fixture, pose), free)
            if fixture.kind in (*STANDING, Kind.HYDRANT):  # Soldiers go round these, and step over them.
                touches = touches[prints.weights[touches] != Weight.SOLDIERS]
            if not len(touches) or prints.starts[touches[0]] > until:
                return
            row = touches[0]
            t, weight = max(prints.starts[row] - LEAD_SECONDS, free), Weight(int(prints.weights[row]))
            outward = normalized((pose.x - prints.x[row], pose.y - prints.y[row], 0))
            away = float(yaw_of(outward + 0.7 * normalized((*prints.velocities[row], 0))))
            times_moved = len(self.damage.motions.get(number, ()))
            if fixture.kind in STANDING:
                self._crush(number, t) if pose.lean else self._fell(number, t, away)
            elif times_moved > (3 if weight < Weight.HEAVY_VEHICLE else 1):
                self._crush(number, t)
            elif weight is Weight.SOLDIERS or (weight is Weight.LIGHT_VEHICLE and fixture.kind in VEHICLES):
                self._shove(number, t, away)
            elif fixture.kind is Kind.CAR and self.fx.rng.random() < (0.8 if weight is Weight.HEAVY_VEHICLE else 0.2):
                self._crush(number, t)
            else:
                self._kick(number, t, away)

    def _blast(self, number: int, blast: Blast) -> None:
        fixture, (free, pose), luck = self.damage.fixtures[number], self._latest(number), self.fx.rng.random()
        if not pose.size:
            return
        t, away = max(blast.time, free), float(yaw_of(vector((pose.x, pose.y, 0)) - blast.at))
        if blast.pushes and number not in self.damage.motions and (fixture.kind is not Kind.TRUSS or luck < 0.25):
            if fixture.kind in STANDING:
                self._fell(number, t, away, lean=None if luck < 0.5 else 20 + 35 * luck)
            elif fixture.kind not in VEHICLES or luck < 0.6:
                self._kick(number, t, away)
        if blast.burns:
            self._burn(number, max(t, self._latest(number)[0]))

    def _move(self, number: int, t: float, seconds: float, to: Pose, hop: float = 0) -> None:
        before, fixture = self._latest(number)[1], self.damage.fixtures[number]
        first = number not in self.damage.motions
        self.damage.motions.setdefault(number, []).append(Motion(t, seconds, before, to, hop))
        self.damage.put_out(t + 0.1, number, flickers=2 * (fixture.kind is Kind.POST))
        if first and fixture.kind is Kind.HYDRANT and to.size:
            prints, at = self.prints, vector(fixture.place)
            over = prints.touching(at[None], CLEARANCE, t)
            parked = over[(prints.ends[over] - prints.starts[over] > 2) & (prints.weights[over] != Weight.SOLDIERS)]
            if (uncapped := prints.ends[parked].max(initial=t)) < math.inf:  # Water cannot spout through a tank.
                effects.fountain(self.damage, uncapped, at)

    def _best(self, number: int, t: float, poses: list[Pose]) -> Pose:
        """Choose the first of some poses that is clear of walls, of other vehicles and of the figures from then on."""
        fixture, damage = self.damage.fixtures[number], self.damage
        others = self.places[[damage.fixtures[each].kind in VEHICLES and each != number for each in self.numbers]]

        def trouble(pose: Pose) -> float:
            points, radius = outline(fixture, pose)
            if any(damage.building_at(point) != NO_BUILDING for point in points.tolist()):
                return 16
            if not pose.lean and damage.is_wet(points):  # It would hang over the water.
                return 16
            touches = self.prints.touching(points[2:] if pose.lean else points, radius, t)
            crowded = (np.linalg.norm(others[:, None] - points, axis=2) < radius + 2).any()
            soon, soldiers = self.prints.starts[touches] < t + 1, self.prints.weights[touches] == Weight.SOLDIERS
            return float(8 * soon.any() + 4 * soldiers.any() + 3 * crowded + bool(len(touches)))

        best, least = poses[0], math.inf
        for pose in poses:
            if (score := trouble(pose)) < least:
                best, least = pose, score
            if least <= 1:  # It may as well be trodden on later.
                break
        return best

    def _landings(self, pose: Pose, away: float, distances: Array) -> list[Pose]:
        steps = [heading(away + swerve) * distance for swerve in SWERVES for distance in distances]
        return [pose._replace(x=pose.x + x, y=pose.y + y) for x, y, _ in steps]

    def _kick(self, number: int, t: float, away: float) -> None:
        fixture, (_, pose), rng = self.damage.fixtures[number], self._latest(number), self.fx.rng
        distance, hop, seconds = KICKS.get(fixture.kind, LIGHT_KICK)
        turns = 90 if fixture.kind is Kind.BUS else 450
        if fixture.kind is Kind.CAR:
            turns = rng.choice((180, 180, 270, 270, 360))
        side = math.copysign(1, math.sin(math.radians(pose.yaw - away)))  # It rolls the way that it is sent.
        spun = pose._replace(yaw=pose.yaw + rng.uniform(-60, 60) * hop / 2, roll=pose.roll + side * turns, height=0.85)
        landings = self._landings(spun, away, distance * rng.uniform(0.8, 1.1) * vector((1, 0.6)))
        to = self._best(number, t + seconds, landings)
        self._move(number, t, seconds, to, hop)
        if fixture.kind in VEHICLES:
            effects.crash(self.damage, t, vector((pose.x, pose.y, 0.8)))
            lands = vector((pose.x, pose.y, 0.4)) * 0.15 + vector((to.x, to.y, 0.4)) * 0.85
            effects.crash(self.damage, t + 0.62 * seconds, lands)
            if rng.random() < 0.45:
                self._burn(number, t + seconds)

    def _shove(self, number: int, t: float, away: float) -> None:
        pose = self._latest(number)[1]
        turned = pose._replace(yaw=pose.yaw + self.fx.rng.uniform(-25, 25))
        self._move(number, t, 0.55, self._best(number, t + 0.3, self._landings(turned, away, vector((2.2, 4.0)))))

    def _crush(self, number: int, t: float) -> None:
        fixture, (_, pose) = self.damage.fixtures[number], self._latest(number)
        flat = pose._replace(height=min(FLATTENED, 0.25 / fixture.half[2]), lean=pose.lean and 90, hinge=0)
        self._move(number, t, 0.3, flat)
        if fixture.kind in VEHICLES:
            effects.crash(self.damage, t + 0.1, vector((pose.x, pose.y, 0.8)))

    def _fell(self, number: int, t: float, away: float, lean: float | None = None) -> None:
        fixture, (_, pose) = self.damage.fixtures[number], self._latest(number)
        hinge = 1.1 * (fixture.kind in (Kind.POST, Kind.TRUSS))
        down = pose._replace(
            lean=lean or (103 if hinge else 84), hinge=hinge, height=0.7 if fixture.kind is Kind.TREE else 1
        )
        to = self._best(number, t + 0.6, [down._replace(toward=away + swerve) for swerve in SWERVES])
        self._move(number, t, 0.9, to)
        tip = outline(fixture, to)[0][-1] + UP * 0.4
        if fixture.kind is Kind.POST:
            fire.sparks(self.fx, t + 0.05, vector(fixture.place) + UP * 4.5, 6, 12, effects.ARC, gravity=fire.GRAVITY)
        if not lean:
            effects.fall(self.damage, t + 0.68, tip, fixture.kind)

    def _burn(self, number: int, t: float) -> None:
        fixture, (_, pose) = self.damage.fixtures[number], self._latest(number)
        if number in self.burnt or fixture.kind not in (*VEHICLES, Kind.TREE):
            return
        self.burnt.add(number)
        height = 0.7 if pose.lean else 1.3 * fixture.half[2] * pose.height
        at = outline(fixture, pose)[0][-1] * (1, 1, 0) + UP * height
        self.damage.put_out(t, number)
        for step, share in enumerate((0.6, 0.35, 0.15)):
            self.damage.change(t + 0.5 * step, Char(number, vector(fixture.place), share))
        self.damage.change(t, Blacken(at * (1, 1, 0), 4.5, 0.6))
        # A fire stays where it began, so a prop that will be moved again only chars.
        if len(self.burnt) <= MOST_BURNING and not len(self.prints.touching(*outline(fixture, pose), t)):
            effects.flames(self.damage, t, at, 1.15, UP * 0)
