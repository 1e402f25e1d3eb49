"""Suicide shuttles: a warhead charged over three turns, and flown like a slow drone (J2.22)."""

from collections.abc import Iterable
from dataclasses import replace

from ...ecs.names import saved_as
from ...ecs.space.components import Drone, Position
from ...ecs.space.craft import Bay, Charged
from ...ecs.space.orders import EnergyPlan, Launch, Wait
from ...ecs.world import System, World
from .bay import door_refusal, use_door
from .drones import guidance_refusal
from .lines import Energy, Line
from .offers import Offer
from .seekers import launch
from .special_shuttles import HOLD, SpecialShuttleLine, convertible
from .weapons import targets

MOST_A_TURN, DAMAGE_PER_ENERGY = 3, 2


class WarheadLine(Line):
    name = "suicide-energy"
    about = "Warp energy for each suicide shuttle that is being armed: 1 to 3, and 3 if left out."

    def most(self, world: World, unit: int) -> int:
        return MOST_A_TURN if convertible(world, unit) else 0

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        return Energy(0, 0)  # the shuttles' own line pays

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        pass


class SuicideLine(SpecialShuttleLine):
    name = "suicide-shuttle"
    about = "Shuttles to arm for three turns, and then to hold at 1 each. A warhead does twice its energy."
    turns_to_charge = 3
    full_charge = turns_to_charge * MOST_A_TURN

    def energy_a_turn(self, plan: EnergyPlan) -> int:
        return WarheadLine().amount(plan) or MOST_A_TURN

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        held = min(self.amount(plan), len(self.ready(world, unit)))
        warp = (self.amount(plan) - held) * self.energy_a_turn(plan)
        return Energy(warp, warp + HOLD * held)


@saved_as("suicide_launch")
class SuicideLaunch(Offer[Launch]):
    answered_by = (Launch, Wait)
    eagerness = 0.1

    def choices(self, world: World) -> Iterable[Launch]:
        return map(Launch, targets(world, self.unit))

    def objection(self, world: World, order: Launch) -> str | None:
        if not SuicideLine().ready(world, self.unit):
            return "No suicide shuttle has had its three turns of arming."
        return door_refusal(world, self.unit) or guidance_refusal(world, self.unit, order.target, SuicideLine.name)

    def carry_out(self, world: World, order: Launch) -> None:
        shuttle = SuicideLine().ready(world, self.unit)[0]
        warhead = DAMAGE_PER_ENERGY * world.get(shuttle, Charged).energy
        world.delete(shuttle)
        use_door(world, self.unit)
        seeker = launch(world, SuicideLine.name, self.unit, order.target, warhead=warhead)
        world.add(seeker, replace(world.get(seeker, Drone), warhead=warhead))


class LaunchSuicideShuttles(System):
    needs = Charged

    def process(self) -> None:
        for ship, _ in self.world.query(Bay, Position):
            SuicideLaunch.make(self.world, ship)
