"""Puts the graveyard on the stage: its sky, its wrecks, and the shields of those who fight there."""

import math

import numpy as np
from panda3d import core

from ...models.mesh import Mesh
from ...models.space import heavens
from ...models.space.wrecks import debris, distant_wrecks, wrecks
from ...models.sprites import Shape
from ...models.vectors import Array, normalized, rotation, smoothstep, vector
from .. import gpu
from ..bubbles import SHIELD_SECONDS, Bubble, Bubbles
from ..cache import cached, cached_meshes
from ..effects.store import BIRTH, SIZE, glow
from ..lighting import Lighting
from ..stage import Stage
from ..timeline.timeline import Timeline
from .apparitions import Apparitions
from .field import PLANET_DIRECTION, SUN_DIRECTION, WRECK_RADIUS, Drift, debris_drift, wreck_drift
from .fliers import Flier
from .gunfire import shield_radii

STARLIGHT = Lighting(
    sun_direction=tuple(SUN_DIRECTION),
    sun_color=(1.75, 1.3, 0.95),
    sky_color=(0.2, 0.19, 0.36),
    ground_color=(0.07, 0.17, 0.27),
    rim_color=(0.22, 0.5, 0.8),
    fill_color=(0.36, 0.33, 0.34),
    lamp_color=(3.0, 1.9, 0.8),
    fog_color=(0.012, 0.024, 0.055),
    fog=(1 / 900, 0.0),
)
PLANET_DISTANCE, PLANET_RADIUS, PLANET_TILT = 11_000, 2100, (50, 17, -24)
STAR_DISTANCE = 17_000
DETAIL_DISTANCE = 430.0  # in lengths of a wreck of size 1
STEEP = 0.8  # a camera that looks down more than this is spared the wrecks above the map, which would hide the fight


