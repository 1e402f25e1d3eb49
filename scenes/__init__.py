"""The picture, in Panda3D. Everything on screen is a function of the timeline and a time."""
