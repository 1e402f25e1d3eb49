import pytest
from support.goal_battles import street

from matinee import MatineeError
from matinee.play.progress import progress_so_far
from matinee.play.tutorial import check_lessons
from matinee.scenarios.loading import built_in_episodes, load_scenario
from matinee.systems.space.weapons.lock_on import FireControl
from matinee.ui.actions import ACTIONS


def words(played):
    return " ".join(played.frame().ui.canvas.words)


def test_the_battle_waits_for_the_briefing_and_for_the_lessons_key(play):
    played = play("first-light", keys={"left": "u"})
    assert "EPISODE 1" in words(played)
    assert not played.frame(5).game.world.clock.tick
    played.press("enter").until(lambda: played.session.tutorial.lesson).press("enter").frame()
    now = played.frame().live.now
    assert "U or D" in words(played)
    assert played.frame(5).press("a", "f").live.now == now
    assert played.press("u").game.lessons_done == {0, 1}
    assert played.session.game_ui.controller.pending.course.queue
    assert played.frame().frame(1).live.now > now


def test_advice_during_a_lesson_is_shown_and_the_lesson_then_comes_back(play):
    played = play("first-light").press("enter")
    played.until(lambda: played.session.tutorial.lesson).press("enter").frame()
    assert "choose its way" in words(played)
    played.press("f3").frame().frame(4)
    assert "THE VETERAN'S ADVICE" in words(played).upper()
    assert "choose its way" not in words(played)
    played.press("enter").frame().frame(1)
    assert "choose its way" in words(played)


def test_a_lesson_can_be_skipped(play):
    played = play("first-light").press("enter")
    tutorial = played.session.tutorial
    played.until(lambda: tutorial.lesson)
    assert played.press("backspace").frame().game.lessons_done == {0}
    assert tutorial.current == 1


@pytest.mark.parametrize("name", ["first-light", "picnic"])
def test_a_player_who_does_as_told_is_given_the_lessons_and_wins_a_medal(play, name):
    played = play(name).press("enter")
    played.game.difficulty, session = "normal", played.session
    while not session.end_screen:
        assert played.clock < 900
        lesson, situations = session.tutorial.lesson, session.game_ui.situations
        if lesson and not lesson.seconds and not session.tutorial.has_its_key:
            key = (*lesson.keys, "enter")[0]
            played.press(played.ui.bindings.key_of(action) if (action := ACTIONS.get(key)) else key)
        elif situations & {"in_range", "aiming"}:
            played.press("f")
        elif situations & {"suggestion", "driving"}:
            played.press("enter")
        elif name == "picnic" and played.game.yours and not played.live.backlog:
            played.press("e" if situations else "enter")
        played.frame(0.5)
    untaught = [
        lesson for number, lesson in enumerate(session.tutorial.lessons) if number not in played.game.lessons_done
    ]
    assert {lesson.when for lesson in untaught} <= {"reforming", "morale"}
    assert 0 in progress_so_far()[0].of_episode(played.game.scenario.episode).medals
    assert {"Play again", "Next episode", "Harder"} <= played.frame().ui.buttons.keys()
    assert played.push("Play again").session.sequel().lessons_done == played.game.lessons_done


def test_the_glossary_opens_on_the_terms_that_are_on_screen(play):
    played = play("dracolich").press("enter").frame(1, posed=True).frame(posed=True).press("f4")
    assert {"Helmsman", "Hull"} <= set(words(played).split())
    assert "Stasis" not in words(played)
    assert played.press("escape").session.overlay is None


@pytest.mark.parametrize("name", built_in_episodes())
def test_built_in_lessons_name_real_keys(name):
    check_lessons(scenario := load_scenario(name))
    assert bool(scenario.lessons) or scenario.episode.number > 1


def test_a_lesson_with_an_unknown_key_or_moment_is_refused():
    with pytest.raises(MatineeError, match=r"Lesson 1 of Street: .* Did you mean 'fire'"):
        check_lessons(load_scenario(street(lessons=[{"say": "Press {fier}."}])))
    with pytest.raises(MatineeError, match="Did you mean 'aiming'"):
        load_scenario(street(lessons=[{"say": "Look.", "when": "Aimng"}]))
    assert load_scenario(street(lessons=[{"say": "Look.", "when": " In Range"}])).lessons[0].when == "in_range"


def test_a_cued_shot_switches_fire_control_back_on_if_it_needs_to(play):
    played = play("pale-specimen", seed=749258)
    played.game.lessons_done = {0, 1}
    game_ui, world = played.press("enter").session.game_ui, played.game.world
    while world.get(1, FireControl).active or world.clock.turn < 2:
        played.press("enter") if "suggestion" in game_ui.situations else played.frame(0.5)
    before = len(played.until(lambda: "in_range" in game_ui.situations).game.events)
    played.press("f").frame(0.5).frame(0.5)
    assert [event for event in played.game.events[before:] if event["type"] == "attack" and event["unit"] == 1]
