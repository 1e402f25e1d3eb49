"""This package reads scenario files and unit cards, and sets up a battle from them."""

from matinee.ecs.discovery import import_all

import_all("matinee.systems")  # A card may list any trait, so every rule must have declared its own.
