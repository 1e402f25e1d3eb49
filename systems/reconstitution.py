"""A monster that will not stay dead (MXSM1.448, 1.449)."""

from ..ecs.components import (
    ArmorLost,
    BoxesLost,
    Destroyed,
    Dormant,
    Reconstitution,
    Reforming,
    Routing,
    ShieldState,
    Studied,
    Wounds,
)
from ..ecs.world import System, World
from .shield import report_shields


def data_wanted(world: World, unit: int) -> int:
    """How much more its enemies must learn before its death is final."""
    reconstitution = world.find(unit, Reconstitution)
    if reconstitution is None:
        return 0
    return max(0, reconstitution.data_required - max(world.get(unit, Studied).data.values(), default=0))


class FallToBones(System):
    """Unless the data is in at the moment that it is destroyed, it stays on the board and begins to re-form."""

    needs = Reconstitution

    def process(self) -> None:
        for unit, (_, reconstitution) in self.world.query(Destroyed, Reconstitution):
            if data_wanted(self.world, unit):
                self.world.discard(unit, Destroyed)
                self.world.discard(unit, Routing)
                self.world.add(unit, Reforming(whole_at=self.world.clock.tick + reconstitution.delay))
                self.world.add(unit, Dormant())
                self.world.emit("reforming", unit=unit, delay=reconstitution.delay)


class Reconstitute(System):
    """At the end of the last tick of the delay it is whole, with all its damage forgotten."""

    needs = Reforming

    def process(self) -> None:
        for unit, (reforming,) in self.world.query(Reforming):
            if self.world.clock.tick >= reforming.whole_at:
                self.world.discard(unit, Reforming)
                for damage in (Wounds, ArmorLost, BoxesLost, ShieldState):
                    if self.world.has(unit, damage):
                        self.world.add(unit, damage())
                self.world.emit("reconstituted", unit=unit)
                if self.world.has(unit, ShieldState):
                    report_shields(self.world, unit)


class Awaken(System):
    """Once whole, it takes up the fight when the next turn begins."""

    needs = Dormant

    def process(self) -> None:
        for unit, _ in self.world.query(Dormant):
            if not self.world.has(unit, Reforming):
                self.world.discard(unit, Dormant)
