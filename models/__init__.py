"""Procedural meshes, skeletons and poses, in numpy alone. X is right, Y is forward and Z is up."""
