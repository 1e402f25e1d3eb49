"""In space, the Dracolich beats its wings, trails its tail, watches its prey, and crumbles when it dies."""

import math

import numpy as np

from matinee.models.geometry.vectors import RIGHT, UP, Array, carried, ease, smoothstep, spin, transform, vector
from matinee.models.paint import linear
from matinee.scenes.effects.store import glow
from matinee.scenes.timeline.actor import Condition, blend, socket_points
from matinee.scenes.timeline.tracks import Curve
from matinee.systems.space.events import SpaceSpawnEvent

from .fliers import SOULFIRE, Flier

SHOULDERS = 3.0  # The spine bends as a neck ahead of this point.
HIPS = -6.9  # It bends as a tail behind this point.
TAIL_LAG = 1 / 42  # Each unit of the tail's length follows a turn this many seconds later.
CRUMBLES_AFTER = 1.3
CRUMBLES_FOR = 3.2
# It uses these for a ship's weapons.
WEAPON_SOCKETS = {"phaser": "eye", "torpedo": "mouth", "drone": "mouth", "dish": "eye"}


class Dragon(Flier):
    bulk = 0.32

    def __init__(self, spawn: SpaceSpawnEvent, born: float) -> None:
        super().__init__(spawn, born)
        self.gaze = Curve([0], [(0, 0)])  # The rows are the yaw and the pitch of its head.
        self.fire = linear(spawn["color"]) * 1.9 if spawn["color"] else SOULFIRE
        spine, pivots = self.model.groups["spine"], self.model.pivots
        self._neck, self._tail = spine[pivots[spine, 1] > SHOULDERS][::-1], spine[pivots[spine, 1] < HIPS]
        near_skull = np.linalg.norm(pivots - pivots[spine[0]], axis=1) < 4.5
        self._head = np.setdiff1d(np.flatnonzero(near_skull), spine)
        self._lags = (HIPS - pivots[self._tail, 1]) * TAIL_LAG

    def resting_pose(self, t: float) -> Array:
        beat, flying = float(self.path.at(t)[6]) % 1, ease(float(np.linalg.norm(self.velocity(t))), 6, 30)
        pose = blend(self.model.pose("idle", beat), self.model.pose("move", beat), flying)
        if grip := self.trapped.share(t, 0.3, 0.4):
            fighting = blend(self.model.pose("move", 1.5 * t % 1), self.model.pose("roar", 0.45 * t % 1), 0.55)
            return blend(pose, fighting, grip)
        return pose

    def sockets(self, name: str, t: float) -> Array:
        return super().sockets(WEAPON_SOCKETS.get(name, name), t)

    def pose(self, t: float) -> Array:
        t = min(t, self.died + 0.9 * (1 - math.exp(min(self.died - t, 0) / 0.9)))  # In death it slows to a stop.
        pose = super().pose(t).astype(float)
        now, then = self.path.at(t), self.path.at(t - self._lags[-1])
        halfway = self.path.at(t - self._lags[-1] / 2)
        turned = [
            np.interp(self._lags, (0, self._lags[-1] / 2, self._lags[-1]), (0, halfway[i] - now[i], then[i] - now[i]))
            for i in (3, 4)
        ]
        pose[self._tail] = self._bend(pose, self._tail, *turned) @ pose[self._tail]
        shares = np.linspace(0.15, 1, len(self._neck))
        bend = self._bend(pose, self._neck, *np.outer(self.gaze.at(t), shares))
        pose[self._neck], pose[self._head] = bend @ pose[self._neck], bend[-1] @ pose[self._head]
        return pose

    def _bend(self, pose: Array, chain: Array, yaws: Array, pitches: Array) -> Array:
        """Return transforms that turn each link of a chain by its own angles, and keep the links joined."""
        joints = carried(pose[chain], self.model.pivots[chain])
        turns = spin(UP, np.radians(yaws)) @ spin(RIGHT, np.radians(pitches))
        links = (turns[:-1] @ np.diff(joints, axis=0)[..., None])[..., 0]
        bent = joints[0] + np.vstack([np.zeros(3), np.cumsum(links, axis=0)])
        return transform(turns, bent - joints, about=joints)

    def crumbles_at(self) -> Array:
        """Return when each bone crumbles. The tips go first, and the skull is left."""
        times = self.died + CRUMBLES_AFTER + CRUMBLES_FOR * (1 - self.pieces.remoteness) * self.pieces.spins / 1.3
        times[[self._neck[-1], *self._head]] = 1e9
        times[self.model.groups["heart"]] = self.died + 0.5  # Its fires go out before anything else.
        return vector(times)

    def free_bones(self, t: float) -> Array:
        bones = super().free_bones(t)
        if t < self.died:
            return bones
        loose = max(t - self.died - 0.9, 0) ** 1.5 / (1 + 0.25 * max(t - self.died - 0.9, 0))
        falling = np.where(self.crumbles_at() < 1e9, loose, 0)
        sizes = 1 - smoothstep(t - self.crumbles_at(), 0, 0.9)
        return self.pieces.moved(bones, self.pieces.outward * falling[:, None] * 2, 0.3 * falling, sizes)

    def life(self, t: float) -> float:
        """Return how brightly it burns."""
        scattering = self.scattering(t)
        whole = 0.25 + 0.75 * scattering.wholeness(t) if scattering else 1.0
        return whole * (1 + 1.2 * ease(t - self.died, 0, 0.3)) * (1 - ease(t - self.died, 0.5, 1.3))

    def condition(self, t: float) -> Condition:
        scattering = self.scattering(t)
        torn = 1 - scattering.wholeness(t) if scattering else 0.0
        char = 0.25 * (1 - self.health.eased(t) / self.full_health) * (1 - torn) * (1 - ease(t - self.died, 0, 1))
        return Condition(self.life(t), char, self.flash(t), veil=(1 - torn) * (1 - ease(t - self.died, 0.2, 1.2)))

    def glows(self, t: float, bones: Array) -> list[Array]:
        life, beat = self.life(t), 1 + 0.12 * math.sin(5.2 * t) * (not self.frozen.at(t))
        places = np.vstack([socket_points(self.model, "heart", bones), socket_points(self.model, "eye", bones)])
        return [glow(t, places, vector((7.5 * beat, 1.7, 1.7)) * self.scale, self.fire * 0.5 * life)]

    def lights(self, t: float, bones: Array) -> list[Array]:
        return [vector((*bones[0, :3, 3], 11 * self.scale, *self.fire * 0.7 * self.life(t)))]
