"""The veteran's reading of the battle: whether damage done now is worth anything."""

from ...ecs.components import HitPoints, Side
from ...ecs.lazy import lazy
from ...ecs.space.components import Position, Probes, Starship, Weapons
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.research import working_labs
from ...systems.space.probes import TURNS_TO_ARM, probes_left, usable_launchers
from ...systems.space.weapons import slots_of
from ...systems.wounds import hit_points_left

# What a turn at point-blank range is worth, on average.
DATA_PER_LAB, DAMAGE_PER_MOUNT = 7.5, 4.5
DAMAGE_A_TURN = {"photon": 7, "disruptor": 6, "drone-rack": 0}
AT_A_DISTANCE = 0.6  # the share of that for a shuttle or a fighter, which is seldom as near
NEARLY_DEAD = 50  # hit points
TIME_TO_REDO = 0.6  # of a whole kill


class Outlook:
    """For the whole side, which pools its data and its fire. Each figure is worked out only if it is asked for."""

    def __init__(self, world: World, unit: int, enemy: int) -> None:
        self.world, self.unit, self.enemy = world, unit, enemy
        self.enemy_hit_points = hit_points_left(world, enemy) if world.has(enemy, HitPoints) else float("inf")

    @lazy
    def _friends(self) -> dict[int, float]:
        """Each with the share of its labs and guns that will count."""
        world, own = self.world, self.world.get(self.unit, Side)
        present = (unit for unit, (side, _, _) in world.query(Side, Position, Weapons) if side == own)
        return {unit: 1 if world.has(unit, Starship) else AT_A_DISTANCE for unit in (self.unit, *present)}

    @lazy
    def turns_of_study(self) -> float:
        """Until its death would be final."""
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
        """A fresh one."""
        world, firepower = self.world, 0.0
        for unit, share in self._friends.items():
            if weapons := world.find(unit, Weapons):
                types = (weapons.mounts[slot].type for slot in slots_of(world, unit))
                firepower += share * sum(DAMAGE_A_TURN.get(weapon, DAMAGE_PER_MOUNT) for weapon in types)
        hit_points = world.find(self.enemy, HitPoints)
        return hit_points.maximum / max(firepower, 1) if hit_points else 0

    @property
    def may_kill(self) -> bool:
        """A kill before the data is in buys a quiet turn, but is worth it only with time to wear it down again."""
        return self.turns_of_study == 0 or self.turns_of_study >= TIME_TO_REDO * self.turns_to_kill

    @property
    def needs_heavy_fire(self) -> bool:
        """Not while it is nearly dead and must be kept alive."""
        return self.enemy_hit_points > NEARLY_DEAD or self.may_kill
