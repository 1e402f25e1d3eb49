"""A unit's body is one of our models, or its card's own file fitted to the size of a stand-in."""

import logging
from dataclasses import replace
from functools import cache

import numpy as np

from matinee.ecs.errors import MatineeError, unknown
from matinee.models import catalogue
from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.skeleton import ROOT, Pose
from matinee.models.geometry.vectors import keyed, pulse, wave
from matinee.models.model import BLOW, Action, Model, Rig
from matinee.scenarios.own_models import is_file
from matinee.scenarios.tables import printable
from matinee.scenes.render.gltf.reading import surface_of
from matinee.systems.spawning import SpawnEvent

from .cache import load_model

FILL = 0.8  # A file's model gets this share of the stand-in's diagonal, because ours are mostly limbs and air.


def body_for(spawn: SpawnEvent, stand_in: str, sized_as: str | None = None) -> str:
    """Return the name to load a body by. For a file, that is the model that gives its size, a colon and the path."""
    model = spawn["model"] or stand_in
    if is_file(model):
        return f"{sized_as or stand_in}:{model}" if _can_be_read(model) else stand_in
    if model not in catalogue.NAMES:
        raise unknown(f"model for {printable(spawn['name'])}:", model, catalogue.NAMES)
    return model


def is_made_for_space(name: str) -> bool:
    return catalogue.NAMES[name.partition(":")[0]] == "space"


@cache
def load_body(name: str) -> Model:
    stand_in, _, path = name.partition(":")
    if not path:
        return load_model(name)
    mesh, texturing = surface_of(path)
    model = _rigged(mesh, _diagonal(load_model(stand_in).mesh) * FILL, stands=not is_made_for_space(name))
    return replace(model, texturing=texturing)


@cache
def _can_be_read(path: str) -> bool:
    """A stored battle may outlive its model's file, and is still worth seeing."""
    try:
        surface_of(path)
    except MatineeError as error:
        logging.getLogger("matinee").warning(printable(f"One of our models stands in for {path}, because {error}."))
        return False
    return True


def _diagonal(mesh: Mesh) -> float:
    return float(np.linalg.norm(np.ptp(mesh.points, axis=0)))


def _rigged(mesh: Mesh, diagonal: float, stands: bool) -> Model:
    middle = (mesh.points.min(axis=0) + mesh.points.max(axis=0)) / 2
    mesh = mesh.moved(-middle).scaled(diagonal / _diagonal(mesh))
    half_width, nose, half_height = map(float, mesh.points.max(axis=0))
    centre, rig = half_height * stands, Rig()
    rig.socket("heart", (0, 0, centre))
    rig.socket("muzzle", (0, nose, centre + half_height / 2))
    rig.socket("seat", (0, 0, centre + half_height))
    actions = _rigid_actions(diagonal, half_width) if stands else {}
    return rig.finish(mesh.moved((0, 0, centre)), actions, stride=diagonal / 2)


def _rigid_actions(size: float, half_width: float) -> dict[str, Action]:
    """A file's model has no bones, so its actions tilt and shift it as a whole."""

    def move(pose: Pose, phase: float) -> None:
        pose.turn(ROOT, roll=2 * wave(phase))

    def strike(pose: Pose, phase: float) -> None:
        pose.shift(ROOT, (0, size * keyed(phase, {0: 0, 0.35: -0.05, BLOW: 0.12, 1: 0}), 0))

    def flinch(pose: Pose, phase: float) -> None:
        pose.turn(ROOT, pitch=7 * pulse(phase, 0, 0.25, 1))

    def die(pose: Pose, phase: float) -> None:
        fallen = keyed(phase, {0: 0, 0.7: 1, 1: 1})
        pose.turn(ROOT, roll=90 * fallen)
        pose.shift(ROOT, (0, 0, half_width * fallen))

    return {action.__name__: action for action in (move, strike, flinch, die)}
