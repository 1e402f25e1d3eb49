"""These lengths, in points, place the panels. They leave the middle of the screen to the battle."""

from matinee.play import markers

MARGIN = 14
TOP = markers.TOP
TIME_BAR_TOP = 51  # A list of goals pushes the bar down from here.
TIME_BAR_HEIGHT = 56
SIDE = 256
PAD = 10
UNDER_THE_MONSTER = TOP + 142
CAPTIONS = markers.CAPTIONS  # This much is kept clear at the bottom centre.
LINE = 19
