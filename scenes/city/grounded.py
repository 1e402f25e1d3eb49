"""A `Grounded` walker has weight: it stands on the street, keeps its feet planted, leans and makes room."""

import math
from bisect import bisect_right, insort
from functools import cached_property, lru_cache

import numpy as np

from matinee.models.city.layout import SQUARE
from matinee.models.geometry.vectors import RIGHT, Array, carried, ease, rotation, spin, transform, vector
from matinee.scenes.timeline.tracks import Curve
from matinee.systems.city.rounds.set_up import CitySpawnEvent

from . import limbs
from .footfalls import Footfalls
from .leaning import Lean
from .legs import Legs, legs_of
from .outlines import flat
from .walker import Walker

# These are the columns of its stance.
WIDTH = 0  # A monster in a tight place is drawn narrower, by this factor.
LENGTH = 1
RISE = 2  # It stands this high on a pavement or a wreck.
PITCH = 3
ROLL = 4
NOD = 5  # A hull pitches on its springs by this many degrees.
ELEVATION = 6  # A gun is raised by this many degrees, to clear what is in front of it.
AT_EASE = (1, 1, 0, 0, 0, 0, 0)

CORE = 0.8  # A monster's body takes up this share of its squares' width, and its limbs can give way.
TEAM_RADIUS = 1.45
GUN_RADIUS = 2.2
CORNER_RADIUS = 0.3
DEEPEST_DIP = 0.22  # A body dips by no more than this share of the height of its hips.
LETTING_GO = 0.25  # A dying figure's feet come loose over this many seconds.
REACH_BEFORE = 0.2  # An arm reaches for its mark over this many seconds.
REACH_HOLD = 0.12
REACH_AFTER = 0.45


@lru_cache(maxsize=64)
def _pitched(degrees: float, x: float, y: float, z: float) -> Array:
    """Make a turn in pitch about a point."""
    return transform(rotation(0, degrees), about=(x, y, z))


