"""This module has the light of a scene, and the sun's shadow map."""

from dataclasses import dataclass

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from matinee.models.geometry.vectors import Array

from . import gpu

Color = tuple[float, float, float]

SEEN = core.BitMask32.bit(0)
CASTS_SHADOW = core.BitMask32.bit(1)
SKIN_TAG = "skin"  # A skinned model is tagged RIGID if each vertex has one bone, or SUPPLE if it has two.


@dataclass(frozen=True)
class Lighting:
    sun_direction: tuple[float, float, float]  # It points toward the sun.
    sun_color: Color
    sky_color: Color
    ground_color: Color
    rim_color: Color
    fill_color: Color  # This light comes from the camera and falls only on figures, so that they show in a shadow.
    key_color: Color  # This light is above the camera and to one side, and gives the figures their form.
    back_color: Color  # This one is opposite it, and draws a bright line round them.
    lamp_color: Color  # Lit windows have this colour.
    fog_color: Color
    # These are one over the distance that halves a colour, and how fast the fog thins with height.
    fog: tuple[float, float]
    haze_color: Color  # Scenery sinks into this colour behind the subject, however near that is.
    haze_share: float


class SunShadow:
    """This is a depth map of whatever lies round a point, as seen from the sun."""

    def __init__(self, base: ShowBase, size: int) -> None:
        self.root, self.size, self.texel = base.render, size, 0.0
        properties = core.FrameBufferProperties()
        properties.set_depth_bits(24)
        self.buffer = base.graphicsEngine.make_output(
            base.pipe,
            "shadow",
            -2000,
            properties,
            core.WindowProperties(size=(size, size)),
            core.GraphicsPipe.BF_refuse_window,
            base.win.get_gsg(),
            base.win,
        )
        depth = core.Texture()
        self.buffer.add_render_texture(depth, core.GraphicsOutput.RTM_bind_or_copy, core.GraphicsOutput.RTP_depth)
        self.buffer.set_clear_depth_active(True)
        depth.set_minfilter(core.SamplerState.FT_shadow)
        depth.set_magfilter(core.SamplerState.FT_shadow)
        depth.set_wrap_u(core.SamplerState.WM_border_color)
        depth.set_wrap_v(core.SamplerState.WM_border_color)
        depth.set_border_color((1, 1, 1, 1))
        self.root.set_shader_input("shadow_map", depth)
        self._matrix, self._texel = (
            gpu.ShaderInput(self.root, "world_to_shadow", 16),
            gpu.ShaderInput(self.root, "shadow_texel", 1),
        )

        self.lens = core.OrthographicLens()
        camera = core.Camera("sun", self.lens)
        camera.set_camera_mask(CASTS_SHADOW)
        skins = ("FIXED", "RIGID", "SUPPLE")
        self.shaders = [gpu.shader("surface", "depth", ("DEPTH_ONLY", skin)) for skin in skins]
        camera.set_initial_state(_depth_only(self.shaders[0], priority=1))
        camera.set_tag_state_key(SKIN_TAG)
        for skin, shader in zip(skins, self.shaders, strict=True):
            camera.set_tag_state(skin, _depth_only(shader, priority=2))
        self.camera = self.root.attach_new_node(camera)
        self.buffer.make_display_region().set_camera(self.camera)

    def close(self) -> None:
        self.camera.remove_node()
        self.buffer.get_engine().remove_window(self.buffer)

    def cover(self, centre: Array, radius: float, axes: Array) -> None:
        """`axes` has columns for right, forward and up, as the sun looks down."""
        self.texel = texel = 2 * radius / self.size
        # The map moves by whole texels, or the edges of shadows would crawl.
        centre = axes @ (np.round(centre @ axes / texel) * texel)
        self.lens.set_film_size(2 * radius, 2 * radius)
        self.lens.set_near_far(0, 8 * radius)
        self.camera.set_pos(*(centre - axes[:, 1] * 3 * radius).tolist())
        self.camera.look_at(*centre.tolist())
        to_texture = core.Mat4.scale_mat(0.5) * core.Mat4.translate_mat(0.5, 0.5, 0.5)
        matrix = self.root.get_mat(self.camera) * self.lens.get_projection_mat() * to_texture
        self._matrix.set(*np.asarray(matrix).ravel().tolist())
        self._texel.set(texel)


def _depth_only(shader: core.Shader, priority: int) -> core.RenderState:
    colorless = core.ColorWriteAttrib.make(core.ColorWriteAttrib.C_off)
    return core.RenderState.make(core.ShaderAttrib.make(shader, priority), colorless)
