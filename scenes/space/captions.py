"""A rule's file may offer captions for its event. They speak for the first side's fleet, and call an enemy "it"."""

import re

from matinee.scenes.timeline.narrator import Captions, Narrator

CAPTIONS = Captions()


def is_ours(narrator: Narrator, unit: int) -> bool:
    return not is_foe(narrator, unit) and narrator.actors[unit].role != "monster"


def is_foe(narrator: Narrator, unit: int) -> bool:
    return narrator.actors[unit].side != narrator.timeline.sides[0]


def common_name(narrator: Narrator, unit: int) -> str:
    """Put a name in lower case, except for its initials."""
    return re.sub(r"\b[A-Z](?=[a-z])", lambda capital: capital[0].lower(), narrator.name(unit))
