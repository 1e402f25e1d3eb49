"""These colours mean the same in either game, on the HUD and on the panels over it."""

ICE = (0.45, 0.78, 1.0)  # Shields have this colour.
STEEL = (0.72, 0.76, 0.84)  # Armor has this colour.
GHOST = (0.35, 1.0, 0.8)  # Data has this colour.
GREY = (0.72, 0.74, 0.78)  # Less important words have this colour.
ALARM = (1.0, 0.5, 0.32)  # Warnings have this colour.
