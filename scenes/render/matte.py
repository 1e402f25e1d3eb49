"""A matte is a second picture of the posed scene, in which each pixel names the unit that is seen there."""

import numpy as np
from panda3d import core

from matinee.models.geometry.vectors import Array

from . import gpu
from .stage import Stage, pixels_of

MATTE_TAG = "matte"  # A unit's part is tagged with its shader's defines. Scenery with holes in it is tagged CUTOUT.
CUTOUT = "cutout"
SKINS = ("RIGID", "SUPPLE")
PARTS = ("", "VEIL", "TEXTURED")


class Matte:
    def __init__(self, stage: Stage) -> None:
        self.stage, base = stage, stage.base
        properties = core.FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(24)
        self._picture = core.Texture()
        self._buffer = base.win.make_texture_buffer("matte", *stage.size, self._picture, True, properties)
        self._buffer.set_clear_color((0, 0, 0, 1))
        self._buffer.set_active(False)

        # Scenery keeps its own shaders, which may move it, and is blended to black.
        blend = core.ColorBlendAttrib
        camera = core.Camera("matte", base.camLens)
        camera.set_camera_mask(gpu.IN_MATTE)
        camera.set_initial_state(core.RenderState.make(blend.make(blend.M_add, blend.O_zero, blend.O_zero), 2))
        camera.set_tag_state_key(MATTE_TAG)
        holes = core.NodePath("cutout")
        holes.set_attrib(blend.make(blend.M_add, blend.O_zero, blend.O_one_minus_incoming_alpha), 3)
        holes.set_shader_input("hard_edges", 1.0, priority=3)
        camera.set_tag_state(CUTOUT, holes.get_state())
        for skin in SKINS:
            for part in PARTS:
                shader = stage.shader("surface", "matte", "DEPTH_ONLY", *filter(None, (skin, part)))
                state = core.RenderState.make(core.ShaderAttrib.make(shader, 3))
                camera.set_tag_state(matte_tag(skin, part), state.add_attrib(blend.make_off(), 3))
        self._buffer.make_display_region().set_camera(base.camera.attach_new_node(camera))
        base.graphicsEngine.open_windows()

    def photograph(self) -> Array:
        """Return rows of RGB bytes. Red and green are the low and high bytes of a unit's id, and all else is black."""
        engine = self.stage.base.graphicsEngine
        others = [output for output in engine.windows if output.is_active()]
        for output in others:
            output.set_active(False)
        self._buffer.set_active(True)
        engine.render_frame()
        self._buffer.set_active(False)
        for output in others:
            output.set_active(True)
        return pixels_of(self._picture)

    def units(self) -> Array:
        """Return the id of the unit that is seen at each pixel, or 0."""
        return np.asarray(self.photograph()[..., :2] @ np.array([1, 256]))


def matte_tag(skin: str, part: str = "") -> str:
    return f"{skin} {part}"


def with_holes(node: core.NodePath) -> None:
    """Let see-through scenery hide units where it is solid. Its shader must heed `hard_edges`."""
    node.show(gpu.IN_MATTE)
    node.set_tag(MATTE_TAG, CUTOUT)
