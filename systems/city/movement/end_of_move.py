"""A move ends when it arrives, or when something stops the mover."""

from matinee.ecs.phases import System, system
from matinee.systems.city.board import is_ready
from matinee.systems.city.pending import PendingActions, move_under_way
from matinee.systems.city.phases import CityPhase
from matinee.systems.components import Routing


@system("break_off", CityPhase.BEFORE_STEP)
class BreakOff(System):
    """A move ends where the mover is destroyed or routs."""

    def process(self) -> None:
        world, pending = self.world, self.world.resource(PendingActions)
        pending.moves = [
            move
            for move in pending.moves
            if is_ready(world, move.unit) and (move.mode == "rout" or not world.has(move.unit, Routing))
        ]


@system("arrival", CityPhase.END_OF_MOVE)
class Arrival(System):
    def process(self) -> None:
        if (move := move_under_way(self.world)) and move.arrived:
            self.world.resource(PendingActions).moves.pop()
