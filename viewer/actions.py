"""These are the viewer's own keys."""

from matinee.ui.actions import FLYING, VIEWER, action

STEP_BACK = action("step_back", ",", "One step back", VIEWER, repeats=True)
REWIND = action("rewind", "r", "Rewind, or play forward again", VIEWER)
DIRECTOR = action("director", "d", "Go back to the director's camera: the cut", VIEWER)
HUD = action("hud", "h", "Hide the gauges and captions", VIEWER)
LOOK = action("look", "n", "Colour, or a black-and-white newsreel", VIEWER)
TAKE_COMMAND = action("take_command", "t", "Take command from here, in a new game", VIEWER)
QUIT = action("quit", "q", "Quit the viewer", VIEWER)

DROP = action("drop_shot", "x", "Drop this shot", VIEWER)
TRIM_START = action("trim_start", "i", "Trim the shot's start to the playhead", VIEWER)
TRIM_END = action("trim_end", "o", "Trim the shot's end to the playhead", VIEWER)
NEXT_ANGLE = action("next_angle", "v", "Try the director's next-best angle", VIEWER)
REDO = action("redo", "control-y", "Redo", VIEWER)
FLY = action("fly_camera", "f", "Fly the camera, to pin it; or stop", VIEWER)
PIN_START = action("pin_start", "j", "Pin the camera as the shot's start", VIEWER | FLYING)
PIN_END = action("pin_end", "k", "Pin the camera as the shot's end", VIEWER | FLYING)
UP = action("fly_up", "e", "Fly the camera up", FLYING)
DOWN = action("fly_down", "c", "Fly the camera down", FLYING)
