"""Highlights are a trailer: a blow at once, then the other side under the title, the best of the fight, and its end."""

from dataclasses import replace

from .beats import Beat, Role
from .story import Story

HOOK_SECONDS = 2.2
HOOK_LEAD = 0.5  # The first blow lands this long into the film.
TITLE_SECONDS = 2.5
SHOT_SECONDS = 2.7
DECIDING_SECONDS = 3.2
RESULT_SECONDS = 2.6
REPEATED = 0.7
LONGEST_LINE = 3.8  # Words that a whole film gives longer than this could not be read in a trailer's shot.
ACTION = (Role.DEATH, Role.ACTION)


def trailer(story: Story, film: list[Beat], seconds: float) -> list[Beat]:
    """Choose from a whole film's beats, and trim them to exactly so many seconds."""
    actors = story.timeline.actors
    result = next(beat for beat in film if beat.role is Role.RESULT)
    fight = [beat for beat in film if beat.role not in (Role.TITLE, Role.RESULT, Role.SCORECARD, Role.MAP)]
    fight = [beat for beat in fight if beat.least_seconds < LONGEST_LINE] or fight
    climax = max(fight, key=lambda beat: (beat.role in ACTION, beat.worth))

    def side_of(beat: Beat) -> str:
        return actors[beat.subjects[0]].side if beat.subjects else ""

    def as_a_hook(beat: Beat) -> tuple[bool, float]:
        blow = beat.role is Role.DEATH or (beat.moment is not None and beat.moment.type in ("attack", "claw", "volley"))
        big = bool(beat.subjects) and actors[beat.subjects[0]].role != "craft"
        return blow and big, beat.worth + 25 * (len(beat.subjects) > 1) - 40 * (beat.moment is story.turning_point)

    def under_the_title(beat: Beat) -> tuple[bool, bool, float]:
        other_side = side_of(beat) not in ("", side_of(hook))
        return other_side, beat.role is Role.INTRODUCTION, story.importance.get((*beat.subjects, 0)[0], 0)

    hook = max([beat for beat in fight if beat is not climax] or fight, key=as_a_hook)
    titled = max(fight, key=under_the_title)
    chosen = {climax: DECIDING_SECONDS}
    waiting = [beat for beat in fight if beat not in (hook, titled, climax)]
    spare = seconds - HOOK_SECONDS - TITLE_SECONDS - DECIDING_SECONDS - RESULT_SECONDS

    def worth(beat: Beat) -> float:
        alike = sum((each.role, each.subjects[:1]) == (beat.role, beat.subjects[:1]) for each in chosen)
        return (beat.worth if beat.role in ACTION else beat.worth / 3) * REPEATED**alike

    while waiting and spare > 0.8 * SHOT_SECONDS:
        waiting.remove(beat := max(waiting, key=worth))
        chosen[beat] = min(beat.seconds, SHOT_SECONDS + 0.8 * (beat.worth > 90))
        spare -= chosen[beat]
    middle = sorted(chosen, key=film.index)
    lengths = [*(chosen[beat] for beat in middle), RESULT_SECONDS]
    stretch = (seconds - HOOK_SECONDS - TITLE_SECONDS) / sum(lengths)
    return [
        _trimmed(hook, HOOK_SECONDS, HOOK_LEAD),
        replace(_trimmed(titled, TITLE_SECONDS), role=Role.TITLE),
        *(_trimmed(beat, length * stretch) for beat, length in zip([*middle, result], lengths, strict=True)),
    ]


def _trimmed(beat: Beat, seconds: float, lead: float | None = None) -> Beat:
    """Keep the part of a beat that is round its key, with no slower motion than it had unless it runs short."""
    speed = max(beat.speed, 0.7)
    span = min(seconds * speed, beat.end - beat.start)
    before = 0.33 * span if lead is None else lead * speed
    start = max(beat.key - before, beat.start)
    start = start if lead is not None else min(start, beat.end - span)
    trimmed = replace(beat, start=start, end=start + span)
    trimmed.last_for(seconds)
    return trimmed
