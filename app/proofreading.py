"""A scenario as the commands load it: with its warnings told, and its models checked against the picture's."""

import sys
from collections.abc import Iterable

from ..ecs.errors import MatineeError, unknown
from ..scenarios import own_models
from ..scenarios.loading import Draft
from ..scenarios.scenario import Scenario


def proofread(draft: Draft) -> Scenario:
    report = draft.checked(check_model=known)
    scenario = report.playable()
    warn(report.warnings)
    return scenario


def warn(warnings: Iterable[str]) -> None:
    for warning in dict.fromkeys(warnings):
        print(warning, file=sys.stderr)


def known(model: str) -> str | None:
    if own_models.is_file(model):
        return None
    from ..models.catalogue import NAMES

    return None if model in NAMES else f"{unknown('model', model, NAMES)} Or name a .glb or .gltf file."


def drawable(model: str) -> str | None:
    """This reads a model file through, which is too slow for every command."""
    if not own_models.is_file(model):
        return known(model)
    from ..scenes.gltf_model import surface_of

    try:
        surface_of(model)
    except MatineeError as error:
        return f"Cannot use {model}: {error}."
    return None
