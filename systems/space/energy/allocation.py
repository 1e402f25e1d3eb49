"""Each ship allocates its energy at the start of a turn."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from random import Random
from typing import Any, Literal, NotRequired

from matinee.ecs.decisions import UnitDecision
from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, Few
from matinee.ecs.world import World
from matinee.systems.components import Routing
from matinee.systems.events import ShieldBoxes
from matinee.systems.shield import ShieldState, report_shields
from matinee.systems.space.components import FireControl, Maneuvers, Motion, RepairWork, Reserves, Starship
from matinee.systems.space.devices.probes import arm_probes, usable_launchers
from matinee.systems.space.impulses import IMPULSES
from matinee.systems.space.movement.speed_changes import plot_speeds, speed_limit
from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import slots_of
from matinee.systems.space.weapons.phasers import capacitor_room, capacitor_size
from matinee.systems.space.weapons.tubes import arm_tubes, heavy_in
from matinee.systems.wounds import is_inert

from .batteries import draw_on_batteries
from .lines import LINES, exact, lines_of
from .power import MINIMUM_SHIELD_BOXES, WARP_TACTICALS, cost, engine_power, life_support, line_refusal, plan_refusal
from .repairs import repairable

NOTHING = EnergyPlan(fire_control=False, shields="down")


@event("energy", game="space", style="routine")
class EnergyEvent(UnitEvent):
    """A ship allocates its energy. After `spent` come the lines of its plan."""

    power: float  # from the engines
    spent: float  # any excess is from batteries
    speed: Few
    speed_changes: NotRequired[Sequence[tuple[Few, Few]]]  # pairs of impulse and speed
    fire_control: bool
    shields: Literal["full", "minimum", "down"]
    general_reinforcement: Count
    specific_reinforcement: ShieldBoxes
    phasers: float
    tubes: NotRequired[dict[str, dict[str, int | bool]]]  # by slot, the overload added and proximity
    equipment: NotRequired[dict[str, Count]]  # amounts by line
    probes: Few
    hets: Count
    warp_tacticals: Few
    impulse_tactical: bool
    recharge: float
    shield_repairs: ShieldBoxes
    repairs: Sequence[str]


class Budget:
    """A budget builds a legal plan from wishes, the most pressing first, without touching the batteries."""

    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit, self.plan = world, unit, NOTHING
        self._power = engine_power(world, unit)
        self._upkeep = life_support(world, unit)
        self.spare = exact(self._power.total - self._upkeep)

    def want(self, **lines: Any) -> bool:
        """Take these lines into the plan if the rules and the engines allow."""
        if all(getattr(self.plan, name) == wish for name, wish in lines.items()):
            return True
        plan = replace(self.plan, **lines)
        if line_refusal(self.world, self.unit, plan):
            return False
        needed = cost(self.world, self.unit, plan, self._upkeep)
        if needed.total > self._power.total or needed.warp > self._power.warp:
            return False
        self.plan, self.spare = plan, exact(self._power.total - needed.total)
        return True

    def want_essentials(self) -> None:
        self.want(fire_control=True)
        if not self.want(shields="full"):
            self.want(shields="minimum")

    def want_phasers(self) -> None:
        self.want(phasers=min(capacitor_room(self.world, self.unit), self.spare))

    def want_tube(self, slot: int, arming: Arming) -> bool:
        return self.want(tubes=self.plan.tubes | {slot: arming})

    def want_line(self, name: str, amount: int = 1) -> bool:
        return self.want(equipment=self.plan.equipment | {name: amount})

    def want_speed(self, speed: int) -> None:
        """Take that speed, or the nearest below it that the ship can pay for."""
        while speed > 0 and not self.want(speed=speed):
            speed -= 1


def on_shield(facing: int, points: int) -> tuple[int, ...]:
    return tuple(points * (each == facing) for each in range(6))


def _as_logged(plan: EnergyPlan) -> dict[str, object]:
    """The log gets its own copy of each table, with text for keys as in JSON."""
    tubes = {str(slot): {"overload": load.overload, "proximity": load.proximity} for slot, load in plan.tubes.items()}
    lines = {line.name: getattr(plan, line.name) for line in fields(plan)}
    return lines | {"tubes": tubes, "equipment": dict(plan.equipment)}


@saved_as("allocation")
class Allocation(UnitDecision[EnergyPlan]):
    title = "Where does this turn's energy go?"
    answered_by = (EnergyPlan,)

    def candidates(self, world: World) -> Iterable[EnergyPlan]:
        """There is one candidate, with everything armed and the same speed as before."""
        budget = Budget(world, self.unit)
        budget.want_essentials()
        budget.want(probes=usable_launchers(world, self.unit))
        budget.want_phasers()
        for slot in slots_of(world, self.unit, *HEAVY):
            budget.want_tube(slot, Arming())
        budget.want_speed(world.get(self.unit, Motion).speed)
        budget.want(general_reinforcement=int(budget.spare // 2))
        return [budget.plan]

    def refusal(self, world: World, order: EnergyPlan) -> str | None:
        return plan_refusal(world, self.unit, order)

    def random(self, world: World, rng: Random) -> EnergyPlan:
        unit, budget = self.unit, Budget(world, self.unit)
        wishes: list[dict[str, Any]] = [
            {"speed": rng.randint(0, speed_limit(world, unit))},
            {"fire_control": rng.random() < 0.5},
            {"shields": rng.choice(("full", "minimum", "down"))},
            {"phasers": rng.randint(0, int(capacitor_size(world, unit)))},
            {"probes": rng.randint(0, usable_launchers(world, unit))},
            {"general_reinforcement": rng.randint(0, 4)},
            {"specific_reinforcement": on_shield(rng.randrange(6), rng.randint(0, 8))},
            {"shield_repairs": on_shield(rng.randrange(6), rng.randint(0, 2))},
            {"hets": rng.randint(0, 1)},
            {"warp_tacticals": rng.randint(0, WARP_TACTICALS), "impulse_tactical": rng.random() < 0.5},
            {"recharge": rng.randint(0, 3)},
            {"repairs": tuple(box for box in repairable(world, unit) if rng.random() < 0.5)},
        ]
        slots = [slot for slot in slots_of(world, unit, *HEAVY) if rng.random() < 0.75]
        wishes.append({"tubes": {slot: rng.choice(heavy_in(world, unit, slot).loads) for slot in slots}})
        lines = [line for line in lines_of(world, unit) if rng.random() < 0.5]
        wishes.append({"equipment": {line.name: rng.randint(1, line.most(world, unit)) for line in lines}})
        rng.shuffle(wishes)
        for wish in wishes:
            budget.want(**wish)
        budget.want(speed_changes=((rng.randint(1, IMPULSES), budget.plan.speed + rng.randint(-10, 10)),))
        return budget.plan

    def obey(self, world: World, order: EnergyPlan) -> None:
        unit = self.unit
        spent, power = cost(world, unit, order).total, engine_power(world, unit).total
        reserves = world.get(unit, Reserves)
        draw_on_batteries(world, unit, max(0, spent - power) - order.recharge)
        reserves.capacitor = exact(reserves.capacitor + order.phasers)
        arm_tubes(world, unit, order.tubes)
        arm_probes(world, unit, order.probes)
        control = world.get(unit, FireControl)
        control.powered = control.active = order.fire_control
        plot_speeds(world, unit, order)

        maneuvers = world.get(unit, Maneuvers)
        maneuvers.hets, maneuvers.impulse_tactical = order.hets, order.impulse_tactical
        maneuvers.warp_tacticals, maneuvers.warp_tacticals_made = order.warp_tacticals, 0

        shields = world.get(unit, ShieldState)
        shields.limit = {"full": None, "minimum": MINIMUM_SHIELD_BOXES, "down": 0}[order.shields]
        shields.general, shields.specific = order.general_reinforcement, list(order.specific_reinforcement)

        work = world.get(unit, RepairWork)
        work.shields, work.wanted = order.shield_repairs, order.repairs
        world.emit("energy", unit=unit, power=power, spent=spent, **_as_logged(order))
        report_shields(world, unit)
        for line in LINES.values():
            line.apply(world, unit, order)


@system("energy_allocation", SpacePhase.ENERGY, asks=Allocation)
class EnergyAllocation(System):
    """A routing ship takes no orders: it raises its shields and runs. Bones and ships in stasis stay as they are."""

    def process(self) -> None:
        world = self.world
        for unit, _ in world.query(Starship):
            if is_inert(world, unit):
                continue
            allocation = Allocation(world.side_of(unit), unit)
            if world.has(unit, Routing):
                budget = Budget(world, unit)
                budget.want_essentials()
                budget.want_speed(speed_limit(world, unit))
                allocation.obey(world, budget.plan)
            else:
                world.ask(allocation)
