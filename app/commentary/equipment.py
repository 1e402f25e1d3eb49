"""Commentary for a ship's craft, mines and devices."""

from ...ecs.events import Event
from ...ecs.space.hexes import DIRECTIONS
from ..wording import counted
from .commentator import Commentator

EQUIPMENT_RULES = {
    "trigger": "Mines (MXSM1.44): set off by a d6 below the speed, or a 1",
    "displace": "Displacer (MXSM1.44): a d6 to work at the range; low is good",
    "displaced": "Displacement: a d6 for the direction, and a die for the hexes",
}
VOIDS = {
    "speed": "has gone too fast",
    "het": "has made a high energy turn",
    "fire control": "has switched on its fire control",
    "transporters": "has used its transporters",
    "probe": "has launched a probe",
    "distance": "is too far away",
    "ship lost": "is lost",
}


class EquipmentCommentator(Commentator):
    def on_dismount(self, event: Event, who: str) -> str:
        course = f"on heading {DIRECTIONS[event['heading']]} at speed {event['speed']}"
        return f"{self.names[event['transport']]} launches {who} {course}."

    def on_board(self, event: Event, who: str) -> str:
        return f"{who} lands aboard {self.names[event['transport']]}."

    def on_craft_lost(self, event: Event, who: str) -> str:
        return f"{who} loses a craft in its bay: {event['name']}."

    def on_retarget(self, event: Event, who: str) -> str:
        return f"{who} turns toward {self.names[event['target']]}."

    def on_voided(self, event: Event, who: str) -> str:
        return f"{who} draws no more: {self.names[event['ship']]} {VOIDS.get(event['cause'], 'has voided it')}."

    def on_tractor(self, event: Event, who: str) -> str:
        return f"{who} takes {self.names[event['target']]} in a tractor beam, range {event['range']}."

    def on_tractor_off(self, event: Event, who: str) -> str:
        return f"{who} lets go of {self.names[event['target']]}."

    def on_shield_dropped(self, event: Event, who: str) -> str:
        return f"{who} drops shield #{event['facing'] + 1}."

    def on_shield_raised(self, event: Event, who: str) -> str:
        return f"{who} raises shield #{event['facing'] + 1}."

    def on_armed(self, event: Event, who: str) -> str:
        return f"{who} arms."

    def on_trigger(self, event: Event, who: str) -> str:
        roll = "at that speed it is certain" if event["roll"] is None else f"roll {event['roll']}"
        return f"{self.names[event['target']]} {'sets off' if event['passed'] else 'creeps past'} {who}: {roll}."

    def on_displace(self, event: Event, who: str) -> str:
        result = f"roll {event['roll']}, and it {'works' if event['hit'] else 'fails'}"
        return f"{who} turns its displacer on {self.names[event['target']]}, range {event['range']}: {result}."

    def on_displaced(self, event: Event, who: str) -> str:
        direction, distance = event["dice"]
        thrown = f"{counted(distance, 'hex')} in direction {DIRECTIONS[direction - 1]}"
        return f"{who} is thrown {thrown}, to {hex_name(event['at'])}: rolls {direction}, {distance}."

    def on_stasis(self, event: Event, who: str) -> str:
        return f"{who} holds {self.names[event['target']]} in stasis, range {event['range']}."

    def on_stasis_off(self, event: Event, who: str) -> str:
        return f"{self.names[event['target']]} comes out of stasis."

    def on_web(self, event: Event, who: str) -> str:
        if not event["hexes"]:
            return "A web dissolves."
        state = f"{counted(len(event['hexes']), 'hex')} at strength {event['strength']}"
        return f"{who} spins its web: {state}." if who else f"A web decays: {state}."

    def on_trapped(self, event: Event, who: str) -> str:
        return f"{who} is caught in a web of strength {event['strength']}, in {hex_name(event['at'])}."

    def on_freed(self, event: Event, who: str) -> str:
        return f"{who} is free of the web."


def hex_name(at: list[int]) -> str:
    """As the map prints it, where it can be."""
    return f"hex {at[0]:02}{at[1]:02}" if 0 <= min(at) <= max(at) < 100 else f"hex {at[0]}, {at[1]}"
