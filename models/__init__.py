"""Meshes, skeletons and poses are built here with numpy alone. X is right, Y is forward and Z is up."""
