"""Routing, in space."""

from ...ecs.components import Dormant, Expendable, Routing, Side
from ...ecs.space import hexes
from ...ecs.space.components import Helm, Motion, Position, Seeking
from ...ecs.space.orders import Steer
from ...ecs.world import System
from ..rout_rally import attempt_rally
from .homing import TURN_MODE
from .movement import SHIPS_STEP, STEERING, advance, destination, halted, moves_now, steering_refusal, turn_mode


class Rally(System):
    """A router has one try at the start of each turn."""

    needs = Routing

    def process(self) -> None:
        for unit, _ in self.world.query(Routing, Position):
            if not self.world.has(unit, Dormant):
                attempt_rally(self.world, unit)


class Flee(System):
    """It flies away from the nearest enemy, within its turn mode, and takes no orders."""

    needs = Routing

    def process(self) -> None:
        world = self.world
        for unit, (_, motion) in world.query(Routing, Motion):
            stopped = halted(world, unit) if world.has(unit, Helm) else world.has(unit, Dormant)
            if moves_now(world, unit, motion) and not stopped and not world.has(unit, Seeking):
                advance(world, unit, self._away(unit, motion), SHIPS_STEP)

    def _away(self, unit: int, motion: Motion) -> Steer:
        world, position, helm = self.world, self.world.get(unit, Position), self.world.find(unit, Helm)
        enemies = [
            theirs.at
            for other, (side, theirs) in world.query(Side, Position)
            if side.name != world.side_of(unit) and not world.has(other, Expendable)
        ]
        threat = min(enemies, key=lambda at: hexes.distance(position.at, at))

        def escape(steer: Steer) -> tuple[int, int]:
            at, heading = destination(position.at, position.heading, steer)
            return hexes.distance(at, threat), hexes.off_the_bow(hexes.bearing(at, threat, heading))

        mode = turn_mode(helm.turn_class, motion.speed) if helm else TURN_MODE
        return max((steer for steer in STEERING if not steering_refusal(motion, mode, steer)), key=escape)
