"""Information probes (MXSM1.449, G5.22)."""

from collections.abc import Iterable

from ...ecs.components import Studied
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import Probes, ProbeState
from ...ecs.space.orders import Launch, Wait
from ...ecs.world import System, World
from ..boxes import working
from ..research import learn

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
class ProbeLaunch(UnitDecision[Launch | Wait]):
    answered_by = (Launch, Wait)

    def candidates(self, world: World) -> Iterable[Launch | Wait]:
        return [Wait(), *(Launch(subject) for subject, _ in world.query(Studied))]

    def refusal(self, world: World, order: Launch | Wait) -> str | None:
        if isinstance(order, Wait):
            return None
        if not world.has(order.target, Studied) or world.side_of(order.target) == self.side:
            return "There is nothing to learn about that."
        reach = world.get(self.unit, Probes).range
        return f"A probe reaches only {reach} hexes." if world.distance(self.unit, order.target) > reach else None

    def obey(self, world: World, order: Launch | Wait) -> None:
        if isinstance(order, Launch):
            state = world.get(self.unit, ProbeState)
            state.arming.pop(0)
            state.launched += 1
            world.emit("probe", unit=self.unit, target=order.target, range=world.distance(self.unit, order.target))
            learn(world, self.unit, order.target, world.get(self.unit, Probes).points, "probe")
            offer_probe(world, self.unit)


def offer_probe(world: World, unit: int) -> None:
    arming = world.get(unit, ProbeState).arming
    if arming and arming[0] >= TURNS_TO_ARM:
        decision = ProbeLaunch(world.side_of(unit), unit)
        if len(decision.options(world)) > 1:
            world.ask(decision)


class ProbeLaunchers(System):
    def process(self) -> None:
        for unit, _ in self.world.query(Probes):
            offer_probe(self.world, unit)
