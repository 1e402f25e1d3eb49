"""A sweep plays many battles over a grid of settings, to see whether they are fair."""
