"""An information probe gathers data on a monster (MXSM1.449, G5.22)."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from matinee.ecs.decisions import Names
from matinee.ecs.events import Tally, TargetEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, Few, trait
from matinee.ecs.world import World
from matinee.systems.boxes import working
from matinee.systems.components import InStasis
from matinee.systems.reconstitution import Studied
from matinee.systems.research import learn
from matinee.systems.space.components import Position, Starship
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Launch, Wait
from matinee.systems.space.phases import SpacePhase

TURNS_TO_ARM = 2


@saved_as("probe_state")
@dataclass(slots=True)
class ProbeState:
    arming: list[int] = field(default_factory=list)  # Each launcher in use has had this many turns of arming.
    launched: int = 0


@trait("probes", ProbeState, game="space", requires=(Starship,))
class Probes:
    """It carries information probes."""

    carried: Few = 5
    points: Count = 20  # Each gives this much data.
    range: Few = 6  # It works within this many hexes.


@event("probe", game="space", told="{unit} launches a probe at {target}, range {range}.")
class ProbeEvent(TargetEvent):
    """A probe is launched. Its `research` follows at once."""

    range: Tally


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
    title = "Launch a probe?"
    answered_by = (Launch, Wait)
    equipment = "Probes"
    fitted_with = ProbeState
    alert = "A chance for a probe"
    about = "A probe gathers its data at once."

    def choices(self, world: World) -> Iterable[Launch]:
        return [Launch(subject) for subject, _ in world.query(Studied, Position)]

    def objection(self, world: World, order: Launch) -> str | None:
        is_a_subject = world.has(order.target, Studied) and world.has(order.target, Position)
        if not is_a_subject or world.side_of(order.target) == self.side:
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

    def describe_choice(self, world: World, order: Launch, names: Names) -> str:
        return "Launch a probe"

    def unready(self, world: World) -> str | None:
        if not probes_left(world, self.unit):
            return "There is no probe left."
        if (turns := next(iter(world.get(self.unit, ProbeState).arming), 0)) < TURNS_TO_ARM:
            return f"A probe needs energy on {TURNS_TO_ARM} turns running, and this one has had {turns}."
        return None


def _is_armed(state: ProbeState) -> bool:
    return bool(state.arming) and state.arming[0] >= TURNS_TO_ARM


@system("probe_launchers", SpacePhase.LAUNCH, after="drone_racks", asks=ProbeLaunch)
class ProbeLaunchers(System):
    def process(self) -> None:
        for unit, (state,) in self.world.query(ProbeState):
            if _is_armed(state):
                ProbeLaunch.make(self.world, unit)
