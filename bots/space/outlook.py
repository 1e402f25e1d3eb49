"""The veteran's reading of the battle: whether damage done now is worth anything."""

from dataclasses import dataclass

from ...ecs.components import HitPoints, Studied
from ...ecs.space.components import Probes
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.research import working_labs
from ...systems.space.phasers import PHASERS
from ...systems.space.probes import TURNS_TO_ARM, probes_left, usable_launchers
from ...systems.space.weapons import slots_of
from ...systems.wounds import hit_points_left

# What a turn at point-blank range is worth, on average.
DATA_PER_LAB, DAMAGE_PER_PHASER, DAMAGE_PER_TUBE = 7.5, 4.5, 7
NEARLY_DEAD = 50  # hit points
TIME_TO_REDO = 0.6  # of a whole kill


@dataclass(frozen=True)
class Outlook:
    enemy_hit_points: float
    turns_of_study: float  # until its death would be final
    turns_to_kill: float  # a fresh one

    @property
    def may_kill(self) -> bool:
        """A kill before the data is in buys a quiet turn, but is worth it only with time to wear it down again."""
        return self.turns_of_study == 0 or self.turns_of_study >= TIME_TO_REDO * self.turns_to_kill

    @property
    def needs_heavy_fire(self) -> bool:
        """Not while it is nearly dead and must be kept alive."""
        return self.may_kill or self.enemy_hit_points > NEARLY_DEAD


def outlook(world: World, unit: int, enemy: int) -> Outlook:
    if not world.has(enemy, HitPoints):
        return Outlook(float("inf"), 0, 0)
    firepower = DAMAGE_PER_PHASER * len(slots_of(world, unit, *PHASERS))
    firepower += DAMAGE_PER_TUBE * len(slots_of(world, unit, "photon"))
    turns_to_kill = world.get(enemy, HitPoints).maximum / max(firepower, 1)
    return Outlook(hit_points_left(world, enemy), _turns_of_study(world, unit, enemy), turns_to_kill)


def _turns_of_study(world: World, unit: int, enemy: int) -> float:
    if not world.has(enemy, Studied) or not world.has(unit, Probes):
        return 0
    wanted, from_labs = data_wanted(world, enemy), max(1, DATA_PER_LAB * working_labs(world, unit))
    points = world.get(unit, Probes).points
    from_probes = points * usable_launchers(world, unit) / TURNS_TO_ARM
    return max(wanted / (from_labs + from_probes), (wanted - points * probes_left(world, unit)) / from_labs)
