"""Any ship's wing tips, mast and keel fin are cut free here, each onto its own bone, so that it can be shot away."""

import numpy as np

from matinee.models.geometry.mesh import BONE, Mesh, join
from matinee.models.geometry.vectors import Array, normalized, vector
from matinee.models.model import Rig

from .cutting import trimmed

# Each cut has a direction, and takes this share of the ship's reach that way. They are in the order of their loss.
CUTS = (((-1, 0.25, 0), 0.36), ((0, -0.1, -1), 0.3), ((1, 0.15, 0), 0.52), ((0, -0.1, 1), 0.42))
RAGGEDNESS = 0.03  # A cut wanders by this share of the ship's reach.
SOCKET_MARGIN = 0.15
LEAST_TRIANGLES = 6
LEAST_AREA = 1e-4  # Slivers smaller than this are dropped, which pays for the triangles that the cuts add.
SHORTEST_PART = 0.6  # Nobody would miss a part that is shorter than this.


def with_breakable_parts(mesh: Mesh, rig: Rig) -> Mesh:
    """Add the group "parts" to a rig, and a "stump" socket where each of them joins the hull."""
    rig.groups["parts"] = []
    for direction, share in CUTS:
        toward, bones = normalized(direction), mesh.vertices[:, BONE]
        heights = np.where(np.isin(bones, rig.groups["sections"]), mesh.points @ toward, -np.inf)
        section, reach = int(bones[heights.argmax()]), float(heights.max())
        own = bones[mesh.triangles[:, 0]] == section
        piece = mesh.only(own)
        level = max((1 - share) * reach, _outermost_fitting(rig, section, toward) + SOCKET_MARGIN)
        beyond = piece.points @ toward - level - RAGGEDNESS * reach * (1 + np.sin(piece.points @ (5, 7, 6)))
        part, rest = trimmed(piece, beyond), trimmed(piece, -beyond)
        if reach - level < SHORTEST_PART or min(len(part.triangles), len(rest.triangles)) < LEAST_TRIANGLES:
            continue
        bone = rig.bone(part.points.mean(axis=0), section)
        rig.groups["parts"].append(bone)
        rig.socket("stump", _nearest(rest, part.points[(part.points @ toward).argmin()]), section)
        for vent in rig.sockets["vent"]:
            if vent[0] == section and vent[1:] @ toward > level:
                vent[1:] = _nearest(rest, vent[1:])
        mesh = join([mesh.only(~own), rest, part.on(bone)])
    a, b, c = mesh.points[mesh.triangles.T]
    return mesh.only(np.linalg.norm(np.cross(b - a, c - a), axis=1) > LEAST_AREA)


def _outermost_fitting(rig: Rig, section: int, toward: Array) -> float:
    """Guns and engines must stay on the ship, because the rules may still use them."""
    rows = [row for name, rows in rig.sockets.items() if name not in ("vent", "stump") for row in rows]
    return max((float(row[1:] @ toward) for row in rows if row[0] == section), default=0.0)


def _nearest(mesh: Mesh, point: Array) -> Array:
    return vector(mesh.points[np.linalg.norm(mesh.points - point, axis=1).argmin()])
