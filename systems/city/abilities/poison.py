"""Poison lasts the whole battle, and does not stack."""

from dataclasses import dataclass

from matinee.ecs.blows import Blow
from matinee.ecs.events import Unit, UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few, trait
from matinee.ecs.world import World
from matinee.systems.city.combat.arsenal import weapon_in
from matinee.systems.city.combat.harm import is_immune
from matinee.systems.city.components import Activation
from matinee.systems.city.pending import PendingActions
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.settings import Rules
from matinee.systems.components import Destroyed
from matinee.systems.saving_throws import save


@saved_as("poisoned")
@dataclass(slots=True)
class Poisoned:
    """It takes damage whenever it activates."""


@trait("poison", game="city")
class Venom:
    """Its melee attacks poison."""

    dc: Few  # The victim saves at this DC.
    card_text = "Poison: its melee hits call for a save at DC {dc}"


@event("poisoned", game="city", told="{unit} is poisoned.")
class PoisonedEvent(UnitEvent):
    """A figure is poisoned."""

    by: Unit | None  # null for the garden


def can_be_poisoned(world: World, unit: int) -> bool:
    return not (world.has(unit, Poisoned) or world.has(unit, Destroyed) or is_immune(world, unit, "poison"))


def poison(world: World, unit: int, by: int | None) -> None:
    world.add(unit, Poisoned())
    world.emit("poisoned", unit=unit, by=by)


@system("venomous_bite", CityPhase.WOUND_EFFECTS, needs=Venom)
class VenomousBite(System):
    """A venomous creature's melee hit calls for a save, if any of its damage got through."""

    def process(self) -> None:
        world, hit = self.world, self.world.resource(PendingActions).hit
        if not hit or not (venom := world.find(hit.unit, Venom)) or not can_be_poisoned(world, hit.target):
            return
        wounded = any(blow.left for blow in world.blows if (blow.source, blow.target) == (hit.unit, hit.target))
        bitten = wounded and weapon_in(world, hit.unit, hit.slot).mode == "melee"
        if bitten and not save(world, hit.target, venom.dc, against="poison"):
            poison(world, hit.target, by=hit.unit)


@system("poison_damage", CityPhase.START_OF_ACTIVATION, after="regenerate", needs=Poisoned)
class PoisonDamage(System):
    """A poisoned unit takes damage whenever it activates. No defense stops it."""

    def process(self) -> None:
        world, unit = self.world, self.world.resource(Activation).unit
        if world.has(unit, Poisoned) and (damage := world.resource(Rules).poison_damage):
            world.blows.append(Blow(unit, unit, "poison", damage, skips=("shield", "armor", "resistance")))
