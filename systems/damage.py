"""The one damage path of both games. Any rule starts down it by adding a `Blow` to `world.blows`."""

from collections.abc import Sequence

from ..ecs.components import Destroyed
from ..ecs.schedule import Repeat, Step, When
from ..ecs.world import System
from .armor import ArmorPlating
from .damage_resistance import Resistance
from .reconstitution import FallToBones
from .shield import Shield, ShieldReport
from .victory import Victory
from .wounds import Death, Immunity, Removal, Wounding


class BlowsSpent(System):
    def process(self) -> None:
        self.world.blows.clear()


def damage_path(
    *,
    before: Sequence[Step] = (),
    on_wounds: Sequence[Step] = (),
    reprisals: Sequence[Step] = (),
    on_death: Sequence[Step] = (),
) -> list[Step]:
    """The path, with a game's own rules before the defenses, after them, and among the fallen.

    `reprisals` may add more blows, which land before anyone is removed or has won.
    """
    defenses = [Shield, ArmorPlating, Resistance]
    blows = [Immunity, *before, *defenses, Wounding, ShieldReport, Death, *on_wounds, BlowsSpent, *reprisals]
    deaths = [*on_death, FallToBones, Removal, Victory]
    return [
        When(lambda world: bool(world.blows), [Repeat(blows, until=lambda world: not world.blows)]),
        When(lambda world: bool(world.query(Destroyed)), deaths),
    ]
