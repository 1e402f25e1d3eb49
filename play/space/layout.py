"""These lengths, in points, place the panels. They leave the middle of the screen to the battle."""

MARGIN = 14
TOP = 138
TIME_BAR_TOP = 51  # A list of goals pushes the bar down from here.
TIME_BAR_HEIGHT = 56
SIDE = 256
PAD = 10
UNDER_THE_MONSTER = TOP + 142
CAPTIONS = 104  # This much is kept clear at the bottom centre.
LINE = 19
