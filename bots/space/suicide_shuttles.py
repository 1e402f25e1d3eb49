"""A lone suicide shuttle gets past the tail one time in six, so only a ship with a salvo of its own arms any."""

from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.reconstitution import data_wanted
from matinee.systems.space.craft.special_shuttles import convertible
from matinee.systems.space.craft.suicide_shuttles import MOST_A_TURN, SuicideLaunch, SuicideLine, WarheadLine
from matinee.systems.space.orders import Launch, Wait
from matinee.systems.space.weapons.mounts import slots_of
from matinee.systems.space.weapons.seekers import aimed_at

from .allocation import BEFORE_GUNS, LEFTOVERS, Planner
from .assessment import Assessment
from .seekers import (
    DRONE_RANGE,
    SHUTTLE_SPEED,
    enemy_within,
    is_time_to_launch,
    outnumbers_tail,
    ready_groups,
    will_not_kill_too_soon,
)
from .style import style_of
from .wild_weasel import FOR_RESEARCH

LINE = SuicideLine()


@BEFORE_GUNS.add("suicide-shuttle", after="transporters")
def keep_suicide_shuttles(planner: Planner) -> None:
    """Keep paying for the charged shuttles, since one loses its warhead on any turn that it gets nothing."""
    if charged := len(LINE.charged(planner.world, planner.unit)):
        planner.want(equipment=planner.plan.equipment | {LINE.name: charged, WarheadLine.name: 1})


@LEFTOVERS.add("suicide-energy")
def arm_suicide_shuttle(planner: Planner) -> None:
    """Arm a shuttle that the labs can spare, with the energy that is left over."""
    world, ship, enemy, lines = planner.world, planner.unit, planner.enemy, planner.plan.equipment
    if planner.spare < 1:
        return
    spare = len(convertible(world, ship)) - lines.get("wild-weasel", 0) - FOR_RESEARCH * bool(data_wanted(world, enemy))
    salvo = 1 + len(slots_of(world, ship, "drone-rack"))
    wanted = lines.get(LINE.name) or int(spare > 0 and outnumbers_tail(world, enemy, salvo))
    for energy in range(MOST_A_TURN if wanted else 0, 0, -1):
        if planner.want(equipment=lines | {LINE.name: wanted, WarheadLine.name: energy}):
            break


@answers_in_character(SuicideLaunch)
def launch_suicide_shuttle(decision: SuicideLaunch, world: World, character: Character) -> Launch | Wait:
    unit = decision.unit
    if (enemy := enemy_within(world, unit, DRONE_RANGE)) is None or decision.refusal(world, Launch(enemy)):
        return Wait()
    groups = ready_groups(world, unit)
    seekers = sum(group.seekers for group in groups) + len(aimed_at(world, enemy))
    in_time = is_time_to_launch(world, enemy, groups, unit, SHUTTLE_SPEED)
    assessment = Assessment(world, unit, enemy, style_of(character))
    return Launch(enemy) if in_time and will_not_kill_too_soon(assessment, seekers) else Wait()
