"""This module draws a mesh that has textures."""

from typing import Any

from panda3d import core

from matinee.models.geometry.mesh import Mesh
from matinee.models.texturing import Texture, Texturing, Wrap

from . import gpu
from .detail import Levels

WRAPS: dict[Wrap, Any] = {
    "repeat": core.SamplerState.WM_repeat,
    "clamp": core.SamplerState.WM_clamp,
    "mirror": core.SamplerState.WM_mirror,
}


class TexturedLevels(Levels):
    """Every level is the whole mesh, since a coarser one would pull its textures out of shape."""

    def __init__(self, mesh: Mesh, texturing: Texturing) -> None:
        super().__init__(mesh)
        self._whole = core.NodePath("textured")
        for part, uv, texture in texturing.parts_of(mesh):
            node = gpu.geometry(part, uv)
            node.set_shader_inputs(base_texture=_uploaded(texture), cutoff=texture.cutoff)
            node.reparent_to(self._whole)

    def ready_level(self, wanted: int) -> int:
        return 0

    def copy_to(self, parent: core.NodePath, level: int) -> core.NodePath:
        return self._whole.copy_to(parent)


def _uploaded(texture: Texture) -> core.Texture:
    image = gpu.texture(texture.pixels)
    image.set_format(core.Texture.F_srgb_alpha)
    image.set_wrap_u(WRAPS[texture.wraps[0]])
    image.set_wrap_v(WRAPS[texture.wraps[1]])
    image.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    image.set_magfilter(core.SamplerState.FT_linear if texture.smooth else core.SamplerState.FT_nearest)
    return image