class Grounded(Walker):
    flinch_seconds = 0.95

    def __init__(self, spawn: CitySpawnEvent, board_middle: Array) -> None:
        super().__init__(spawn, board_middle)
        self.floor = SQUARE / 2 * math.sqrt(len(self.squares))  # This is roughly the radius of its squares.
        self.is_monster, self.flies = not (self.is_vehicle or self.is_team), spawn["travels"] == "flight"
        self.legs = legs_of(self.model_name, self.scale)
        self.footfalls = Footfalls(self.legs) if self.legs else None
        self.hip_height = self.legs.height if self.legs else float(self.middle[2])
        self.stance = Curve([0], [AT_EASE])
        self.leans: list[Lean] = []
        self.reaches: list[tuple[float, Array]] = []  # Each pair says when its arm strikes, and what point.
        self.blows: list[tuple[float, Array]] = []  # These are like its reaches, but have yet to be given a lunge.
        self.heard_until = 0.0  # Its footfalls have their dust and their sound up to this time.
        # Most figures stand as they did a frame ago, so these keep the last answers, each with its question.
        self._rolled: tuple[float, Array] = math.nan, np.zeros(0)
        self._footing: tuple[bytes, Array] = b"", np.zeros(0)
        self._stood: tuple[list[float], Array] = [], np.zeros(0)

    @cached_property
    def plan(self) -> tuple[float, float, float]:
        """Return the half-width, the half-length and the rim of its outline."""
        if self.is_vehicle:
            along = float(self.half[1] - self.middle[1]) + 0.1  # Its gun may overhang, so its tail gives its length.
            return float(self.half[0]) - CORNER_RADIUS, along - CORNER_RADIUS, CORNER_RADIUS
        if self.is_team:
            return 0, 0, (GUN_RADIUS if self.is_towed else TEAM_RADIUS) * self.scale
        return 0, 0, min(CORE * self.floor, float(self.half[:2].max()))

    @cached_property
    def top(self) -> float:
        return float(self.middle[2] + self.half[2])

    @cached_property
    def bottom(self) -> float:
        return float(self.middle[2] - self.half[2]) * self.flies

    def lean(self, lean: Lean) -> None:
        insort(self.leans, lean, key=lambda each: each.start)

    def is_acting(self, start: float, end: float) -> bool:
        return any(act.start < end and start < act.start + act.seconds for act in self.acts)

    def _leaning(self, t: float) -> list[Lean]:
        if not self.leans:
            return []
        begun = bisect_right(self.leans, t, key=lambda each: each.start)
        return [lean for lean in self.leans[max(begun - 4, 0) : begun] if t < lean.end]

    def gait_phase(self, t: float) -> float:
        return self.footfalls.phase(t) if self.footfalls and t < self.footfalls.until else super().gait_phase(t)

    def frame(self, t: float) -> Array:
        frame, stance = super().frame(t), (self.carrier.at(t) or self).stance.at(t).tolist()[:NOD]
        known, matrix = self._stood
        if stance != known:
            width, length, rise, pitch, roll = stance
            matrix = transform(rotation(0, pitch, roll) * (width, length, 1), (0, 0, rise / self.scale))
            self._stood = stance, matrix
        frame = frame.dot(matrix)
        for lean in self._leaning(t):
            if not lean.sprung:
                frame = lean.matrix(t, self.place(t)).dot(frame)
        return vector(frame)

    def pose(self, t: float) -> Array:
        """Wheels and tracks are turned by how far it has gone, whatever else it does."""
        pose = super().pose(t)
        if "wheels" in self.model.groups:
            pose[self.model.groups["wheels"]] = self._wheels(self.gait_phase(t) % 1)
        elif self.is_towed:  # A gun is pushed forward, and towed backward.
            (axle,), metres = self.model.groups["axle"], self.path.at(t)[6] * (1 if self.carrier.at(t) else -1)
            hub = self.model.pivots[axle]
            pose[axle] = pose[axle] @ _pitched(math.degrees(metres / (hub[2] * self.scale)), *hub.tolist())
        return pose

    def _wheels(self, phase: float) -> Array:
        known, wheels = self._rolled
        if phase != known:
            wheels = self.model.pose("move", phase)[self.model.groups["wheels"]]
            self._rolled = phase, wheels
        return wheels

    def bones(self, t: float) -> Array:
        frame = self.frame(t)
        bones = vector(frame @ self.pose(t))
        if "hull" in self.model.groups:
            self._spring(bones, frame, t)
        elif self.footfalls and t < min(self.footfalls.until, self.died + LETTING_GO) and self._is_afoot(t):
            bones = self._stand(self.footfalls, bones, frame, t)
        for when, mark in self.reaches:
            if -REACH_BEFORE < t - when < REACH_AFTER:
                self._reach(bones, mark, ease(t - when, -REACH_BEFORE, 0) - ease(t - when, REACH_HOLD, REACH_AFTER))
        return bones

    def _is_afoot(self, t: float) -> bool:
        if t >= self.gone:  # One that has fled has shrunk to nothing, and has no legs to bend.
            return False
        return not (self.carrier.at(t) or (self.hops and any(start < t < end for start, end in self.hops)))

    def _spring(self, bones: Array, frame: Array, t: float) -> None:
        (nod, elevation), hull = self.stance.at(t).tolist()[NOD:], self.model.groups["hull"]
        if elevation:
            gun = int(self.model.sockets["cannon"][0, 0])
            bones[gun] = bones[gun] @ _pitched(elevation, *self.model.pivots[gun].tolist())
        if nod:
            nodded = transform(spin(frame[:3, :3] @ RIGHT, math.radians(nod)), about=frame[:3, 2] + frame[:3, 3])
            bones[hull] = nodded @ bones[hull]
        for lean in self._leaning(t):
            if lean.sprung:
                bones[hull] = lean.matrix(t, frame[:3, 3]) @ bones[hull]

    def _stand(self, footfalls: Footfalls, bones: Array, frame: Array, t: float) -> Array:
        (feet, stepping), acts, legs = footfalls.at(t), self.acts_at(t), footfalls.legs
        if not (stepping or acts or t > self.died):
            # Idling leaves the feet where they are, so one correction serves for as long as it stands there.
            known, correction = self._footing
            if (key := frame.tobytes() + feet.tobytes()) != known:
                idle = frame @ self.model.pose("idle", 0)
                correction = self._planted(legs, idle.copy(), feet, t) - idle
                self._footing = key, correction
            return vector(bones + correction)
        if acts:
            moves = np.zeros((len(feet), 3))
            for action, phase, share in acts:
                moves += (legs.moved_by(action, phase) - moves) * share
            level = flat(moves) * np.exp(1j * feet[:, 3])
            feet = feet + np.column_stack([level.real, level.imag, moves[:, 2], 0 * level.real])
        if t <= self.died:
            return self._planted(legs, bones, feet, t)
        return vector(bones + (self._planted(legs, bones.copy(), feet, t) - bones) * ease(t - self.died, LETTING_GO, 0))

    def _planted(self, legs: Legs, bones: Array, feet: Array, t: float) -> Array:
        joints, targets = limbs.joints_of(bones, legs.bones, legs.points), feet[:, :3]
        if self.is_monster and (dip := min(limbs.sag(joints, targets), DEEPEST_DIP * legs.height)):
            bones[:, 2, 3] -= dip
            joints[..., 2] -= dip
        limbs.bend(bones, legs.bones, joints, targets)
        # A planted foot keeps its heading while the body turns above it.
        twists = feet[:, 3] - math.radians(self.path.at(t)[3])
        if np.abs(twists).max() > 0.01:
            soles = bones[legs.bones[:, 2]]
            soles[:, :2, 3] -= targets[:, :2]
            level = (soles[:, 0] + 1j * soles[:, 1]) * np.exp(1j * twists)[:, None]
            soles[:, 0], soles[:, 1] = level.real, level.imag
            soles[:, :2, 3] += targets[:, :2]
            bones[legs.bones[:, 2]] = soles
        return bones

    def _reach(self, bones: Array, mark: Array, share: float) -> None:
        """Bring its claw a share of the way to a mark. The hand is carried by the forearm."""
        bone, *tip = self.model.sockets["claw"][0]
        claw = carried(bones[int(bone)], tip)
        if (arm := self.model.groups.get("arm")) is None:
            bones[:, :3, 3] += np.outer(self._suppleness * share, mark - claw)
            return
        joints = np.vstack([carried(bones[arm[:2]], self.model.pivots[arm[:2]]), claw])
        hand = np.linalg.solve(bones[arm[1]], bones[arm[2]])
        limbs.bend(bones, arm[None], joints[None], (claw + (mark - claw) * share)[None])
        bones[arm[2]] = bones[arm[1]] @ hand

    @cached_property
    def _suppleness(self) -> Array:
        """A body with no limbs stretches. Each bone follows the claw by how high it is, so the base stays put."""
        heights = self.model.pivots[:, 2]
        return vector(np.clip(1.2 * heights / max(heights[int(self.model.sockets["claw"][0, 0])], 0.1) - 0.2, 0, 1))
