"""These functions tell what a unit or a weapon is to the picture."""

from matinee.ecs.events import Event, events_of, is_a
from matinee.systems.events import AttackEvent
from matinee.systems.space.events import SpaceSpawnEvent
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.phasers import PHASERS
from matinee.systems.wounds import DamageEvent

SEEKERS = ("plasma", "drone")
NATURAL_WEAPONS = ("eye", "claw", "tail")


def seeks(spawn: SpaceSpawnEvent) -> bool:
    return spawn["role"] in SEEKERS


def is_breath(event: Event) -> bool:
    """Plasma that comes from no launcher's slot comes out of a mouth."""
    return is_a(event, SpaceSpawnEvent) and event["role"] == "plasma" and "slot" not in event


def launch_socket(seeker: SpaceSpawnEvent) -> tuple[str, int]:
    """Return the name and number of the socket that a seeker leaves by."""
    if seeker["role"] == "plasma":
        return ("torpedo", seeker["slot"]) if "slot" in seeker else ("mouth", 0)
    return ("bay", 0) if "warhead" in seeker else ("drone", seeker["unit"])


def squadron(events: list[Event]) -> list[int]:
    """Return the ships of the first side that sets up any."""
    ships = [spawn for spawn in events_of(events, SpaceSpawnEvent) if spawn["role"] == "ship" and not spawn["turn"]]
    return [ship["unit"] for ship in ships if ship["side"] == ships[0]["side"]]


def look_of(weapon: str) -> str:
    """Name the look of a weapon's shot. A weapon that a house rule has made up is drawn as a plain beam."""
    if weapon in HEAVY:
        return HEAVY[weapon].look
    return "phaser" if weapon in PHASERS else weapon if weapon in NATURAL_WEAPONS else "beam"


def is_by_the_tail(event: Event) -> bool:
    return (is_a(event, AttackEvent) or is_a(event, DamageEvent)) and event["weapon"] == "tail"
