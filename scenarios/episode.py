"""These are the keys of [episode] and [[lessons]], which make a scenario a part of a serial."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from matinee.ecs.errors import unknown
from matinee.ecs.events import declared_in
from matinee.ecs.slug import slug
from matinee.ecs.traits import between

from .cards import Strict
from .goals.tables import Label, Name, Turns, one_line
from .limits import MOST_EPISODES
from .problems import Problem


def _as_a_key(name: object) -> object:
    return slug(name).replace("-", "_") if isinstance(name, str) else name


Paragraph = Annotated[str, Field(max_length=400), BeforeValidator(one_line)]
Word = Annotated[str, BeforeValidator(_as_a_key)]
# A lesson may wait for one of these moments in play, as well as for an event.
Situation = Literal["your_move", "driving", "in_range", "aiming", "suggestion", "turn_advised"]
SITUATIONS: tuple[str, ...] = get_args(Situation)
KEY_IN_TEXT = re.compile(r"\{(\w+)\}")


class EpisodeTable(Strict):
    """With this table, the scenario is an episode of a serial."""

    serial: Annotated[Label, Field(min_length=1)]  # Episodes with the same name here make one serial.
    number: Annotated[int, *between(1, MOST_EPISODES)]  # This is its place in the serial.
    side: Name  # The player has this side.
    briefing: Paragraph = ""  # The player reads this before the battle.
    idea: Label = ""  # This names what is new in the episode.


class LessonTable(Strict):
    """A lesson is one step of a tutorial. Without `keys`, `until` or `seconds`, it waits for Enter."""

    say: Annotated[Paragraph, Field(min_length=1)]  # A name in braces, such as {fire}, becomes the player's key.
    when: Word = ""  # It begins at this moment or event. Without this and `turn`, it follows the lesson before it.
    turn: Turns | None = None  # It begins no sooner than this turn.
    keys: Annotated[tuple[Word, ...], Field(max_length=10)] = ()  # Time stands still until one of these is pressed.
    until: Word = ""  # It lasts until this moment, or this event of the player's side.
    seconds: Annotated[int, *between(1, 60)] | None = None  # It lasts this long, while the battle goes on.

    @property
    def waits_for_enter(self) -> bool:
        return not (self.keys or self.until or self.seconds)


def episode_problems(
    episode: EpisodeTable | None, lessons: Sequence[LessonTable], game: str, sides: Sequence[str]
) -> Iterator[Problem]:
    if episode and episode.side not in sides:
        yield Problem(("episode", "side"), str(unknown("side", episode.side, sides)))
    elif episode and game == "space" and episode.side != sides[0]:
        yield Problem(("episode", "side"), f'In space the player captains the ship, so write side = "{sides[0]}".')
    known = {*SITUATIONS, *declared_in(game)} if lessons else set()
    for number, lesson in enumerate(lessons):
        for key, name in (("when", lesson.when), ("until", lesson.until)):
            if name and name not in known:
                yield Problem(("lessons", number, key), str(unknown("moment or event", name, known)))
