"""This runs the `matinee` command with a window that writes its state to state.json after every frame.

Software draws a scene slowly, so it is drawn only as the screen changes. Battles are hurried while the test waits.
"""

import json
from itertools import count
from pathlib import Path

from matinee.commands.cli import main
from matinee.play.screens import Screens
from matinee.play.session import Session
from matinee.play.window import LONGEST_STEP
from matinee.ui.screen import Screen

frames = count()
present = Screen.present
open_screens = Screens.__init__
play_frame = Session.frame
all_screens, last_state = [], {}


def opened(screens, window):
    open_screens(screens, window)
    all_screens.append(screens)


def hurried(session, seconds):
    game = session.game
    play_frame(session, LONGEST_STEP if game.autopilot or game.over or session.live.backlog else seconds)


def of_the_game(session):
    game, recording = session.game, session.end_screen and session.end_screen.recorder.recording
    return {
        "screen": "end" if session.end_screen else session.overlay or "game",
        "decision": game.decision and type(game.decision).__name__,
        "yours": game.yours,
        "autopilot": game.autopilot,
        "events": len(game.events),
        "rolled": game.world.dice.rolled,
        "turn": game.world.clock.turn,
        "impulse": game.world.clock.impulse,
        "backlog": session.live.backlog,
        "filmed": recording and recording.done,
    }


def presented(screen):
    present(screen)
    screens, stage = all_screens[0], screen.stage
    ui, (width, height) = screens.window.ui, stage.size
    state = {
        "id": screen.window.get_window_handle().get_int_handle(),
        "frame": next(frames),
        "size": [width, height],
        "screen": "title" if "Continue" in ui.buttons else "builder",
        "notice": ui.notice,
        "buttons": {
            label: [round((x + w / 2) * ui.canvas.zoom), round((y + h / 2) * ui.canvas.zoom)]
            for label, (x, y, w, h) in ui.buttons.items()
        },
    }
    if screens.session:
        state |= of_the_game(screens.session)
        t, actors = screens.session.live.now, screens.session.live.timeline.units()
        places = {actor.unit: stage.view.project(actor.place(t), stage.aspect) for actor in actors if actor.present(t)}
        state["pixels"] = {
            unit: [round((1 + x) / 2 * width), round((1 - y) / 2 * height)] for unit, (x, y, _) in places.items()
        }
    if screen is not screens.window.screen:
        state["screen"] = "viewer"
    stage.root.hide() if state["screen"] == last_state.get("screen") else stage.root.show()
    last_state.update(state)
    Path("state.new").write_text(json.dumps(state))
    Path("state.new").replace("state.json")


if __name__ == "__main__":  # A recording imports this again, in its own process.
    Screen.present, Screens.__init__, Session.frame = presented, opened, hurried
    main()
