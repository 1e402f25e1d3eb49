"""These methods tell the events in space that a template cannot."""

from typing import ClassVar

from matinee.boards.hexes import DIRECTIONS
from matinee.ecs.events import Event, events_of, is_a
from matinee.ecs.wording import counted
from matinee.systems.space.craft.wild_weasel import VoidedEvent
from matinee.systems.space.damage_allocation import InternalEvent
from matinee.systems.space.devices.webs import WebEvent
from matinee.systems.space.energy.allocation import EnergyEvent
from matinee.systems.space.energy.repairs import RepairEvent
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mines import TriggerEvent
from matinee.systems.space.weapons.seekers import RemovedEvent
from matinee.systems.wounds import DamageEvent

from .commentator import SELF_INFLICTED, Commentator
from .templates import hex_name, with_commas

# A heavy weapon is not listed here, since it gives its own title and rule.
WEAPON_RULES = {
    **dict.fromkeys(("ph-1", "ph-2", "ph-3"), "Phasers: a d6 on the table for the range; low is good"),
    "eye": "Eyes (MXSM1.442): each fires as a phaser",
    "claw": "Claw (MXSM1.442): a d6 for damage; shields do not stop it",
    "tail": "Tail (MXSM1.444): a low d6 destroys a seeker or a craft first",
}
LOADS = {"overload": "overloaded {}", "proximity": "proximity {}", "bolt": "{} bolt"}
IMPACT_VERBS = {"mine": "explodes, and hits", "weasel": "splashes"}
REMOVALS = {
    "spent": "has nothing left of its strength",
    "guidance lost": "loses its guidance",
    "target destroyed": "leaves play with its target",
    "target gone": "has no target left",
    "decoyed": "is lost in the weasel's wreck",
    "detonated": "is spent",
}
VOIDING_CAUSES = {
    "speed": "has gone too fast",
    "het": "has made a high energy turn",
    "fire control": "has switched on its fire control",
    "transporters": "has used its transporters",
    "probe": "has launched a probe",
    "distance": "is too far away",
    "ship lost": "is lost",
}


