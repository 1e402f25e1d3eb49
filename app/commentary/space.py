"""Commentary for the hex map."""

from typing import ClassVar

from ...ecs.events import Event
from ...ecs.space.hexes import DIRECTIONS
from .commentator import RULES, SELF_INFLICTED, listed
from .equipment import EQUIPMENT_RULES, EquipmentCommentator, hex_name

PHASER = "Phasers: a d6 on the table for the range; low is good"
WEAPON_RULES = {
    **dict.fromkeys(("ph-1", "ph-2", "ph-3"), PHASER),
    "photon": "Photons: a d6 to hit at the range; low is good",
    "disruptor": "Disruptors: a d6 to hit at the range; low is good",
    **dict.fromkeys(("plasma-f", "plasma-g", "plasma-s", "plasma-r"), "Plasma bolts: a d6 to hit; low is good"),
    "eye": "Eyes (MXSM1.442): each fires as a phaser",
    "claw": "Claw (MXSM1.442): a d6 for damage; shields do not stop it",
    "tail": "Tail (MXSM1.444): a low d6 destroys a seeker or a craft first",
}
LOADS = {"overload": "overloaded ", "proximity": "proximity "}
DEPARTURES = {
    "spent": "has nothing left of its strength",
    "guidance lost": "loses its guidance",
    "target destroyed": "leaves play with its target",
    "target gone": "has no target left",
    "decoyed": "is lost in the weasel's wreck",
    "detonated": "is spent",
}


