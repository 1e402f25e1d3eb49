"""Python's collector would scan the whole scene now and then, and hold a frame up for a sixth of a second."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting_only_new_objects() -> Iterator[None]:
    """Whatever exists as the block begins is left out of every collection until it ends."""
    gc.collect()
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
