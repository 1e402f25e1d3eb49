"""These modules draw with Panda3D, and know nothing of either game."""
