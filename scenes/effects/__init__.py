"""Fire, smoke, shots and their light and noise. Each is laid down once, and then is a function of time."""
