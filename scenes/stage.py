"""The stage that every scene is played on: a camera, light, and surfaces drawn by our shaders."""

import math
from dataclasses import asdict
from typing import Self

import numpy as np
from panda3d import core

from ..models.mesh import Mesh
from ..models.patterns import pattern_images, smoke_image
from ..models.vectors import Array, facing, normalized
from . import gpu
from .cache import cached
from .display import open_display
from .lens import Lens
from .lighting import CASTS_SHADOW, SEEN, Lighting, SunShadow
from .quality import QUALITIES, Quality, quality_named
from .view import View

NEAR, FAR = 1.0, 20_000.0
THICKEST = 0.28  # the most fog that may lie between the camera and its subject, however far off that is
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render driver")


class Stage:
    def __init__(self, size: tuple[int, int], quality: str | None = None, *, window: bool = False) -> None:
        """With no quality given, take the best that the machine draws in good time."""
        self.base = open_display(size, window=window)
        self.root: core.NodePath = self.base.render
        renderer = self.base.win.get_gsg().get_driver_renderer().lower()
        self.software = software = any(name in renderer for name in SOFTWARE_RENDERERS)
        self.suitable_quality = QUALITIES[("low" if window else "medium") if software else "high"]
        self.quality = quality_named(quality) if quality else self.suitable_quality
        self._bare_overlay = list(self.base.render2d.children)
        self.view, self._fog = View(np.zeros(3), np.ones(3)), (0.0, 0.0)
        self.unseen_error = 0.0  # how far a surface may stray without that showing, for each unit of its distance
        self._shaders: dict[tuple[str, ...], core.Shader] = {}
        self._sun_axes = np.eye(3)
        self._flares = core.PTA_LVecBase4f.empty_array(2 * QUALITIES["high"].flares)
        self._flare_rows = np.asarray(self._flares).reshape(-1, 8)
        self._picture = core.Texture()
        if not window:
            self.base.win.add_render_texture(self._picture, core.GraphicsOutput.RTM_copy_ram)

        self.base.setBackgroundColor(0, 0, 0, 1)
        self.base.camNode.set_camera_mask(SEEN)
        self.base.camLens.set_near_far(NEAR, FAR)
        self.root.set_shader(self.shader("surface", "surface"))
        self.root.set_shader_inputs(
            patterns=gpu.texture(cached(pattern_images), sharpen=0.4),
            smoke=gpu.texture(smoke_image()),
            flares=self._flares,
            condition=(1, 0, 0, 0),
            veil=1.0,
            world_to_shadow=core.Mat4.ident_mat(),
            shadow_texel=0.0,
        )
        self._eye, self._haze = gpu.Dial(self.root, "eye", 3), gpu.Dial(self.root, "fog", 2)
        self.flare(np.zeros((0, 7)))
        self._open_buffers()

    def _open_buffers(self) -> None:
        self._shadow = SunShadow(self.base, self.quality.shadow_size) if self.quality.shadow_size else None
        self._lens = Lens(self.base, self.quality) if self.quality.bloom else None
        self.base.graphicsEngine.open_windows()  # or the first frame would be spent on that

    def _close_buffers(self) -> None:
        if self._shadow:
            self._shadow.close()
        if self._lens:
            self._lens.close()

    def set_quality(self, quality: Quality) -> None:
        """Change it under a scene that is already built."""
        self._close_buffers()
        self.quality, earlier, self._shaders = quality, self._shaders, {}
        for node in (self.root, *self.root.find_all_matches("**;+s")):
            for key, shader in earlier.items():
                if node.get_shader() == shader:
                    node.set_shader(self.shader(*key))
                    break
        self._open_buffers()

    def strike(self) -> None:
        """Take down the set, the actors and the overlays, to make room for another scene."""
        fixtures = [self.base.camera, *self._bare_overlay, *([self._shadow.camera] if self._shadow else [])]
        for node in (*self.root.children, *self.base.render2d.children):
            if node not in fixtures:
                node.remove_node()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._close_buffers()
        self.base.destroy()

    @property
    def size(self) -> tuple[int, int]:
        return self.base.win.get_x_size(), self.base.win.get_y_size()

    @property
    def aspect(self) -> float:
        width, height = self.size
        return width / max(height, 1)

    @property
    def unseen_in_shadow(self) -> float:
        """How far a surface may stray in the shadow map. Any farther, and the true one would shade itself."""
        return self._shadow.texel * min(self.quality.coarseness, 1.8) if self._shadow else 0.0

    def shader(self, vertex: str, fragment: str, *defines: str) -> core.Shader:
        key = (vertex, fragment, *defines)
        if key not in self._shaders:
            self._shaders[key] = gpu.shader(vertex, fragment, self.quality.defines + defines)
        return self._shaders[key]

    def shader_failed(self) -> bool:
        """Panda3D only logs a shader that does not compile, and draws on."""
        shaders = [
            *self._shaders.values(),
            *(each for part in (self._lens, self._shadow) if part for each in part.shaders),
        ]
        return any(shader.get_error_flag() for shader in shaders)

    def add(self, mesh: Mesh, parent: core.NodePath | None = None, *, shadow: bool = True) -> core.NodePath:
        node = gpu.geometry(mesh)
        node.reparent_to(self.root if parent is None else parent)
        if not shadow:
            node.hide(CASTS_SHADOW)
        return node

    def light(self, lighting: Lighting) -> None:
        sunward, self._fog = normalized(lighting.sun_direction), lighting.fog
        self._sun_axes = facing(-sunward)
        colors = {name: value for name, value in asdict(lighting).items() if name.endswith("_color")}
        self.root.set_shader_inputs(**colors, sun_direction=core.Vec3(*sunward))

    def cast_shadows(self, centre: Array, radius: float) -> None:
        if self._shadow:
            self._shadow.cover(centre, radius, self._sun_axes)

    def flare(self, lights: Array) -> None:
        """Light the scene with the strongest of these rows of position, radius and colour."""
        reach = lights[:, 3] ** 2
        away = ((lights[:, :3] - self.view.target) ** 2).sum(axis=1)
        strengths = lights[:, 4:].sum(axis=1) * reach / (1 + away / (4 * reach)) + 1e-9
        order = np.argsort(-strengths)
        strongest = lights[order[: self.quality.flares]]
        if len(lights) > len(strongest):  # dim each as the next best catches up, so that none pops
            strongest[:, 4:] *= 1 - (strengths[order[len(strongest)]] / strengths[order[: len(strongest)], None]) ** 2
        self._flare_rows[:] = 0, 0, -FAR, 1, 0, 0, 0, 0
        self._flare_rows[: len(strongest), :7] = strongest

    def look(self, view: View) -> None:
        self.view = view
        (wide, high), eye, target = view.spread(self.aspect).tolist(), view.eye.tolist(), view.target.tolist()
        self.unseen_error = self.quality.coarseness * 2 * high / max(self.size[1], 1)
        self.base.camLens.set_fov(2 * math.degrees(math.atan(wide)), 2 * math.degrees(math.atan(high)))
        self.base.camera.set_pos(*eye)
        self.base.camera.look_at(*target)
        self.base.camera.set_r(view.roll)
        density = min(self._fog[0], THICKEST / (math.dist(eye, target) + 1))
        self._eye.turn(*eye)
        self._haze.turn(density, self._fog[1])

    def sees(self, points: Array, radii: Array) -> Array:
        """Which of these spheres may be in the frame."""
        return self.view.sees(points, radii, self.aspect)

    def photograph(self) -> Array:
        """Draw a frame off screen, and return it as rows of RGB bytes."""
        self.base.graphicsEngine.render_frame()
        return _pixels(self._picture)

    def screenshot(self) -> Array:
        """Draw a frame in the window, and return it likewise."""
        for _ in range(2):  # what is read is the buffer on show, which is a frame behind
            self.base.graphicsEngine.render_frame()
        return _pixels(self.base.win.get_screenshot())


def _pixels(picture: core.Texture) -> Array:
    rows = np.asarray(picture.get_ram_image()).reshape(picture.get_y_size(), picture.get_x_size(), -1)
    pixels = np.empty((*rows.shape[:2], 3), np.uint8)
    for channel in range(3):  # a third of the time that numpy takes over all three at once
        pixels[..., channel] = rows[::-1, :, 2 - channel]
    return pixels
