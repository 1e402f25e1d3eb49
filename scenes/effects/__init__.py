"""These modules make fire, smoke and shots, with their light and noise. Each effect is a function of time."""
