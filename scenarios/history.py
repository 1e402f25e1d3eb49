"""A battle's history is all that was put into it from outside. With the scenario and the seed, it gives the log."""

from typing import Any, NamedTuple

from .given_dice import Faces


class FacesGiven(NamedTuple):
    """These faces were given for the order before this entry, or for the set-up if there is none."""

    faces: Faces


class NewSeed(NamedTuple):
    """The battle went on from here with other dice."""

    seed: int


History = list[Any]  # Each entry is an order, or one of the two above.


class Step(NamedTuple):
    """A step runs from one decision to the next. The first is the set-up, which has no order."""

    order: object = None
    faces: Faces = ()
    new_seed: int | None = None  # The dice were changed after this step.


def steps_of(history: History) -> list[Step]:
    steps = [Step()]
    for entry in history:
        if isinstance(entry, FacesGiven):
            steps[-1] = steps[-1]._replace(faces=entry.faces)
        elif isinstance(entry, NewSeed):
            steps[-1] = steps[-1]._replace(new_seed=entry.seed)
        else:
            steps.append(Step(entry))
    return steps
