"""The alien garden poisons Army units that enter it."""

from matinee.ecs.phases import System, system
from matinee.ecs.traits import Few, trait
from matinee.ecs.world import World
from matinee.systems.city.abilities.poison import can_be_poisoned, poison
from matinee.systems.city.board import terrain
from matinee.systems.city.components import ARMY, Activation
from matinee.systems.city.pending import move_under_way
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.settings import Rules
from matinee.systems.saving_throws import chance, level_of, save


@trait("sealed", game="city")
class Sealed:
    """It keeps spores out, as a tank does."""

    bonus: Few = 4  # This is added to the garden's save.


def poisoning_chance(world: World, unit: int) -> float:
    """Give the chance that a unit is poisoned if it enters the garden."""
    bonus = level_of(world, unit) + _protection(world, unit)
    return 1 - chance(bonus, world.resource(Rules).garden_dc) if _at_risk(world, unit) else 0


def _at_risk(world: World, unit: int) -> bool:
    return world.side_of(unit) == ARMY and can_be_poisoned(world, unit)


def _protection(world: World, unit: int) -> int:
    sealed = world.find(unit, Sealed)
    return sealed.bonus if sealed else 0


@system("spores", CityPhase.AFTER_STEP, after="trampling")
class Spores(System):
    """An Army unit that moves into or through the garden during its own activation saves against poison, once."""

    def process(self) -> None:
        world, move = self.world, move_under_way(self.world)
        if not move or not move.trodden & terrain(world).garden:
            return
        turn, unit = world.resource(Activation), move.unit
        if unit != turn.unit or turn.tally("garden"):
            return
        turn.tally("garden").append(unit)
        dc = world.resource(Rules).garden_dc
        if _at_risk(world, unit) and not save(world, unit, dc, _protection(world, unit), against="garden"):
            poison(world, unit, by=None)
