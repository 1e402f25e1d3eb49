"""The graveyard is where the space game is set."""

from matinee.ecs.events import Event, events_of
from matinee.scenes.space.flight import hex_centre
from matinee.scenes.timeline.location import Location
from matinee.scenes.timeline.obstacles import Obstacles
from matinee.systems.space.events import SpaceSpawnEvent

from .captains_log import narrate
from .field import PLANET_DIRECTION, SUN_DIRECTION, WreckField

VISTA = 1.2 * PLANET_DIRECTION - 1.6 * SUN_DIRECTION  # The planet is behind the fight, and the sun behind the camera.


def graveyard(events: list[Event]) -> Location[Obstacles]:
    """The hulks are laid out round the first ship, so that every battle opens under one."""
    first = min(events_of(events, SpaceSpawnEvent), key=lambda spawn: spawn["role"] != "ship")
    return Location(WreckField(hex_centre(first["at"]), -60.0 * first["heading"]), VISTA, narrate)
