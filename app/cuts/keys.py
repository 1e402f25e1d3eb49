"""These tables declare the keys of a cut's file. Its checks and its JSON Schema are both made from them."""

import math
import unicodedata
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator

from matinee.scenarios.reading.toml_text import Ambiguous
from matinee.scenarios.schema import AsWritten
from matinee.scenarios.tables import Table, printable
from matinee.scenes.director.grammar import KINDS
from matinee.scenes.render.looks import COLOR, NEWSREEL

FORMAT = 1
MOST_SHOTS = 500
FARTHEST = 1_000_000  # A keyframe may be this many metres from the middle of the set.
NEAREST_TARGET = 0.01


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError
    return value


def _plainly_whole(value: Any) -> Any:
    """Some people write a thousand as 1.000, so a whole number may not be written so."""
    if isinstance(value, Ambiguous):
        raise ValueError(f"{value:.3f} could be {value:g} or {round(value * 1000)}. Write it without the dot.")
    return _not_a_flag(value)


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _one_line(text: str) -> str:
    """Accents are joined to their letters, since each letter is drawn by itself."""
    return printable(unicodedata.normalize("NFC", text)).strip()


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


def _form_of(value: Any) -> str:
    return "text" if isinstance(value, str) else "other"


NUMBER = BeforeValidator(_not_a_flag)
WHOLE = BeforeValidator(_plainly_whole)
Words = Annotated[str, Field(max_length=300), BeforeValidator(_as_text), AfterValidator(_one_line)]
Metres = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST), NUMBER]
Point = Annotated[tuple[Metres, ...], Field(min_length=3, max_length=3)]
Share = Annotated[float, Field(ge=0, le=1), NUMBER]
Degrees = Annotated[float, Field(ge=1, le=150), NUMBER]
Index = Annotated[int, Field(ge=0, le=10**9), WHOLE]
Seconds = Annotated[float, Field(ge=0.04, le=600), NUMBER]
Speed = Annotated[float, Field(ge=0, le=16), NUMBER]
Lead = Annotated[float, Field(ge=-3600, le=3600), NUMBER]
Delay = Annotated[float, Field(ge=0, le=600), NUMBER]
Subject = Annotated[Annotated[Words, Tag("text")] | Annotated[Index, Tag("other")], Discriminator(_form_of)]
Subjects = Annotated[tuple[Subject, ...], Field(max_length=100), BeforeValidator(_listed)]
Kind = Annotated[str, Field(json_schema_extra={"enum": list(KINDS)})]
Look = Annotated[str, Field(json_schema_extra={"enum": [COLOR, NEWSREEL]})]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class KeyframeTable(_Table):
    """A keyframe says where the camera is at one point of a shot."""

    at: Share  # It runs from 0 at the shot's start to 1 at its end.
    eye: Point  # The camera stands here, in metres to the east, to the north and up.
    target: Point  # It looks at this place.
    fov: Degrees = 40  # This is the angle of view across the frame's shorter side, in degrees.

    @model_validator(mode="after")
    def _looks_somewhere(self) -> "KeyframeTable":
        if math.dist(self.eye, self.target) < NEAREST_TARGET:
            raise ValueError("The eye is at its target, so it looks nowhere. Move one of them.")
        return self


Keyframes = Annotated[tuple[KeyframeTable, ...], Field(min_length=1, max_length=100)]
Camera = Annotated[Annotated[Kind, Tag("text")] | Annotated[Keyframes, Tag("other")], Discriminator(_form_of)]


class ShotTable(_Table):
    """A shot shows the battle round one event. The director works out whatever is left out."""

    event: Index | None = None  # This is an index in the log. Without one, the shot goes on from where the last ended.
    seconds: Seconds | None = None  # This is its length on film.
    speed: Speed | None = None  # 1 is the battle's own pace, 0.5 is slow motion, and 0 freezes the event.
    subjects: Subjects | None = None  # These are names or ids of units, with the main one first.
    camera: Camera | None = None  # This is a kind of shot, or a list of keyframes.
    caption: Words = ""  # These words are shown under the picture.
    caption_at: Delay | None = None  # The caption comes up this many seconds in, or sooner if it needs the time.
    lead: Lead | None = None  # The event comes this many seconds into the shot.
    moment: str | None = None  # This picks one of the things that happen at an event.
    angle: Index = 0  # 0 is the director's best angle of that kind, 1 its next best, and so on.
    title: Words = ""  # A shot with a title or a subtitle has a title card.
    subtitle: Words = ""  # This goes under the title.
    overline: Words = ""  # This goes above the title.
    scorecard: bool = False  # If true, the shot shows the battle's final figures.


class CutTable(_Table):
    """A cut is a film of one battle, written down as a list of shots."""

    format: Index = FORMAT  # This is the version of the file's format.
    battle: str  # This names the battle's file, from the cut's own folder.
    fingerprint: str = ""  # If this is given, any other battle in that file is refused.
    size: str = "1280x720"  # This is the frame's width and height in pixels, unless --size is given.
    look: Look = COLOR  # This is the look, unless --look is given.
    hud: bool = True  # If false, gauges, captions and title cards are left out, unless --hud is given.
    shots: list[ShotTable] = Field(default_factory=list)  # The shots are played in this order.


@cache
def json_schema() -> Table:
    schema = CutTable.model_json_schema(schema_generator=AsWritten)
    return {"$schema": AsWritten.schema_dialect, **schema, "title": "Matinee cut", "required": ["battle", "shots"]}
