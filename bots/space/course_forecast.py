"""The veteran forecasts how the next attack would go on each course, and scores the result."""

from functools import lru_cache
from typing import NamedTuple

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.world import World
from matinee.systems.shield import Shields, ShieldState, boxes_by_facing
from matinee.systems.space.components import Helm, Motion, Position
from matinee.systems.space.impulses import IMPULSES, hexes_moved, impulse
from matinee.systems.space.movement.steering import turn_mode
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import WeaponState, guns_of
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS

from .open_shots import average_at_best_range, phaser_average
from .style import STEADY, Style
from .threat import Threat

# These are what one point of each is worth in a forecast's score.
SHIELD_BOX = 0.7
INTERNAL = 2.5
HEAVY_DAMAGE = {"photon": 12, "disruptor": 7, **dict.fromkeys(LAUNCHERS, 16)}
LONGEST_CHASE = 28  # No chase is followed for more impulses than this.

Outcome = tuple[int, int]  # This is the side that the chaser arrives on, and how far it has flown.


class Track(NamedTuple):
    """A track is all that decides where a ship can go next."""

    at: Hex
    heading: int
    straight: int
    speed: int

    @classmethod
    def of(cls, world: World, unit: int, speed: int) -> "Track":
        position = world.get(unit, Position)
        return cls(position.at, position.heading, world.get(unit, Motion).straight, speed)


class Forecast(NamedTuple):
    score: float
    facing: int  # This shield will take the attack.
    damage: float
    impulses: int = 0  # The chase lasts this long.


class Forecaster:
    def __init__(self, world: World, unit: int, threat: Threat, style: Style = STEADY) -> None:
        self.style = style
        self.threat, self.now, self.turn_class = threat, impulse(world), world.get(unit, Helm).turn_class
        self.boxes, self.reinforcement = [0] * 6, [0] * 6
        if world.has(unit, Shields):
            self.boxes = boxes_by_facing(world, unit)
            if self.now and not threat.waits:  # Reinforcement ends with the turn.
                self.reinforcement = world.get(unit, ShieldState).specific
        self._scores: dict[Outcome, float] = {}
        self.guns = _guns(world, unit, loaded_by_then=bool(threat.waits) or not self.now)

    def best(self, track: Track, courses: range = range(6)) -> Forecast:
        return self.forecast(track, self.best_course(track, courses))

    def best_course(self, track: Track, courses: range = range(6)) -> int:
        scores = self.scores(track, courses)
        return courses[scores.index(max(scores))]

    def forecast(self, track: Track, course: int) -> Forecast:
        (outcome,) = self._outcomes(track, range(course, course + 1))
        facing, chase = outcome
        return Forecast(self._score(outcome), facing, self.threat.damage(chase), chase)

    def scores(self, track: Track, courses: range) -> list[float]:
        return list(map(self._score, self._outcomes(track, courses)))

    def _outcomes(self, track: Track, courses: range) -> list[Outcome]:
        """The map is turned so that the ship heads up it, and so one cached chase serves for all six headings."""
        (at, heading, straight, speed), now, waits = track, self.now, self.threat.waits
        # A chaser that sets out from the ship's own hex is taken to fly north first, so then the map must stay put.
        may_meet = hexes.distance(self.threat.at, at) <= hexes_moved(speed, now + waits) - hexes_moved(speed, now)
        turn, mode = 0 if may_meet else heading, turn_mode(self.turn_class, speed)
        away, to_go = hexes.turned(hexes.offset(self.threat.at, at), -turn), max(mode - straight, 0)
        return [
            _chase_outcome(away, heading - turn, to_go, speed, (course - turn) % 6, mode, now, waits)
            for course in courses
        ]

    def _score(self, outcome: Outcome) -> float:
        if outcome in self._scores:  # Many courses end alike.
            return self._scores[outcome]
        facing, chase = outcome
        through = max(0, self.threat.damage(chase) - self.reinforcement[facing])
        inside = max(0, through - self.boxes[facing])
        # Of two shields that both hold, the stronger is the better one to spend.
        harm = SHIELD_BOX * (through - inside) + INTERNAL * inside - 0.1 * self.boxes[facing]
        dealt = self.style.damage_worth * self.guns[facing] * self.threat.brings_monster
        score = self._scores[outcome] = dealt + self.style.chase_worth * chase - harm
        return score


@lru_cache(maxsize=50_000)  # The outcome is the same anywhere on the map.
def _chase_outcome(
    away: tuple[int, int], heading: int, to_go: int, speed: int, course: int, mode: int, now: int, waits: int
) -> Outcome:
    """A ship that may turn after `to_go` more hexes comes round to a course and holds it."""
    across, down = away  # This is the offset from the chaser to the ship.
    sets_out, approach, flown = now + waits, 0, 0
    for tick in range(now + 1, sets_out + LONGEST_CHASE + 1):
        if speed * tick % IMPULSES < speed:  # This is `moves_on`, written out for speed.
            if heading != course and to_go <= 0:
                heading, to_go = hexes.turned_toward(heading, course), mode
            step = hexes.OFFSETS[heading]
            across, down, to_go = across + step[0], down + step[1], to_go - 1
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
    """Estimate the damage that the ship could deal at point-blank range on each side."""
    state, ready = world.find(unit, WeaponState), []
    if state is None:
        return (0,) * 6
    for slot, gun in guns_of(world, unit):
        heavy, tube = HEAVY.get(gun.type), state.tubes.get(slot)
        unarmed = heavy and (tube.turns if tube else 0) + loaded_by_then < heavy.turns_to_arm
        if not (unarmed or slot in state.destroyed):
            ready.append((_point_blank_damage(world, gun.type), gun.arc))
    return _by_side(tuple(ready))


def _point_blank_damage(world: World, weapon: str) -> int:
    if weapon in HEAVY:
        return HEAVY_DAMAGE.get(weapon) or round(average_at_best_range(world, HEAVY[weapon]))
    return round(phaser_average(weapon, 0))


@lru_cache(maxsize=256)
def _by_side(ready: tuple[tuple[int, str], ...]) -> tuple[float, ...]:
    return tuple(sum(damage for damage, arc in ready if 4 * side in hexes.arc(arc)) for side in range(6))
