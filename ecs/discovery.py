"""Finds the files of a folder, so that adding one needs no list to be edited."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pkgutil import walk_packages


@cache
def import_all(package: str) -> None:
    """Import every module under a package. Each registers what it declares as it is imported."""
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Importing, or building a scene, makes many objects and little garbage, so looking for it only slows the start."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # These two calls mark all that was made as old, so it is not scanned at once.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()
