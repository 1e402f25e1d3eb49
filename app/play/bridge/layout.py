"""Where the panels go, in points. The middle of the screen is the battle's."""

MARGIN, TOP, SIDE, PAD = 14, 138, 256, 10
UNDER_THE_MONSTER = TOP + 142
CAPTIONS = 104  # kept clear at the bottom centre
LINE = 19