class Scenery:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        self.stage = stage
        stage.light(STARLIGHT)
        dome = stage.add(heavens.sky_dome(), shadow=False)
        dome.set_shader(stage.shader("nebula", "nebula"))
        dome.set_shader_input("nebula", gpu.texture(cached(heavens.nebula_image), mipmaps=False))
        dome.set_two_sided(True)
        dome.set_bin("transparent", 0)  # after the solid things, so that it is not shaded behind them
        gpu.never_cull(dome)
        self._planet = self._add_planet()
        stars = np.vstack([heavens.stars(), (*SUN_DIRECTION, 0.13, *vector(STARLIGHT.sun_color) * 2)])
        self._stars = glow(0, stars[:, :3] * STAR_DISTANCE, stars[:, 3] * STAR_DISTANCE, stars[:, 4:], Shape.STAR)
        self._near = Flock(stage, cached_meshes(wrecks), wreck_drift())
        self._far = Flock(stage, cached_meshes(distant_wrecks), wreck_drift())
        self._debris = Flock(stage, cached_meshes(debris), debris_drift())
        self._dust = np.random.default_rng(6).random((260, 3)) * 150
        self.timeline = timeline
        self._bubbles, self._apparitions = Bubbles(stage), Apparitions(stage)

    def _add_planet(self) -> core.NodePath:
        planet = self.stage.root.attach_new_node("planet")
        tilt = rotation(*PLANET_TILT)
        planet.set_hpr(*PLANET_TILT)
        planet.set_scale(PLANET_RADIUS)
        sunward = normalized(SUN_DIRECTION - 0.6 * PLANET_DIRECTION)  # a little fuller than it should be
        planet.set_shader_inputs(sunward=core.Vec3(*sunward @ tilt), eyeward=core.Vec3(*-PLANET_DIRECTION @ tilt))
        self.stage.add(heavens.globe(), planet, shadow=False).set_shader(self.stage.shader("planet", "planet"))
        rings = self.stage.add(heavens.rings(), planet, shadow=False)
        rings.set_shader(self.stage.shader("planet", "planet", "RINGS"))
        gpu.see_through(rings, order=0)
        return planet

    def show(self, t: float) -> list[Array]:
        """Returns the sprites that belong to the scenery."""
        stage, eye = self.stage, self.stage.view.eye
        stage.cast_shadows(stage.view.target, 70)
        self._planet.set_pos(*(eye + PLANET_DIRECTION * PLANET_DISTANCE))
        drift = wreck_drift()
        offsets = drift.around(eye)
        seen = stage.sees(eye + offsets, WRECK_RADIUS * drift.sizes)
        ceiling = -eye[2] if stage.view.axes[2, 1] < -STEEP else math.inf
        seen &= offsets[:, 2] < ceiling
        near = np.linalg.norm(offsets, axis=1) < DETAIL_DISTANCE * drift.sizes * (1 if stage.quality.bloom else 0.55)
        self._near.show(offsets, seen & near, t)
        self._far.show(offsets, seen & ~near, t)
        drift = debris_drift()
        offsets = drift.around(eye)
        self._debris.show(offsets, stage.sees(eye + offsets, drift.sizes) & (offsets[:, 2] < ceiling), t)
        self._show_shields(t)
        return [self._starlight(t), self._motes(t), *self._apparitions.show(t, self.timeline.actors)]

    def _starlight(self, t: float) -> Array:
        stars = self._stars.copy()
        stars[:, :3] += self.stage.view.eye
        stars[:, BIRTH] = t
        return np.asarray(stars[self.stage.sees(stars[:, :3], stars[:, SIZE])])

    def _motes(self, t: float) -> Array:
        """Dust that hangs still, so that the camera's own speed shows."""
        offsets = (self._dust - self.stage.view.eye) % 150 - 75
        brightness = smoothstep(np.linalg.norm(offsets, axis=1), 75, 40)
        return glow(t, self.stage.view.eye + offsets, 0.2, np.outer(brightness, (0.35, 0.45, 0.6)))

    def _show_shields(self, t: float) -> None:
        struck = [
            (actor, facing, (t - when) / SHIELD_SECONDS, left)
            for actor in self.timeline.actors.values()
            if isinstance(actor, Flier) and actor.shield_hits
            for facing, (when, left) in {
                f: (w, s) for w, f, s in actor.shield_hits if 0 <= t - w < SHIELD_SECONDS
            }.items()
        ]
        bubbles = []
        for actor, facing, age, left in struck:
            toward = math.sin(math.radians(60 * facing)), math.cos(math.radians(60 * facing))
            bubbles.append(Bubble(actor.path.at(t)[:6].tolist(), shield_radii(actor), toward, age, left))
        self._bubbles.show(bubbles)


class Flock:
    """Draws many copies of a few meshes, with one call for each mesh."""

    def __init__(self, stage: Stage, meshes: list[Mesh], drift: Drift) -> None:
        self.stage, self.drift, self._table = stage, drift, gpu.Table(8 * len(drift.kinds))
        self._firsts = np.searchsorted(drift.kinds, range(len(meshes)))  # where each kind's rows begin
        self._rows = np.column_stack([drift.places, drift.sizes, drift.axes, drift.angles])
        self._nodes = [stage.add(mesh, shadow=False) for mesh in meshes]
        for node, first in zip(self._nodes, self._firsts, strict=True):
            node.set_shader(stage.shader("surface", "surface", "DRIFTING"))
            node.set_shader_inputs(copies=self._table.texture, first_copy=float(first))
            gpu.never_cull(node)

    def show(self, offsets: Array, shown: Array, t: float) -> None:
        drift = self.drift
        to_the_edge = np.sqrt(offsets**2 @ drift.tile**-2)  # they shrink away before the tile repeats
        shown = shown & (to_the_edge < 0.5)
        order = np.argsort(2 * drift.kinds - shown, kind="stable")  # within each kind, those shown come first
        rows = self._rows.copy()
        rows[:, :3] = self.stage.view.eye + offsets
        rows[:, 3] *= smoothstep(to_the_edge, 0.5, 0.4)
        rows[:, 7] += drift.spins * t
        self._table.write(rows.take(order, axis=0))
        counts = np.bincount(drift.kinds[shown], minlength=len(self._nodes)).tolist()
        for node, count in zip(self._nodes, counts, strict=True):
            gpu.instances(node, count)
