"""A recording's mattes go in a folder, as one numbered PNG for each frame."""

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from matinee.ecs.errors import MatineeError
from matinee.models.geometry.vectors import Array
from matinee.saves.files import patiently

NUMBERED = re.compile(r"\d{5,}\.png", re.IGNORECASE)
MARK = ("Software", "Matinee matte 1")  # Only a file with this mark is ever replaced or removed.


def check_matte_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise MatineeError(f"Cannot write mattes in {folder}: it is a file. Give the name of a folder.")
    if not folder.resolve().parent.is_dir():
        raise MatineeError(f"Cannot write mattes in {folder}: there is no folder {folder.parent}. Make it first.")
    if other := next((path for path in _numbered(folder) if not _is_matte(path)), None):
        raise MatineeError(
            f"Cannot write mattes in {folder}: {other.name} there is not a matte. Choose another folder."
        )


@contextmanager
def matte_writer(folder: Path) -> Iterator[Callable[[Array], None]]:
    """Yield a function that takes each frame. An earlier recording's mattes are replaced only once all are made."""
    mark, numbers = PngInfo(), count()
    mark.add_text(*MARK)
    try:
        folder.mkdir(exist_ok=True)
        drafts = Path(mkdtemp(".part", ".matinee-", folder))
    except OSError as error:
        raise _unwritable(folder, error) from None

    def write(pixels: Array) -> None:
        try:
            Image.fromarray(pixels).save(drafts / f"{next(numbers):05}.png", compress_level=1, pnginfo=mark)
        except OSError as error:
            raise _unwritable(folder, error) from None

    try:
        yield write
    except BaseException:
        shutil.rmtree(drafts, ignore_errors=True)
        raise
    try:
        for old in filter(_is_matte, _numbered(folder)):
            patiently(old.unlink)
        for draft in sorted(drafts.iterdir()):
            patiently(partial(draft.rename, folder / draft.name))
        drafts.rmdir()
    except OSError as error:
        raise MatineeError(f"{_unwritable(folder, error)} The new mattes are kept in {drafts}") from None


def _numbered(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if NUMBERED.fullmatch(path.name))


def _is_matte(path: Path) -> bool:
    try:
        with Image.open(path) as image:
            return image.info.get(MARK[0]) == MARK[1]
    except OSError:
        return False


def _unwritable(folder: Path, error: OSError) -> MatineeError:
    return MatineeError(f"Cannot write mattes in {folder}: {error.strerror or error}.")
