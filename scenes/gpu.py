"""Hands numpy arrays and GLSL files to Panda3D."""

import re
from importlib.resources import files

import numpy as np
from panda3d import core

from ..models.mesh import Mesh
from ..models.paint import Paint
from ..models.shapes import polygon
from ..models.vectors import Array


def shader(vertex: str, fragment: str, defines: tuple[str, ...] = ()) -> core.Shader:
    preamble = "#version 150\n" + "".join(f"#define {define}\n" for define in defines) + _source("common.glsl")
    return core.Shader.make(
        core.Shader.SL_GLSL, preamble + _source(f"{vertex}.vert.glsl"), preamble + _source(f"{fragment}.frag.glsl")
    )


def _source(name: str) -> str:
    text = (files(__package__) / "shaders" / name).read_text("utf-8")
    return re.sub(r'^#include "(.+)"$', lambda line: _source(line[1]), text, flags=re.MULTILINE)


def geometry(mesh: Mesh) -> core.NodePath:
    layout = core.GeomVertexArrayFormat()
    layout.add_column("vertex", 3, core.Geom.NT_float32, core.Geom.C_point)
    layout.add_column("normal", 3, core.Geom.NT_float32, core.Geom.C_normal)
    for name in ("pigment", "finish", "skin"):
        layout.add_column(name, 4, core.Geom.NT_float32, core.Geom.C_other)
    vertices = core.GeomVertexData("mesh", core.GeomVertexFormat.register_format(layout), core.Geom.UH_static)
    vertices.modify_array_handle(0).copy_data_from(np.ascontiguousarray(mesh.vertices, np.float32))
    triangles = core.GeomTriangles(core.Geom.UH_static)
    triangles.set_index_type(core.Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(np.ascontiguousarray(mesh.triangles, np.uint32))
    geom = core.Geom(vertices)
    geom.add_primitive(triangles)
    node = core.GeomNode("mesh")
    node.add_geom(geom)
    return core.NodePath(node)


def texture(pixels: Array, *, mipmaps: bool = True, repeat: bool = True, sharpen: float = 0) -> core.Texture:
    """RGBA bytes, bottom row first, as an image or, with a fourth axis in front, a stack of them."""
    image = core.Texture()
    *layers, height, width, _ = pixels.shape
    if layers:
        image.setup_2d_texture_array(width, height, layers[0], core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    else:
        image.setup_2d_texture(width, height, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    image.set_ram_image(np.ascontiguousarray(pixels))
    stored = np.asarray(image.modify_ram_image()).reshape(pixels.shape)
    stored[..., 0], stored[..., 2] = pixels[..., 2], pixels[..., 0]  # Panda3D keeps blue first
    image.set_minfilter(core.SamplerState.FT_linear_mipmap_nearest if mipmaps else core.SamplerState.FT_linear)
    sampler = core.SamplerState(image.default_sampler)
    sampler.lod_bias = -sharpen  # cheaper here than in a shader
    image.default_sampler = sampler
    if not repeat:
        image.set_wrap_u(core.SamplerState.WM_clamp)
        image.set_wrap_v(core.SamplerState.WM_clamp)
    return image


class Table:
    """Floats that a shader reads as a `samplerBuffer`, rewritten every frame."""

    def __init__(self, floats: int) -> None:
        self.texture = core.Texture()
        self.texture.setup_buffer_texture(
            floats // 4, core.Texture.T_float, core.Texture.F_rgba32, core.Geom.UH_dynamic
        )
        self.texture.set_ram_image(np.zeros(floats, np.float32))

    def write(self, values: Array) -> None:
        data = values.astype(np.float32, copy=False).tobytes()
        memoryview(self.texture.modify_ram_image())[: len(data)] = data  # type: ignore[arg-type]


class Dial:
    """A shader input that changes every frame. Set in the usual way, it would remake the state of all below it."""

    def __init__(self, node: core.NodePath, name: str, floats: int) -> None:
        numbers = core.PTA_float.empty_array(floats)
        self._numbers = np.asarray(numbers)
        node.set_shader_input(name, numbers)

    def turn(self, *numbers: float) -> None:
        self._numbers[:] = numbers


class Quads:
    """Squares from -1 to 1, each placed by its shader from one row of `rows`."""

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
    reveal(node, count > 0)  # to Panda3D, a count of 0 means one plain copy
    if count and count != node.get_instance_count():
        node.set_instance_count(count)


def reveal(node: core.NodePath, shown: bool) -> None:
    """Stashing leaves alone which cameras a node is hidden from."""
    if shown and node.is_stashed():
        node.unstash()
    elif not shown and not node.is_stashed():
        node.stash()


def never_cull(node: core.NodePath) -> None:
    """For geometry that its shader moves, where Panda3D's own bounds mean nothing."""
    node.node().set_bounds(core.OmniBoundingVolume())
    node.node().set_final(True)


def see_through(node: core.NodePath, order: int) -> None:
    """Blend with premultiplied alpha, after the solid things: alpha 0 adds light, alpha 1 covers."""
    blend = core.ColorBlendAttrib
    node.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_bin("fixed", order)
