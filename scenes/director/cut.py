"""A cut is a film written down as a list of shots. The director makes one, and the user may change any of it."""

from dataclasses import dataclass, field

Point = tuple[float, float, float]

READING_SPEED = 17  # A caption stays for at least a second for each so many characters.
SHORTEST_HIGHLIGHTS = 10.0


@dataclass(frozen=True, kw_only=True)
class Keyframe:
    """A keyframe says where the camera is at one point of a shot."""

    at: float  # It runs from 0 at the shot's start to 1 at its end.
    eye: Point  # The camera stands here. Places are in metres to the east, to the north and up.
    target: Point  # It looks at this place, and is focused on it.
    fov: float = 40  # This is the angle of view across the frame's shorter side, in degrees.


@dataclass(frozen=True, kw_only=True)
class Shot:
    """A shot shows the battle round one event. Whatever is None, the director works out."""

    event: int | None = None  # This is an index in the log. Without one, the shot goes on from where the last ended.
    moment: str | None = None  # This picks one of the things that happen at an event, such as "bridge" at the start.
    lead: float | None = None  # The event comes this many seconds into the shot.
    seconds: float | None = None  # This is its length on film.
    speed: float | None = None  # 1 is the battle's own pace, 0.5 is slow motion, and 0 freezes the event.
    subjects: tuple[str | int, ...] | None = None  # These are names or ids of units, with the main one first.
    camera: str | tuple[Keyframe, ...] | None = None  # This is a kind of shot, or keyframes.
    angle: int = 0  # 0 is the director's best angle of that kind, 1 its next best, and so on.
    caption: str = ""
    caption_at: float | None = None  # The caption comes up this many seconds into the shot.
    title: str = ""  # A shot with a title or a subtitle has a title card.
    subtitle: str = ""  # This goes under the title.
    overline: str = ""  # This goes above the title.
    scorecard: bool = False  # If true, the shot shows the battle's final figures.
    origin: object = field(default=None, compare=False, repr=False)  # A shot from a file carries its text here.
