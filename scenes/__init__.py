"""This package draws battles with Panda3D. Everything on screen is a function of the timeline and a time."""
