"""Gathering data on a monster with labs (MXSM1.449, G4.1)."""

from ..ecs.components import Aboard, Boxes, InStasis, Labs, Studied
from ..ecs.world import System, World
from .boxes import CONTROL, working
from .wounds import is_inert


def working_labs(world: World, unit: int) -> int:
    """With no lab left, one control box stands in for one (G4.31). Nothing inert studies."""
    if is_inert(world, unit):
        return 0
    labs = world.find(unit, Labs)
    carried = labs.count if labs else 0
    if not world.has(unit, Boxes):
        return carried
    return carried + working(world, unit, "lab") or min(1, working(world, unit, *CONTROL))


def points_per_lab(roll: int, distance: int) -> int:
    return max(0, 11 - roll - distance)


def learn(world: World, unit: int, subject: int, points: int, source: str, **how: int) -> None:
    """A side pools its data."""
    data, side = world.get(subject, Studied).data, world.side_of(unit)
    data[side] = data.get(side, 0) + points
    world.emit("research", unit=unit, target=subject, source=source, points=points, total=data[side], **how)


class ClosestApproach(System):
    """Note how near each unit with labs has come to each monster this turn. Bones can be studied too."""

    needs = Studied

    def process(self) -> None:
        world = self.world
        for subject, (studied,) in world.query(Studied):
            if world.has(subject, InStasis):
                continue
            for unit, _ in (*world.query(Boxes), *world.query(Labs)):
                if world.has(unit, Aboard) or world.side_of(unit) == world.side_of(subject):
                    continue
                if world.board.in_sight(world, unit, subject):
                    distance = world.distance(unit, subject)
                    studied.closest[unit] = min(distance, studied.closest.get(unit, distance))


class LabResearch(System):
    """At the end of the turn, one die and the closest approach decide what every working lab has learned."""

    needs = Studied

    def process(self) -> None:
        world = self.world
        for subject, (studied,) in world.query(Studied):
            for unit, distance in sorted(studied.closest.items()):
                if world.exists(unit) and (labs := working_labs(world, unit)):
                    roll = world.dice.d6()
                    points = labs * points_per_lab(roll, distance)
                    learn(world, unit, subject, points, "labs", labs=labs, range=distance, roll=roll)
            studied.closest.clear()
