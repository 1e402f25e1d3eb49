"""Information probes (MXSM1.449, G5.22)."""

from collections.abc import Iterable

from ...ecs.components import InStasis, Studied
from ...ecs.names import saved_as
from ...ecs.space.components import Position, Probes, ProbeState
from ...ecs.space.orders import Launch, Wait
from ...ecs.world import System, World
from ..boxes import working
from ..research import learn
from .offers import Offer

TURNS_TO_ARM = 2


def probes_left(world: World, unit: int) -> int:
    probes = world.find(unit, Probes)
    return probes.carried - world.get(unit, ProbeState).launched if probes else 0


def usable_launchers(world: World, unit: int) -> int:
    return min(working(world, unit, "probe"), probes_left(world, unit))


def arm_probes(world: World, unit: int, launchers: int) -> None:
    """A probe takes a point of energy on two turns running, and one a turn to hold. The readiest are kept."""
    if state := world.find(unit, ProbeState):
        state.arming = [turns + 1 for turns in (state.arming + [0] * launchers)[:launchers]]


@saved_as("probe_launch")
class ProbeLaunch(Offer[Launch]):
    answered_by = (Launch, Wait)

    def choices(self, world: World) -> Iterable[Launch]:
        return [Launch(subject) for subject, _ in world.query(Studied, Position)]

    def objection(self, world: World, order: Launch) -> str | None:
        if Launch(order.target) not in self.choices(world) or world.side_of(order.target) == self.side:
            return "There is nothing to learn about that."
        if world.has(order.target, InStasis):
            return "Nothing can be learned through a stasis field."
        reach = world.get(self.unit, Probes).range
        return f"A probe reaches only {reach} hexes." if world.distance(self.unit, order.target) > reach else None

    def is_open(self, world: World) -> bool:
        return _is_armed(world.get(self.unit, ProbeState)) and super().is_open(world)

    def carry_out(self, world: World, order: Launch) -> None:
        state = world.get(self.unit, ProbeState)
        state.arming.pop(0)
        state.launched += 1
        world.emit("probe", unit=self.unit, target=order.target, range=world.distance(self.unit, order.target))
        learn(world, self.unit, order.target, world.get(self.unit, Probes).points, "probe")


def _is_armed(state: ProbeState) -> bool:
    return bool(state.arming) and state.arming[0] >= TURNS_TO_ARM


class ProbeLaunchers(System):
    def process(self) -> None:
        for unit, (state,) in self.world.query(ProbeState):
            if _is_armed(state):
                ProbeLaunch.make(self.world, unit)
