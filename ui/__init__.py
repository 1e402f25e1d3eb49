"""Play and the viewer share this code for the window, its input and its widgets."""
