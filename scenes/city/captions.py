"""A rule's file may offer captions for its event. No line depends on whether a unit's name is plural."""

from matinee.scenes.timeline.narrator import Captions

CAPTIONS = Captions()
