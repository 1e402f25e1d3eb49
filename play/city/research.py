"""This forecasts what a unit's labs will learn this round."""

from typing import NamedTuple

from matinee.ecs.world import World
from matinee.systems.components import Aboard
from matinee.systems.reconstitution import Studied, data_wanted
from matinee.systems.research import points_per_lab, working_labs


class Prospect(NamedTuple):
    subject: int
    range: int
    least: int
    most: int


def prospects(world: World, unit: int) -> list[Prospect]:
    """List the data still wanted that a unit would gather from where it stands, or from a closer look this round."""
    found, labs = [], working_labs(world, unit)
    for subject, (studied,) in world.query(Studied) if labs else ():
        if world.side_of(subject) != world.side_of(unit) and data_wanted(world, subject):
            looks = [studied.closest[unit]] if unit in studied.closest else []
            if not world.has(unit, Aboard) and world.board.in_sight(world, unit, subject):
                looks.append(world.distance(unit, subject))
            if looks and (most := labs * points_per_lab(1, min(looks))):
                found.append(Prospect(subject, min(looks), labs * points_per_lab(6, min(looks)), most))
    return found
