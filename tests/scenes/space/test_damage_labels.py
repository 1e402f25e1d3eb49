from support.offscreen_play import OffscreenPlay
from support.space_table import MONSTER, SHIP

from matinee.scenes.render.stage import Stage


def test_a_blow_is_told_on_screen_once_it_has_landed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    with Stage((320, 180), "low") as stage:
        played, written = OffscreenPlay(stage, tmp_path, "dracolich", seed=3, scenery=False).press("f2"), []
        played.session.picture.hud_canvas.text = lambda words, *where, **how: written.append(words)
        ship, live = played.live.timeline.actors[SHIP], played.live
        played.until(lambda: ship.harms, step=0.1).frame(0, posed=True)
        assert live.now < ship.harms[0].time
        assert not any("stopped" in words for words in written)
        played.until(lambda: live.now > ship.harms[0].time + 0.3, step=0.1)
        written.clear()
        played.frame(0, posed=True)
        landed = [event for event, t in zip(live.timeline.events, live.timeline.times, strict=True) if t <= live.now]
        blows = [event for event in landed if event["type"] == "damage"]
        stopped = sum(blow["absorbed"]["shield"] for blow in blows if blow["unit"] == SHIP)
        assert f"Front shield stopped {stopped}" in written
        assert written.count(f"\N{MINUS SIGN}{stopped}") == 2  # One is by the ship, and one is on the shield.
        assert f"\N{MINUS SIGN}{sum(blow['taken'] for blow in blows if blow['unit'] == MONSTER)}" in written
