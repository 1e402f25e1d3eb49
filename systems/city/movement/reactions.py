"""A move pauses wherever a rule reacts to it. The rule's own system then acts, before or after the step."""

from matinee.boards.squares import Area, Square
from matinee.ecs.hooks import Hook
from matinee.ecs.world import World
from matinee.systems.city.pending import PendingMove


class MoveReaction:
    """A rule overrides what it needs. Squares along the way are asked about only if the path comes near an enemy."""

    @staticmethod
    def is_due(world: World, move: PendingMove) -> bool:
        """Tell whether the rule has yet to act before the mover may take another step."""
        return False

    @staticmethod
    def on_entering(world: World, move: PendingMove, enemies_underfoot: Area) -> bool:
        """Tell whether to pause as soon as the mover can stand somewhere."""
        return False

    @staticmethod
    def on_leaving(world: World, move: PendingMove, squares: tuple[Square, ...], step: int) -> bool:
        """Tell whether to pause before the mover leaves these squares."""
        return False


MOVE_REACTIONS = Hook[type[MoveReaction]]()
