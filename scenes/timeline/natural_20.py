"""A natural 20 on an attack or a save is a moment of its own."""

from matinee.systems.saving_throws import SaveRoll

from .choreography import Choreography

NATURAL_20 = "natural 20"
SAVE_SCORE = 20


def is_made_on_20(event: SaveRoll) -> bool:
    return event["roll"] == 20 and event["passed"]


def save_clip(clips: Choreography, event: SaveRoll, t: float) -> None:
    """Any other save has no clip, since what comes of it is a later event."""
    if is_made_on_20(event) and event["turn"]:
        clips.moment(t, NATURAL_20, event["unit"], SAVE_SCORE)
