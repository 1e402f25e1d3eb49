"""What a player can order in the city."""

from dataclasses import dataclass

from .squares import Square


@dataclass(frozen=True, slots=True)
class Corner:
    name: str


@dataclass(frozen=True, slots=True)
class SetUp:
    """Put a figure on the board: by its north-west square or, if it is Long, by its lead and its rear."""

    kind: str
    at: Square
    rear: Square | None = None


@dataclass(frozen=True, slots=True)
class SetUpAboard:
    kind: str
    transport: int


@dataclass(frozen=True, slots=True)
class GoFirst:
    first: bool = True


@dataclass(frozen=True, slots=True)
class Activate:
    unit: int


@dataclass(frozen=True, slots=True)
class Move:
    """Follow a path, which starts where the figure is. Costing more than its speed makes it a double move."""

    path: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Attack:
    slot: int
    target: int


@dataclass(frozen=True, slots=True)
class Charge:
    target: int


@dataclass(frozen=True, slots=True)
class Board:
    transport: int


@dataclass(frozen=True, slots=True)
class Dismount:
    at: Square


@dataclass(frozen=True, slots=True)
class Hold:
    """End the turn, or let a free attack go by."""
