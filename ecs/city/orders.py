"""What a player can order in the city."""

from dataclasses import dataclass

from ..order_form import Order
from .squares import Square


@dataclass(frozen=True, slots=True)
class Corner(Order):
    name: str


@dataclass(frozen=True, slots=True)
class SetUp(Order):
    """Put a figure on the board: by its north-west square or, if it is Long, by its lead and its rear."""

    kind: str
    at: Square
    rear: Square | None = None


@dataclass(frozen=True, slots=True)
class SetUpAboard(Order):
    kind: str
    transport: int


@dataclass(frozen=True, slots=True)
class GoFirst(Order):
    first: bool = True


@dataclass(frozen=True, slots=True)
class Activate(Order):
    unit: int


@dataclass(frozen=True, slots=True)
class Move(Order):
    """Follow a path, which starts where the figure is. Costing more than its speed makes it a double move."""

    path: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Attack(Order):
    slot: int
    target: int


@dataclass(frozen=True, slots=True)
class Charge(Order):
    target: int


@dataclass(frozen=True, slots=True)
class Board(Order):
    transport: int


@dataclass(frozen=True, slots=True)
class Dismount(Order):
    at: Square


@dataclass(frozen=True, slots=True)
class Hold(Order):
    """End the turn, or let a free attack go by."""
