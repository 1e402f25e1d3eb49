"""Every model is built from these meshes, shapes and skeletons."""