class SpaceCommentator(EquipmentCommentator):
    rules = (
        RULES
        | EQUIPMENT_RULES
        | {
            "lock_on": "Lock-on: a d6 of no more than the sensor rating",
            "het": "High energy turn: a ship risks a breakdown on a d6",
            "breakdown": "Breakdown: a d6 for the new heading",
            "retreat": "Retreat (MXSM1.443): a d6 for the direction",
            "internal": "Damage Allocation Chart: 2d6 for each point",
        }
    )
    told_together: ClassVar[dict[str, tuple[str, ...]]] = {
        "attack": ("turn", "impulse", "unit", "target", "weapon", "load", "range"),
        "damage": ("turn", "impulse", "unit", "source"),
        "internal": ("turn", "impulse", "unit"),
        "repair": ("turn", "unit"),
    }

    def margin(self, event: Event) -> str:
        return f"  {event['impulse'] or '':>2}  "

    def rule(self, event: Event) -> str:
        if event.get("roll", True) is None and event["type"] in ("attack", "trigger"):
            return ""
        return WEAPON_RULES.get(event["weapon"], "") if event["type"] == "attack" else super().rule(event)

    def defense(self, event: Event, kind: str) -> str:
        return f"shield #{event['facing'] + 1}" if kind == "shield" and event["facing"] is not None else kind

    def cause(self, event: Event) -> str:
        """Any other has just been told."""
        return super().cause(event) if event["weapon"] in SELF_INFLICTED else ""

    def on_spawn(self, event: Event, who: str) -> str:
        if "launcher" in event:
            warhead = f", with a warhead of {event['warhead']}" if "warhead" in event else ""
            return f"{self.names[event['launcher']]} launches {who} at {self.names[event['target']]}{warhead}."
        if "layer" in event:
            how = f"transports {who} to" if event["transported"] else f"drops {who} in"
            return f"{self.names[event['layer']]} {how} {hex_name(event['at'])}."
        if "carrier" in event:  # a craft's launch is told by its `dismount`
            return self.on_dismount(event | {"transport": event["carrier"]}, who) if event["role"] == "weasel" else ""
        return f"{who} sets up in {hex_name(event['at'])}."

    def on_heading(self, event: Event, who: str) -> str:
        return f"{who} starts on heading {DIRECTIONS[event['heading']]}."

    def on_energy(self, event: Event, who: str) -> str:
        changes = "".join(f", then {speed} from impulse {when}" for when, speed in event.get("speed_changes", ()))
        return f"{who} spends {event['spent']:g} of {event['power']:g} power, and sets speed {event['speed']}{changes}."

    def on_speed(self, event: Event, who: str) -> str:
        return f"{who} goes to speed {event['speed']}."

    def on_lock_on(self, event: Event, who: str) -> str:
        return f"{who} rolls {event['roll']} and {'locks on' if event['passed'] else 'fails to lock on'}."

    def on_het(self, event: Event, who: str) -> str:
        bonus = f" less {event['bonus']}" if event.get("bonus") else ""
        roll = f": breakdown roll {event['roll']}{bonus}" if "roll" in event else ""
        return f"{who} makes a high energy turn to heading {DIRECTIONS[event['heading']]}{roll}."

    def on_breakdown(self, event: Event, who: str) -> str:
        return f"{who} breaks down, and is left facing {DIRECTIONS[event['heading']]} (roll {event['roll']})."

    def on_tactical(self, event: Event, who: str) -> str:
        return f"{who} turns on the spot to heading {DIRECTIONS[event['heading']]}."

    def on_braking(self, event: Event, who: str) -> str:
        return f"{who} begins an emergency deceleration."

    def on_stopped(self, event: Event, who: str) -> str:
        return f"{who} stops, and puts {event['energy']:g} energy into its shields."

    def on_retreat(self, event: Event, who: str) -> str:
        return f"{who} rolls {event['roll']}, and retreats in direction {DIRECTIONS[event['heading']]}."

    def on_attack(self, event: Event, who: str) -> str:
        target, weapon, shots = self.names[event["target"]], event["weapon"], len(self.run)
        rolls = f"{'roll' if shots == 1 else 'rolls'} {listed([each['roll'] for each in self.run])}"
        damage = " + ".join(str(each["damage"]) for each in self.run)
        hit = any(each["hit"] for each in self.run)
        if event["roll"] is None:
            verb = {"mine": "explodes, and hits", "weasel": "splashes"}.get(self.spawns[event["unit"]].get("role", ""))
            return f"{who} {verb or 'strikes'} {target} for {damage}."
        if weapon == "tail":
            return f"{who} cracks its tail at {target}: {rolls}, {'a hit' if hit else 'a miss'}."
        if weapon == "claw":
            return f"{who} claws {target}: {rolls}, for {damage} past the shields."
        weapon = LOADS.get(event.get("load", ""), "") + ("eye beam" if weapon == "eye" else _named(weapon))
        weapon += " bolt" * (event.get("load") == "bolt")
        volley = f"{shots} {weapon}s" if shots > 1 else f"{'an' if weapon[0] in 'aeiou' else 'a'} {weapon}"
        effective = event.get("effective_range", event["range"])
        reach = f"range {event['range']}" + (f" (effective {effective})" if effective != event["range"] else "")
        result = f"for {damage}" if hit else "a miss" if shots == 1 else "all misses"
        return f"{who} fires {volley} at {target}, {reach}: {rolls}, {result}."

    def on_reinforce(self, event: Event, who: str) -> str:
        return f"{who} backs shield #{event['facing'] + 1} with {event['points']:g} from its batteries."

    def on_internal(self, event: Event, who: str) -> str:
        boxes = [
            _named(hit["box"] or "the last of its hull") + (f" (roll {hit['roll']})" if hit["roll"] else "")
            for hit in self.run
        ]
        return f"{who} loses: {listed(boxes)}."

    def on_repair(self, event: Event, who: str) -> str:
        return f"{who} repairs: {listed([_named(each['box']) for each in self.run])}."

    def on_probe(self, event: Event, who: str) -> str:
        return f"{who} launches a probe at {self.names[event['target']]}, range {event['range']}."

    def on_removed(self, event: Event, who: str) -> str:
        return (
            ""
            if event["reason"] in ("impact", "voided")
            else f"{who} {DEPARTURES.get(event['reason'], 'leaves play')}."
        )


def _named(box: str) -> str:
    return box.replace("_", " ").replace("ph-", "Ph-") if not box.startswith("plasma-") else box.title()
