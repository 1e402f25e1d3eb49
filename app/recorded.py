"""`Recorded` is what `record` returns. It is a path, and a notebook shows it as the film."""

import os
from base64 import b64encode
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

MEDIA = {".mp4": "video/mp4", ".webm": "video/webm", ".gif": "image/gif", ".png": "image/png"}
MOST_EMBEDDED = 40_000_000  # A notebook that holds more bytes than this is slow to open and to save.


@dataclass(frozen=True)
class Recorded:
    """It stands for the file that was written, wherever a path is wanted."""

    path: Path  # It is absolute, so that it outlives a change of folder.

    def __fspath__(self) -> str:
        return str(self.path)

    def __str__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"<Recorded {str(self.path)!r}>"

    def _repr_html_(self) -> str | None:
        if not (media := MEDIA.get(self.path.suffix.lower())) or not self.path.is_file():
            return None
        name, note = escape(self.path.name), ""
        if (size := self.path.stat().st_size) <= MOST_EMBEDDED:
            source = f"data:{media};base64,{b64encode(self.path.read_bytes()).decode()}"
        else:
            source = self._link()
            note = (
                f"<p>{escape(str(self.path))} is {size / 1e6:.0f} MB, so it is linked and not kept in the notebook. "
                "If it does not show, open the file, or record highlights or a smaller size.</p>"
            )
        if media.startswith("image"):
            return f'<img src="{source}" alt="{name}" style="max-width: 100%">{note}'
        return f'<video src="{source}" title="{name}" controls style="max-width: 100%; max-height: 80vh"></video>{note}'

    def _link(self) -> str:
        """A notebook's server finds a file by its path from the notebook."""
        try:
            return quote(os.fsencode(Path(os.path.relpath(self.path)).as_posix()))
        except ValueError:  # Windows has no path from one drive to another.
            return self.path.as_uri()
