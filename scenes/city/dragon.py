"""In the streets, the Dracolich drops from the sky, hovers over its squares, and swoops to strike."""

import math
from dataclasses import replace

import numpy as np

from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import UP, Array, carried, ease, pulse, transform, vector
from matinee.models.space.dracolich_flight import IN_THE_STREET
from matinee.scenes.effects.store import glow
from matinee.scenes.timeline.actor import blend, socket_points
from matinee.systems.city.rounds.set_up import CitySpawnEvent

from .figure import Figure

CLEARANCE = 2.8  # It hovers with its talons this many metres above the street.
CLIMB = 3.0  # It flies this much higher when it moves.
FOOTLIGHT = (1.9, 1.35, 0.75)
WINGBEAT_SECONDS = 1.5
LANDS = 12.0
FALLS_FOR = 3.4
FALLS_FROM = 150.0


class Dragon(Figure):
    voice = "dragon-roar"
    lands = LANDS

    def __init__(self, spawn: CitySpawnEvent, board_middle: Array) -> None:
        super().__init__(spawn, board_middle)
        actions = self.model.actions
        street = {name.removeprefix(IN_THE_STREET): actions[name] for name in actions if name.startswith(IN_THE_STREET)}
        self.model = replace(self.model, actions=street)
        mesh = self.model.mesh
        points = carried(self.model.pose("idle", 0.25)[mesh.vertices[::8, BONE].astype(int)], mesh.points[::8])
        low, high = np.percentile(points * self.scale, (3, 98), axis=0)
        self.hover = CLEARANCE - low[2]
        self.middle, self.half = (low + high) / 2 + UP * self.hover, (high - low) / 2
        self.radius, self.bulk = float(np.linalg.norm(self.half)), 0.4

    def altitude(self, t: float) -> float:
        """Return its height above where it hovers."""
        falling = FALLS_FROM * min(max(self.lands - t, 0) / FALLS_FOR, 1.5) ** 2
        blows = ((t - act.start) / act.seconds for act in self.acts if act.action == "strike")
        swoop = max((pulse(phase, 0.25, 0.55, 1) for phase in blows if 0 < phase < 1), default=0)
        return falling + CLIMB * self.under_way(t, 0.6) - (CLEARANCE + 0.8) * swoop

    def frame(self, t: float) -> Array:
        frame = super().frame(t)
        frame[2, 3] += self.altitude(t)
        return frame

    def bones(self, t: float) -> Array:
        bones, fires = super().bones(t), self.model.groups["heart"]
        if t > self.died:  # Its heart and its eyes go out.
            joints, size = carried(bones[fires], self.model.pivots[fires]), 1.001 - ease(t - self.died, 0.2, 0.9)
            bones[fires] = transform(np.eye(3) * size + 0 * bones[fires, :3, :3], about=joints) @ bones[fires]
        return bones

    def resting_pose(self, t: float) -> Array:
        """Its wings beat at one rate, however fast it goes."""
        flying = max(self.under_way(t, 0.4), 1 - ease(t, LANDS - 0.9, LANDS - 0.2))
        return blend(
            self.model.pose("idle", t / WINGBEAT_SECONDS % 1), self.model.pose("move", t / WINGBEAT_SECONDS % 1), flying
        )

    def glows(self, t: float, bones: Array) -> list[Array]:
        places = np.vstack([socket_points(self.model, "heart", bones), socket_points(self.model, "eye", bones)])
        sizes = vector((4.6 + 0.6 * math.sin(5.2 * t), 1.5, 1.5)) * self.scale
        return [*super().glows(t, bones), glow(t, places, sizes, self.soulfire * 0.4 * self.condition(t).glow)]

    def lights(self, t: float, bones: Array) -> list[Array]:
        heart = socket_points(self.model, "heart", bones)[0]
        footlight = self.place(t) + self.frame(t)[:3, 1] * 20 * self.wholeness(t) + UP * 9
        return [
            vector((*heart, 7 * self.scale, *self.soulfire * 0.4 * self.condition(t).glow)),
            # Without this light, its bones are lost against the brick at dusk.
            vector((*footlight, 30 * self.scale, *FOOTLIGHT)),
        ]
