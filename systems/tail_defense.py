"""A tail swats whatever flies at its owner (MXSM1.444)."""

from dataclasses import dataclass, field

from matinee.ecs.derived import derived_for_each
from matinee.ecs.events import D6Roll, Tally, TargetEvent, Unit, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import DieFace, Few, trait
from matinee.ecs.world import Side, World

from .components import Aboard, Destroyed
from .phases import SharedPhase
from .wounds import destroy, is_inert


@saved_as("tail_watch")
@dataclass(slots=True)
class TailWatch:
    met: list[int] = field(default_factory=list)  # These intruders were already here at the last look.
    swung_on: int = -1  # It last swung on this tick.
    swings: int = 0  # It swung this often on that tick.


@trait("tail", TailWatch)
class Tail:
    """It swats seeking weapons and small craft in space, and projectiles in the city."""

    targets: Few = 3  # It swings this often in an impulse, or in a round.
    kills_on: DieFace = 5  # It kills on this or less, on a d6.


@trait("swattable")
class Swattable:
    """It is small enough for a tail to destroy."""


@saved_as("projectile")
@dataclass(slots=True)
class Projectile:
    """This unit has a shot in the air that is no unit itself, such as a mortar bomb or a rocket."""

    weapon: str
    look: str
    slot: int
    target: int
    passes: list[int]  # These units' tails can reach it.
    swatted: bool = False


@event(
    "swat",
    game="city",
    told="{source} fires its {weapon}. {unit} lashes its tail at the round: roll {roll}, and {hit:swats it/misses}.",
    rule="Tail: a low d6 swats a projectile before it is rolled for",
)
class SwatEvent(TargetEvent):
    """A unit's tail swings at a projectile. After a hit, the shot has no `attack` or `area`."""

    source: Unit  # the shooter
    weapon: str
    look: str
    slot: Tally
    roll: D6Roll
    hit: bool


def swings_left(world: World, unit: int) -> int:
    """Count the swings left on this tick, which is an impulse in space and a round in the city."""
    tail, watch = world.get(unit, Tail), world.get(unit, TailWatch)
    if is_inert(world, unit):
        return 0
    return tail.targets - watch.swings if watch.swung_on == world.clock.tick else tail.targets


def swat_chance(world: World, unit: int) -> float:
    return world.get(unit, Tail).kills_on / 6 if swings_left(world, unit) else 0.0


@derived_for_each(Swattable, Side, Aboard, Destroyed)
def _swattable_by(world: World, monster: int) -> list[int]:
    """List the enemies that a tail would swat if they came to its hex."""
    side, flying = world.side_of(monster), (unit for unit, _ in world.query(Swattable) if _in_the_air(world, unit))
    return [unit for unit in flying if world.side_of(unit) != side] if _in_the_air(world, monster) else []


def _in_the_air(world: World, unit: int) -> bool:
    """A unit is in the air unless it is in a bay, or has just been swatted by another tail."""
    return not (world.has(unit, Aboard) or world.has(unit, Destroyed))


@system("tail_defense", SharedPhase.TAIL, needs=Tail)
class TailDefense(System):
    """A tail engages projectiles, and seekers and shuttles that come to share its owner's hex, before they hit."""

    def process(self) -> None:
        world = self.world
        for monster, (tail, watch) in world.query(Tail, TailWatch):
            flying = _swattable_by(world, monster)
            if flying or watch.met:
                self._meet(monster, tail, watch, [unit for unit in flying if not world.distance(monster, unit)])
            for shooter, (shot,) in world.query(Projectile):
                if monster in shot.passes and not shot.swatted and swings_left(world, monster):
                    self._swat_projectile(monster, shooter, shot, tail)

    def _meet(self, monster: int, tail: Tail, watch: TailWatch, present: list[int]) -> None:
        met, watch.met = watch.met, present
        if present and (arrivals := [unit for unit in present if unit not in met and not is_inert(self.world, unit)]):
            for target in self._engaged(monster, arrivals, swings_left(self.world, monster)):
                self._swat(monster, target, tail)

    def _engaged(self, monster: int, arrivals: list[int], limit: int) -> list[int]:
        if len(arrivals) <= limit:
            return arrivals
        chosen = []
        for _ in range(limit):
            purpose = "{unit} picks a target for its tail: {among}"
            roll = self.world.dice.roll_for(len(arrivals), purpose, unit=monster, among=tuple(arrivals))
            self.world.emit("choice", unit=monster, among=list(arrivals), roll=roll)
            chosen.append(arrivals.pop(roll - 1))
        return chosen

    def _swing(self, monster: int, tail: Tail, purpose: str, target: int) -> int:
        watch, tick = self.world.get(monster, TailWatch), self.world.clock.tick
        watch.swings, watch.swung_on = watch.swings + 1 if watch.swung_on == tick else 1, tick
        return self.world.dice.d6(purpose, unit=monster, target=target, needs=tail.kills_on)

    def _swat_projectile(self, monster: int, shooter: int, shot: Projectile, tail: Tail) -> None:
        roll = self._swing(monster, tail, "{unit} swats at a shot from {target}: needs {needs} or less", shooter)
        shot.swatted = roll <= tail.kills_on
        about = {"weapon": shot.weapon, "look": shot.look, "slot": shot.slot, "target": shot.target}
        self.world.emit("swat", unit=monster, source=shooter, **about, roll=roll, hit=shot.swatted)

    def _swat(self, monster: int, target: int, tail: Tail) -> None:
        roll = self._swing(monster, tail, "{unit} swats {target}: needs {needs} or less", target)
        hit = roll <= tail.kills_on
        self.world.emit("attack", unit=monster, target=target, weapon="tail", range=0, roll=roll, hit=hit, damage=0)
        if hit:
            destroy(self.world, target, by=monster)
