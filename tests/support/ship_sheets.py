"""A referee's copy of each ship's sheet, marked from the log. Its cards are the tables of the scenario."""

from collections import Counter

from support.log_reader import LogReader

WARP = ("left_warp", "center_warp", "right_warp")
CONTROL = ("bridge", "flag_bridge", "emergency_bridge", "auxiliary_control")
TRACKS = ("sensor", "scanner", "damage_control")


class Sheet:
    def __init__(self, card):
        self.card, self.boxes = card, card.get("boxes", {})
        self.mounts = card.get("weapons", {}).get("mounts", [])
        self.lost, self.lost_slots = Counter(), []

    def working(self, *boxes):
        return sum(self.boxes[box] - self.lost[box] for box in boxes)

    def rating(self, track):
        return self.boxes[track][self.lost[track]]

    def slots(self, weapon):
        return [
            slot for slot, mount in enumerate(self.mounts) if mount["type"] == weapon and slot not in self.lost_slots
        ]

    def lose(self, box):
        """The log names only a weapon's type. A heavy one is the last on the card, and a phaser may be any."""
        if box in self.boxes:
            self.lost[box] += 1
        else:
            self.lost_slots.append(self.slots(box)[-1])

    def mend(self, box):
        if box in self.boxes:
            self.lost[box] -= 1
        else:
            self.lost_slots.remove(next(slot for slot in self.lost_slots if self.mounts[slot]["type"] == box))

    def is_crippled(self):
        inside = [box for box in self.boxes if box not in (*TRACKS, "excess_damage")]
        printed = sum(self.boxes[box] for box in inside) + len(self.mounts)
        left = self.working(*inside) + len(self.mounts) - len(self.lost_slots)
        is_hurt = self.lost_slots or any(self.lost.values())
        return is_hurt and (
            10 * self.working(*WARP) <= sum(self.boxes[box] for box in WARP)
            or 2 * left <= printed
            or self.lost["excess_damage"] > 0
            or not self.working(*CONTROL)
            or len(self.lost_slots) == len(self.mounts) > 0
        )


class SheetReader(LogReader):
    def __init__(self, table):
        self.sheets, self.roles = {}, {}
        self._cards, self._starting = table["cards"], list(table["units"].values())

    def on_spawn(self, unit, kind, role, **_):
        """The scenario's own units come first, in its order, and may differ from their class."""
        self.sheets[unit] = Sheet(self._starting.pop(0) if self._starting else self._cards[kind])
        self.roles[unit] = role

    def on_internal(self, unit, box, **_):
        if box:
            self.sheets[unit].lose(box)

    def on_repair(self, unit, box, **_):
        self.sheets[unit].mend(box)

    def on_reconstituted(self, unit, **_):
        self.sheets[unit] = Sheet(self.sheets[unit].card)
