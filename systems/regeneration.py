"""Healing. When it happens is for each game to say."""

from ..ecs.components import HitPoints, Regeneration, Wounds
from ..ecs.world import World
from .wounds import hit_points_left


def regenerate(world: World, unit: int) -> None:
    """Never past its starting hit points."""
    regeneration, wounds = world.find(unit, Regeneration), world.find(unit, Wounds)
    if regeneration and wounds and wounds.taken and world.has(unit, HitPoints):
        amount = min(regeneration.amount, wounds.taken)
        wounds.taken -= amount
        world.emit("heal", unit=unit, amount=amount, hp=hit_points_left(world, unit))
