"""This module finds where each node of a glTF file is while the model stands at rest."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from matinee.models.geometry.vectors import Array

from .document import Document

IDLE = re.compile("idle", re.IGNORECASE)


class RestPose:
    """It is the first frame of the animation named "idle", and otherwise the pose that the nodes were saved in."""

    def __init__(self, document: Document) -> None:
        self._document, self._gltf = document, document.gltf
        self._idle = _first_idle_frame(document)
        self._parents = {child: number for number, node in enumerate(self._gltf.nodes) for child in node.children}
        self._matrices: dict[int, Array] = {}

    def shown_nodes(self) -> list[int]:
        """Return the nodes of the file's scene. A file with no scene shows them all."""
        if not self._gltf.scenes:
            return list(range(len(self._gltf.nodes)))
        shown, waiting = set(), list(self._gltf.scenes[self._gltf.scene or 0].nodes)
        while waiting:
            if (number := waiting.pop()) not in shown:
                shown.add(number)
                waiting += self._gltf.nodes[number].children
        return sorted(shown)

    def matrix(self, number: int) -> Array:
        """Return the matrix from a node's own space to the model's."""
        if number not in self._matrices:
            parent = self.matrix(self._parents[number]) if number in self._parents else np.eye(4)
            self._matrices[number] = parent @ self._local_matrix(number)
        return self._matrices[number]

    def joint_matrices(self, skin_number: int) -> Array:
        """For each joint of a skin, return the matrix from the bind pose to this one."""
        skin = self._gltf.skins[skin_number]
        joints = np.array([self.matrix(joint) for joint in skin.joints])
        if skin.inverseBindMatrices is None:
            return joints
        inverse_binds = self._document.array(skin.inverseBindMatrices)[: len(joints)].reshape(-1, 4, 4)
        return np.asarray(joints @ inverse_binds.transpose(0, 2, 1))

    def morph_weights(self, number: int) -> Iterable[float]:
        node = self._gltf.nodes[number]
        weights: Iterable[float] = self._idle.get((number, "weights"), self._gltf.meshes[node.mesh].weights or ())
        return weights

    def _local_matrix(self, number: int) -> Array:
        node = self._gltf.nodes[number]
        if node.matrix:
            return np.reshape(node.matrix, (4, 4)).T
        matrix = np.eye(4)
        matrix[:3, :3] = _rotation(self._idle.get((number, "rotation"), node.rotation or (0, 0, 0, 1)))
        matrix[:3, :3] *= self._idle.get((number, "scale"), node.scale or 1)
        matrix[:3, 3] = self._idle.get((number, "translation"), node.translation or 0)
        return matrix


def _first_idle_frame(document: Document) -> dict[tuple[int, str], Any]:
    """Return the values in the idle animation's first frame, by node and property."""
    idles = [animation for animation in document.gltf.animations if IDLE.search(animation.name or "")]
    if not idles:
        return {}
    idle, frame = min(idles, key=lambda animation: len(animation.name)), {}  # "Idle" comes before "CrouchIdle".
    for channel in idle.channels:
        if channel.target.node is not None:
            sampler = idle.samplers[channel.sampler]
            spline = sampler.interpolation == "CUBICSPLINE"  # A spline's key has a tangent on each side of its value.
            keys = document.array(sampler.output).reshape(len(document.array(sampler.input)), 3 if spline else 1, -1)
            frame[channel.target.node, channel.target.path] = keys[0, 1 if spline else 0]
    return frame


def _rotation(quaternion: Any) -> Array:
    x, y, z, w = np.divide(quaternion, np.linalg.norm(quaternion))
    crossing = np.array([(0, -z, y), (z, 0, -x), (-y, x, 0)])
    return np.asarray(np.eye(3) + 2 * w * crossing + 2 * crossing @ crossing)
