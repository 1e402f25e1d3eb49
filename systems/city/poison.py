"""Poison, which lasts the battle and does not stack."""

from ...ecs.city.components import Venom
from ...ecs.city.state import Activation, Agenda, Poisoned, Rules
from ...ecs.components import Blow, Destroyed
from ...ecs.world import System, World
from ..saves import save
from .arsenal import weapon_in
from .harm import is_immune


def can_be_poisoned(world: World, unit: int) -> bool:
    return not (world.has(unit, Poisoned) or world.has(unit, Destroyed) or is_immune(world, unit, "poison"))


def poison(world: World, unit: int, by: int | None) -> None:
    world.add(unit, Poisoned())
    world.emit("poisoned", unit=unit, by=by)


class VenomousBite(System):
    """A venomous creature's melee hit calls for a save, if any of its damage got through."""

    needs = Venom

    def process(self) -> None:
        world, hit = self.world, self.world.resource(Agenda).hit
        if not hit or not (venom := world.find(hit.unit, Venom)) or not can_be_poisoned(world, hit.target):
            return
        wounded = any(blow.left for blow in world.blows if (blow.source, blow.target) == (hit.unit, hit.target))
        bitten = wounded and weapon_in(world, hit.unit, hit.slot).mode == "melee"
        if bitten and not save(world, hit.target, venom.dc, against="poison"):
            poison(world, hit.target, by=hit.unit)


class PoisonDamage(System):
    """Whenever a poisoned unit activates. No defense stops it."""

    needs = Poisoned

    def process(self) -> None:
        world, unit = self.world, self.world.resource(Activation).unit
        if world.has(unit, Poisoned) and (damage := world.resource(Rules).poison_damage):
            world.blows.append(Blow(unit, unit, "poison", damage, skips=("shield", "armor", "resistance")))
