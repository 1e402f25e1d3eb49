"""Plasma torpedoes, which fade as they fly and are worn down by phasers."""

from ...ecs.components import Wounds
from ...ecs.space.components import Plasma, Seeking
from ...ecs.traits import Card
from ...ecs.world import System, World
from ..wounds import destroy
from .seekers import explode, has_arrived, remove


def strength_after(plasma: Plasma, travelled: int) -> int:
    for reach, points in plasma.warhead:
        if travelled <= reach:
            return points
    return 0


def weakening(world: World, unit: int) -> int:
    """Two points of damage take one off its strength."""
    return world.get(unit, Wounds).taken // 2


def warhead(world: World, unit: int, hexes_more: int = 0) -> int:
    """Its strength now or, if nothing else hits it, some hexes on."""
    strength = strength_after(world.get(unit, Plasma), world.get(unit, Seeking).travelled + hexes_more)
    return max(0, strength - weakening(world, unit))


class PlasmaImpact(System):
    needs = Plasma

    def process(self) -> None:
        for unit, (_, seeking, card) in self.world.query(Plasma, Seeking, Card):
            strength = warhead(self.world, unit)
            if not strength:
                remove(self.world, unit, "spent")
            elif has_arrived(self.world, unit, seeking):
                explode(self.world, unit, card.kind, strength)


class PlasmaShotDown(System):
    needs = Plasma

    def process(self) -> None:
        for blow in self.world.blows:
            if self.world.has(blow.target, Plasma) and not warhead(self.world, blow.target):
                destroy(self.world, blow.target, by=blow.source)
