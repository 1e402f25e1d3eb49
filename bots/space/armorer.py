"""Suicide shuttles. Alone, one gets past the tail one time in six, so only a ship with a salvo of its own arms any."""

from ...systems.reconstitution import data_wanted
from ...systems.space.energy import Budget
from ...systems.space.special_shuttles import convertible
from ...systems.space.suicide_shuttles import MOST_A_TURN, SuicideLine, WarheadLine
from ...systems.space.weapons import slots_of
from .salvo import swamps
from .weasel_officer import FOR_RESEARCH

LINE = SuicideLine()


def keep_suicide_shuttles(budget: Budget) -> None:
    """What has been put into one is lost on any turn that it gets nothing."""
    if charged := len(LINE.charged(budget.world, budget.unit)):
        budget.want(equipment=budget.plan.equipment | {LINE.name: charged, WarheadLine.name: 1})


def arm_suicide_shuttle(budget: Budget, enemy: int) -> None:
    """From the energy left over, and from a shuttle that the labs can spare."""
    world, ship, lines = budget.world, budget.unit, budget.plan.equipment
    if budget.spare < 1:
        return
    spare = len(convertible(world, ship)) - lines.get("wild-weasel", 0) - FOR_RESEARCH * bool(data_wanted(world, enemy))
    wanted = lines.get(LINE.name) or int(
        spare > 0 and swamps(world, enemy, 1 + len(slots_of(world, ship, "drone-rack")))
    )
    for energy in range(MOST_A_TURN if wanted else 0, 0, -1):
        if budget.want(equipment=lines | {LINE.name: wanted, WarheadLine.name: energy}):
            break
