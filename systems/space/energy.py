"""Energy allocation, at the start of each turn."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from random import Random
from typing import Any

from ...ecs.components import ShieldState
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import FireControl, Maneuvers, Motion, RepairWork, Reserves, Starship
from ...ecs.space.orders import Arming, EnergyPlan
from ...ecs.world import System, World
from ..shield import report_shields
from .phasers import capacitor_size
from .photons import MOST_OVERLOAD, arm_photons
from .power import MINIMUM_SHIELD_BOXES, WARP_TACTICALS, cost, engine_power, plan_refusal, speed_limit
from .probes import arm_probes, usable_launchers
from .repairs import repairable
from .weapons import slots_of

NOTHING = EnergyPlan(fire_control=False, shields="down")


class Budget:
    """Builds a legal plan from wishes, the most pressing first, without touching the batteries."""

    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit, self.plan = world, unit, NOTHING
        self._power = engine_power(world, unit).total
        self.spare = self._power - cost(world, unit, NOTHING).total

    def want(self, **lines: Any) -> bool:
        """Take these lines into the plan if the rules and the engines allow."""
        plan = replace(self.plan, **lines)
        if plan == self.plan:
            return True
        spare = self._power - cost(self.world, self.unit, plan).total
        if spare < 0 or plan_refusal(self.world, self.unit, plan):
            return False
        self.plan, self.spare = plan, spare
        return True

    def want_essentials(self) -> None:
        self.want(fire_control=True)
        if not self.want(shields="full"):
            self.want(shields="minimum")

    def want_phasers(self) -> None:
        room = capacitor_size(self.world, self.unit) - self.world.get(self.unit, Reserves).capacitor
        self.want(phasers=min(room, self.spare))

    def want_photon(self, slot: int, arming: Arming) -> bool:
        return self.want(photons=self.plan.photons | {slot: arming})

    def want_speed(self, speed: int) -> None:
        """That speed, or the nearest below it."""
        while speed > 0 and not self.want(speed=speed):
            speed -= 1


def on_shield(facing: int, points: int) -> tuple[int, ...]:
    return tuple(points * (each == facing) for each in range(6))


@saved_as("allocation")
class Allocation(UnitDecision[EnergyPlan]):
    answered_by = (EnergyPlan,)

    def candidates(self, world: World) -> Iterable[EnergyPlan]:
        """One sound plan: everything armed, and the same speed as before."""
        budget = Budget(world, self.unit)
        budget.want_essentials()
        budget.want(probes=usable_launchers(world, self.unit))
        budget.want_phasers()
        for slot in slots_of(world, self.unit, "photon"):
            budget.want_photon(slot, Arming())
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
        loads = [None, Arming(), Arming(proximity=True), Arming(overload=rng.randint(1, MOST_OVERLOAD))]
        tubes = {slot: load for slot in slots_of(world, unit, "photon") if (load := rng.choice(loads))}
        wishes.append({"photons": tubes})
        rng.shuffle(wishes)
        for wish in wishes:
            budget.want(**wish)
        return budget.plan

    def obey(self, world: World, order: EnergyPlan) -> None:
        unit = self.unit
        spent, power = cost(world, unit, order).total, engine_power(world, unit).total
        reserves = world.get(unit, Reserves)
        reserves.batteries_spent += max(0, spent - power) - order.recharge
        reserves.capacitor += order.phasers
        arm_photons(world, unit, order.photons)
        arm_probes(world, unit, order.probes)
        world.get(unit, FireControl).active = order.fire_control
        world.get(unit, Motion).speed = order.speed

        maneuvers = world.get(unit, Maneuvers)
        maneuvers.hets, maneuvers.impulse_tactical = order.hets, order.impulse_tactical
        maneuvers.warp_tacticals, maneuvers.warp_tacticals_made = order.warp_tacticals, 0

        shields = world.get(unit, ShieldState)
        shields.limit = {"full": None, "minimum": MINIMUM_SHIELD_BOXES, "down": 0}[order.shields]
        shields.general, shields.specific = order.general_reinforcement, list(order.specific_reinforcement)

        work = world.get(unit, RepairWork)
        work.shields, work.wanted = order.shield_repairs, order.repairs
        lines = asdict(order)
        lines["photons"] = {str(slot): tube for slot, tube in lines["photons"].items()}  # as JSON will have them
        world.emit("energy", unit=unit, power=power, spent=spent, **lines)
        report_shields(world, unit)


class EnergyAllocation(System):
    def process(self) -> None:
        for unit, _ in self.world.query(Starship):
            self.world.ask(Allocation(self.world.side_of(unit), unit))
