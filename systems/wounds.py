"""What gets past the defenses, and the end that it may bring."""

from ..ecs.components import Destroyed, HitPoints, InStasis, Reforming, Wounds
from ..ecs.world import System, World


def hit_points_left(world: World, unit: int) -> int:
    return max(0, world.get(unit, HitPoints).maximum - world.get(unit, Wounds).taken)


def is_inert(world: World, unit: int) -> bool:
    """Bones, and whatever is in stasis, neither defend themselves nor can be hurt."""
    return world.has(unit, Reforming) or world.has(unit, InStasis)


def destroy(world: World, unit: int, by: int) -> None:
    if not world.has(unit, Destroyed):
        world.add(unit, Destroyed())
        world.emit("destroyed", unit=unit, by=by)


class Immunity(System):
    def process(self) -> None:
        self.world.blows = [blow for blow in self.world.blows if not is_inert(self.world, blow.target)]


class Wounding(System):
    """Log each blow, and add what is left of it to the target's wounds."""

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


class Death(System):
    """A unit is destroyed when its wounds reach its hit points (MXSM1.447)."""

    def process(self) -> None:
        for blow in reversed(self.world.blows):
            if self.world.has(blow.target, HitPoints) and not hit_points_left(self.world, blow.target):
                destroy(self.world, blow.target, by=blow.source)


class Removal(System):
    """Take the destroyed off the board."""

    def process(self) -> None:
        for unit, _ in self.world.query(Destroyed):
            self.world.delete(unit)
