"""Reconstitution: a monster will not stay dead until it has been studied (MXSM1.448, 1.449)."""

from dataclasses import dataclass, field

from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, Positive, trait
from matinee.ecs.world import World

from .armor import ArmorLost
from .boxes import BoxesLost
from .components import Destroyed, Dormant, Reforming, Routing, Wounds
from .phases import SharedPhase
from .shield import ShieldState, report_shields


@saved_as("studied")
@dataclass(slots=True)
class Studied:
    data: dict[str, int] = field(default_factory=dict)  # Each side has gathered this much.
    closest: dict[int, int] = field(default_factory=dict)  # This is each lab unit's least effective range this turn.


@trait("reconstitution", Studied)
class Reconstitution:
    """It comes back from destruction, until the enemy has studied it enough."""

    data_required: Count  # Its death is final once the enemy has this much data.
    delay: Positive = 8  # It lies as bones for this many impulses in space, or rounds in the city.


@event(
    "reforming",
    told="Too little is known of {unit} for that to last. It begins to re-form.",
    rule="Reconstitution: only full data makes death final",
    style="change",
)
class ReformingEvent(UnitEvent):
    """The death just logged is not final, and the unit lies as bones."""

    delay: Positive  # in impulses or rounds


@event("reconstituted", told="{unit} is whole again.", style="change")
class ReconstitutedEvent(UnitEvent):
    """The unit is whole again."""


def data_wanted(world: World, unit: int) -> int:
    """Say how much more a unit's enemies must learn before its death is final."""
    reconstitution = world.find(unit, Reconstitution)
    if reconstitution is None:
        return 0
    return max(0, reconstitution.data_required - max(world.get(unit, Studied).data.values(), default=0))


@system("fall_to_bones", SharedPhase.REMOVAL, needs=Reconstitution)
class FallToBones(System):
    """A destroyed unit stays on the board and begins to re-form, unless the data is in at that moment."""

    def process(self) -> None:
        for unit, (_, reconstitution) in self.world.query(Destroyed, Reconstitution):
            if data_wanted(self.world, unit):
                self.world.discard(unit, Destroyed)
                self.world.discard(unit, Routing)
                self.world.add(unit, Reforming(whole_at=self.world.clock.tick + reconstitution.delay))
                self.world.add(unit, Dormant())
                self.world.emit("reforming", unit=unit, delay=reconstitution.delay)


@system("reconstitute", SharedPhase.REFORM, needs=Reforming)
class Reconstitute(System):
    """At the end of the delay's last tick a unit is whole, with all its damage forgotten."""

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


@system("awaken", SharedPhase.AWAKEN, needs=Dormant)
class Awaken(System):
    """A unit that has re-formed takes up the fight when the next turn begins."""

    def process(self) -> None:
        for unit, _ in self.world.query(Dormant):
            if not self.world.has(unit, Reforming):
                self.world.discard(unit, Dormant)
