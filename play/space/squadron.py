"""The squadron knows which of the side's ships and craft the player commands, and which the veteran does."""

from matinee.ecs.world import World
from matinee.play.game import Game
from matinee.systems.space.components import Helm, Position, Starship

from .words import own_name


class Squadron:
    """The player starts with the first ship alone. The game holds the list, so that it is saved."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._commanded = game.commanded = set(self.ships[:1]) if game.commanded is None else game.commanded

    @property
    def ships(self) -> list[int]:
        return self.ships_in(self.game.world)

    def ships_in(self, world: World) -> list[int]:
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
        return own_name(self.game.world, unit)
