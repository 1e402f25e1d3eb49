"""This module hands numpy arrays and GLSL files to Panda3D."""

import re
from importlib.resources import files

import numpy as np
from panda3d import core

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.shapes import polygon
from matinee.models.geometry.vectors import Array
from matinee.models.paint import Paint

FADED_OPACITY = 0.16
IN_MATTE = core.BitMask32.bit(2)  # A node that is hidden from this mask hides no unit in a matte.


def shader(vertex: str, fragment: str, defines: tuple[str, ...] = ()) -> core.Shader:
    preamble = "#version 150\n" + "".join(f"#define {define}\n" for define in defines) + _source("common.glsl")
    return core.Shader.make(
        core.Shader.SL_GLSL, preamble + _source(f"{vertex}.vert.glsl"), preamble + _source(f"{fragment}.frag.glsl")
    )


def _source(name: str) -> str:
    text = (files(__package__) / "shaders" / name).read_text("utf-8")
    return re.sub(r'^#include "(.+)"$', lambda line: _source(line[1]), text, flags=re.MULTILINE)


def geometry(mesh: Mesh, uv: Array | None = None) -> core.NodePath:
    layout = core.GeomVertexArrayFormat()
    layout.add_column("vertex", 3, core.Geom.NT_float32, core.Geom.C_point)
    layout.add_column("normal", 3, core.Geom.NT_float32, core.Geom.C_normal)
    for name in ("pigment", "finish", "skin"):
        layout.add_column(name, 4, core.Geom.NT_float32, core.Geom.C_other)
    rows = mesh.vertices
    if uv is not None:
        layout.add_column("texture_place", 2, core.Geom.NT_float32, core.Geom.C_other)
        rows = np.column_stack([rows, uv])
    vertices = core.GeomVertexData("mesh", core.GeomVertexFormat.register_format(layout), core.Geom.UH_static)
    vertices.modify_array_handle(0).copy_data_from(np.ascontiguousarray(rows, np.float32))
    triangles = core.GeomTriangles(core.Geom.UH_static)
    triangles.set_index_type(core.Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(np.ascontiguousarray(mesh.triangles, np.uint32))
    geom = core.Geom(vertices)
    geom.add_primitive(triangles)
    node = core.GeomNode("mesh")
    node.add_geom(geom)
    return core.NodePath(node)


def texture(pixels: Array, *, mipmaps: bool = True, repeat: bool = True, sharpen: float = 0) -> core.Texture:
    """Make a texture of RGBA bytes, bottom row first. With a fourth axis in front, they are a stack of images."""
    image = core.Texture()
    *layers, height, width, _ = pixels.shape
    if layers:
        image.setup_2d_texture_array(width, height, layers[0], core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    else:
        image.setup_2d_texture(width, height, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    image.set_ram_image(np.ascontiguousarray(pixels))
    stored = np.asarray(image.modify_ram_image()).reshape(pixels.shape)
    stored[..., 0], stored[..., 2] = pixels[..., 2], pixels[..., 0]  # Panda3D keeps blue first.
    image.set_minfilter(core.SamplerState.FT_linear_mipmap_nearest if mipmaps else core.SamplerState.FT_linear)
    sampler = core.SamplerState(image.default_sampler)
    sampler.lod_bias = -sharpen  # Sharpening is cheaper here than in a shader.
    image.default_sampler = sampler
    if not repeat:
        image.set_wrap_u(core.SamplerState.WM_clamp)
        image.set_wrap_v(core.SamplerState.WM_clamp)
    return image


class Table:
    """A shader reads these floats as a `samplerBuffer`. They are rewritten every frame."""

    def __init__(self, floats: int) -> None:
        self.texture = core.Texture()
        self.texture.setup_buffer_texture(
            floats // 4, core.Texture.T_float, core.Texture.F_rgba32, core.Geom.UH_dynamic
        )
        self.texture.set_ram_image(np.zeros(floats, np.float32))

    def write(self, values: Array) -> None:
        data = values.astype(np.float32, copy=False).tobytes()
        memoryview(self.texture.modify_ram_image())[: len(data)] = data  # type: ignore[arg-type]


class ShaderInput:
    """This input may change every frame. Set in the usual way, it would remake the state of every node below it."""

    def __init__(self, node: core.NodePath, name: str, floats: int) -> None:
        self.array = core.PTA_float.empty_array(floats)
        self._numbers = np.asarray(self.array)
        node.set_shader_input(name, self.array)

    def set(self, *numbers: float) -> None:
        self._numbers[:] = numbers


class Quads:
    """These squares run from -1 to 1, and their shader places each from one row of `rows`."""

    def __init__(self, parent: core.NodePath, floats: int, most: int) -> None:
        self._table = Table(floats * most)
        self.node = geometry(polygon([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], Paint("#ffffff")))
        self.node.reparent_to(parent)
        self.node.set_shader_input("rows", self._table.texture)
        never_cull(self.node)

    def draw(self, rows: Array) -> None:
        self._table.write(rows)
        instances(self.node, len(rows))


def instances(node: core.NodePath, count: int) -> None:
    reveal(node, count > 0)  # To Panda3D, a count of 0 means one plain copy.
    if count and count != node.get_instance_count():
        node.set_instance_count(count)


def reveal(node: core.NodePath, shown: bool) -> None:
    """Show or hide a node by stashing, which does not change the cameras that it is hidden from."""
    if shown and node.is_stashed():
        node.unstash()
    elif not shown and not node.is_stashed():
        node.stash()


def never_cull(node: core.NodePath) -> None:
    """Use this on geometry that its shader moves, because Panda3D's own bounds mean nothing then."""
    node.node().set_bounds(core.OmniBoundingVolume())
    node.node().set_final(True)


def fade(node: core.NodePath, share: float, order: int) -> None:
    """Make a solid thing see-through at 1, and then vanish at 2. Blending by a constant needs no other shader."""
    blend = core.ColorBlendAttrib
    if share:  # It is drawn last, over all that it would hide.
        alpha = (0, 0, 0, float(np.interp(share, (0, 1, 2), (1, FADED_OPACITY, 0))))
        node.set_attrib(blend.make(blend.M_add, blend.O_constant_alpha, blend.O_one_minus_constant_alpha, alpha), 1)
        node.set_bin("fixed", order, 1)
    else:
        node.clear_attrib(blend.get_class_type())
        node.clear_bin()
    (node.hide if share > 0.5 else node.show)(IN_MATTE)


def see_through(node: core.NodePath, order: int, *, sharpens: bool = True) -> None:
    """Blend with premultiplied alpha, after the solid things: alpha 0 adds light, alpha 1 covers.

    What it covers counts as in focus. Without `sharpens`, it is as blurred as what is behind it.
    """
    blend = core.ColorBlendAttrib
    over = blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha)
    keeping_alpha = blend.make(
        blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha, blend.M_add, blend.O_zero, blend.O_one
    )
    node.set_attrib(over if sharpens else keeping_alpha)
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_bin("fixed", order)
    node.hide(IN_MATTE)
