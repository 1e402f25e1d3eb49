"""The veteran launches plasma only in a salvo that is too big for the tail. Otherwise it fires a bolt."""

from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.space.bearings import bearing_of
from matinee.systems.space.components import Position
from matinee.systems.space.impulses import impulse
from matinee.systems.space.orders import Launch, Wait
from matinee.systems.space.weapons.mounts import bears, slots_of
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS, PlasmaLaunch, loaded_launchers
from matinee.systems.space.weapons.tubes import tube_of

from .assessment import Assessment
from .chase_forecast import forecast_chase
from .open_shots import OpenShot
from .seekers import (
    enemy_within,
    outnumbers_tail,
    possible_arrivals,
    ready_groups,
    time_to_impact,
    will_not_kill_too_soon,
)
from .style import style_of

PLASMA_RANGE = 7
PLASMA_SPEED = 32


@answers_in_character(PlasmaLaunch)
def launch_plasma(decision: PlasmaLaunch, world: World, character: Character) -> Launch | Wait:
    unit = decision.unit
    if (enemy := enemy_within(world, unit, PLASMA_RANGE)) is None or decision.refusal(world, Launch(enemy)):
        return Wait()
    bearing, loaded = bearing_of(world, enemy, seen_by=unit), loaded_launchers(world, unit)
    bearing_now = sum(bears(world, unit, slot, bearing) for slot in loaded)
    chase, now = forecast_chase(world, enemy), impulse(world)
    impact = time_to_impact(chase, now, 0, world.get(unit, Position).at, PLASMA_SPEED)
    under_way = possible_arrivals(world, enemy, chase, [])[impact or 0]
    if bearing_now < len(loaded) and len(chase) > 3 and not under_way:
        return Wait()  # The ship may yet turn and bring the others to bear.
    seekers = bearing_now + possible_arrivals(world, enemy, chase, ready_groups(world, unit))[impact or 0]
    in_salvo, assessment = outnumbers_tail(world, enemy, seekers), Assessment(world, unit, enemy, style_of(character))
    return Launch(enemy) if in_salvo and will_not_kill_too_soon(assessment, seekers, weight=2) else Wait()


def is_kept_for_salvo(world: World, unit: int, enemy: int, option: OpenShot) -> bool:
    """A plasma torpedo is not bolted if it can be held for a salvo on the next turn."""
    launcher = LAUNCHERS.get(option.weapon)
    if launcher is None or launcher.hold is None:
        return False
    tubes = (tube_of(world, unit, slot) for slot in slots_of(world, unit, *LAUNCHERS))
    ready_next_turn = sum(tube.turns >= launcher.turns_to_arm - 1 for tube in tubes)
    return outnumbers_tail(world, enemy, ready_next_turn) and len(loaded_launchers(world, unit)) < ready_next_turn
