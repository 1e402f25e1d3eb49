"""This referee follows every unit's hex and heading, and checks that each target lay in the weapon's arc."""

import math
from typing import NamedTuple

from support.ship_sheets import SheetReader

# Each goes clockwise from the bow, in degrees, and includes its edges.
ARCS = {
    "RF": (0, 60),
    "R": (60, 120),
    "RR": (120, 180),
    "LR": (180, 240),
    "L": (240, 300),
    "LF": (300, 360),
    "FH": (270, 450),
    "RH": (90, 270),
    "FP": (270, 450),
    "RP": (330, 510),
    "LP": (210, 390),
}
JOINED = {"FA": "LF+RF", "RA": "LR+RR", "LS": "LF+L+LR", "RS": "RF+R+RR", "FX": "FA+L+R", "RX": "RA+L+R"}
# Within an impulse, units change hexes in this order.
SHIPS, SEEKERS, DISPLACED = range(3)


class Place(NamedTuple):
    at: complex
    came_from: complex
    arrived: tuple


def center(at):
    """North is the real axis and east the imaginary one, so that angles go clockwise."""
    column, row = at
    return complex(-row - (column % 2 == 0) / 2, column * math.sqrt(3) / 2)


def step(heading):
    return complex(math.cos(heading * math.pi / 3), math.sin(heading * math.pi / 3))


def is_same(one, other):
    return abs(one - other) < 0.1


def is_in_arc(arc, degrees):
    if "+" in (arc := JOINED.get(arc, arc)):
        return any(is_in_arc(part, degrees) for part in arc.split("+"))
    first, last = ARCS[arc]
    return (degrees - first + 1e-6) % 360 <= last - first + 2e-6


class ArcReferee(SheetReader):
    def __init__(self, events, table):
        super().__init__(table)
        self.places, self.headings, self.routing, self.towed = {}, {}, set(), set()
        self.read(events)

    def on_spawn(self, unit, at, heading, **event):
        super().on_spawn(unit, **event)
        source, here = event.get("launcher") or event.get("carrier"), center(at)
        self.places[unit] = self.places[source] if source else Place(here, here - step(heading), (-1, 0, SHIPS))
        self.headings[unit] = heading
        if "slot" in event:
            self._fired(source, event["slot"], event["kind"], event["target"])

    def on_heading(self, unit, heading, **_):
        self.headings[unit] = heading

    on_het = on_breakdown = on_tactical = on_retreat = on_heading

    def on_dismount(self, unit, transport, heading, **_):
        self.places[unit], self.headings[unit] = self.places[transport], heading

    def on_move(self, unit, at, heading, **_):
        is_homing = self.roles[unit] in ("monster", "plasma", "drone") and unit not in self.routing | self.towed
        when = self.turn, self.impulse, SEEKERS if is_homing else SHIPS
        self.places[unit], self.headings[unit] = Place(center(at), self.places[unit].at, when), heading

    def on_displaced(self, unit, at, dice, **_):
        self.places[unit] = Place(center(at), center(at) - step(dice[0] - 1), (self.turn, self.impulse, DISPLACED))

    def on_routed(self, unit, **_):
        self.routing.add(unit)

    def on_rallied(self, unit, **_):
        self.routing.discard(unit)

    on_destroyed = on_rallied

    def on_tractor(self, target, **_):
        self.towed.add(target)

    def on_tractor_off(self, target, **_):
        self.towed.discard(target)

    def on_attack(self, unit, target, weapon, range, slot=None, **_):
        if slot is not None and self.roles[unit] != "monster":
            mount = self._fired(unit, slot, weapon, target)
            if mount["range"] is not None:
                self.check("a target was within its mount's range", range <= mount["range"])

    def on_stasis(self, unit, target, **_):
        self._bears(unit, self.sheets[unit].card["stasis_field"]["arc"], target)

    def _fired(self, unit, slot, weapon, target):
        mount = self.sheets[unit].mounts[slot]
        is_low_power = weapon == "ph-3" and mount["type"].startswith("ph-")
        self.check("a weapon is the one in its slot", weapon == mount["type"] or is_low_power)
        self._bears(unit, mount["arc"], target)
        return mount

    def _bears(self, unit, arc, target):
        if arc == "ALL":
            return
        own, theirs = self.places[unit], self.places[target]
        line, rule = theirs.at - own.at, "a target was in the arc"
        if is_same(line, 0):
            line, rule = self._line_in_one_hex(own, theirs), "a target in the same hex was in the arc"
        self.check(rule, is_in_arc(arc, math.degrees(math.atan2(line.imag, line.real)) - 60 * self.headings[unit]))

    def _line_in_one_hex(self, own, theirs):
        """The later arrival is put back in the hex that it came from. Both are, if they came in together."""
        if own.arrived == theirs.arrived and not is_same(own.came_from, theirs.came_from):
            return theirs.came_from - own.came_from
        return theirs.at - own.came_from if own.arrived > theirs.arrived else theirs.came_from - own.at
