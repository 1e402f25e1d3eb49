"""This commands the Army in a real window, by key and mouse."""

from support.command_line import until
from support.virtual_screen import needs_a_screen, playing, virtual_screen

from matinee import load
from matinee.play.game import Game

pytestmark = needs_a_screen

SMALL = ("--size", "480x270", "--quality", "low")
SHORT = ("--set", "warbands.army=tank", "--set", "warbands.monsters=giant-ant", "--set", "turn_limit=2")
UNDERSPENT = "".join(
    f"warning: warbands.{side}: The {side} warband spends {spent} of its 50 points. Add units, or lower points.\n"
    for side, spent in (("army", 20), ("monsters", 6))
)


def at_rest(window, decision):
    """With reduced motion, the camera is in its place by the next frame."""
    frame = window.reaches(decision=decision, yours=True, backlog=0)["frame"]
    until(lambda: window.state["frame"] > frame + 1, window.process)
    return window.state


def along_the_street(state, unit):
    """The map view keeps the bearing that the camera had from behind, so a street runs off to the right."""
    x, y = state["pixels"][unit]
    return f"mousemove {x + 55} {y - 10} click 1"


def test_orders_are_given_undone_and_saved_so_that_the_game_can_be_played_out(tmp_path):
    save = tmp_path / "ours.battle"
    (folder := tmp_path / "config" / "matinee").mkdir(parents=True)
    (folder / "preferences.json").write_text('{"reduced_motion": true}')
    with (
        virtual_screen((560, 320)) as screen,
        playing(screen, tmp_path, "play", "manhattan", "--seed", 1, *SHORT, "-o", save, *SMALL) as window,
    ):
        window.click("Jeep +")
        window.click("Set up by hand")
        window.reaches(decision="Placement")
        window.click("Set up the rest for me")
        window.do("key plus key plus key plus")
        until(lambda: window.state["yours"] and window.state["turn"], window.process)
        if window.state["decision"] == "FirstOrSecond":
            window.click("Go first")
        window.do(f"windowsize {window.id} 540 300")
        window.reaches(size=[540, 300])
        before = at_rest(window, "UnitChoice")
        _, _, jeep = sorted(before["pixels"], key=int)  # The monsters set up first with this seed.
        window.do("key w", "key w", "key Return")
        until(lambda: window.state["events"] > before["events"], window.process)
        window.do("key ctrl+z")
        window.reaches(events=before["events"])
        window.do("key c")
        at_rest(window, "UnitChoice")
        window.do("mousemove {} {} click 1".format(*window.state["pixels"][jeep]))
        window.do(along_the_street(at_rest(window, "UnitChoice"), jeep))
        until(lambda: window.state["events"] > before["events"], window.process)
        window.do("key ctrl+s", "key Escape")
        window.click("Save and quit")
        assert window.ending() == (0, UNDERSPENT)
    saved = load(save).to_dicts()
    activation, move = saved[before["events"] :][:2]
    assert (activation["unit"], move["type"], move["unit"]) == (int(jeep), "move", int(jeep))
    game = Game.resume(save)
    while not game.over:
        game.let_bot_answer()
    assert game.replay().to_dicts()[: len(saved)] == saved
