"""How a battle is to be shown, in a window or in a file."""

import unicodedata
from dataclasses import dataclass
from numbers import Integral

from ..ecs.errors import MatineeError
from ..scenes.quality import quality_named

SMALLEST, LONGEST_SIDE, MOST_PIXELS = 16, 4096, 4096 * 2304
LONGEST_TITLE = 80  # any more could not be read on one line


@dataclass(frozen=True, kw_only=True)
class Showing:
    size: tuple[int, int] = (1280, 720)
    quality: str | None = None
    camera: str = "director"
    hud: bool = True
    title: str | None = None
    mute: bool = False

    def __post_init__(self) -> None:
        size = self.size
        if not (isinstance(size, tuple | list) and len(size) == 2 and all(isinstance(n, Integral) for n in size)):
            raise MatineeError(f"A size is a width and a height in whole pixels, such as (1280, 720), not {size!r}.")
        if min(size) < SMALLEST or max(size) > LONGEST_SIDE or size[0] * size[1] > MOST_PIXELS:
            raise MatineeError(
                f"Cannot draw at {size[0]}x{size[1]}. Choose from {SMALLEST}x{SMALLEST} up to 4096x2304, either way up."
            )
        if self.quality is not None:
            quality_named(self.quality)

    @property
    def aspect(self) -> float:
        return self.size[0] / self.size[1]

    @property
    def heading(self) -> str | None:
        """The title as one line. Accents are joined to their letters, since each letter is drawn by itself."""
        letters = unicodedata.normalize("NFC", self.title or "")
        line = " ".join("".join(letter if letter.isprintable() else " " for letter in letters).split())
        return f"{line[: LONGEST_TITLE - 3].rstrip()}..." if len(line) > LONGEST_TITLE else line or None
