"""Rend: a unit's second melee hit on one enemy in a turn does more damage."""

from matinee.ecs.phases import System, system
from matinee.ecs.traits import Positive, trait
from matinee.ecs.world import World
from matinee.systems.city.combat.arsenal import Weapon, weapon_in
from matinee.systems.city.combat.modifiers import EXTRA_DAMAGE
from matinee.systems.city.components import Activation
from matinee.systems.city.pending import PendingActions, PendingAttack
from matinee.systems.city.phases import CityPhase


@trait("rend", game="city")
class Rend:
    """Its second melee hit on one enemy in a turn does more."""

    damage: Positive
    card_text = "Rend: {damage} more on a second melee hit"


def _may_rend(world: World, attack: PendingAttack, weapon: Weapon) -> bool:
    """Only the attacks of its own turn count, so a charge or an attack of opportunity never rends."""
    return world.has(attack.unit, Rend) and attack.occasion == "attack" and weapon.mode == "melee"


@EXTRA_DAMAGE.add("rend")
def rending(world: World, attack: PendingAttack, weapon: Weapon) -> int:
    if _may_rend(world, attack, weapon) and world.resource(Activation).tally("rend").count(attack.target) == 1:
        return world.get(attack.unit, Rend).damage
    return 0


@system("count_melee_hits", CityPhase.ATTACK_ROLL, after="struck_in_passing", needs=Rend)
class CountMeleeHits(System):
    """The first hit is noted, so that the second can rend."""

    def process(self) -> None:
        world, hit = self.world, self.world.resource(PendingActions).hit
        if hit and _may_rend(world, hit, weapon_in(world, hit.unit, hit.slot)):
            world.resource(Activation).tally("rend").append(hit.target)
