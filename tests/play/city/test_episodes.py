import pytest

from matinee.systems.city.rounds.rounds import FirstOrSecond
from matinee.systems.components import Aboard


@pytest.fixture
def first_lesson(play):
    """Start an episode, and press the key for the next unit until the one that the first lesson names is chosen."""

    def start(episode, name):
        played = play(episode).press("enter")
        city, game = played.session.game_ui, played.game
        while not played.session.tutorial.lesson:
            assert played.clock < 30
            if game.yours and isinstance(game.decision, FirstOrSecond):
                played.press("enter")
            played.frame(0.5)
        played.until(lambda: city.context.names[city.orders.unit] == name or not played.press("tab"), limit=5)
        return played

    return start


@pytest.mark.parametrize(
    ("episode", "name", "key"),
    [("crosstown", "Professor", "b"), ("bad-seeds", "Flamethrower", "b"), ("lights-out", "Mantis", "k")],
)
def test_the_first_lesson_can_be_done_from_the_starting_places(first_lesson, episode, name, key):
    assert first_lesson(episode, name).press(key).frame().game.lessons_done == {0}


def test_an_escorted_passenger_stays_aboard_without_being_asked_but_can_be_chosen(first_lesson):
    played = first_lesson("crosstown", "Professor")
    city, game = played.session.game_ui, played.game
    professor = city.orders.unit
    played.press("b").until(lambda: city.situations)
    while game.world.clock.turn == 1 or not city.situations:
        assert played.clock < 200
        if game.yours and not played.live.backlog:
            played.press("e" if city.situations else "enter")
        played.frame(0.5)
    assert game.world.has(professor, Aboard)
    assert city.standing.is_idle(professor)
    city.orders.select(professor)
    assert played.frame().frame().session.game_ui.orders.turn.dismount_squares
