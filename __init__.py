"""Tabletop monster scenarios as 3D battles."""
