"""A bot fires phasers at the seeking weapons that are aimed at its ship."""

from matinee.boards import hexes
from matinee.ecs.world import World
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.space.bearings import bearing_of, facing_shield
from matinee.systems.space.components import Held, Motion, Plasma, Trapped
from matinee.systems.space.impulses import impulse, moves_on
from matinee.systems.space.weapons.phasers import PHASERS
from matinee.systems.space.weapons.plasma import warhead
from matinee.systems.space.weapons.seekers import Seeking
from matinee.systems.wounds import hit_points_left

from .open_shots import OpenShot, open_shots
from .style import Style
from .threat import is_hunting

LAST_MOMENT = 2  # It waits until a seeker is within this many hexes.


def range_next_impulse(world: World, unit: int, attacker: int) -> int:
    """Give the next range, when the attacker has closed a hex and the ship's own move may have closed another."""
    ahead = hexes.off_the_bow(bearing_of(world, attacker, seen_by=unit)) < hexes.BEARINGS // 6
    return world.distance(unit, attacker) - 1 - (ahead and moves_on(world.get(unit, Motion).speed, impulse(world) + 1))


def defensive_fire(world: World, unit: int, enemy: int, style: Style) -> list[OpenShot]:
    """Fire at the last moment, with the smallest phasers that will do. A held drone waits for spare ones."""
    wanted: list[OpenShot] = []
    for seeker, (seeking,) in world.query(Seeking):
        if seeking.target != unit or world.distance(unit, seeker) > LAST_MOMENT or world.has(seeker, Trapped):
            continue
        if not is_hunting(world, enemy) if world.has(seeker, Held) else range_next_impulse(world, unit, seeker) <= 0:
            taken = {option.slot for option in wanted}
            free = (option for option in open_shots(world, unit, seeker, PHASERS) if option.slot not in taken)
            shots = sorted(free, key=lambda option: option.average)
            is_plasma = world.has(seeker, Plasma)
            wanted += (
                _against_plasma(world, unit, seeker, shots, style)
                if is_plasma
                else _against_drone(world, seeker, shots)
            )
    return wanted


def _against_plasma(world: World, unit: int, torpedo: int, shots: list[OpenShot], style: Style) -> list[OpenShot]:
    """Use the small phasers to spare the shield, and the big ones only for what it will not stop."""
    strength: float = warhead(world, torpedo, hexes_more=1)
    shield = world.has(unit, Shields) and shield_strength(world, unit, facing_shield(world, unit, torpedo))
    wanted = []
    for option in shots:
        if strength > (0 if option.weapon == "ph-3" and not style.guns_first else shield):
            wanted.append(option)
            strength -= option.average / 2
    return wanted


def _against_drone(world: World, drone: int, shots: list[OpenShot]) -> list[OpenShot]:
    left: float = hit_points_left(world, drone)
    wanted = []
    for option in shots:
        if left > 0:
            wanted.append(option)
            left -= option.average
    return wanted
