"""These modules read a user's glTF file into one of our meshes."""
