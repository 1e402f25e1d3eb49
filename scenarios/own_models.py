"""A card may have its own model, in a glTF file that is named from the scenario's folder."""

import os
from importlib.util import find_spec
from pathlib import Path

from matinee.ecs.slug import slug

from .limits import LARGEST_MODEL

NO_EXTRA = "it needs the gltf extra. Install Matinee again with [gltf]"


def is_file(model: str) -> bool:
    return model.lower().endswith((".glb", ".gltf"))


def located(model: str, folder: Path) -> str:
    """Give a file's whole path, so that a stored battle finds it from anywhere, or else the name of our model."""
    if not is_file(model.strip()):
        return slug(model)
    return str(folder.absolute() / os.path.expanduser(model.strip().replace("\\", "/")))  # noqa: PTH111 - never raises


def fault_in(path: str) -> str | None:
    """Find any fault that can be told without reading the file."""
    if not path.isprintable():
        return "its name has a control character. In TOML, \\t and \\n are such, so use / between folders"
    if not os.path.isfile(path):  # noqa: PTH113 - Path raises for a name that is too long
        return "there is no such file. Put it there, or give its path from the scenario's folder"
    if Path(path).stat().st_size > LARGEST_MODEL:
        return f"it is over {LARGEST_MODEL // 2**20} MB. Export a simpler one"
    return None


def can_be_drawn() -> bool:
    return find_spec("pygltflib") is not None
