"""A film's chapters follow its story, and each title card begins one."""

from collections.abc import Sequence

from matinee.app.shot_ranges import Span
from matinee.scenes.director.beats import OPENING_SPEEDS
from matinee.scenes.director.film import Film
from matinee.scenes.director.story import Story
from matinee.scenes.director.takes import Take
from matinee.scenes.presentations import style_of
from matinee.scenes.timeline.timeline import Moment

from .cues import Cue, milliseconds, plain

OPENING = "Opening"
FORCES = "The forces"
FIGHT = "The fight"
TURNING_POINT = "The turning point"
END = "The end"
ROUNDING = 0.05  # A shot's start may be this many seconds off the time that it was cut for.
MEETING = 1.5  # The sides are on show for this many seconds before the battle begins, if not sooner.
LONGEST_NAME = 255  # An MP4 has room for this many bytes.


def chapters_of(film: Film, spans: Sequence[Span]) -> list[Cue]:
    """Give the chapters of the recorded parts of a film. They follow one another from 0, without gaps."""
    chapters, offset = list[Cue](), 0
    shots = list(zip(film.starts, film.takes, _names(film), strict=True))
    for first, last in spans:
        for at, take, name in shots:
            start, end = (offset + milliseconds(min(max(t, first), last) - first) for t in (at, at + take.seconds))
            if start < end and chapters and chapters[-1].text == name:
                chapters[-1] = chapters[-1]._replace(end=end)
            elif start < end:
                chapters.append(Cue(chapters[-1].end if chapters else 0, end, name))
        offset += milliseconds(last - first)
    return chapters


def _names(film: Film) -> list[str]:
    """Name each shot's chapter. A card's chapter lasts until the story moves on from the part that it leads into."""
    story, names, part, is_led_into = Story(film.timeline), list[str](), "", False
    titles = [_title(take, story) for take in film.takes]
    for take, title in zip(film.takes, titles, strict=True):
        before, part = part, _part(take, story, part)
        names.append(title or (names[-1] if part == before or is_led_into else part))
        is_led_into = bool(title) and not take.speed  # A frozen card has no place of its own in the story.
    if len(titles) > 1 and titles[1] and not titles[0]:  # A trailer opens on a blow, and then has its title.
        names[0] = OPENING
    return names


def _title(take: Take, story: Story) -> str:
    """Give the words of a shot's card, unless it is the card with the result."""
    shot, end = take.shot, story.timeline.end
    if end and shot.title == style_of(story.timeline.start).result(end):
        return ""
    line = " ".join(plain(shot.title or shot.subtitle or shot.overline).split())
    return line.encode()[:LONGEST_NAME].decode(errors="ignore")


def _part(take: Take, story: Story, before: str) -> str:
    """Tell which part of the story a shot is in, given the part of the shot before it."""

    def reaches(moment: Moment | None) -> bool:
        return moment is not None and take.end >= moment.time

    timeline, turn = story.timeline, story.turning_point
    if take.shot.scorecard or reaches(story.deciding) or take.start > timeline.ending - ROUNDING:
        return END
    if turn and reaches(turn) and (take.start <= turn.time or before == TURNING_POINT):
        return TURNING_POINT
    entrances = [moment.time - moment.lead for moment in timeline.moments if moment.type == "entrance"]
    if take.about in OPENING_SPEEDS or (take.start + take.end) / 2 < min([*entrances, timeline.opening - MEETING]):
        return OPENING
    return FORCES if take.about == "entrance" or take.start < timeline.opening + ROUNDING else FIGHT
