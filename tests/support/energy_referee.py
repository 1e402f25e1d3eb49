"""This referee prices each ship's energy plan, and checks that the ship then does only what it has paid for."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product

from support.ship_sheets import WARP, SheetReader
from support.space_referee import on_the_chart

# These go by size class.
LIFE_SUPPORT = {1: 3, 2: 1.5, 3: 1, 4: 0.5, 5: 0}
SHIELDS = {"full": {1: 7, 2: 4, 3: 2, 4: 1, 5: 1}, "minimum": {1: 2, 2: 1, 3: 1, 4: 0.5, 5: 0.5}}
PHASER_SHOT = {"ph-1": 1, "ph-2": 1, "ph-3": 0.5}
ARMING = {
    "photon": (2, 2),
    "disruptor": (2,),
    "plasma-f": (1, 1, 3),
    "plasma-g": (2, 2, 3),
    "plasma-s": (2, 2, 4),
    "plasma-r": (2, 2, 5),
}
HOLDING = {"photon": 1, "plasma-f": 0, "plasma-g": 1, "plasma-s": 2}
HOLDING_AN_OVERLOAD = 2
EQUIPMENT = {"wild-weasel": 1, "tractors": 1, "web": 1, "transporters": 0.2}  # Each unit of a line costs this.
ROUNDING = 1e-4


@dataclass
class Load:
    turns: int = 0
    overload: int = 0
    proximity: bool = False


@dataclass
class Account:
    batteries: float
    capacitor: float = 0
    loads: dict[int, Load] = field(default_factory=dict)
    probes: list[int] = field(default_factory=list)  # Each launcher has had energy on this many turns running.
    speeds: list[int] = field(default_factory=list)  # These are this turn's, by impulse.
    paid: Counter = field(default_factory=Counter)
    planned_on: int = 0
    field_since: int | None = None  # Its stasis field took hold on this turn.


def capacitor_size(sheet):
    return sum(shot * len(sheet.slots(phaser)) for phaser, shot in PHASER_SHOT.items())


def turns_armed_at_start(weapon, status):
    if weapon == "plasma-f" or (status == 3 and weapon in HOLDING):
        return len(ARMING[weapon])
    return len(ARMING[weapon]) - 1 if status >= 2 else 0


class EnergyReferee(SheetReader):
    def __init__(self, events, table):
        super().__init__(table)
        self.ships = {}
        self.read(events)

    def on_spawn(self, unit, **event):
        super().on_spawn(unit, **event)
        if event["role"] == "ship":
            sheet = self.sheets[unit]
            status = sheet.card.get("weapon_status", 2)
            ship = self.ships[unit] = Account(sheet.working("battery"), capacitor_size(sheet) * (status >= 2))
            for weapon in ARMING:
                ship.loads |= {slot: Load(turns_armed_at_start(weapon, status)) for slot in sheet.slots(weapon)}
        elif event.get("launcher") in self.ships and "slot" in event:
            self._unload(event["launcher"], event["slot"], event["kind"])
        elif event.get("transported"):
            self._use(event["layer"], "transporters", "a device had power")

    # The plan

    def on_energy(self, unit, power, spent, **plan):
        ship, sheet = self.ships[unit], self.sheets[unit]
        self.check("power is that of the working engines", power == sheet.working(*WARP, "impulse", "reactor"))
        self.check("spending is within the engines and batteries", spent <= power + ship.batteries + ROUNDING)
        ship.speeds = [plan["speed"]] * 33
        for first, speed in plan["speed_changes"]:
            ship.speeds[first:] = [speed] * (33 - first)
        hexes = sum(on_the_chart(ship.speeds[impulse], impulse) for impulse in range(1, 33))
        ways = product(self._ways_to_move(ship, sheet, plan, hexes), self._ways_to_arm_shuttles(plan["equipment"]))
        fixed = [self._upkeep(sheet, power, plan), self._equipment(ship, sheet, plan), *self._arm(ship, sheet, plan)]
        prices = [[sum(part) for part in zip(*way, *fixed, strict=True)] for way in ways]
        warp_needed = [warp for warp, other in prices if abs(warp + other - spent) < ROUNDING]
        self.check("spending is the price of the plan", warp_needed)
        self.check("what needs warp has warp", min(warp_needed) <= sheet.working(*WARP) + ROUNDING)

        ship.batteries += plan["recharge"] - max(0, spent - power)
        ship.capacitor += plan["phasers"]
        is_room = ship.batteries <= sheet.working("battery") + ROUNDING
        self.check("batteries and capacitor have room", is_room and ship.capacitor <= capacitor_size(sheet) + ROUNDING)
        ship.probes = [turns + 1 for turns in [*ship.probes, *[0] * plan["probes"]][: plan["probes"]]]
        ship.paid = Counter(plan["equipment"], hexes=hexes, hets=plan["hets"], fire_control=plan["fire_control"])
        ship.paid["tacticals"], ship.planned_on = plan["warp_tacticals"] + plan["impulse_tactical"], self.turn

    # Each price is a pair: the energy that must be warp, and the energy that may be of any kind.

    def _upkeep(self, sheet, power, plan):
        size = sheet.card["starship"]["size_class"]
        life_support = 0 if sheet.is_crippled() else min(LIFE_SUPPORT[size], power)
        shields = 0 if plan["shields"] == "down" else SHIELDS[plan["shields"]][size]
        at_two = plan["general_reinforcement"] + sum(plan["shield_repairs"])
        at_one = sum(plan[line] for line in ("fire_control", "phasers", "probes", "recharge", "impulse_tactical"))
        return 0, life_support + shields + 2 * at_two + at_one + sum(plan["specific_reinforcement"])

    def _ways_to_move(self, ship, sheet, plan, hexes):
        """One hex may be bought with a point of impulse power, and the 31st must be."""
        rate, maneuvers = sheet.card["helm"]["move_cost"], 5 * plan["hets"] + plan["warp_tacticals"]
        if max(ship.speeds) <= 30:
            yield (hexes + maneuvers) * rate, 0
        if hexes and sheet.working("impulse"):
            yield (hexes - 1 + maneuvers) * rate, 1

    def _ways_to_arm_shuttles(self, equipment):
        """The log does not say how many suicide shuttles are armed already, and are only held."""
        shuttles, each = equipment.get("suicide-shuttle", 0), equipment.get("suicide-energy") or 3
        return [((shuttles - held) * each, held) for held in range(shuttles + 1)]

    def _equipment(self, ship, sheet, plan):
        lines = plan["equipment"]
        other = sum(price * lines.get(line, 0) for line, price in EQUIPMENT.items())
        if lines.get("stasis"):
            further_turns = 0 if ship.field_since is None else self.turn - ship.field_since
            other += sheet.card["stasis_field"]["energy"] * (1 + further_turns)
        return sheet.card["displacer"]["energy"] if lines.get("displacer") else 0, other

    def _arm(self, ship, sheet, plan):
        """Give the price of each heavy weapon in the plan. Any other is emptied."""
        before, ship.loads = ship.loads, {}
        for key, order in plan["tubes"].items():
            weapon, overload = sheet.mounts[slot := int(key)]["type"], order["overload"]
            self.check("only a working weapon is armed", slot in sheet.slots(weapon))
            load, steps = Load() if weapon == "disruptor" else before.get(slot, Load()), ARMING[weapon]
            ship.loads[slot] = Load(min(load.turns + 1, len(steps)), load.overload + overload, order["proximity"])
            if load.turns < len(steps):
                yield (steps[load.turns] + overload, 0) if weapon == "photon" else (0, steps[load.turns] + overload)
            else:
                yield overload, HOLDING_AN_OVERLOAD if load.overload else HOLDING[weapon]

    # What the ship then does

    def _use(self, unit, line, rule, amount=1):
        """A ship that began the turn in stasis or as bones has made no plan, and goes on as it was."""
        if (ship := self.ships.get(unit)) and ship.planned_on == self.turn:
            ship.paid[line] -= amount
            self.check(rule, ship.paid[line] >= 0)

    def on_move(self, unit, **_):
        self._use(unit, "hexes", "a hex of movement was paid for")

    def on_speed(self, unit, speed, **_):
        if unit in self.ships:
            self.check("a change of speed was plotted", speed == self.ships[unit].speeds[self.impulse])

    def on_het(self, unit, **_):
        self._use(unit, "hets", "a turn on the spot was paid for")

    def on_tactical(self, unit, **_):
        self._use(unit, "tacticals", "a turn on the spot was paid for")

    def on_tractor(self, unit, range, **_):
        self._use(unit, "tractors", "a device had power", max(1, range))

    def on_displace(self, unit, **_):
        self._use(unit, "displacer", "a device had power")

    def on_stasis(self, unit, **_):
        self._use(unit, "stasis", "a device had power")
        self.ships[unit].field_since = self.turn

    def on_stasis_off(self, unit, **_):
        self.ships[unit].field_since = None

    def on_probe(self, unit, **_):
        probes = self.ships[unit].probes
        self.check("a probe was armed for two turns", probes and probes.pop(0) >= 2)

    def on_reinforce(self, unit, points, **_):
        self.ships[unit].batteries -= points
        self.check("reinforcement came from charged batteries", self.ships[unit].batteries > -ROUNDING)

    def on_attack(self, unit, weapon, damage, slot=None, load=None, **_):
        if not (ship := self.ships.get(unit)) or slot is None:
            return
        self.check("fire control had power", ship.paid["fire_control"])
        if weapon in PHASER_SHOT:
            ship.batteries -= max(0, PHASER_SHOT[weapon] - ship.capacitor)
            ship.capacitor = max(0, ship.capacitor - PHASER_SHOT[weapon])
            self.check("a phaser's shot was paid for", ship.batteries > -ROUNDING)
            return
        held = self._unload(unit, slot, weapon)
        paid_for = "overload" if held.overload else "proximity" if held.proximity else "standard"
        self.check("a load is the one paid for", load == ("bolt" if weapon.startswith("plasma") else paid_for))
        if weapon == "photon" and held.overload and damage:
            self.check("an overloaded photon does twice its energy", damage == 2 * (4 + held.overload) <= 16)

    def _unload(self, unit, slot, weapon):
        held = self.ships[unit].loads.pop(slot, Load())
        self.check("a heavy weapon was fully armed", held.turns == len(ARMING[weapon]))
        return held

    # Damage

    def on_internal(self, unit, box, **_):
        super().on_internal(unit, box)
        if ship := self.ships.get(unit):
            sheet = self.sheets[unit]
            ship.batteries = min(ship.batteries, sheet.working("battery"))  # Empty ones go first.
            if box in PHASER_SHOT:
                ship.capacitor = min(ship.capacitor, capacitor_size(sheet))
            elif box in ARMING:
                ship.loads.pop(sheet.lost_slots[-1], None)
            del ship.probes[sheet.working("probe") :]

    def on_reconstituted(self, unit, **_):
        if ship := self.ships.get(unit):
            ship.batteries += self.sheets[unit].lost["battery"]
        super().on_reconstituted(unit)
