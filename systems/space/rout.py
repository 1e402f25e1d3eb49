"""A routing unit in space flies away until it rallies."""

from matinee.boards import hexes
from matinee.ecs.phases import System, system
from matinee.systems.components import Dormant, Routing
from matinee.systems.rout_rally import attempt_rally
from matinee.systems.space.movement.homing import TURN_MODE
from matinee.systems.space.movement.steering import (
    SHIPS_STEP,
    advance,
    destination,
    halted,
    legal_steers,
    moves_now,
    turn_mode,
)
from matinee.systems.space.weapons.seekers import Seeking

from .bearings import nearest_enemy_hex
from .components import Helm, Motion, Position
from .orders import Steer
from .phases import SpacePhase


@system("rally", SpacePhase.START_OF_TURN, after="regenerate", needs=Routing)
class Rally(System):
    """A routing unit has one try at the start of each turn."""

    def process(self) -> None:
        for unit, _ in self.world.query(Routing, Position):
            if not self.world.has(unit, Dormant):
                attempt_rally(self.world, unit)


@system("flee", SpacePhase.SHIPS_MOVE, after="ship_movement", needs=Routing)
class Flee(System):
    """A routing unit flies away from the nearest enemy, within its turn mode, and takes no orders."""

    def process(self) -> None:
        world = self.world
        for unit, (_, motion) in world.query(Routing, Motion):
            stopped = halted(world, unit) if world.has(unit, Helm) else world.has(unit, Dormant)
            if moves_now(world, unit, motion) and not stopped and not world.has(unit, Seeking):
                advance(world, unit, self._away(unit, motion), SHIPS_STEP)

    def _away(self, unit: int, motion: Motion) -> Steer:
        world, position, helm = self.world, self.world.get(unit, Position), self.world.find(unit, Helm)
        threat = nearest_enemy_hex(world, world.side_of(unit), position.at) or position.came_from

        def escape(steer: Steer) -> tuple[int, int]:
            at, heading = destination(position.at, position.heading, steer)
            return hexes.distance(at, threat), hexes.off_the_bow(hexes.bearing(at, threat, heading))

        mode = turn_mode(helm.turn_class, motion.speed) if helm else TURN_MODE
        return max(legal_steers(motion.straight, motion.may_slip, mode), key=escape)
