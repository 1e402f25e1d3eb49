"""Every scene is drawn on the `Stage`, which has a camera, light and our shaders."""

import math
from dataclasses import asdict
from typing import Self

import numpy as np
from panda3d import core

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.vectors import Array, facing, normalized
from matinee.models.patterns import pattern_images, smoke_image

from . import gpu
from .cache import cached
from .display import open_display
from .lighting import CASTS_SHADOW, IN_MOVING_SHADOW, SEEN, Lighting
from .looks import PrintFrame, print_frame
from .post_process import PostProcess
from .quality import QUALITIES, Quality, quality_named
from .sun_shadow import SunShadow
from .view import View

NEAR = 1.0
FAR = 20_000.0
THICKEST = 0.28  # No more fog than this may lie between the camera and its subject, however far off that is.
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render driver")


class Stage:
    panel_scale = 1.0  # In play, whatever is drawn on a canvas is this many times its usual size.

    def __init__(self, size: tuple[int, int], quality: str | None = None, *, window: bool = False) -> None:
        """With no quality given, take the best that the machine draws in good time."""
        self.base, self.is_window = open_display(size, window=window), window
        self.root: core.NodePath = self.base.render
        renderer = self.base.win.get_gsg().get_driver_renderer().lower()
        self.software = software = any(name in renderer for name in SOFTWARE_RENDERERS)
        self.suitable_quality = QUALITIES[("low" if window else "medium") if software else "high"]
        self.quality = quality_named(quality) if quality else self.suitable_quality
        self._bare_overlay = list(self.base.render2d.children)
        self.view, self._fog = View(np.zeros(3), np.ones(3)), (0.0, 0.0)
        self.unseen_error = 0.0  # A surface may stray this far without that showing, for each unit of its distance.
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
            flares=self._flares,
            condition=(1, 0, 0, 0),
            veil=1.0,
            emphasis=1.0,
            hard_edges=0.0,
            world_to_shadow=core.Mat4.ident_mat(),
            shadow_texel=0.0,
            shadow_middle=(0.5, 0.5),
        )
        self._eye, self._haze = gpu.ShaderInput(self.root, "eye", 3), gpu.ShaderInput(self.root, "fog", 2)
        self._subject_distance = gpu.ShaderInput(self.root, "subject_distance", 1)
        self._key, self._back = (gpu.ShaderInput(self.root, f"{light}_direction", 3) for light in ("key", "back"))
        self._print_frame = gpu.ShaderInput(self.base.render2d, "print_frame", 4)
        self._screen = gpu.ShaderInput(self.base.render2d, "screen", 2)
        self.newsreel = self._keeps_shadows = False
        self.scale: float | None = None
        self.flare(np.zeros((0, 7)))
        self._open_buffers()

    def _open_buffers(self) -> None:
        self._shadow = SunShadow(self.base, self.quality.shadow_size) if self.quality.shadow_size else None
        if self._shadow and self._keeps_shadows:
            self._shadow.keep_the_set()
        printing = {"print_frame": self._print_frame.array, "screen": self._screen.array} if self.newsreel else None
        is_processed = self.quality.bloom or printing or self.scale
        self._post_process = PostProcess(self.base, self.quality, printing) if is_processed else None
        self.base.graphicsEngine.open_windows()  # Otherwise the first frame would be spent on opening them.

    def _reopen_buffers(self) -> None:
        self._close_buffers()
        self._open_buffers()

    def _close_buffers(self) -> None:
        if self._shadow:
            self._shadow.close()
        if self._post_process:
            self._post_process.close()

    def set_quality(self, quality: Quality) -> None:
        """Change the quality of a scene that is already built."""
        self._close_buffers()
        self.quality, earlier, self._shaders = quality, self._shaders, {}
        for node in (self.root, *self.root.find_all_matches("**;+s")):
            for key, shader in earlier.items():
                if node.get_shader() == shader:
                    node.set_shader(self.shader(*key))
                    break
        self._open_buffers()

    def set_newsreel(self, newsreel: bool) -> None:
        if newsreel != self.newsreel:
            self.newsreel = newsreel
            self._reopen_buffers()

    def set_scale(self, scale: float | None) -> None:
        """At the lowest quality, draw the scene at a share of the frame's size. With None, it needs no enlarging."""
        earlier, self.scale = self.scale, scale
        if (earlier is None) != (scale is None) and not self.quality.bloom:
            self._reopen_buffers()

    def keep_shadows_of(self, scenery: core.NodePath) -> None:
        """Its shadows are kept from frame to frame, so call `note_moved_scenery` whenever its shape changes."""
        scenery.hide(IN_MOVING_SHADOW)
        self._keeps_shadows = True
        if self._shadow and not self._shadow.kept:
            self._shadow.keep_the_set()
        self.note_moved_scenery()

    def note_moved_scenery(self) -> None:
        if self._shadow and self._shadow.kept:
            self._shadow.kept.is_stale = True

    def advance_print(self, film_time: float) -> None:
        """Give a newsreel the grain, flicker and weave of this time. The lens weaves, so that a matte does too."""
        frame, (width, height) = print_frame(film_time) if self.newsreel else PrintFrame(), self.size
        self._screen.set(width, height)
        self._print_frame.set(frame.number, frame.brightness, frame.right * height, frame.up * height)
        tall = self.base.camLens.get_film_size()[1]
        self.base.camLens.set_film_offset(-frame.right * tall, -frame.up * tall)

    def clear(self) -> None:
        """Remove the scenery, the actors and the overlays, to make room for another scene."""
        fixtures = [self.base.camera, *self._bare_overlay, *([self._shadow.camera] if self._shadow else [])]
        for node in (*self.root.children, *self.base.render2d.children):
            if node not in fixtures:
                node.remove_node()
        if self._keeps_shadows:
            self._keeps_shadows = False
            self._reopen_buffers()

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
        """A surface may stray this far in the shadow map. Any farther, and the true surface would shade itself."""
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
            *(each for part in (self._post_process, self._shadow) if part for each in part.shaders),
        ]
        return any(shader.get_error_flag() for shader in shaders)

    def add(self, mesh: Mesh, parent: core.NodePath | None = None, *, shadow: bool = True) -> core.NodePath:
        node = gpu.geometry(mesh)
        node.reparent_to(self.root if parent is None else parent)
        if shadow:
            self.note_moved_scenery()
        else:
            node.hide(CASTS_SHADOW)
        return node

    def light(self, lighting: Lighting) -> None:
        """Nothing can be drawn until the stage is lit. The textures wait until then, so that a window opens sooner."""
        patterns, smoke = gpu.texture(cached(pattern_images), sharpen=0.4), gpu.texture(cached(smoke_image))
        self.root.set_shader_inputs(patterns=patterns, smoke=smoke)
        sunward, self._fog = normalized(lighting.sun_direction), lighting.fog
        self._sun_axes = facing(-sunward)
        colors = {name: value for name, value in asdict(lighting).items() if name.endswith("_color")}
        self.root.set_shader_inputs(**colors, sun_direction=core.Vec3(*sunward), haze_share=lighting.haze_share)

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
        if len(lights) > len(strongest):  # Each light dims as the next best catches up, so that none goes out suddenly.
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
        self._eye.set(*eye)
        self._haze.set(density, self._fog[1])
        self._subject_distance.set(math.dist(eye, target))
        self._light_the_figures(view.axes)

    def _light_the_figures(self, axes: Array) -> None:
        """The key light keeps to the sun's side of the camera, and crosses over smoothly as the camera turns."""
        side = min(max(-4 * float(axes[:, 0] @ self._sun_axes[:, 1]), -1), 1)
        self._key.set(*axes @ normalized((0.75 * side, -0.6, 0.6)))
        self._back.set(*axes @ normalized((-0.8 * side, 0.3, 0.6)))

    def sees(self, points: Array, radii: Array) -> Array:
        """Tell which of these spheres may be in the frame."""
        return self.view.sees(points, radii, self.aspect)

    def draw(self) -> None:
        if self._shadow and self._shadow.kept:
            self._shadow.kept.prepare()
        if self._post_process and not self.quality.bloom:
            self._post_process.scale_scene(self.scale or 1)
        self.base.graphicsEngine.render_frame()

    def draw_overlay(self) -> None:
        """Show what is on the canvases in a window, without the scene, which may be half built."""
        self.root.hide()
        self.draw()
        self.base.graphicsEngine.flip_frame()
        self.root.show()
        self.note_moved_scenery()

    def photograph(self) -> Array:
        """Draw a frame off screen, and return it as rows of RGB bytes."""
        self.draw()
        return pixels_of(self._picture)

    def photograph_raw(self) -> Array:
        """Draw a frame off screen, and return it as Panda3D has it: rows of BGRA bytes, from the bottom up."""
        self.draw()
        return _rows_of(self._picture).copy()

    def screenshot(self) -> Array:
        """Draw a frame in the window at its full size, and return it as rows of RGB bytes."""
        scale, self.scale = self.scale, None
        for _ in range(2):  # The buffer that is read is the one on show, which is a frame behind.
            self.draw()
        self.scale = scale
        return pixels_of(self.base.win.get_screenshot())


def _rows_of(picture: core.Texture) -> Array:
    return np.asarray(picture.get_ram_image()).reshape(picture.get_y_size(), picture.get_x_size(), -1)


def pixels_of(picture: core.Texture) -> Array:
    rows = _rows_of(picture)
    pixels = np.empty((*rows.shape[:2], 3), np.uint8)
    for channel in range(3):  # This takes a third of the time that numpy takes over all three at once.
        pixels[..., channel] = rows[::-1, :, 2 - channel]
    return pixels
