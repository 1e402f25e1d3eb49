"""Regeneration heals a unit. Each game says when."""

from matinee.ecs.events import Amount, UnitEvent, event
from matinee.ecs.traits import Positive, trait
from matinee.ecs.world import World

from .components import HitPoints, Wounds
from .wounds import hit_points_left


@trait("regeneration")
class Regeneration:
    """It heals at the start of its turn."""

    amount: Positive  # It regains this many hit points, or a ship's boxes.
    card_text = "Regenerates {amount} a turn"


@event("heal", told="{unit} regenerates {amount}, to {hp}.", style="gain")
class HealEvent(UnitEvent):
    """A unit regains hit points, as by regeneration at the start of its turn."""

    amount: Amount
    hp: Amount  # after healing


def heal(world: World, unit: int, amount: int) -> None:
    """Heal a unit, but never past its starting hit points."""
    wounds = world.find(unit, Wounds)
    if wounds and wounds.taken and world.has(unit, HitPoints):
        amount = min(amount, wounds.taken)
        wounds.taken -= amount
        world.emit("heal", unit=unit, amount=amount, hp=hit_points_left(world, unit))


def regenerate(world: World, unit: int) -> None:
    if regeneration := world.find(unit, Regeneration):
        heal(world, unit, regeneration.amount)
