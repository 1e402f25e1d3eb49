"""Writing a file so that a failure leaves nothing half done."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..ecs.errors import MatineeError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft beside `path` to write to. It takes the real name only if the block ends well."""
    draft = path.parent / f".matinee-{secrets.token_hex(4)}.part"
    try:
        if path.is_dir():
            raise MatineeError(f"Cannot write {path}: it is a folder. Give the name of a file.")
        draft.touch()  # find out now, not after the work, whether the folder can be written to
        yield draft
        draft.replace(path)
    except OSError as error:
        raise MatineeError(f"Cannot write {path}: {error.strerror}. Choose another place, or make room.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
