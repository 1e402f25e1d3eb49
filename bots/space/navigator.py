"""Dead reckoning: how the next attack would go on each course, and what the veteran thinks of that."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from ...ecs.components import Shields, ShieldState
from ...ecs.space import hexes
from ...ecs.space.components import Helm, Motion, Position, Weapons, WeaponState
from ...ecs.space.hexes import Hex
from ...ecs.world import World
from ...systems.shield import shield_boxes
from ...systems.space.impulses import IMPULSES, impulse
from ...systems.space.movement import turn_mode
from ...systems.space.phasers import PHASERS
from ...systems.space.plasma_launchers import LAUNCHERS
from ...systems.space.tubes import HEAVY
from .gunnery import average
from .threat import Threat

# What a point of each is worth to the captain.
SHIELD_BOX, INTERNAL, DAMAGE_DEALT = 0.7, 2.5, 0.3
HEAVY_DAMAGE = {"photon": 12, "disruptor": 7, **dict.fromkeys(LAUNCHERS, 16)}
LONGEST_CHASE = 28  # impulses


class Track(NamedTuple):
    """The ship under way."""

    at: Hex
    heading: int
    straight: int
    speed: int

    @classmethod
    def of(cls, world: World, unit: int, speed: int) -> "Track":
        position = world.get(unit, Position)
        return cls(position.at, position.heading, world.get(unit, Motion).straight, speed)


class Forecast(NamedTuple):
    merit: float
    facing: int  # the shield that will take the attack
    damage: float
    impulses: int = 0  # that the chase lasts


class Navigator:
    def __init__(self, world: World, unit: int, threat: Threat) -> None:
        self.threat, self.now, self.turn_class = threat, impulse(world), world.get(unit, Helm).turn_class
        self.boxes, self.reinforcement = [0] * 6, [0] * 6
        if world.has(unit, Shields):
            self.boxes = [shield_boxes(world, unit, facing) for facing in range(6)]
            if self.now and not threat.waits:  # reinforcement ends with the turn
                self.reinforcement = world.get(unit, ShieldState).specific
        self._judged: dict[tuple[int, int], Forecast] = {}
        self.guns = _guns(world, unit, loaded_by_then=bool(threat.waits) or not self.now)

    def best(self, track: Track, courses: range = range(6)) -> Forecast:
        return max([self.forecast(track, course) for course in courses], key=itemgetter(0))

    def forecast(self, track: Track, course: int) -> Forecast:
        at, heading, straight, speed = track
        mode, away = turn_mode(self.turn_class, speed), hexes.offset(self.threat.at, at)
        meeting = _meeting(away, heading, min(straight, mode), speed, course % 6, mode, self.now, self.threat.waits)
        if meeting not in self._judged:  # many courses end alike
            self._judged[meeting] = self._judge(*meeting)
        return self._judged[meeting]

    def _judge(self, facing: int, chase: int) -> Forecast:
        damage = self.threat.damage(chase)
        through = max(0, damage - self.reinforcement[facing])
        inside = max(0, through - self.boxes[facing])
        # Of two shields that both hold, the stronger is the better one to spend.
        harm = SHIELD_BOX * (through - inside) + INTERNAL * inside - 0.1 * self.boxes[facing]
        return Forecast(DAMAGE_DEALT * self.guns[facing] * self.threat.brings_monster - harm, facing, damage, chase)


@lru_cache(maxsize=50_000)  # it is the same anywhere on the map
def _meeting(
    away: tuple[int, int], heading: int, straight: int, speed: int, course: int, mode: int, now: int, waits: int
) -> tuple[int, int]:
    """Come round to a course and hold it. Gives the side that the chaser arrives on, and how far it flew."""
    across, down = away  # from the chaser to the ship
    sets_out, approach, flown = now + waits, 0, 0
    for tick in range(now + 1, sets_out + LONGEST_CHASE + 1):
        if speed * tick % IMPULSES < speed:  # the speed chart
            if heading != course and straight >= mode:
                heading, straight = hexes.come_round(heading, course), 0
            step = hexes.OFFSETS[heading]
            across, down, straight = across + step[0], down + step[1], straight + 1
            if tick > sets_out and not (across or down):
                return 0, flown
        if tick > sets_out:
            approach = hexes.along(across, down)
            step = hexes.OFFSETS[approach]
            across, down, flown = across - step[0], down - step[1], flown + 1
            if not (across or down):
                break
    return (approach + 3 - heading) % 6, flown


def _guns(world: World, unit: int, loaded_by_then: bool) -> tuple[float, ...]:
    """The damage that the ship could deal at point-blank range on each side."""
    weapons = world.find(unit, Weapons)
    if weapons is None:
        return (0,) * 6
    state, ready = world.get(unit, WeaponState), []
    for slot, mount in enumerate(weapons.mounts):
        heavy, tube = HEAVY.get(mount.type), state.tubes.get(slot)
        unarmed = heavy and (tube.turns if tube else 0) + loaded_by_then < heavy.turns_to_arm
        if not (unarmed or slot in state.destroyed):
            ready.append((mount.type, mount.arc))
    return _by_side(tuple(ready))


@lru_cache(maxsize=256)
def _by_side(ready: tuple[tuple[str, str], ...]) -> tuple[float, ...]:
    def damage(weapon: str) -> int:
        return round(average(weapon, 0)) if weapon in PHASERS else HEAVY_DAMAGE.get(weapon, 0)

    return tuple(sum(damage(weapon) for weapon, arc in ready if 4 * side in hexes.arc(arc)) for side in range(6))
