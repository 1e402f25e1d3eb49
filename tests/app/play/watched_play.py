"""The `matinee` command, with a window that writes its state to state.json after every frame."""

import json
from itertools import count
from pathlib import Path

from matinee.app.cli import main
from matinee.app.play.theater import Theater
from matinee.app.viewer.screen import Screen

frames, present, open_theater, theaters = count(), Screen.present, Theater.__init__, []


def opened(theater, window):
    open_theater(theater, window)
    theaters.append(theater)


def of_the_game(sitting):
    game, filming = sitting.game, sitting.ending and sitting.ending.filming
    return {
        "screen": "end" if sitting.ending else sitting.showing or "game",
        "decision": game.decision and type(game.decision).__name__,
        "yours": game.yours,
        "autopilot": game.autopilot,
        "events": len(game.events),
        "rolled": game.world.dice.rolled,
        "turn": game.world.clock.turn,
        "impulse": game.world.clock.impulse,
        "backlog": sitting.live.backlog,
        "filmed": filming and filming.done,
    }


def presented(screen):
    present(screen)
    theater, stage = theaters[0], screen.stage
    ui, (width, height) = theater.window.ui, stage.size
    state = {
        "id": screen.window.get_window_handle().get_int_handle(),
        "frame": next(frames),
        "size": [width, height],
        "screen": "title" if "Continue" in ui.buttons else "muster",
        "notice": ui.notice,
        "buttons": {
            label: [round((x + w / 2) * ui.canvas.zoom), round((y + h / 2) * ui.canvas.zoom)]
            for label, (x, y, w, h) in ui.buttons.items()
        },
    }
    if theater.sitting:
        state |= of_the_game(theater.sitting)
        t, actors = theater.sitting.live.now, theater.sitting.live.timeline.units()
        places = {actor.unit: stage.view.project(actor.place(t), stage.aspect) for actor in actors if actor.present(t)}
        state["pixels"] = {
            unit: [round((1 + x) / 2 * width), round((1 - y) / 2 * height)] for unit, (x, y, _) in places.items()
        }
    if screen is not theater.window.screen:
        state["screen"] = "viewer"
    Path("state.new").write_text(json.dumps(state))
    Path("state.new").replace("state.json")


if __name__ == "__main__":  # a recording imports this again, in its own process
    Screen.present, Theater.__init__ = presented, opened
    main()
