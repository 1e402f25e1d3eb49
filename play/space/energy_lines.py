"""The energy form lists every line of a plan, and knows the plan that one step up or down would make."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from matinee.ecs.wording import counted
from matinee.ecs.world import World
from matinee.systems.shield import ShieldState
from matinee.systems.space.bearings import FACINGS
from matinee.systems.space.components import Helm, Reserves, Rules
from matinee.systems.space.devices.probes import Probes
from matinee.systems.space.energy.batteries import battery_charge
from matinee.systems.space.energy.lines import lines_of
from matinee.systems.space.energy.power import HET_HEXES
from matinee.systems.space.energy.repairs import repair_costs, repairable
from matinee.systems.space.movement.speed_changes import hexes_plotted
from matinee.systems.space.movement.steering import turn_mode
from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import slots_of
from matinee.systems.space.weapons.phasers import capacitor_size
from matinee.systems.space.weapons.tubes import heavy_in, tube_of

from .words import box_name, line_name, weapon_name

MOST_REPAIRS = 3  # The form has this many lines for repairs.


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
            {"Movement": self._movement(), "In mid-turn": self._speed_changes(), "Repairs": self._repairs()},
            {"Weapons": self._weapons(), "Equipment": self._equipment()},
            {"Shields": self._shields(), "Batteries": [self._recharge()], "Mend shields": self._shield_repairs()},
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

    def _speed_changes(self) -> list[Line]:
        rules, changes = self.world.resource(Rules), self.plan.speed_changes
        (earliest, latest), gap = rules.speed_change_window, rules.speed_change_gap

        def stepped(step: int) -> EnergyPlan:
            if step < 0:
                return self._with("speed_changes", changes[:-1])
            first, speed = changes[-1] if changes else (earliest, self.plan.speed)
            more = (*changes, (first + gap, speed))
            if first + gap > latest:  # The other changes move earlier to make room.
                more = tuple((earliest + gap * number, speed) for number, (_, speed) in enumerate(more))
            return self._with("speed_changes", more)

        tip = f"Up to {rules.speed_changes}, on impulses {earliest} to {latest} and {gap} apart. "
        tip += f"The ship pays for the hexes that it moves: {hexes_plotted(self.plan)} on this plan."
        lines = [Line("Speed changes", str(len(changes)), tip, stepped)]
        return lines + [line for number in range(len(changes)) for line in self._speed_change(number, tip)]

    def _speed_change(self, number: int, tip: str) -> list[Line]:
        changes = self.plan.speed_changes
        (first, speed), name = changes[number], ("1st", "2nd", "3rd")[number] if number < 3 else f"{number + 1}th"

        def changed(first: int, speed: int) -> EnergyPlan:
            return self._with("speed_changes", (*changes[:number], (first, max(speed, 0)), *changes[number + 1 :]))

        return [
            Line(f"{name}: on impulse", str(first), tip, lambda step: changed(first + step, speed)),
            Line(f"{name}: to speed", str(speed), tip, lambda step: changed(first, speed + step)),
        ]

    def _weapons(self) -> list[Line]:
        held, size = self.world.get(self.unit, Reserves).capacitor, capacitor_size(self.world, self.unit)
        tip = f"The phasers hold {held:g} of {size:g} energy. A shot takes 1, or ½ from a light phaser."
        return [
            self._switch(
                "Fire control", "fire_control", "1 energy. Without it, nothing fires and labs count range double."
            ),
            self._number("Phasers", "phasers", tip, by=0.5),
            *map(self._tube, slots_of(self.world, self.unit, *HEAVY)),
        ]

    def _tube(self, slot: int) -> Line:
        heavy, tube = heavy_in(self.world, self.unit, slot), tube_of(self.world, self.unit, slot)
        loads: dict[str, Arming | None] = {"empty": None}
        for load in sorted(heavy.loads, key=lambda load: (not load.proximity, load.overload)):
            if not heavy.arming_refusal(tube, load):
                armed = heavy.armed(tube, load)
                name = f"overload {armed.overload}" if armed.overload else heavy.load_of(armed)
                if len(heavy.loads) == 1:
                    name = "hold" if tube.turns == heavy.turns_to_arm else f"arm {armed.turns}/{heavy.turns_to_arm}"
                loads[name] = load
        others = {other: load for other, load in self.plan.tubes.items() if other != slot}
        choices, chosen = list(loads.values()), self.plan.tubes.get(slot)

        def stepped(step: int) -> EnergyPlan:
            # With no load to choose, the plain one is tried so that the rule says why not.
            load = _neighbor(choices, chosen, step) if len(choices) > 1 or step < 0 else Arming()
            return replace(self.plan, tubes=others | ({slot: load} if load else {}))

        tip = f"It has had {tube.turns} of {heavy.turns_to_arm} turns. " * (heavy.turns_to_arm > 1)
        tip += f"This turn takes {heavy.cost(self.world, tube, chosen or Arming()).total:g} energy. "
        alike = slots_of(self.world, self.unit, heavy.name)
        label = weapon_name(heavy.name) + f" {alike.index(slot) + 1}" * (len(alike) > 1)
        return Line(label, list(loads)[choices.index(chosen)], tip + heavy.about, stepped)

    def _equipment(self) -> list[Line]:
        tip = "1 energy on two turns running arms a probe, and 1 a turn holds it."
        probes = [self._number("Probes", "probes", tip)] * self.world.has(self.unit, Probes)
        return probes + [self._device(line.name, line.about) for line in lines_of(self.world, self.unit)]

    def _device(self, name: str, about: str) -> Line:
        amount = self.plan.equipment.get(name, 0)

        def stepped(step: int) -> EnergyPlan:
            amounts = self.plan.equipment | {name: amount + step}
            return self._with("equipment", {line: each for line, each in amounts.items() if each > 0})

        return Line(line_name(name), str(amount), about, stepped)

    def _shields(self) -> list[Line]:
        def stepped(step: int) -> EnergyPlan:
            return replace(self.plan, shields=_neighbor(("down", "minimum", "full"), self.plan.shields, step))

        one = "1 energy stops 1 damage on this shield, for this turn."
        return [
            Line("Power", self.plan.shields, "At minimum, only the first five boxes of each shield work.", stepped),
            self._number("All round", "general_reinforcement", "2 energy stops 1 damage from any side, for this turn."),
            *(self._facing(FACINGS[n].capitalize(), "specific_reinforcement", n, one) for n in range(6)),
        ]

    def _recharge(self) -> Line:
        charge = battery_charge(self.world, self.unit)
        tip = f"The batteries hold {charge:g}. They can reinforce a shield as it is hit, or feed the phasers."
        return self._number("Recharge", "recharge", tip, by=0.5)

    def _shield_repairs(self) -> list[Line]:
        lost, tip = self.world.get(self.unit, ShieldState).lost, "2 energy mends a box at the end of the turn."
        return [
            self._facing(f"{FACINGS[n].capitalize()}: {lost[n]} lost", "shield_repairs", n, tip)
            for n in range(6)
            if lost[n]
        ]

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

        tip = "Free. Each turn, the repair crews give points toward one box at a time."
        tip += f" This one takes {repair_costs()[box]}." if box else ""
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
