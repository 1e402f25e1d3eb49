"""Cleave: once a turn, a melee kill earns the same attack on another enemy."""

from collections.abc import Iterable
from dataclasses import dataclass

from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import trait
from matinee.ecs.world import World
from matinee.systems.city.board import bones, enemies_in, is_ready, place_of
from matinee.systems.city.combat.arsenal import weapon_in
from matinee.systems.city.combat.attacks import range_of, zone
from matinee.systems.city.combat.free_attacks import FreeAttack
from matinee.systems.city.combat.threats import can_threaten
from matinee.systems.city.components import Activation
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.pending import PendingActions
from matinee.systems.city.phases import CityPhase


@trait("cleave", game="city")
class Cleave:
    """A melee kill earns another attack."""

    card_text = "Cleave: a melee kill earns another blow"


@saved_as("follow_through")
@dataclass(frozen=True)
class FollowThrough(FreeAttack):
    slot: int
    title = "Cleave into another enemy?"
    occasion = "cleave"

    def candidates(self, world: World) -> Iterable[Attack | Hold]:
        reach = range_of(world, self.unit, weapon_in(world, self.unit, self.slot))
        targets = enemies_in(world, self.unit, zone(world, place_of(world, self.unit).squares, reach) & ~bones(world))
        return [*(Attack(self.slot, target) for target in targets), Hold()]

    def refusal(self, world: World, order: Attack | Hold) -> str | None:
        return None if order in self.candidates(world) else "Cleave repeats the killing attack, on an enemy in reach."

    def obey(self, world: World, order: Attack | Hold) -> None:
        if isinstance(order, Attack):
            world.resource(Activation).tally("cleave").append(self.unit)
            world.resource(PendingActions).attack = self.pending(order)


@system("cleave", CityPhase.AFTER_DAMAGE, after="entangle", needs=Cleave, asks=FollowThrough)
class OfferCleave(System):
    """A melee kill offers one more attack in anyone's turn. A kill by an attack of opportunity counts too."""

    def process(self) -> None:
        world, hit = self.world, self.world.resource(PendingActions).hit
        if not hit or not world.has(hit.unit, Cleave) or not can_threaten(world, hit.unit):
            return
        if is_ready(world, hit.target):  # The target is neither gone nor fallen to bones.
            return
        has_cleaved = hit.unit in world.resource(Activation).tally("cleave")
        if weapon_in(world, hit.unit, hit.slot).mode == "melee" and not has_cleaved:
            decision = FollowThrough(world.side_of(hit.unit), hit.unit, hit.slot)
            if isinstance(decision.default(world), Attack):
                world.ask(decision)
