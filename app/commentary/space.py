"""Commentary for the hex map."""

from itertools import takewhile

from ...ecs.events import Event
from ...ecs.space.hexes import DIRECTIONS
from .commentator import Commentator


class SpaceCommentator(Commentator):
    def margin(self, event: Event) -> str:
        return f"  {event['impulse'] or '':>2}  "

    def on_spawn(self, event: Event, who: str) -> str:
        if "launcher" in event:
            return f"{self.names[event['launcher']]} launches {who} at {self.names[event['target']]}."
        return f"{who} is in hex {event['at'][0]:02}{event['at'][1]:02}."

    def on_heading(self, event: Event, who: str) -> str:
        return f"{who} starts on heading {DIRECTIONS[event['heading']]}."

    def on_energy(self, event: Event, who: str) -> str:
        return f"{who} spends {event['spent']:g} of {event['power']:g} power, and sets speed {event['speed']}."

    def on_lock_on(self, event: Event, who: str) -> str:
        return f"{who} rolls {event['roll']} and {'locks on' if event['passed'] else 'fails to lock on'}."

    def on_het(self, event: Event, who: str) -> str:
        roll = f" (breakdown roll {event['roll']})" if "roll" in event else ""
        return f"{who} makes a high energy turn to {DIRECTIONS[event['heading']]}{roll}."

    def on_breakdown(self, event: Event, who: str) -> str:
        return f"{who} breaks down, and is left facing {DIRECTIONS[event['heading']]} (roll {event['roll']})."

    def on_tactical(self, event: Event, who: str) -> str:
        return f"{who} turns on the spot to {DIRECTIONS[event['heading']]}."

    def on_braking(self, event: Event, who: str) -> str:
        return f"{who} begins an emergency deceleration."

    def on_stopped(self, event: Event, who: str) -> str:
        return f"{who} stops, and puts {event['energy']:g} energy into its shields."

    def on_retreat(self, event: Event, who: str) -> str:
        return f"{who} rolls {event['roll']}, and retreats in direction {DIRECTIONS[event['heading']]}."

    def on_attack(self, event: Event, who: str) -> str:
        target, weapon, roll = self.names[event["target"]], event["weapon"], f"roll {event['roll']}"
        if event["roll"] is None:
            return f"{who} strikes {target} for {event['damage']}."
        if weapon == "tail":
            return f"{who} cracks its tail at {target}: {roll}, {'a hit' if event['hit'] else 'a miss'}."
        if weapon == "claw":
            return f"{who} claws {target}: {roll}, for {event['damage']} past the shields."
        result = f"for {event['damage']}" if event["hit"] else "a miss"
        weapon = f"{event['load']} {weapon}" if "load" in event else weapon
        return f"{who} fires its {weapon} at {target}, range {event['range']}: {roll}, {result}."

    def on_reinforce(self, event: Event, who: str) -> str:
        return f"{who} backs shield {event['facing'] + 1} with {event['points']:g} from its batteries."

    def on_internal(self, event: Event, who: str) -> str:
        """A run of them makes one line."""
        if self.events[self.index - 1]["type"] == "internal" and self.events[self.index - 1]["unit"] == event["unit"]:
            return ""
        hits = takewhile(lambda e: e["type"] == "internal" and e["unit"] == event["unit"], self.events[self.index :])
        boxes = (
            f"{(e['box'] or 'the last of its hull').replace('_', ' ')}" + f" ({e['roll']})" * bool(e["roll"])
            for e in hits
        )
        return f"By the damage chart, {who} loses: {', '.join(boxes)}."

    def on_repair(self, event: Event, who: str) -> str:
        return f"{who} repairs a box: {event['box'].replace('_', ' ')}."

    def on_probe(self, event: Event, who: str) -> str:
        return f"{who} launches a probe at range {event['range']}."

    def on_removed(self, event: Event, who: str) -> str:
        return "" if event["reason"] == "impact" else f"{who} leaves play: {event['reason']}."
