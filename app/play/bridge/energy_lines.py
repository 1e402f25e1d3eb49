"""The energy allocation form: every line of a plan, and what one more or one less would make of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ....ecs.components import ShieldState
from ....ecs.space.components import Helm, Reserves
from ....ecs.space.orders import Arming, EnergyPlan
from ....ecs.world import World
from ....systems.space.batteries import battery_charge
from ....systems.space.movement import turn_mode
from ....systems.space.phasers import capacitor_size
from ....systems.space.photons import MOST_OVERLOAD, Photon
from ....systems.space.power import HET_HEXES
from ....systems.space.repairs import REPAIR_COST, repairable
from ....systems.space.tubes import tube_of
from ....systems.space.weapons import slots_of
from .words import SIDES, box_name, counted

MOST_REPAIRS = 3  # lines on the form


class Line(NamedTuple):
    label: str
    value: str
    tip: str
    stepped: Callable[[int], EnergyPlan]


class Form:
    def __init__(self, world: World, unit: int, plan: EnergyPlan) -> None:
        self.world, self.unit, self.plan = world, unit, plan

    def columns(self) -> list[dict[str, list[Line]]]:
        return [
            {"Movement": self._movement(), "Weapons": self._weapons(), "Science": [self._probes()]},
            {"Shields": self._shields(), "Batteries": [self._recharge()]},
            {"Mend shields": self._shield_repairs(), "Damage control": self._repairs()},
        ]

    def speed(self) -> Line:
        mode = turn_mode(self.world.get(self.unit, Helm).turn_class, self.plan.speed)
        tip = f"Hexes this turn. At this speed the ship goes straight for {counted(mode, 'hex')} between turns."
        return self._number("Speed", "speed", tip)

    def _movement(self) -> list[Line]:
        spot = "At speed 0, a turn of 60 degrees on the spot"
        het = f"Snap to any heading, at the risk of a breakdown. Each costs as much warp as {HET_HEXES} hexes."
        return [
            self.speed(),
            self._number("High energy turns", "hets", het),
            self._number("Warp tacticals", "warp_tacticals", f"{spot}. Each costs as much warp as a hex."),
            self._switch("Impulse tactical", "impulse_tactical", f"{spot}, for 1 energy."),
        ]

    def _weapons(self) -> list[Line]:
        held, size = self.world.get(self.unit, Reserves).capacitor, capacitor_size(self.world, self.unit)
        tip = f"The capacitor holds {held:g} of {size:g}. A Ph-1 or Ph-2 takes 1 to fire, and a Ph-3 takes ½."
        tubes = slots_of(self.world, self.unit, "photon")
        return [
            self._switch("Fire control", "fire_control", "1 energy. Without it, nothing fires."),
            self._number("Phasers", "phasers", tip, by=0.5),
            *(self._photon(number, slot) for number, slot in enumerate(tubes, 1)),
        ]

    def _photon(self, number: int, slot: int) -> Line:
        tube = tube_of(self.world, self.unit, slot)
        loads: dict[str, Arming | None] = {"empty": None}
        if not tube.overload:
            loads["proximity"] = Arming(proximity=True)
        for more in range(MOST_OVERLOAD - tube.overload + 1):
            loads[f"overload {tube.overload + more}" if tube.overload + more else "standard"] = Arming(overload=more)
        others = {other: load for other, load in self.plan.tubes.items() if other != slot}
        choices = list(loads.values())

        def stepped(step: int) -> EnergyPlan:
            load = _neighbor(choices, self.plan.tubes.get(slot), step)
            return replace(self.plan, tubes=others | ({slot: load} if load else {}))

        tip = (
            f"It has had {tube.turns} of {Photon.turns_to_arm} turns, at 2 warp each. Standard does 8 at 2 to 30 "
            "hexes. Proximity does 4 from 9 hexes, and hits more often. Each point of overload adds 2, within 8 hexes."
        )
        return Line(f"Photon {number}", list(loads)[choices.index(self.plan.tubes.get(slot))], tip, stepped)

    def _probes(self) -> Line:
        return self._number("Probes", "probes", "1 energy on two turns running arms a probe, and 1 a turn holds it.")

    def _shields(self) -> list[Line]:
        def stepped(step: int) -> EnergyPlan:
            return replace(self.plan, shields=_neighbor(("down", "minimum", "full"), self.plan.shields, step))

        one = "1 energy stops 1 damage on this shield, for this turn."
        return [
            Line("Power", self.plan.shields, "At minimum, only the first five boxes of each shield work.", stepped),
            self._number("All round", "general_reinforcement", "2 energy stops 1 damage from any side, for this turn."),
            *(self._facing(f"#{n + 1} {SIDES[n]}", "specific_reinforcement", n, one) for n in range(6)),
        ]

    def _recharge(self) -> Line:
        charge = battery_charge(self.world, self.unit)
        tip = f"The batteries hold {charge:g}. They can reinforce a shield as it is hit, or feed the phasers."
        return self._number("Recharge", "recharge", tip, by=0.5)

    def _shield_repairs(self) -> list[Line]:
        lost, tip = self.world.get(self.unit, ShieldState).lost, "2 energy mends a box at the end of the turn."
        return [self._facing(f"#{n + 1}: {lost[n]} lost", "shield_repairs", n, tip) for n in range(6) if lost[n]]

    def _repairs(self) -> list[Line]:
        broken = repairable(self.world, self.unit)
        return [self._repair(n, broken) for n in range(min(len(self.plan.repairs) + 1, len(broken), MOST_REPAIRS))]

    def _repair(self, place: int, broken: list[str]) -> Line:
        before, after = self.plan.repairs[:place], self.plan.repairs[place + 1 :]
        box = next(iter(self.plan.repairs[place:]), None)

        def stepped(step: int) -> EnergyPlan:
            choices = [None, *(other for other in broken if other not in before)]
            chosen = choices[(choices.index(box) + step) % len(choices)]
            rest = (chosen, *(other for other in after if other != chosen)) if chosen else ()
            return replace(self.plan, repairs=before + rest)

        tip = "Free. Each turn, the damage control rating gives points toward one box at a time."
        tip += f" This one takes {REPAIR_COST[box]}." if box else ""
        return Line(("First", "Second", "Third")[place], box_name(box or "nothing"), tip, stepped)

    def _number(self, label: str, name: str, tip: str, by: float = 1) -> Line:
        value = getattr(self.plan, name)
        return Line(label, f"{value:g}", tip, lambda step: self._with(name, max(value + step * by, 0)))

    def _switch(self, label: str, name: str, tip: str) -> Line:
        return Line(label, "on" if getattr(self.plan, name) else "off", tip, lambda step: self._with(name, step > 0))

    def _facing(self, label: str, name: str, facing: int, tip: str) -> Line:
        values = getattr(self.plan, name)

        def stepped(step: int) -> EnergyPlan:
            return self._with(name, tuple(max(value + step * (n == facing), 0) for n, value in enumerate(values)))

        return Line(label, str(values[facing]), tip, stepped)

    def _with(self, name: str, value: Any) -> EnergyPlan:
        return replace(self.plan, **{name: value})


def _neighbor(choices: Sequence[Any], choice: Any, step: int) -> Any:
    return choices[min(max(choices.index(choice) + step, 0), len(choices) - 1)]
