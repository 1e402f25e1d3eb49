"""What each unit is to the picture, from the `role` in its spawn."""

from ...ecs.events import Event

SEEKERS = ("plasma", "drone")


def seeks(spawn: Event) -> bool:
    return spawn["role"] in SEEKERS


def is_breath(event: Event) -> bool:
    """Plasma that comes from no launcher's slot comes out of a mouth."""
    return event["type"] == "spawn" and event["role"] == "plasma" and "slot" not in event


def launch_socket(seeker: Event) -> tuple[str, int]:
    """The name and number of the socket that it leaves by."""
    if seeker["role"] == "plasma":
        return ("torpedo", seeker["slot"]) if "slot" in seeker else ("mouth", 0)
    return ("bay", 0) if "warhead" in seeker else ("drone", seeker["unit"])


def squadron(events: list[Event]) -> list[int]:
    """The ships of the first side that has any."""
    ships = [event for event in events if event["type"] == "spawn" and event["role"] == "ship"]
    return [ship["unit"] for ship in ships if ship["side"] == ships[0]["side"]]
