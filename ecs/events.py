"""What has happened, as plain JSON objects. The two events pages in docs/ list the types and their fields."""

from typing import Any

Event = dict[str, Any]


def is_combatant(spawn: Event) -> bool:
    """A figure, ship, monster or craft, and not something that one of them has launched or laid."""
    return spawn.get("role") in (None, "ship", "monster", "craft")
