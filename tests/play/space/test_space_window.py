"""This captains the cruiser in a real window."""

from support.command_line import until
from support.virtual_screen import needs_a_screen, playing, virtual_screen

from matinee import load
from matinee.play.game import Game

pytestmark = needs_a_screen

SMALL = ("--size", "480x270", "--quality", "low")
SHORT = ("--set", "dracolich.hit_points=12", "--set", "dracolich.data_required=0", "--set", "dracolich.at=[24,15]")


def test_a_battle_is_ordered_undone_saved_and_won(tmp_path):
    save = tmp_path / "mine.battle"
    with (
        virtual_screen((480, 270)) as screen,
        playing(screen, tmp_path, "play", "dracolich", "--seed", 1, *SHORT, "-o", save, *SMALL) as window,
    ):
        window.click("Play it as a board game")
        window.click("Turn left")
        window.do("key Return")
        window.reaches(decision="Allocation")
        window.do("key ctrl+z")
        window.reaches(decision="StartingHeading")
        window.do("key Return")
        window.click("Attack")
        window.do("key Return")
        window.reaches(impulse=1, backlog=0)
        window.do("key ctrl+s")
        saved, shown = Game.resume(save), window.state
        assert (len(saved.events), saved.world.dice.rolled) == (shown["events"], shown["rolled"])
        window.do("key f", "key Return")
        until(lambda: window.state["screen"] == "end", window.process)

    events = load(save).to_dicts()
    assert [event["heading"] for event in events if event["type"] == "heading"] == [4]
    assert {event["load"] for event in events if event.get("weapon") == "photon" and "load" in event} == {"overload"}
    assert events[-1]["winner"] == "ship"
