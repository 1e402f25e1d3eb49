"""Labs gather data on a monster (MXSM1.449, G4.1)."""

from typing import Literal, NotRequired

from matinee.ecs.derived import derived
from matinee.ecs.events import Amount, D6Roll, Tally, TargetEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.traits import Count, Positive, trait
from matinee.ecs.world import Side, World

from .boxes import CONTROL, Boxes, working
from .components import Aboard, InStasis
from .phases import SharedPhase
from .reconstitution import Studied
from .spawning import SpawnEvent
from .wounds import is_inert


@trait("labs")
class Labs:
    """It has labs but no lab boxes, as a shuttle or a field laboratory does."""

    count: Positive = 1


@event("research", rule="Research: each lab yields 11 less a d6 and the range", style="gain")
class ResearchEvent(TargetEvent):
    """Labs report at the end of the turn, or a probe does at once."""

    source: Literal["labs", "probe"]
    points: Amount
    total: Amount  # all the side's data on the target
    labs: NotRequired[Count]
    range: NotRequired[Tally]  # the closest that turn
    roll: NotRequired[D6Roll]


def is_news(research: ResearchEvent, subject: SpawnEvent) -> bool:
    """Tell whether research has added anything to data that was still wanted."""
    return bool(research["points"] and research["total"] - research["points"] < subject["data_required"])


def completes_the_data(research: ResearchEvent, subject: SpawnEvent) -> bool:
    return is_news(research, subject) and research["total"] >= subject["data_required"]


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


@derived(Studied, InStasis, Side, Boxes, Labs, Aboard)
def _observers(world: World) -> list[tuple[int, int, Studied]]:
    """List each unit that may have labs, with each enemy that it could study."""
    units = [unit for unit, _ in (*world.query(Boxes), *world.query(Labs)) if not world.has(unit, Aboard)]
    return [
        (unit, subject, studied)
        for subject, (studied,) in world.query(Studied)
        if not world.has(subject, InStasis)
        for unit in units
        if world.side_of(unit) != world.side_of(subject)
    ]


@system("closest_approach", SharedPhase.OBSERVE, needs=Studied)
class ClosestApproach(System):
    """Each unit's least effective range to each monster this turn is noted. Bones can be studied too."""

    def process(self) -> None:
        world, board = self.world, self.world.board
        for unit, subject, studied in _observers(world):
            noted = studied.closest.get(unit)
            if noted != 0 and board.in_sight(world, unit, subject):
                distance = board.effective_range(world, unit, subject)
                if noted is None or distance < noted:
                    studied.closest[unit] = distance


@system("lab_research", SharedPhase.RESEARCH, needs=Studied)
class LabResearch(System):
    """At the end of the turn, one die and the closest approach decide what every working lab has learned."""

    def process(self) -> None:
        world = self.world
        for subject, (studied,) in world.query(Studied):
            for unit, distance in sorted(studied.closest.items()):
                if world.exists(unit) and (labs := working_labs(world, unit)):
                    purpose = "The labs of {unit} study {target} at range {range}: low is best"
                    roll = world.dice.d6(purpose, unit=unit, target=subject, range=distance)
                    points = labs * points_per_lab(roll, distance)
                    learn(world, unit, subject, points, "labs", labs=labs, range=distance, roll=roll)
            studied.closest.clear()
