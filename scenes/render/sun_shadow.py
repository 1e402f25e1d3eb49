"""The sun's shadow map is a picture of depth, as the sun sees whatever lies round a point."""

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from matinee.models.geometry.vectors import Array, vector

from . import gpu
from .lighting import IN_KEPT_SHADOW, IN_MOVING_SHADOW, SKIN_TAG

KEPT_STEPS = 16  # A map with a kept part moves in steps, and is this many of them wide.
MARGIN = 0.5  # A figure may reach this far beyond its bounds.
MOST_PATCHES = 256  # With more figures than this, the whole map is copied.
WHOLE_MAP = vector([(0, 0, 1, 1)])
SKINS = ("FIXED", "RIGID", "SUPPLE")


class SunShadow:
    def __init__(self, base: ShowBase, size: int) -> None:
        self.base, self.root, self.size, self.texel = base, base.render, size, 0.0
        self.buffer, depth = _depth_buffer(base, size, sort=-2000)
        depth.set_minfilter(core.SamplerState.FT_shadow)
        depth.set_magfilter(core.SamplerState.FT_shadow)
        depth.set_wrap_u(core.SamplerState.WM_border_color)
        depth.set_wrap_v(core.SamplerState.WM_border_color)
        depth.set_border_color((1, 1, 1, 1))
        self.root.set_shader_input("shadow_map", depth)
        self._matrix = gpu.ShaderInput(self.root, "world_to_shadow", 16)
        self._texel = gpu.ShaderInput(self.root, "shadow_texel", 1)
        self._middle = gpu.ShaderInput(self.root, "shadow_middle", 2)

        self.lens = core.OrthographicLens()
        self.shaders = [gpu.shader("surface", "depth", ("DEPTH_ONLY", skin)) for skin in SKINS]
        camera = self._sun(IN_MOVING_SHADOW)
        camera.set_tag_state_key(SKIN_TAG)
        for skin, shader in zip(SKINS, self.shaders, strict=True):
            camera.set_tag_state(skin, _depth_only(shader, priority=2))
        self.camera = self.root.attach_new_node(camera)
        self.buffer.make_display_region().set_camera(self.camera)
        self.kept: KeptShadow | None = None

    def _sun(self, mask: core.BitMask32) -> core.Camera:
        camera = core.Camera("sun", self.lens)
        camera.set_camera_mask(mask)
        camera.set_initial_state(_depth_only(self.shaders[0], priority=1))
        return camera

    def keep_the_set(self) -> None:
        self.kept = KeptShadow(self, self.camera.attach_new_node(self._sun(IN_KEPT_SHADOW)))
        self.shaders.append(self.kept.shader)
        self.buffer.set_clear_depth_active(False)

    def close(self) -> None:
        if self.kept:
            self.buffer.get_engine().remove_window(self.kept.buffer)
        self.camera.remove_node()
        self.buffer.get_engine().remove_window(self.buffer)

    def cover(self, wanted: Array, radius: float, axes: Array) -> None:
        """`axes` has columns for right, forward and up, as the sun looks down."""
        self.texel = 2 * radius / self.size
        # The map moves by whole texels, or the edges of shadows would crawl.
        step = 2 * radius / KEPT_STEPS if self.kept else self.texel
        centre = axes @ (np.round(wanted @ axes / step) * step)
        self.lens.set_film_size(2 * radius, 2 * radius)
        self.lens.set_near_far(0, 8 * radius)
        self.camera.set_pos(*(centre - axes[:, 1] * 3 * radius).tolist())
        self.camera.look_at(*centre.tolist())
        to_screen = self.root.get_mat(self.camera) * self.lens.get_projection_mat()
        to_texture = to_screen * core.Mat4.scale_mat(0.5) * core.Mat4.translate_mat(0.5, 0.5, 0.5)
        self._matrix.set(*np.asarray(to_texture).ravel().tolist())
        self._texel.set(self.texel)
        self._middle.set(*to_texture.xform_point(core.Point3(*wanted.tolist())).xy)
        if self.kept:
            self.kept.aim(np.array(to_screen))


class KeptShadow:
    """The set seldom changes, so its depth is kept in a map of its own and copied back where figures have stood."""

    def __init__(self, shadow: SunShadow, camera: core.NodePath) -> None:
        self._root = shadow.root
        self.buffer, depth = _depth_buffer(shadow.base, shadow.size, sort=-2001)
        depth.set_minfilter(core.SamplerState.FT_nearest)
        depth.set_magfilter(core.SamplerState.FT_nearest)
        self.buffer.make_display_region().set_camera(camera)

        scene, self.shader = core.NodePath("patches"), gpu.shader("depth_patch", "depth_patch")
        self._quads = gpu.Quads(scene, 4, MOST_PATCHES)
        self._quads.node.set_state(_depth_only(self.shader, priority=0).compose(self._quads.node.get_state()))
        self._quads.node.set_shader_input("kept", depth)
        self._quads.node.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_always))
        region = shadow.buffer.make_display_region()
        region.set_sort(-1)
        region.set_camera(scene.attach_new_node(core.Camera("patches")))
        self._to_screen, self._covered, self.is_stale = np.eye(4), WHOLE_MAP, True

    def aim(self, to_screen: Array) -> None:
        self.is_stale |= not np.array_equal(to_screen, self._to_screen)
        self._to_screen = to_screen

    def prepare(self) -> None:
        """Call this just before each frame is drawn."""
        self.buffer.set_active(self.is_stale)
        self._quads.draw(WHOLE_MAP if self.is_stale or len(self._covered) > MOST_PATCHES else self._covered)
        self._covered, self.is_stale = self._figures(), False

    def _figures(self) -> Array:
        """Give the middle and the half-size of the patch that each figure covers, in a map that runs from -1 to 1."""
        nodes = [node for node in self._root.find_all_matches(f"={SKIN_TAG}") if not node.is_hidden(IN_MOVING_SHADOW)]
        boxes = [node.node().get_internal_bounds() for node in nodes]
        corners = [(*box.get_min(), *box.get_max()) for box in boxes if isinstance(box, core.BoundingBox)]
        low, high = vector(corners).reshape(-1, 2, 3).transpose(1, 0, 2)
        turn, shift = self._to_screen[:3, :2], self._to_screen[3, :2]
        return np.hstack([(low + high) / 2 @ turn + shift, ((high - low) / 2 + MARGIN) @ abs(turn)])


def _depth_buffer(base: ShowBase, size: int, sort: int) -> tuple[core.GraphicsOutput, core.Texture]:
    properties, depth = core.FrameBufferProperties(), core.Texture()
    properties.set_depth_bits(24)
    buffer = base.graphicsEngine.make_output(
        base.pipe,
        "shadow",
        sort,
        properties,
        core.WindowProperties(size=(size, size)),
        core.GraphicsPipe.BF_refuse_window,
        base.win.get_gsg(),
        base.win,
    )
    buffer.add_render_texture(depth, core.GraphicsOutput.RTM_bind_or_copy, core.GraphicsOutput.RTP_depth)
    buffer.disable_clears()
    buffer.set_clear_depth_active(True)
    return buffer, depth


def _depth_only(shader: core.Shader, priority: int) -> core.RenderState:
    colorless = core.ColorWriteAttrib.make(core.ColorWriteAttrib.C_off)
    return core.RenderState.make(core.ShaderAttrib.make(shader, priority), colorless)
