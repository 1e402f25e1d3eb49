"""The side's ships and craft: which the captain commands, and which the veteran does."""

from ....ecs.space.components import Helm, Position, Starship
from ..game import Game
from .words import name_of


class Squadron:
    """The captain starts with the first ship alone. The game holds the list, so that it is saved."""

    def __init__(self, game: Game) -> None:
        self.game, self._names = game, dict[int, tuple[str, int]]()
        self._commanded = game.commanded = set(self.ships[:1]) if game.commanded is None else game.commanded

    @property
    def ships(self) -> list[int]:
        world = self.game.world
        own = [unit for unit, _ in world.query(Helm, Position) if world.side_of(unit) in self.game.humans]
        return sorted(own, key=lambda unit: not world.has(unit, Starship))

    @property
    def commanded(self) -> list[int]:
        return [unit for unit in self.ships if unit in self._commanded]

    def commands(self, unit: int) -> bool:
        return unit in self._commanded

    def assign(self, unit: int, *, to_the_captain: bool) -> None:
        (self._commanded.add if to_the_captain else self._commanded.discard)(unit)

    def name(self, unit: int) -> str:
        """Those of one class are numbered, and keep their numbers."""
        for each in () if unit in self._names else self.ships:
            kind = name_of(self.game.world, each)
            self._names.setdefault(each, (kind, 1 + sum(kind == other for other, _ in self._names.values())))
        kind, number = self._names[unit]
        return kind if number == 1 else f"{kind} {number}"
