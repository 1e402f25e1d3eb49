"""The veteran's tactics register here, each under the decision that it answers."""

from collections.abc import Callable
from typing import Any, TypeVar

from matinee.ecs.decisions import Decision
from matinee.ecs.world import World

from .character import Character

Answer = Callable[[Any, World, Character], object]
AnswerT = TypeVar("AnswerT", bound=Answer)
PlainAnswerT = TypeVar("PlainAnswerT", bound=Callable[[Any, World], object])
ANSWERS: dict[type, Answer] = {}


def answers_in_character(kind: type[Decision[Any]]) -> Callable[[AnswerT], AnswerT]:
    """Make a function of the decision, the world and a `Character` the veteran's way to answer one kind of decision."""

    def register(answer: AnswerT) -> AnswerT:
        if ANSWERS.setdefault(kind, answer) is not answer:
            raise ValueError(f"The veteran already has an answer to {kind.__name__}.")
        return answer

    return register


def answers(kind: type[Decision[Any]]) -> Callable[[PlainAnswerT], PlainAnswerT]:
    """Register an answer that every veteran gives alike. It is a function of the decision and the world."""

    def register(answer: PlainAnswerT) -> PlainAnswerT:
        answers_in_character(kind)(lambda decision, world, _: answer(decision, world))
        return answer

    return register
