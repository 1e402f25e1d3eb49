"""This module turns a user's glTF file into a mesh and its textures, or says why it cannot be used."""

from functools import cache
from pathlib import Path

import numpy as np

from matinee.ecs.errors import MatineeError
from matinee.models.geometry.mesh import Mesh
from matinee.models.texturing import Texturing
from matinee.scenarios import own_models

# In glTF, +Y is up and +Z is forward. Here +Z is up and +Y is forward.
TO_OUR_AXES = np.array([(-1, 0, 0), (0, 0, 1), (0, 1, 0)], np.float32)


@cache
def surface_of(path: str) -> tuple[Mesh, Texturing | None]:
    """The mesh is upright and faces north, at the size that it was made. An error says why not, as a clause."""
    if fault := own_models.fault_in(path) or (None if own_models.can_be_drawn() else own_models.NO_EXTRA):
        raise MatineeError(fault)
    from .document import Document  # This import needs the `gltf` extra.
    from .surface import surface

    try:
        with np.errstate(all="ignore"):  # Numbers that are not finite are refused below.
            mesh, texturing = surface(Document(Path(path)))
    except MatineeError:
        raise
    except Exception as error:  # The library does not validate a file, so a bad one can raise anything.
        raise MatineeError("it is damaged, or it is not glTF 2. Export it again") from error
    if not np.isfinite(mesh.vertices).all():
        raise MatineeError("it is damaged: some of its numbers are not finite. Export it again")
    if not (len(mesh.triangles) and np.ptp(mesh.points, axis=0).max() > 0):
        raise MatineeError("it has no surface to draw, and points and lines have none. Export it again, with its faces")
    return mesh.mapped(TO_OUR_AXES), texturing
