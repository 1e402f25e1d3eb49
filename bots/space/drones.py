"""The veteran launches drones only in a salvo that swamps the tail, unless the tail is weak. The heaviest go first."""

from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.space.orders import Launch, Wait
from matinee.systems.space.weapons.drones import DroneLaunch, drone_of, ready_racks
from matinee.systems.space.weapons.seekers import aimed_at

from .assessment import Assessment
from .seekers import (
    DRONE_RANGE,
    drone_speed,
    enemy_within,
    is_time_to_launch,
    outnumbers_tail,
    ready_groups,
    share_through,
    will_not_kill_too_soon,
)
from .style import style_of
from .wild_weasel import worth_decoying

FAIR_CHANCE = 0.5  # A drone goes alone only with this chance of passing the tail.


@answers_in_character(DroneLaunch)
def launch_drone(decision: DroneLaunch, world: World, character: Character) -> Launch | Wait:
    """Never launch just before a wild weasel does, which would cost the drone its guidance."""
    unit = decision.unit
    if (enemy := enemy_within(world, unit, DRONE_RANGE)) is None or worth_decoying(world, unit):
        return Wait()
    groups = ready_groups(world, unit)
    seekers = sum(group.seekers for group in groups) + len(aimed_at(world, enemy))
    needs_salvo = share_through(world, enemy, 1) < FAIR_CHANCE
    if outnumbers_tail(world, enemy, seekers):
        if not is_time_to_launch(world, enemy, groups, unit, drone_speed(world, unit), only_to_swamp=needs_salvo):
            return Wait()
    elif needs_salvo:
        return Wait()
    racks = ready_racks(world, unit).values()
    heaviest = max((kind for rack in racks for kind in rack), key=lambda kind: drone_of(world, kind).warhead)
    launch = Launch(enemy, kind=heaviest)
    is_safe = will_not_kill_too_soon(Assessment(world, unit, enemy, style_of(character)), seekers)
    return launch if is_safe and not decision.refusal(world, launch) else Wait()
