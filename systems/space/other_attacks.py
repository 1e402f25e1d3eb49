"""Whatever else a monster is given to attack with (MXSM1.6 C)."""

from collections.abc import Iterator

from ...ecs.space.components import Attack, Attacks, Hunt, Tube
from ...ecs.world import System, World
from .phasers import PHASERS, fire_phaser
from .pursuit import hunters
from .seekers import launch
from .tubes import HEAVY, fire_tube, tube_refusal
from .web import web_between


def _in_range(world: World, *, seeking: bool) -> Iterator[tuple[int, Hunt, str, Attack]]:
    """Each has its own once a turn. A weapon with a card of its own is a seeking one."""
    for unit, attacks, hunt in hunters(world, Attacks, "attacks"):
        for number, attack in enumerate(attacks.each):
            name, near = f"attack {number}", world.distance(unit, hunt.quarry) <= attack.range
            if near and name not in hunt.used and (attack.weapon in world.setting.cards) == seeking:
                yield unit, hunt, name, attack


class OtherLaunches(System):
    needs = Attacks

    def process(self) -> None:
        for unit, hunt, name, attack in _in_range(self.world, seeking=True):
            hunt.used.append(name)
            for _ in range(attack.count):
                launch(self.world, attack.weapon, unit, hunt.quarry)


class OtherFire(System):
    """A heavy weapon is always armed, with a standard load."""

    needs = Attacks

    def process(self) -> None:
        world = self.world
        for unit, hunt, name, attack in _in_range(world, seeking=False):
            distance, heavy = world.distance(unit, hunt.quarry), HEAVY.get(attack.weapon)
            tube = Tube(heavy.turns_to_arm if heavy else 0)
            if web_between(world, unit, hunt.quarry) or (heavy and tube_refusal(heavy, tube, distance)):
                continue
            hunt.used.append(name)
            for slot in range(attack.count):
                if heavy:
                    fire_tube(world, unit, slot, hunt.quarry, heavy, tube, distance)
                elif attack.weapon in PHASERS:
                    fire_phaser(world, unit, slot, hunt.quarry, attack.weapon, distance, name=attack.weapon)