class SpaceCommentator(Commentator):
    told_together: ClassVar[dict[str, tuple[str, ...]]] = {
        "attack": ("turn", "impulse", "unit", "target", "weapon", "load", "range"),
        "damage": ("turn", "impulse", "unit", "source"),
        "internal": ("turn", "impulse", "unit"),
        "repair": ("turn", "unit"),
    }

    def __init__(self, events: list[Event]) -> None:
        super().__init__(events)
        self.roles = {spawn["unit"]: spawn["role"] for spawn in events_of(events, SpaceSpawnEvent)}

    def margin(self, event: Event) -> str:
        return f"  {event['impulse'] or '':>2}  "

    def rule(self, event: Event) -> str:
        if is_a(event, SpaceAttackEvent) and event["roll"] is not None:
            heavy = HEAVY.get(event["weapon"])
            return f"{heavy.title}: {heavy.rule}" if heavy else WEAPON_RULES.get(event["weapon"], "")
        return "" if is_a(event, TriggerEvent) and event["roll"] is None else super().rule(event)

    def defense(self, damage: DamageEvent, kind: str) -> str:
        return f"shield #{damage['facing'] + 1}" if kind == "shield" else kind

    def cause(self, damage: DamageEvent) -> str:
        """Name only a cause that is not an attack, since an attack has just had a line of its own."""
        return super().cause(damage) if damage["weapon"] in SELF_INFLICTED else ""

    def on_spawn(self, event: SpaceSpawnEvent) -> str:
        who = self.names[event["unit"]]
        if "launcher" in event:
            warhead = f", with a warhead of {event['warhead']}" if "warhead" in event else ""
            return f"{self.names[event['launcher']]} launches {who} at {self.names[event['target']]}{warhead}."
        if "layer" in event:
            how = f"transports {who} to" if event["transported"] else f"drops {who} in"
            return f"{self.names[event['layer']]} {how} {hex_name(event['at'])}."
        if "carrier" not in event:
            return f"{who} sets up in {hex_name(event['at'])}."
        if event["role"] != "weasel":
            return ""  # A craft's launch is told by its `dismount`.
        course = f"on heading {DIRECTIONS[event['heading']]} at speed {event['speed']}"
        return f"{self.names[event['carrier']]} launches {who} {course}."

    def on_energy(self, event: EnergyEvent) -> str:
        changes = "".join(f", then {speed} from impulse {when}" for when, speed in event.get("speed_changes", ()))
        power = f"{event['spent']:g} of {event['power']:g} power"
        return f"{self.names[event['unit']]} spends {power}, and sets speed {event['speed']}{changes}."

    def on_attack(self, event: SpaceAttackEvent) -> str:
        who, target, weapon = self.names[event["unit"]], self.names[event["target"]], event["weapon"]
        shots = events_of(self.group, SpaceAttackEvent)
        rolls = f"{'roll' if len(shots) == 1 else 'rolls'} {with_commas([shot['roll'] for shot in shots])}"
        damage = " + ".join(str(shot["damage"]) for shot in shots)
        hit = any(shot["hit"] for shot in shots)
        if event["roll"] is None:
            return f"{who} {IMPACT_VERBS.get(self.roles[event['unit']], 'strikes')} {target} for {damage}."
        if weapon == "tail":
            return f"{who} cracks its tail at {target}: {rolls}, {'a hit' if hit else 'a miss'}."
        if weapon == "claw":
            return f"{who} claws {target}: {rolls}, for {damage} past the shields."
        weapon = LOADS.get(event.get("load", ""), "{}").format("eye beam" if weapon == "eye" else _printed(weapon))
        article = "an" if weapon.startswith(tuple("aeiou")) else "a"
        volley = f"{len(shots)} {weapon}s" if len(shots) > 1 else f"{article} {weapon}"
        effective = event.get("effective_range", event["range"])
        reach = f"range {event['range']}" + (f" (effective {effective})" if effective != event["range"] else "")
        result = f"for {damage}" if hit else "a miss" if len(shots) == 1 else "all misses"
        return f"{who} fires {volley} at {target}, {reach}: {rolls}, {result}."

    def on_internal(self, event: InternalEvent) -> str:
        boxes = [
            _printed(hit["box"] or "the last of its hull") + (f" (roll {hit['roll']})" if hit["roll"] else "")
            for hit in events_of(self.group, InternalEvent)
        ]
        return f"{self.names[event['unit']]} loses: {with_commas(boxes)}."

    def on_repair(self, event: RepairEvent) -> str:
        boxes = [_printed(repair["box"]) for repair in events_of(self.group, RepairEvent)]
        return f"{self.names[event['unit']]} repairs: {with_commas(boxes)}."

    def on_removed(self, event: RemovedEvent) -> str:
        if event["reason"] in ("impact", "voided"):
            return ""  # The `attack` or the `voided` before it has told this.
        return f"{self.names[event['unit']]} {REMOVALS.get(event['reason'], 'leaves play')}."

    def on_voided(self, event: VoidedEvent) -> str:
        cause = VOIDING_CAUSES.get(event["cause"], "has voided it")
        return f"{self.names[event['unit']]} draws no more: {self.names[event['ship']]} {cause}."

    def on_web(self, event: WebEvent) -> str:
        if not event["hexes"]:
            return "A web dissolves."
        state = f"{counted(len(event['hexes']), 'hex')} at strength {event['strength']}"
        return f"{self.names[event['unit']]} spins its web: {state}." if "unit" in event else f"A web decays: {state}."


def _printed(box: str) -> str:
    """Spell the key of a box or a weapon as a ship's sheet prints it."""
    if box.startswith(("plasma-", "ph-")):
        return box.title()
    return box.replace("-", " ") if HEAVY.get(box) else box.replace("_", " ")
