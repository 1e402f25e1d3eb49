"""Writing a file so that a failure leaves nothing half done."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft beside `path` to write to. It takes the real name only if the block ends well."""
    if path.is_dir():
        raise IsADirectoryError(0, "it is a folder", str(path))
    draft = path.with_name(f".matinee-{os.getpid()}{path.suffix}")
    try:
        draft.touch()  # find out now, not after the work, whether the folder can be written to
        yield draft
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()
