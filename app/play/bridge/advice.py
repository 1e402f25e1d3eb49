"""All that the veteran would order between this impulse's moves and the next's."""

from typing import Any, NamedTuple

from ....bots.space.veteran import VeteranCaptain
from ....ecs.orders import UnitDecision
from ....ecs.space.orders import Shot, Wait
from ....ecs.world import World
from ....systems.space.direct_fire import Firing, can_fire
from ....systems.space.emergency_deceleration import Deceleration, may_brake
from .errands import SEQUENCE, Errand, rehearsal
from .gear import GEAR_FOR


class Advice(NamedTuple):
    errands: list[Errand]
    shots: tuple[Shot, ...]


def veterans_choice(asked: type[UnitDecision[Any]], world: World, unit: int) -> Any:
    return VeteranCaptain().choose(asked(world.side_of(unit), unit), world)


def veterans_orders(world: World, unit: int) -> Advice:
    """Each is chosen in the world that the earlier ones would leave."""
    stage, errands, shots = world, list[Errand](), tuple[Shot, ...]()
    now = type(world.decisions[0])
    for asked in SEQUENCE[SEQUENCE.index(now) if now in SEQUENCE else 0 :]:
        if gear := GEAR_FOR.get(asked):
            while gear.is_open(stage, unit) and (order := veterans_choice(gear.offer, stage, unit)) != Wait():
                errands.append(Errand.of(stage, unit, asked, order, advised=True))
                stage = rehearsal(world) if stage is world else stage
                gear.offer(world.side_of(unit), unit).carry_out(stage, order)
        elif asked is Firing and can_fire(stage, unit):
            shots = veterans_choice(Firing, stage, unit).shots
        elif asked is Deceleration and may_brake(stage, unit):
            order = veterans_choice(Deceleration, stage, unit)
            errands += [] if order == Wait() else [Errand.of(stage, unit, asked, order, advised=True)]
    return Advice(errands, shots)
