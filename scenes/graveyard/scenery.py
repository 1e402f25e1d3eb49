"""This module puts the graveyard's sky, hulks and dust on the stage."""

import numpy as np
from panda3d import core

from matinee.ecs.events import Event
from matinee.models.geometry.vectors import Array, normalized, rotation, smoothstep, vector
from matinee.models.space import sky
from matinee.models.space.hulks import hulk_silhouettes
from matinee.models.sprites import Shape
from matinee.scenes.effects.store import BIRTH, SEED, SIZE, glow, sprites
from matinee.scenes.render import gpu
from matinee.scenes.render.cache import Entry, array_entry, cached, meshes_entry
from matinee.scenes.render.lighting import Lighting
from matinee.scenes.render.stage import Stage
from matinee.scenes.timeline.timeline import Timeline

from .field import PLANET_DIRECTION, SUN_DIRECTION, WreckField
from .hulks import Hulks

STARLIGHT = Lighting(
    sun_direction=tuple(SUN_DIRECTION),
    sun_color=(1.75, 1.3, 0.95),
    sky_color=(0.2, 0.19, 0.36),
    ground_color=(0.07, 0.17, 0.27),
    rim_color=(0.22, 0.5, 0.8),
    fill_color=(0.14, 0.13, 0.15),
    key_color=(0.62, 0.58, 0.55),
    back_color=(0.35, 0.8, 1.3),
    lamp_color=(3.0, 1.9, 0.8),
    fog_color=(0.012, 0.024, 0.055),
    fog=(1 / 900, 0.0),
    haze_color=(0.004, 0.007, 0.016),
    haze_share=0.65,
)
PLANET_DISTANCE = 11_000
PLANET_RADIUS = 2100
PLANET_TILT = (50, 17, -24)
STAR_DISTANCE = 17_000
DUST_TILE = 110.0  # The dust and the flecks repeat after this distance.
MOTES = 420
FLECKS = 380
LARGEST_FLECK = 0.2  # A drone is many times as large.
MOTE_COLOR = (0.2, 0.27, 0.38)
FLECK_COLOR = (0.13, 0.12, 0.12)


def graveyard_entries(events: list[Event]) -> list[Entry]:
    """List the slowest parts of the scenery to build."""
    return [array_entry(sky.nebula_image), meshes_entry(hulk_silhouettes)]


class Scenery:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        self.stage = stage
        stage.light(STARLIGHT)
        dome = stage.add(sky.sky_dome(), shadow=False)
        dome.set_shader(stage.shader("nebula", "nebula"))
        dome.set_shader_input("nebula", gpu.texture(cached(sky.nebula_image), mipmaps=False))
        dome.set_two_sided(True)
        dome.set_bin("transparent", 0)  # It is drawn after the solid things, so that it is not shaded behind them.
        gpu.never_cull(dome)
        self._planet = self._add_planet()
        stars = np.vstack([sky.stars(), (*SUN_DIRECTION, 0.13, *vector(STARLIGHT.sun_color) * 2)])
        self._stars = glow(0, stars[:, :3] * STAR_DISTANCE, stars[:, 3] * STAR_DISTANCE, stars[:, 4:], Shape.STAR)
        assert isinstance(timeline.obstacles, WreckField)
        self._hulks, self._dust = Hulks(stage, timeline.obstacles), _dust()

    def _add_planet(self) -> core.NodePath:
        planet = self.stage.root.attach_new_node("planet")
        tilt = rotation(*PLANET_TILT)
        planet.set_hpr(*PLANET_TILT)
        planet.set_scale(PLANET_RADIUS)
        # The planet is lit a little more fully than the sun's place would have it.
        sunward = normalized(SUN_DIRECTION - 0.6 * PLANET_DIRECTION)
        planet.set_shader_inputs(sunward=core.Vec3(*sunward @ tilt), eyeward=core.Vec3(*-PLANET_DIRECTION @ tilt))
        self.stage.add(sky.globe(), planet, shadow=False).set_shader(self.stage.shader("planet", "planet"))
        rings = self.stage.add(sky.rings(), planet, shadow=False)
        rings.set_shader(self.stage.shader("planet", "planet", "RINGS"))
        gpu.see_through(rings, order=0)
        return planet

    def show(self, t: float) -> list[Array]:
        """Pose the scenery, and return its sprites."""
        stage, eye = self.stage, self.stage.view.eye
        stage.cast_shadows(stage.view.target, 70)
        self._planet.set_pos(*(eye + PLANET_DIRECTION * PLANET_DISTANCE))
        self._hulks.show()
        return [self._starlight(t), self._dust_near_the_lens()]

    def _starlight(self, t: float) -> Array:
        stars = self._stars.copy()
        stars[:, :3] += self.stage.view.eye
        stars[:, BIRTH] = t
        return np.asarray(stars[self.stage.sees(stars[:, :3], stars[:, SIZE])])

    def _dust_near_the_lens(self) -> Array:
        """The dust hangs still, so that the camera's own speed shows. It dwindles far off, and close to the lens."""
        eye, dust = self.stage.view.eye, self._dust.copy()
        offsets = (dust[:, :3] - eye) % DUST_TILE - DUST_TILE / 2
        distances = np.linalg.norm(offsets, axis=1)
        dust[:, :3] = eye + offsets
        dust[:, SIZE] *= smoothstep(distances, 0.5 * DUST_TILE, 0.36 * DUST_TILE) * np.minimum(distances / 16, 1)
        return np.asarray(dust[(dust[:, SIZE] > 0.01) & self.stage.sees(dust[:, :3], dust[:, SIZE])])


def _dust() -> Array:
    """Make sprites that last for ever: glowing motes, and flecks of metal that tumble slowly."""
    rng = np.random.default_rng(6)
    places = rng.random((MOTES + FLECKS, 3)) * DUST_TILE
    sizes, colors = LARGEST_FLECK * rng.uniform(0.3, 1, FLECKS), np.outer(rng.uniform(0.3, 1.4, FLECKS), FLECK_COLOR)
    flecks = sprites(Shape.CHIP, 0, 1e6, places[MOTES:], sizes, colors, opacity=1, attack=-1)
    flecks[:, SEED] = rng.uniform(0.005, 0.05, FLECKS)  # A chip's seed sets its spin.
    return np.vstack([flecks, sprites(Shape.GLOW, 0, 1e6, places[:MOTES], 0.17, MOTE_COLOR, attack=-1)])
