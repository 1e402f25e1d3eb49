"""Every model is found by the name that a card gives it, which is its file's name with hyphens for underscores."""

from importlib import import_module
from pathlib import Path

from .model import Model

# A file is a model if it has `def NAME() -> Model`. Reading the files is far quicker than importing them all.
NAMES = {
    path.stem.replace("_", "-"): folder
    for folder in ("space", "army", "monsters")
    for path in sorted((Path(__file__).parent / folder).glob("*.py"))
    if f"\ndef {path.stem}() -> Model:" in path.read_text("utf-8")
}


def module_of(name: str) -> str:
    return f"{__package__}.{NAMES[name]}.{name.replace('-', '_')}"


def build(name: str) -> Model:
    model: Model = getattr(import_module(module_of(name)), name.replace("-", "_"))()
    return model
