"""A user's glTF file as one of our meshes, with its colours on its vertices."""

import io
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import numpy as np
from panda3d import core

from ..ecs.errors import MatineeError
from ..models.mesh import COLOR, NORMAL, Mesh, join
from ..models.paint import Paint
from ..models.vectors import Array, normalized
from ..scenarios import own_models
from ..scenarios.limits import MOST_TRIANGLES

PAINT = Paint("#ffffff", gloss=0.3)
GAMMA = 2.2


@cache
def surface_of(path: str) -> Mesh:
    """Upright and facing north, at the size that it was made. An error says why not, as a clause."""
    if fault := own_models.fault_in(path) or (None if own_models.can_be_drawn() else own_models.NO_EXTRA):
        raise MatineeError(fault)
    try:
        with redirect_stdout(io.StringIO()):  # it prints its remarks
            scene = _scene(path)
        mesh = join(_parts(scene))
    except MatineeError:
        raise
    except Exception as error:  # the library has no error of its own: a bad file raises whatever it trips over
        cause = f"{Path(error.filename).name} is missing" if isinstance(error, FileNotFoundError) else "it is damaged"
        raise MatineeError(f"{cause}, or it is not plain glTF 2. Export it again, uncompressed") from error
    if not (len(mesh.triangles) and np.isfinite(mesh.vertices).all() and np.ptp(mesh.points, axis=0).max() > 0):
        raise MatineeError("it has no surface to draw. Export it again, with its meshes")
    return mesh.turned(yaw=180)  # a glTF model faces whoever looks at it


def _scene(path: str) -> core.NodePath:
    """As gltf.load_model, which takes "my%20model.bin" for the name of a file."""
    from gltf._converter import Converter  # type: ignore[import-untyped]
    from gltf.parseutils import parse_gltf_file  # type: ignore[import-untyped]

    contents, converter = parse_gltf_file(path), Converter(path)
    for buffer in contents.get("buffers", ()):
        if buffer.get("uri", "").endswith(".bin"):
            buffer["uri"] = unquote(buffer["uri"])
    converter.update(contents)
    scene: core.NodePath = converter.active_scene
    return scene


def _parts(scene: core.NodePath) -> Iterator[Mesh]:
    triangles = 0
    for node in scene.find_all_matches("**/+GeomNode"):
        matrix, part = np.array(node.get_mat(scene)).T, node.node()
        assert isinstance(part, core.GeomNode)
        for geom, state in zip(part.get_geoms(), part.get_geom_states(), strict=True):
            if geom.get_primitive_type() != core.GeomEnums.PT_polygons or not np.linalg.det(matrix):
                continue
            triangles += sum(primitive.get_num_faces() for primitive in geom.get_primitives())
            if triangles > MOST_TRIANGLES:
                raise MatineeError(f"it has over {MOST_TRIANGLES:,} triangles. Export a simpler one")
            yield _mesh(geom.decompose(), state).mapped(matrix[:3, :3]).moved(matrix[:3, 3])


def _mesh(geom: core.Geom, state: core.RenderState) -> Mesh:
    data = geom.get_vertex_data()
    corners = np.array([at for primitive in geom.get_primitives() for at in primitive.get_vertex_list()])
    mesh = Mesh.of(_column(data, "vertex")[:, :3], corners, PAINT).changed(COLOR, _colors(data, state))
    if not data.has_column("normal"):
        return mesh.faceted()
    return mesh.changed(NORMAL, normalized(_column(data, "normal")[:, :3]))


def _colors(data: core.GeomVertexData, state: core.RenderState) -> Array:
    """The material's colour, times the vertex's own, times the base texture's at that vertex."""
    colors = np.ones((data.get_num_rows(), 3))
    held = state.get_attrib(core.MaterialAttrib)
    if isinstance(held, core.MaterialAttrib) and held.get_material().has_base_color():
        colors *= np.array(held.get_material().get_base_color())[:3]
    for name in ("color", "color.0"):
        if data.has_column(name):
            colors *= _column(data, name)[:, :3]
    textures = state.get_attrib(core.TextureAttrib)
    if not isinstance(textures, core.TextureAttrib):
        return colors
    for stage in textures.get_on_stages():
        texture, coordinates = textures.get_on_texture(stage), stage.get_texcoord_name().get_name()
        if (
            stage.get_mode() == core.TextureStage.M_modulate
            and data.has_column(coordinates)
            and texture.has_ram_image()
        ):
            colors *= _sampled(texture, _column(data, coordinates))
    return colors


def _sampled(texture: core.Texture, coordinates: Array) -> Array:
    size = np.array([texture.get_x_size(), texture.get_y_size()])
    depth = np.uint16 if texture.get_component_width() == 2 else np.uint8
    pixels = np.frombuffer(texture.get_ram_image_as("RGB").get_data(), depth).reshape(size[1], size[0], 3)
    within = np.where(coordinates[:, :2] == 1, 1, coordinates[:, :2] % 1)
    across, up = np.minimum((within * size).astype(int), size - 1).T
    light: Array = (pixels[up, across] / np.iinfo(depth).max) ** GAMMA
    return light


def _column(data: core.GeomVertexData, name: str) -> Array:
    reader = core.GeomVertexReader(data, name)
    return np.array([tuple(reader.get_data4()) for _ in range(data.get_num_rows())])
