"""The commands load a scenario here, so that its warnings are printed and its models are checked."""

import sys
import warnings
from collections.abc import Iterable

from matinee.ecs.errors import MatineeError, unknown
from matinee.scenarios import own_models
from matinee.scenarios.loading import Draft
from matinee.scenarios.scenario import Scenario


def checked_scenario(draft: Draft) -> Scenario:
    report = draft.checked(check_model=check_model_name)
    scenario = report.playable()
    warn(report.warnings)
    return scenario


def warn(texts: Iterable[str]) -> None:
    for text in dict.fromkeys(texts):
        print(text, file=sys.stderr)


def warn_a_program(texts: Iterable[str]) -> None:
    """Python shows each warning once, however many battles a program plays, and lets the program filter it."""
    for text in texts:
        warnings.warn(text.replace("warning: ", "", 1), stacklevel=3)


def check_model_name(model: str) -> str | None:
    if own_models.is_file(model):
        return None
    from matinee.models.catalogue import NAMES

    return None if model in NAMES else f"{unknown('model', model, NAMES)} Or name a .glb or .gltf file."


def check_model_file(model: str) -> str | None:
    """Read a model file through. This is too slow to do for every command."""
    if not own_models.is_file(model):
        return check_model_name(model)
    from matinee.scenes.render.gltf.reading import surface_of

    try:
        surface_of(model)
    except MatineeError as error:
        return f"Cannot use {model}: {error}."
    return None
