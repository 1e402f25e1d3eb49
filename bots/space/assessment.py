"""The veteran judges whether damage done now is worth anything, since a monster that dies too soon comes back."""

from matinee.ecs.lazy import lazy
from matinee.ecs.world import World
from matinee.systems.boxes import SYSTEMS, Boxes, working
from matinee.systems.components import HitPoints
from matinee.systems.reconstitution import Reconstitution, data_wanted
from matinee.systems.research import working_labs
from matinee.systems.space.components import Starship
from matinee.systems.space.devices.probes import TURNS_TO_ARM, Probes, probes_left, usable_launchers
from matinee.systems.space.impulses import IMPULSES, impulse
from matinee.systems.space.weapons.mounts import Weapons, armed_units, slots_of
from matinee.systems.wounds import hit_points_left

from .goals import plays_for_time
from .style import STEADY, Style

# These are the averages for one turn at point-blank range.
DATA_PER_LAB = 7.5
DAMAGE_PER_MOUNT = 4.5
DAMAGE_A_TURN = {"photon": 7, "disruptor": 6, "drone-rack": 0}
CRAFT_SHARE = 0.6  # A shuttle or a fighter is seldom as near, and so gets only this share of them.
NEARLY_DEAD = 50  # A monster with no more hit points than this is nearly dead.


def turn_it_wakes(world: World, enemy: int) -> int:
    """A monster that is killed now lies still until the start of the turn after it is whole."""
    return world.clock.turn + 1 + (impulse(world) + world.get(enemy, Reconstitution).delay - 1) // IMPULSES


def boxes_left(world: World, unit: int) -> int:
    """Count a ship's working boxes and weapons."""
    if not world.has(unit, Boxes):
        return 0
    return working(world, unit, *SYSTEMS) + (len(slots_of(world, unit)) if world.has(unit, Weapons) else 0)


class Assessment:
    """These figures are for the whole side, which pools its data and its fire. Each is worked out on first use."""

    def __init__(self, world: World, unit: int, enemy: int, style: Style = STEADY) -> None:
        self.world, self.unit, self.enemy, self.style = world, unit, enemy, style
        self.enemy_hit_points = hit_points_left(world, enemy) if world.has(enemy, HitPoints) else float("inf")

    @lazy
    def _friends(self) -> dict[int, float]:
        """Give each unit of the side with the share of its labs and guns that will count."""
        world, present = self.world, armed_units(self.world, self.world.side_of(self.unit))
        return {unit: 1 if world.has(unit, Starship) else CRAFT_SHARE for unit in (self.unit, *present)}

    @lazy
    def turns_of_study(self) -> float:
        """Estimate the turns until the enemy's death would be final."""
        world, wanted = self.world, data_wanted(self.world, self.enemy)
        if not wanted:
            return 0
        from_labs = max(1, DATA_PER_LAB * sum(share * working_labs(world, u) for u, share in self._friends.items()))
        from_probes = in_store = 0.0
        for unit in self._friends:
            if probes := world.find(unit, Probes):
                from_probes += probes.points * usable_launchers(world, unit) / TURNS_TO_ARM
                in_store += probes.points * probes_left(world, unit)
        return max(wanted / (from_labs + from_probes), (wanted - in_store) / from_labs)

    @lazy
    def turns_to_kill(self) -> float:
        """Estimate the turns that it takes to kill the enemy from full strength."""
        world, firepower = self.world, 0.0
        for unit, share in self._friends.items():
            if weapons := world.find(unit, Weapons):
                types = (weapons.mounts[slot].type for slot in slots_of(world, unit))
                firepower += share * sum(DAMAGE_A_TURN.get(weapon, DAMAGE_PER_MOUNT) for weapon in types)
        hit_points = world.find(self.enemy, HitPoints)
        return hit_points.maximum / max(firepower, 1) if hit_points else 0

    @lazy
    def _can_outlast_another_life(self) -> bool:
        return (
            sum(boxes_left(self.world, unit) for unit in self._friends) >= self.style.spare_boxes * self.turns_to_kill
        )

    @lazy
    def may_kill(self) -> bool:
        """A kill before the data is in buys a quiet spell, at the price of wearing the monster down again."""
        if self.turns_of_study == 0 or plays_for_time(self.world, self.world.side_of(self.unit)):
            return True
        turn = self.world.clock.turn
        if turn <= self.style.patience and turn_it_wakes(self.world, self.enemy) == turn + 1:
            return False
        return self.turns_of_study >= self.style.early_kill * self.turns_to_kill and self._can_outlast_another_life

    @property
    def needs_heavy_fire(self) -> bool:
        """Heavy fire is not wanted while the enemy is nearly dead and must be kept alive."""
        return self.enemy_hit_points > NEARLY_DEAD or self.may_kill
