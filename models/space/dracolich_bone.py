"""The Dracolich is made of old bone, black horn and a cold fire."""

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import COLOR, GLOW, OPENNESS, PATTERN, Mesh
from matinee.models.geometry.shapes import tube
from matinee.models.geometry.vectors import Array, lerp, normalized, smoothstep, vector
from matinee.models.paint import Paint, Pattern

IVORY = Paint("#b0a588", Pattern.BONE, tile=4.5, gloss=0.3)
ENAMEL = Paint("#d8d0b8", gloss=0.6)
HORN = Paint("#70665a", Pattern.MOTTLED, tile=2, gloss=0.55)
SOULFIRE = Paint("#2cffc0", glow=3.2, livery=True)
STAIN = "#3d2e20"
JET = "#33313a"
BLACK = "#0d0b0a"

SIDES = (1, -1)  # The right side comes first.


def sided(points: ArrayLike, side: int) -> Array:
    """Take points given for the right side to either side."""
    return vector(points) * vector((side, 1, 1))


def _along(mesh: Mesh, start: ArrayLike, end: ArrayLike) -> Array:
    axis = vector(end) - vector(start)
    return vector((mesh.points - vector(start)) @ axis / (axis @ axis))


def long_bone(start: ArrayLike, end: ArrayLike, girth: float, *, bow: ArrayLike = (0, 0, 0), sides: int = 6) -> Mesh:
    """Build a slim shaft that flares to a stained knuckle at each end."""
    length = float(np.linalg.norm(vector(end) - vector(start)))
    knuckle = min(girth / length, 0.11)
    shares = vector([-knuckle, 0, 1.4 * knuckle, 3.4 * knuckle, 1 - 3.4 * knuckle, 1 - 1.4 * knuckle, 1, 1 + knuckle])
    path = lerp(start, end, shares[:, None]) + np.outer(np.sin(np.pi * shares), vector(bow))
    radii = girth * vector([0.8, 1.75, 1.55, 1.0, 0.85, 1.3, 1.5, 0.7])
    shaft = tube(path, radii, IVORY, rings=len(path), sides=sides)
    return shaft.stained(STAIN, 0.85 * smoothstep(abs(_along(shaft, start, end) - 0.5), 0.25, 0.56))


def thorn(root: ArrayLike, tip: ArrayLike, girth: float, bow: ArrayLike, paint: Paint = IVORY, sides: int = 4) -> Mesh:
    """Build a curved spike, stained where it grows from: teeth, spines and spurs."""
    path = [vector(root), lerp(root, tip, 0.5) + vector(bow), vector(tip)]
    spike = tube(path, girth * vector([1, 0.7, 0.4, 0]), paint, rings=4, sides=sides)
    return spike.stained(STAIN, 0.7 * smoothstep(_along(spike, root, tip), 0.45, 0))


def horn(path: ArrayLike, girth: float, *, rings: int = 7, sides: int = 5, ridges: float = 0) -> Mesh:
    """Build a horn or a talon, blackening toward its point. `ridges` rings it with growth lines."""
    path, shares = vector(path), np.linspace(0, 1, rings)
    radii = girth * (1 - shares) ** 0.8 * (1 + ridges * (np.arange(rings) % 2))
    sweep = tube(path, radii, HORN, rings=rings, sides=sides)
    return sweep.stained(JET, 0.97 * smoothstep(_along(sweep, path[0], path[-1]), -0.1, 0.65))


def aged(mesh: Mesh) -> Mesh:
    """Brown a mesh in blotches and in every crease. Bake the occlusion first."""
    ripples = np.random.default_rng(1).normal(0, 1.1, (3, 6))
    blotches = smoothstep(np.sin(mesh.points @ ripples).sum(axis=1), -1, 3)
    grime = 0.5 * blotches + 0.7 * (1 - mesh.vertices[:, OPENNESS])
    bare_bone = (mesh.vertices[:, PATTERN] == Pattern.BONE) * (mesh.vertices[:, GLOW] < 0.05)
    return mesh.changed(
        COLOR, mesh.vertices[:, COLOR] * lerp(1, (0.3, 0.22, 0.15), np.minimum(grime, 1)[:, None] * bare_bone[:, None])
    )


def firelit(mesh: Mesh, fire: ArrayLike, reach: float) -> Mesh:
    """Bake the soulfire's light onto the faces that look at it."""
    toward = vector(fire) - mesh.points
    facing_it = np.clip(np.sum(normalized(toward) * mesh.normals, axis=1), 0, 1)
    light = facing_it * smoothstep(np.linalg.norm(toward, axis=1), reach, 0)
    return mesh.stained(SOULFIRE.color, light).changed(GLOW, mesh.vertices[:, GLOW] + 1.3 * light)
