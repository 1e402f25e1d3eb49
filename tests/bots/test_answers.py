import pytest

from matinee.bots.answers import answers
from matinee.bots.space.veteran import SpaceVeteran
from matinee.systems.space.weapons.direct_fire import Firing


def test_a_second_answer_to_one_decision_is_refused():
    SpaceVeteran()
    with pytest.raises(ValueError, match="already has an answer to Firing"):
        answers(Firing)(lambda decision, world: None)
