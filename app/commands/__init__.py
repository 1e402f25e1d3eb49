"""The commands of `matinee`. The picture is imported only by those that draw, and only when they run."""
