"""Commanding the Army in a real window, by key and mouse."""

from command_line import until
from virtual_screen import needs_a_screen, playing, virtual_screen

from matinee import load

pytestmark = needs_a_screen

SMALL = ("--size", "480x270", "--quality", "low")
SHORT = ("--set", "warbands.army=tank", "--set", "warbands.monsters=giant-ant", "--set", "turn_limit=2")


def at_rest(window, decision):
    """Once the camera has settled too."""
    window.reaches(decision=decision, yours=True, backlog=0)

    def still():
        before = window.state["pixels"]
        window.do("sleep 0.2")
        return window.state["pixels"] == before

    until(still, window.process)
    return window.state


def test_orders_are_given_undone_saved_resumed_and_played_out(tmp_path):
    save = tmp_path / "ours.battle"
    with virtual_screen((560, 320)) as screen:
        with playing(screen, tmp_path, "play", "manhattan", "--seed", 1, *SHORT, "-o", save, *SMALL) as window:
            window.click("Jeep +")
            window.do("key Return")
            window.reaches(decision="Placement")
            window.click("Set up the rest for me")
            window.do("key plus key plus key plus")
            until(lambda: window.state["yours"] and window.state["turn"], window.process)
            if window.state["decision"] == "FirstOrSecond":
                window.click("Go first")
            window.do(f"windowsize {window.id} 540 300")
            window.reaches(size=[540, 300])
            before = at_rest(window, "UnitChoice")
            street = "mousemove 270 125 click 1"  # a little ahead of the chosen unit
            window.do(street)
            until(lambda: window.state["events"] > before["events"], window.process)
            window.do("key ctrl+z")
            window.reaches(events=before["events"])
            jeep = max(at_rest(window, "UnitChoice")["pixels"], key=int)
            window.do("mousemove {} {} click 1".format(*window.state["pixels"][jeep]))
            at_rest(window, "UnitChoice")
            window.do(street)
            until(lambda: window.state["events"] > before["events"], window.process)
            window.do("key ctrl+s", "key Escape")
            window.click("Save and quit")
            assert window.ending() == (0, "")
        saved = load(save).to_dicts()
        activation, move = saved[before["events"] :][:2]
        assert (activation["unit"], move["type"], move["unit"]) == (int(jeep), "move", int(jeep))

        with playing(screen, tmp_path, "play", save, *SMALL) as window:
            window.reaches(screen="game", events=len(saved))
            window.do("key e", "key plus key plus key plus key F2")
            window.reaches(screen="end")
    played = load(save)
    assert played.finished
    assert played.to_dicts()[: len(saved)] == saved
