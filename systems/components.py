"""Many rules of both games read these components."""

from dataclasses import dataclass

from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Positive, trait


@trait("expendable")
class Expendable:
    """It does not keep its side in the battle. Shuttles and torpedoes are expendable."""


@saved_as("destroyed")
@dataclass(slots=True)
class Destroyed:
    """It has just been destroyed. The damage path removes it once every rule has had a look."""


@saved_as("wounds")
@dataclass(slots=True)
class Wounds:
    taken: int = 0


@trait("hit_points", Wounds)
class HitPoints:
    """This much damage destroys it."""

    maximum: Positive


@saved_as("reforming")
@dataclass(slots=True)
class Reforming:
    """It lies as bones, which nothing can hurt."""

    whole_at: int


@saved_as("dormant")
@dataclass(slots=True)
class Dormant:
    """It neither moves nor attacks."""


@saved_as("in_stasis")
@dataclass(slots=True)
class InStasis:
    """Time stands still for it."""

    by: int
    was_dormant: bool


@saved_as("aboard")
@dataclass(frozen=True, slots=True)
class Aboard:
    transport: int


@saved_as("routing")
@dataclass(slots=True)
class Routing:
    bolting: bool  # It has just failed a roll, and has yet to run.
    by: int | None = None  # This unit has just made it rout.
