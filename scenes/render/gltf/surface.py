"""This module joins the triangles of a glTF scene into one mesh, in its rest pose."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from pygltflib import TRIANGLE_FAN, TRIANGLE_STRIP, TRIANGLES

from matinee.ecs.errors import MatineeError
from matinee.models.geometry.mesh import COLOR, NORMAL, Mesh, join
from matinee.models.geometry.vectors import Array, normalized
from matinee.models.paint import Paint
from matinee.models.texturing import BLANK, Texture, Texturing
from matinee.scenarios.limits import MOST_TRIANGLES

from .document import TOO_MANY_TRIANGLES, Document
from .materials import Material, Materials
from .pose import RestPose

PAINT = Paint("#ffffff", gloss=0.3)


class Part(NamedTuple):
    mesh: Mesh
    uv: Array
    texture: Texture


def surface(document: Document) -> tuple[Mesh, Texturing | None]:
    parts = list(_parts(document))
    mesh = join(part.mesh for part in parts)
    textures = list(dict.fromkeys(part.texture for part in parts))
    if all(texture is BLANK for texture in textures):
        return mesh, None
    choices = np.concatenate([np.full(len(part.mesh.triangles), textures.index(part.texture)) for part in parts])
    return mesh, Texturing(np.concatenate([part.uv for part in parts]), choices, textures)


def _parts(document: Document) -> Iterator[Part]:
    gltf, pose, materials, total = document.gltf, RestPose(document), Materials(document), 0
    for node in pose.shown_nodes():
        if gltf.nodes[node].mesh is None:
            continue
        for primitive in gltf.meshes[gltf.nodes[node].mesh].primitives:
            triangles = _triangles(document, primitive)
            total += len(triangles)
            if total > MOST_TRIANGLES:
                raise MatineeError(TOO_MANY_TRIANGLES)
            if len(triangles):
                material = materials.numbered(primitive.material)
                part = _part(document, primitive, material, _posed(document, primitive, triangles, pose, node))
                if len(part.mesh.triangles):
                    yield part
                    if material.double_sided:
                        yield part._replace(mesh=_from_behind(part.mesh))


def _triangles(document: Document, primitive: Any) -> Array:
    """Return rows of three vertex numbers. Points and lines give none."""
    if primitive.mode not in (TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN) or primitive.attributes.POSITION is None:
        return np.zeros((0, 3), int)
    if primitive.indices is None:
        corners = np.arange(len(document.array(primitive.attributes.POSITION)))
    else:
        corners = document.array(primitive.indices).ravel()
    if primitive.mode == TRIANGLES:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    steps = np.arange(len(corners) - 2)
    if primitive.mode == TRIANGLE_FAN:
        return corners[np.column_stack([steps + 1, steps + 2, np.zeros_like(steps)])]
    return corners[np.column_stack([steps, steps + 1 + steps % 2, steps + 2 - steps % 2])]


def _posed(document: Document, primitive: Any, triangles: Array, pose: RestPose, node: int) -> Mesh:
    """The mesh has the primitive's own vertices, in their order, in the model's space."""
    skin = document.gltf.nodes[node].skin
    if skin is not None and primitive.attributes.JOINTS_0 is not None:
        matrices = _skin_matrices(document, primitive.attributes, pose.joint_matrices(skin))
    else:
        matrices = pose.matrix(node)[None]
    turns, shifts = matrices[:, :3, :3], matrices[:, :3, 3]
    points = (turns @ _morphed(document, primitive, "POSITION", pose, node)[..., None])[..., 0] + shifts
    mirrored = np.median(np.linalg.det(turns)) < 0
    mesh = Mesh.of(points, triangles[:, ::-1] if mirrored else triangles, PAINT)
    if primitive.attributes.NORMAL is None:
        return mesh
    # The cofactors turn normals as the inverse transpose does, and a flattened node has them too.
    cofactors = np.cross(turns[:, [1, 2, 0]], turns[:, [2, 0, 1]]) * (-1 if mirrored else 1)
    normals = (cofactors @ _morphed(document, primitive, "NORMAL", pose, node)[..., None])[..., 0]
    return mesh.changed(NORMAL, normalized(normals / (abs(normals).max() or 1)))


def _morphed(document: Document, primitive: Any, attribute: str, pose: RestPose, node: int) -> Array:
    values = document.array(getattr(primitive.attributes, attribute)).astype(float)
    for weight, target in zip(pose.morph_weights(node), primitive.targets, strict=False):
        if weight and attribute in target:
            values += weight * document.array(target[attribute])
    return values


def _skin_matrices(document: Document, attributes: Any, joint_matrices: Array) -> Array:
    """Return one matrix for each vertex. The glTF standard says that a skinned mesh's own node's matrix is not used."""
    matrices = np.zeros((len(document.array(attributes.POSITION)), 4, 4))
    for number in count():
        if (joints := getattr(attributes, f"JOINTS_{number}", None)) is None:
            break
        weights = document.array(getattr(attributes, f"WEIGHTS_{number}"))
        for joint, weight in zip(document.array(joints).T, weights.T, strict=True):
            matrices += joint_matrices[np.where(weight > 0, joint, 0)] * weight[:, None, None]
    totals = matrices[:, 3:, 3:]  # Each is the sum of a vertex's weights, which exporters round or leave at 0.
    return np.where(totals > 0, matrices / totals, joint_matrices[0])


def _part(document: Document, primitive: Any, material: Material, mesh: Mesh) -> Part:
    attributes = primitive.attributes
    tints = 1 if attributes.COLOR_0 is None else document.array(attributes.COLOR_0)[:, :3]
    mesh = mesh.changed(COLOR, material.color * tints)
    uv, texture = np.zeros((len(mesh.points), 2)), BLANK
    if material.texture and (coordinates := getattr(attributes, f"TEXCOORD_{material.uv_set}", None)) is not None:
        uv[:] = document.array(coordinates) @ material.uv_matrix[:, :2].T + material.uv_matrix[:, 2]
        texture = material.texture

    # A part is often hidden by scaling it to nothing, and then it must not count toward the model's size.
    a, b, c = mesh.points[mesh.triangles.T]
    seen = np.asarray(np.cross(b - a, c - a).any(axis=1))
    mesh, uv = mesh.only(seen), uv[np.unique(mesh.triangles[seen])]
    if attributes.NORMAL is None:
        return Part(mesh.faceted(), uv[mesh.triangles.ravel()], texture)
    return Part(mesh, uv, texture)


def _from_behind(mesh: Mesh) -> Mesh:
    return Mesh(mesh.vertices, mesh.triangles[:, ::-1]).changed(NORMAL, -mesh.normals)
