"""Web: a ranged attack holds a figure where it is."""

from dataclasses import asdict, dataclass

from matinee.ecs.events import Unit, UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few, Positive, trait
from matinee.ecs.world import World
from matinee.systems.city.combat.arsenal import WEAPON_TRAITS, Weapon, weapon_in
from matinee.systems.city.components import Activation, Bonus, Name, Reaching
from matinee.systems.city.pending import PendingActions, move_under_way
from matinee.systems.city.phases import CityPhase
from matinee.systems.saving_throws import save


@saved_as("entangled")
@dataclass(slots=True)
class Entangled:
    dc: int


@trait("web", game="city")
class Web:
    """It has a ranged attack that holds its target until that saves."""

    dc: Few  # The victim saves at this DC.
    bonus: Bonus = 5  # This is added to the attack roll.
    range: Reaching = 6
    uses: Positive = 2  # It can be used this often in a battle.
    name: Name = "web"


@event("webbed", game="city", told="{unit} is caught in a web.")
class WebbedEvent(UnitEvent):
    """A web catches a figure."""

    by: Unit


@event("freed", game="city", told="{unit} breaks free.", style="change")
class BrokeFreeEvent(UnitEvent):
    """A figure breaks out of a web."""


@WEAPON_TRAITS.add("web", after="ray")
def _as_weapons(web: Web) -> list[Weapon]:
    return [Weapon(**asdict(web), damage=0, look="web", entangles=True)]


def breaks_free(world: World, unit: int) -> bool:
    """Let a webbed figure save, and tell whether it is now free. One that was not caught is free."""
    if web := world.find(unit, Entangled):
        if not save(world, unit, web.dc, against="web"):
            return False
        world.discard(unit, Entangled)
        world.emit("freed", unit=unit)
    return True


@system("entangle", CityPhase.AFTER_DAMAGE)
class Entangle(System):
    """A web that hits allows no save at first."""

    def process(self) -> None:
        world, hit = self.world, self.world.resource(PendingActions).hit
        if hit and world.exists(hit.unit) and world.exists(hit.target):
            weapon = weapon_in(world, hit.unit, hit.slot)
            if weapon.entangles and not world.has(hit.target, Entangled):
                world.add(hit.target, Entangled(weapon.dc))
                world.emit("webbed", unit=hit.target, by=hit.unit)


@system("struggle", CityPhase.BEFORE_STEP, after="start_rout", needs=Entangled)
class Struggle(System):
    """A webbed figure that tries to move saves, or stays put and loses the move."""

    def process(self) -> None:
        move = move_under_way(self.world)
        if move and not move.arrived and not breaks_free(self.world, move.unit):
            move.path, move.attack = move.path[: move.step + 1], None


@system("escape_web", CityPhase.END_OF_ACTIVATION, needs=Entangled)
class EscapeWeb(System):
    """A webbed figure saves again at the end of its turn."""

    def process(self) -> None:
        breaks_free(self.world, self.world.resource(Activation).unit)
