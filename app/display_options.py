"""These options say how a battle is to be shown, in a window or in a file."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from os import PathLike
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.scenarios.tables import printable
from matinee.scenes.audio.own_music import check_music
from matinee.scenes.audio.soundtrack import is_no_music
from matinee.scenes.audio.voice import Voice
from matinee.scenes.audio.voices import USUAL_VOICES, check_voice, voice_file
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.film import Film
from matinee.scenes.hud.options import DICE, LABELS, PARTS, HudOptions, insets_named, parts_named
from matinee.scenes.hud.typefaces import open_font
from matinee.scenes.render.looks import COLOR, NEWSREEL, look_named
from matinee.scenes.render.quality import quality_named
from matinee.scenes.timeline.timeline import Timeline

from .load_scenario import warn_a_program
from .missing_letters import letter_warnings

SMALLEST = 16
LONGEST_SIDE = 4096
MOST_PIXELS = 4096 * 2304
LONGEST_TITLE = 80  # A longer title could not be read on one line.
LONGEST_CREDIT = 200


@dataclass(frozen=True, kw_only=True)
class DisplayOptions:
    size: tuple[int, int] = (1280, 720)
    quality: str | None = None
    look: str = COLOR
    camera: str = "director"
    hud: bool = True
    hide: str | Sequence[str] | None = None
    show: str | Sequence[str] | None = None
    credit: str | None = None
    font: str | PathLike[str] | None = None
    warn: Callable[[Iterable[str]], None] = warn_a_program
    title: str | None = None
    mute: bool = False
    narrate: bool = False
    voice: str | PathLike[str] | None = None  # Naming a voice asks for narration too.
    music: str | PathLike[str] | None = None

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
        look_named(self.look)
        self.hud_options()
        for name, value in (("voice", self.voice), ("music", self.music)):
            if not isinstance(value, str | PathLike | None):
                raise MatineeError(f"The {name} is given by a name or a file, not by {value!r}.")
        if self.is_narrated:
            check_voice(self.voice)
        if self.music is not None and not is_no_music(self.music):
            check_music(Path(self.music))

    @property
    def is_narrated(self) -> bool:
        return self.narrate or self.voice is not None

    def fetch_voice(self, game: str) -> None:
        """Download the voice now if need be, while its progress has the terminal to itself."""
        if self.is_narrated:
            voice_file(USUAL_VOICES[game] if self.voice is None else self.voice)

    def film_of(self, timeline: Timeline, shots: Sequence[Shot]) -> Film:
        if not self.is_narrated:
            return Film(timeline, self.aspect, shots)
        film = Film(timeline, self.aspect, shots, voice := Voice(timeline.game, self.voice))
        for index, take in enumerate(film.takes):
            if index in film.lengthened:
                self.warn([f"warning: Shot {index + 1} is slowed to {take.seconds:.1f} s, to give time for its words."])
            if voice.leaves_out(take.shot.caption):
                said = f"The narrator speaks English, and leaves out the other scripts in shot {index + 1}."
                self.warn([f"warning: {said} For those, give --voice a voice of their language."])
        return film

    def hud_options(self) -> HudOptions:
        if not isinstance(self.credit, str | None):
            raise MatineeError(f"A credit is a line of text, not {self.credit!r}.")
        if not isinstance(self.font, str | PathLike | None):
            raise MatineeError(f"A font is the name of a file, not {self.font!r}.")
        if len(credit := _one_line(self.credit or "")) > LONGEST_CREDIT:
            raise MatineeError(f"A credit may have up to {LONGEST_CREDIT} characters, not {len(credit)}. Shorten it.")
        font = None if self.font is None else open_font(Path(self.font))
        return HudOptions(parts_named(self.hide), credit, font, insets_named(self.show))

    def warn_of_letters(self, film: Film) -> None:
        shots = [take.shot for take in film.takes]
        options = self.hud_options()
        hidden = options.hidden if self.hud else frozenset(PARTS)
        if self.shows_dice:  # The dice's cards name units, as labels do.
            hidden -= {LABELS}
        self.warn(letter_warnings(shots, film.timeline, True, replace(options, hidden=hidden)))

    @property
    def shows_dice(self) -> bool:
        return DICE in insets_named(self.show)

    @property
    def newsreel(self) -> bool:
        return look_named(self.look) == NEWSREEL

    @property
    def aspect(self) -> float:
        return self.size[0] / self.size[1]

    @property
    def heading(self) -> str | None:
        line = _one_line(self.title or "")
        return f"{line[: LONGEST_TITLE - 3].rstrip()}..." if len(line) > LONGEST_TITLE else line or None


def _one_line(text: str) -> str:
    return " ".join(printable(unicodedata.normalize("NFC", text)).split())


def parsed_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[x\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*", text, re.IGNORECASE):
        return int(match[1]), int(match[2])
    raise MatineeError(f"{text!r} is not a size. Give the width and height in pixels, such as 1280x720.")
