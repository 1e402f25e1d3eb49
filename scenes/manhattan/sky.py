"""This module has the light and the sky at each time of day, and the searchlights."""

from dataclasses import asdict, dataclass

import numpy as np
from panda3d import core

from matinee.models.city.layout import MOUTH
from matinee.models.city.times_of_day import HOURS
from matinee.models.geometry.mesh import NORMAL, POSITION, Mesh, join
from matinee.models.geometry.shapes import lathe, sheet
from matinee.models.geometry.vectors import Array, normalized
from matinee.models.paint import Paint
from matinee.scenes.render import gpu
from matinee.scenes.render.lighting import Color, Lighting
from matinee.scenes.render.stage import Stage

SEARCHLIGHTS = 7
SEARCHLIGHT_DISTANCE = 200.0
UNPAINTED = Paint("#ffffff")


@dataclass(frozen=True)
class SkyColors:
    """These are inputs of the city's own shaders."""

    sunward_haze: Color  # This is added to the fog in the sun's direction.
    low_sky: Color
    high_sky: Color
    cloud_light: Color
    cloud_shade: Color
    disc_color: Color  # The disc is the sun or the moon.
    disc_height: float  # The disc is drawn lower than its light comes from, or the streets would get no light.
    starlight: float
    beam_color: Color
    window_light: float


SKIES = {
    "dusk": (
        Lighting(
            sun_direction=HOURS["dusk"].sun,
            sun_color=(2.0, 1.0, 0.42),
            sky_color=(0.27, 0.36, 0.62),
            ground_color=(0.15, 0.12, 0.17),
            rim_color=(0.25, 0.36, 0.6),
            fill_color=(0.24, 0.2, 0.18),
            key_color=(0.9, 0.74, 0.55),
            back_color=(0.75, 1.05, 1.5),
            lamp_color=(2.4, 1.5, 0.6),
            fog_color=(0.17, 0.125, 0.2),
            fog=(1 / 400, 0.004),
            haze_color=(0.04, 0.042, 0.078),
            haze_share=0.6,
        ),
        SkyColors(
            sunward_haze=(0.8, 0.2, -0.13),
            low_sky=(0.15, 0.14, 0.33),
            high_sky=(0.018, 0.055, 0.2),
            cloud_light=(0.8, 0.27, 0.2),
            cloud_shade=(0.11, 0.075, 0.18),
            disc_color=(3.0, 1.6, 0.5),
            disc_height=0.17,
            starlight=0.0,
            beam_color=(0.2, 0.22, 0.26),
            window_light=1.25,
        ),
    ),
    "night": (
        Lighting(
            sun_direction=HOURS["night"].sun,
            sun_color=(0.3, 0.44, 0.72),
            sky_color=(0.12, 0.17, 0.34),
            ground_color=(0.13, 0.09, 0.09),
            rim_color=(0.2, 0.34, 0.62),
            fill_color=(0.2, 0.18, 0.18),
            key_color=(0.95, 0.8, 0.62),
            back_color=(0.6, 0.95, 1.6),
            lamp_color=(2.6, 1.6, 0.6),
            fog_color=(0.04, 0.045, 0.1),
            fog=(1 / 470, 0.004),
            haze_color=(0.012, 0.018, 0.042),
            haze_share=0.6,
        ),
        SkyColors(
            sunward_haze=(0.01, 0.03, 0.05),
            low_sky=(0.014, 0.024, 0.07),
            high_sky=(0.004, 0.008, 0.028),
            cloud_light=(0.055, 0.07, 0.125),
            cloud_shade=(0.014, 0.018, 0.04),
            disc_color=(0.95, 1.05, 1.15),
            disc_height=0.42,
            starlight=1.6,
            beam_color=(0.2, 0.25, 0.34),
            window_light=1.35,
        ),
    ),
    "day": (
        Lighting(
            sun_direction=HOURS["day"].sun,
            sun_color=(1.7, 1.45, 1.05),
            sky_color=(0.48, 0.6, 0.82),
            ground_color=(0.36, 0.31, 0.27),
            rim_color=(0.22, 0.3, 0.42),
            fill_color=(0.1, 0.1, 0.09),
            key_color=(0.6, 0.54, 0.44),
            back_color=(0.9, 0.9, 0.85),
            lamp_color=(0.3, 0.2, 0.1),
            fog_color=(0.42, 0.53, 0.68),
            fog=(1 / 560, 0.004),
            haze_color=(0.22, 0.28, 0.37),
            haze_share=0.55,
        ),
        SkyColors(
            sunward_haze=(0.2, 0.13, 0.02),
            low_sky=(0.17, 0.35, 0.7),
            high_sky=(0.045, 0.16, 0.52),
            cloud_light=(1.1, 1.05, 1.0),
            cloud_shade=(0.45, 0.52, 0.66),
            disc_color=(2.4, 2.1, 1.5),
            disc_height=0.76,
            starlight=0.0,
            beam_color=(0, 0, 0),
            window_light=0.8,
        ),
    ),
}


class Sky:
    def __init__(self, stage: Stage, parent: core.NodePath, time_of_day: str, middle: Array) -> None:
        """Light the stage, and give everything under `parent` the inputs of the city's shaders."""
        lighting, colors = SKIES[time_of_day]
        stage.light(lighting)
        east, north = normalized(lighting.sun_direction[:2]) * np.sqrt(1 - colors.disc_height**2)
        parent.set_shader_inputs(**asdict(colors), disc_direction=(east, north, colors.disc_height))

        self.node = parent.attach_new_node("sky")
        self.dome = stage.add(_dome(), self.node, shadow=False)
        self.dome.set_shader(stage.shader("city_sky", "city_sky", *(["STARS"] if colors.starlight else [])))
        self.dome.set_two_sided(True)
        self.dome.set_depth_write(False)
        gpu.never_cull(self.dome)
        if any(colors.beam_color):
            beams = stage.add(_beams(middle), self.node, shadow=False)
            beams.set_shader(stage.shader("city_beam", "city_beam"))
            gpu.see_through(beams, order=-100)
            gpu.never_cull(beams)
        self._time = gpu.ShaderInput(self.node, "time", 1)

    def show(self, t: float) -> None:
        self._time.set(t)


def _dome() -> Mesh:
    """The dome's rings are closest at the horizon, where the colours change fastest."""
    rises = np.concatenate([[-np.pi / 2], np.linspace(0, 1, 14) ** 1.7 * np.pi / 2])
    return lathe(np.column_stack([np.cos(rises), np.sin(rises)]), UNPAINTED, sides=32)


def _beams(middle: Array) -> Mesh:
    across, along = np.meshgrid((-1, 1), np.linspace(0, 1, 9) ** 2)
    aside = (SEARCHLIGHT_DISTANCE - middle[1]) * (-1) ** np.arange(SEARCHLIGHTS)  # They stand north and south, on land.
    places, beams = np.column_stack([np.linspace(-MOUTH, MOUTH, SEARCHLIGHTS), aside]), []
    for phase, (x, y) in enumerate(places + middle[:2]):
        strip = sheet(np.stack([across, along, np.full_like(along, 1.9 * phase)], axis=-1), UNPAINTED)
        beams.append(strip.changed(NORMAL, strip.points).changed(POSITION, (x, y, 0)))
    return join(beams)
