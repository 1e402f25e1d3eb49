"""Plasma torpedoes fade as they fly, and phasers wear them down."""

from matinee.ecs.phases import System, system
from matinee.ecs.traits import Card
from matinee.ecs.world import World
from matinee.systems.components import Wounds
from matinee.systems.space.components import Plasma
from matinee.systems.space.phases import SpacePhase
from matinee.systems.wounds import destroy

from .seekers import Seeking, explode, has_arrived, remove


def strength_after(plasma: Plasma, travelled: int) -> int:
    for reach, points in plasma.warhead:
        if travelled <= reach:
            return points
    return 0


def weakening(world: World, unit: int) -> int:
    """Two points of damage take one off a torpedo's strength."""
    return world.get(unit, Wounds).taken // 2


def warhead(world: World, unit: int, hexes_more: int = 0) -> int:
    """Give a torpedo's strength now or, if nothing else hits it, some hexes on."""
    strength = strength_after(world.get(unit, Plasma), world.get(unit, Seeking).travelled + hexes_more)
    return max(0, strength - weakening(world, unit))


@system("plasma_impact", SpacePhase.IMPACT, after="lost_in_the_wreck", needs=Plasma)
class PlasmaImpact(System):
    def process(self) -> None:
        for unit, (_, seeking, card) in self.world.query(Plasma, Seeking, Card):
            strength = warhead(self.world, unit)
            if not strength:
                remove(self.world, unit, "spent")
            elif has_arrived(self.world, unit, seeking):
                explode(self.world, unit, card.kind, strength)


@system("plasma_shot_down", SpacePhase.WOUND_EFFECTS, after="damage_allocation", needs=Plasma)
class PlasmaShotDown(System):
    def process(self) -> None:
        for blow in self.world.blows:
            if self.world.has(blow.target, Plasma) and not warhead(self.world, blow.target):
                destroy(self.world, blow.target, by=blow.source)
