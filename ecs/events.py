"""What has happened, as plain JSON objects. The two events pages in docs/ list the types and their fields."""

from typing import Any

Event = dict[str, Any]

COMBATANTS = ("ship", "monster", "craft")  # roles in space; a figure in the city has none


def spawns_in(events: list[Event]) -> dict[int, Event]:
    return {event["unit"]: event for event in events if event["type"] == "spawn"}


def is_combatant(spawn: Event) -> bool:
    """A figure, ship, monster or craft, and not something that one of them has launched or laid."""
    return spawn.get("role") in (None, *COMBATANTS)


def is_news(research: Event, subject: Event) -> bool:
    """Whether research has added anything to data that was still wanted."""
    return bool(research["points"] and research["total"] - research["points"] < subject["data_required"])


def completes_the_data(research: Event, subject: Event) -> bool:
    return is_news(research, subject) and research["total"] >= subject["data_required"]
