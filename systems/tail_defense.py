"""The tail that swats whatever flies at its owner (MXSM1.444)."""

from ..ecs.components import Aboard, Destroyed, Projectile, Swattable, Tail, TailWatch
from ..ecs.world import System, World
from .wounds import destroy, is_inert


def swings_left(world: World, unit: int) -> int:
    """On this tick: an impulse in space, a round in the city."""
    tail, watch = world.get(unit, Tail), world.get(unit, TailWatch)
    if is_inert(world, unit):
        return 0
    return tail.targets - watch.swings if watch.swung_on == world.clock.tick else tail.targets


def swat_chance(world: World, unit: int) -> float:
    return world.get(unit, Tail).kills_on / 6 if swings_left(world, unit) else 0.0


class TailDefense(System):
    """Engage projectiles, and seekers and shuttles that come to share a tailed creature's hex, before they hit."""

    needs = Tail

    def process(self) -> None:
        for monster, (tail, watch) in self.world.query(Tail, TailWatch):
            present = self._intruders(monster)
            arrivals = [unit for unit in present if unit not in watch.met and not is_inert(self.world, unit)]
            watch.met = present
            if arrivals:
                for target in self._engaged(monster, arrivals, swings_left(self.world, monster)):
                    self._swat(monster, target, tail)
            for shooter, (shot,) in self.world.query(Projectile):
                if monster in shot.passes and not shot.swatted and swings_left(self.world, monster):
                    self._bat_away(monster, shooter, shot, tail)

    def _intruders(self, monster: int) -> list[int]:
        world, side = self.world, self.world.side_of(monster)
        flying = [unit for unit, _ in world.query(Swattable) if self._in_the_air(unit)]
        if not (flying and self._in_the_air(monster)):
            return []
        return [unit for unit in flying if world.side_of(unit) != side and not world.distance(monster, unit)]

    def _in_the_air(self, unit: int) -> bool:
        """Not in a bay, and not just swatted by another tail."""
        return not (self.world.has(unit, Aboard) or self.world.has(unit, Destroyed))

    def _engaged(self, monster: int, arrivals: list[int], limit: int) -> list[int]:
        if len(arrivals) <= limit:
            return arrivals
        chosen = []
        for _ in range(limit):
            roll = self.world.dice.roll(len(arrivals))
            self.world.emit("choice", unit=monster, among=list(arrivals), roll=roll)
            chosen.append(arrivals.pop(roll - 1))
        return chosen

    def _swing(self, monster: int) -> int:
        watch, tick = self.world.get(monster, TailWatch), self.world.clock.tick
        watch.swings, watch.swung_on = watch.swings + 1 if watch.swung_on == tick else 1, tick
        return self.world.dice.d6()

    def _bat_away(self, monster: int, shooter: int, shot: Projectile, tail: Tail) -> None:
        roll = self._swing(monster)
        shot.swatted = roll <= tail.kills_on
        about = {"weapon": shot.weapon, "look": shot.look, "slot": shot.slot, "target": shot.target}
        self.world.emit("swat", unit=monster, source=shooter, **about, roll=roll, hit=shot.swatted)

    def _swat(self, monster: int, target: int, tail: Tail) -> None:
        roll = self._swing(monster)
        hit = roll <= tail.kills_on
        self.world.emit("attack", unit=monster, target=target, weapon="tail", range=0, roll=roll, hit=hit, damage=0)
        if hit:
            destroy(self.world, target, by=monster)
