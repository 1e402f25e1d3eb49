"""The tail that swats whatever flies at its owner (MXSM1.444)."""

from ..ecs.components import Aboard, Swattable, Tail, TailWatch
from ..ecs.world import System
from .wounds import destroy, is_inert


class TailDefense(System):
    """Engage seekers and shuttles as they come to share a tailed creature's hex, before they strike."""

    def process(self) -> None:
        for monster, (tail, watch) in self.world.query(Tail, TailWatch):
            present = self._intruders(monster)
            arrivals = [unit for unit in present if unit not in watch.met]
            watch.met = present
            if not is_inert(self.world, monster):
                for target in self._engaged(monster, arrivals, tail.targets):
                    self._swat(monster, target, tail)

    def _intruders(self, monster: int) -> list[int]:
        world, side = self.world, self.world.side_of(monster)
        flying = (unit for unit, _ in world.query(Swattable) if not world.has(unit, Aboard))
        return [unit for unit in flying if world.side_of(unit) != side and not world.distance(monster, unit)]

    def _engaged(self, monster: int, arrivals: list[int], limit: int) -> list[int]:
        if len(arrivals) <= limit:
            return arrivals
        chosen = []
        for _ in range(limit):
            roll = self.world.dice.roll(len(arrivals))
            self.world.emit("choice", unit=monster, among=list(arrivals), roll=roll)
            chosen.append(arrivals.pop(roll - 1))
        return chosen

    def _swat(self, monster: int, target: int, tail: Tail) -> None:
        roll = self.world.dice.d6()
        hit = roll <= tail.kills_on
        self.world.emit("attack", unit=monster, target=target, weapon="tail", range=0, roll=roll, hit=hit, damage=0)
        if hit:
            destroy(self.world, target, by=monster)
