"""Colours that mean the same in either game, on the HUD and on the panels over it."""

ICE, STEEL, GHOST = (0.45, 0.78, 1.0), (0.72, 0.76, 0.84), (0.35, 1.0, 0.8)  # shields, armor and data
GREY, ALARM = (0.72, 0.74, 0.78), (1.0, 0.5, 0.32)  # lesser words, and warnings
