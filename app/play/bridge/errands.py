"""Orders that wait for the rules to offer them, later in the impulse."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ....ecs.dice import Dice
from ....ecs.space import hexes
from ....ecs.space.components import Position
from ....ecs.space.orders import (
    Activate,
    Brake,
    DropShield,
    Engage,
    Launch,
    Lay,
    Recover,
    Release,
    Scramble,
    Spin,
    Strengthen,
)
from ....ecs.world import World
from ....systems.space.direct_fire import Firing
from ....systems.space.displacement import Displacing, works_on
from ....systems.space.drones import DroneLaunch, ready_racks
from ....systems.space.emergency_deceleration import Deceleration
from ....systems.space.plasma_launchers import PlasmaLaunch
from ....systems.space.probes import ProbeLaunch
from ....systems.space.stasis import Freezing
from ....systems.space.weapons import type_of
from ....systems.space.wild_weasel import WeaselLaunch
from ...wording import counted
from .gear import GEAR, GEAR_FOR
from .words import kind_name, name_of, shield_name

# All that is asked between one impulse's moves and the next's, in order.
SEQUENCE: tuple[type, ...] = (*(g.offer for g in GEAR if g.offer is not Displacing), Deceleration, Firing, Displacing)


class Errand(NamedTuple):
    asked: type  # the decision that it answers
    order: Any
    words: str
    advised: bool = False  # by the veteran

    @classmethod
    def of(cls, world: World, unit: int, asked: type, order: Any, *, advised: bool = False) -> "Errand":
        return cls(asked, order, _in_words(world, unit, asked, order), advised)

    @property
    def topic(self) -> str:
        return topic_of(self.asked, self.order)


def topic_of(asked: type, order: object) -> str:
    return f"{asked.__name__} {type(order).__name__}"


def rehearsal(world: World) -> World:
    """With other dice, so that trying an order tells nothing of the rolls to come."""
    twin = world.clone()
    twin.dice = Dice(0)
    return twin


def rehearsed(world: World, unit: int, errands: Iterable[Errand]) -> tuple[World, dict[Errand, str]]:
    """The world as they would leave it, and why any of them would be refused."""
    stage, refused = world, {}
    for errand in sorted(errands, key=lambda errand: SEQUENCE.index(errand.asked)):
        if gear := GEAR_FOR.get(errand.asked):
            if refusal := _gone(stage, errand.order) or gear.refusal(stage, unit, errand.order):
                refused[errand] = refusal
            else:
                stage = rehearsal(world) if stage is world else stage
                gear.offer(world.side_of(unit), unit).carry_out(stage, errand.order)
    return stage, refused


def world_for(world: World, unit: int, errands: Sequence[Errand], asked: type) -> World:
    """As it will be when one more order of this kind is carried out. Where a displacer throws is for the dice."""
    earlier = SEQUENCE[: SEQUENCE.index(asked) + 1]
    return rehearsed(world, unit, (e for e in errands if e.asked in earlier and e.asked is not Displacing))[0]


def _gone(world: World, order: object) -> str | None:
    there = not isinstance(order, Launch | Engage | Release) or world.exists(order.target)
    return None if there else "Its target is gone."


def _in_words(world: World, unit: int, asked: type, order: object) -> str:
    match order:
        case Activate():
            return "switch fire control on"
        case Launch(slot=slot) if asked is PlasmaLaunch:
            return "launch " + ("a plasma torpedo" if slot is None else f"a {type_of(world, unit, slot).title()}")
        case Launch(kind=kind) if asked is DroneLaunch:
            kind = kind or next((rack[0] for rack in ready_racks(world, unit).values()), "drone")
            return f"launch a {kind_name(world, kind)}"
        case Launch():
            return "launch a probe" if asked is ProbeLaunch else "launch the suicide shuttle"
        case Engage(target=target) if asked is Displacing:
            return f"displace the {name_of(world, target)} ({works_on(world, unit, target)} in 6)"
        case Engage(target=target):
            name = name_of(world, target)
            return f"put the {name} in stasis" if asked is Freezing else f"tractor the {name}"
        case Release(target=target):
            return f"release the {name_of(world, target)}"
        case Spin():
            return "spin web in this hex"
        case Strengthen(energy=energy):
            return f"strengthen the web with {energy}"
        case DropShield(facing=facing):
            return f"drop {shield_name(facing)}"
        case Lay(kind=kind, at=None):
            return f"drop a {kind_name(world, kind)} from the bay"
        case Lay(kind=kind, at=at) if at:
            distance = hexes.distance(world.get(unit, Position).at, at)
            return f"transport a {kind_name(world, kind)} {counted(distance, 'hex')}"
        case Recover(craft=craft):
            return f"land the {name_of(world, craft)} at range {world.distance(unit, craft)}"
        case Scramble(craft=craft):
            return "launch the wild weasel" if asked is WeaselLaunch else f"launch one {name_of(world, craft)}"
        case Brake():
            return "make an emergency deceleration"
    raise NotImplementedError(order)
