"""Damage that gets past the defenses wounds a unit, and may destroy it."""

from matinee.ecs.events import Amount, Unit, UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.world import World

from .components import Destroyed, HitPoints, InStasis, Reforming, Wounds
from .events import Direction
from .phases import SharedPhase


@event("damage")
class DamageEvent(UnitEvent):
    """A blow lands, after all the attacks of its step. An attack that did no damage has none."""

    amount: Amount
    absorbed: dict[str, Amount]  # by shield, armor and resistance
    taken: Amount
    source: Unit  # the unit itself for poison, feedback and a breakdown
    weapon: str
    facing: Direction


@event("destroyed", told="{unit} is destroyed.", style="loss")
class DestroyedEvent(UnitEvent):
    """A unit is destroyed, whether or not it will re-form. A transport's passengers follow it."""

    by: Unit


def hit_points_left(world: World, unit: int) -> int:
    return max(0, world.get(unit, HitPoints).maximum - world.get(unit, Wounds).taken)


def is_inert(world: World, unit: int) -> bool:
    """Bones, and whatever is in stasis, neither defend themselves nor can be hurt."""
    return world.has(unit, Reforming) or world.has(unit, InStasis)


def destroy(world: World, unit: int, by: int) -> None:
    if not world.has(unit, Destroyed):
        world.add(unit, Destroyed())
        world.emit("destroyed", unit=unit, by=by)


@system("immunity", SharedPhase.IMMUNITY)
class Immunity(System):
    def process(self) -> None:
        self.world.blows = [blow for blow in self.world.blows if not is_inert(self.world, blow.target)]


@system("wounding", SharedPhase.WOUNDS)
class Wounding(System):
    """Each blow is logged, and what is left of it is added to the target's wounds."""

    def process(self) -> None:
        for blow in self.world.blows:
            self.world.emit(
                "damage",
                unit=blow.target,
                amount=blow.amount,
                absorbed=dict(blow.absorbed),
                taken=blow.left,
                source=blow.source,
                weapon=blow.weapon,
                facing=blow.facing,
            )
            if wounds := self.world.find(blow.target, Wounds):
                wounds.taken += blow.left


@system("death", SharedPhase.WOUNDS, after="shield_report")
class Death(System):
    """A unit is destroyed when its wounds reach its hit points (MXSM1.447)."""

    def process(self) -> None:
        for blow in reversed(self.world.blows):
            if self.world.has(blow.target, HitPoints) and not hit_points_left(self.world, blow.target):
                destroy(self.world, blow.target, by=blow.source)


@system("removal", SharedPhase.REMOVAL, after="fall_to_bones")
class Removal(System):
    """The destroyed are taken off the board."""

    def process(self) -> None:
        for unit, _ in self.world.query(Destroyed):
            self.world.delete(unit)
