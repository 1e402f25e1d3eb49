"""A suicide shuttle's warhead is charged over three turns, and it flies like a slow drone (J2.22)."""

from collections.abc import Iterable
from dataclasses import replace

from matinee.ecs.decisions import Names
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.space.components import Position
from matinee.systems.space.energy.lines import Energy, Line, energy_line
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan, Launch, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.drones import Drone, guidance_refusal
from matinee.systems.space.weapons.mounts import targets
from matinee.systems.space.weapons.seekers import launch

from .shuttle_bay import Bay, door_refusal, use_door
from .special_shuttles import HOLD, Charged, SpecialShuttleLine, convertible

MOST_A_TURN = 3
DAMAGE_PER_ENERGY = 2


@energy_line(after="suicide-shuttle")
class WarheadLine(Line):
    name = "suicide-energy"
    about = "Warp energy for each suicide shuttle that is being armed: 1 to 3, and 3 if left out."

    def most(self, world: World, unit: int) -> int:
        return MOST_A_TURN if convertible(world, unit) else 0

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        return Energy(0, 0)  # The shuttles' own line pays.

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        pass


@energy_line(after="wild-weasel")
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
    title = "Launch the suicide shuttle?"
    answered_by = (Launch, Wait)
    eagerness = 0.1
    equipment = "Suicide shuttle"
    fitted_with = Bay
    alert = "A chance for the suicide shuttle"
    about = "It homes at speed 6, and the tail can swat it."
    line = SuicideLine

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

    def describe_choice(self, world: World, order: Launch, names: Names) -> str:
        return "Launch the suicide shuttle"

    def menu_choices(self, world: World, target: int) -> Iterable[Launch]:
        return [Launch(target)] if convertible(world, self.unit) else []


@system("launch_suicide_shuttles", SpacePhase.SHUTTLE_BAY, after="launch_weasels", needs=Charged, asks=SuicideLaunch)
class LaunchSuicideShuttles(System):
    def process(self) -> None:
        for ship, _ in self.world.query(Bay, Position):
            SuicideLaunch.make(self.world, ship)
