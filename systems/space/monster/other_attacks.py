"""A monster may be given other weapons to attack with (MXSM1.6 C)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from matinee.ecs.phases import System, system
from matinee.ecs.traits import CardName, Few, trait
from matinee.ecs.world import World
from matinee.systems.space.devices.webs import web_between
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.heavy_weapon import HEAVY, Tube
from matinee.systems.space.weapons.phasers import PHASERS, fire_phaser
from matinee.systems.space.weapons.seekers import launch
from matinee.systems.space.weapons.tubes import fire_tube, tube_refusal

from .pursuit import Hunt, Pursuit, ready_monsters


@dataclass(frozen=True, slots=True)
class Attack:
    weapon: CardName  # This is a type of direct-fire weapon, or the card of a seeking one.
    count: Few = 1
    range: Few = 8  # It reaches this many hexes.


@trait("attacks", game="space", requires=(Pursuit,))
class Attacks:
    """A monster makes each of these extra attacks once a turn (variation C)."""

    each: Annotated[tuple[Attack, ...], Field(max_length=20)]


def _in_range(world: World, *, seeking: bool) -> Iterator[tuple[int, Hunt, str, Attack]]:
    """Each of the monster's extra attacks may be used once a turn. A weapon with a card is a seeking one."""
    for unit, attacks, hunt in ready_monsters(world, Attacks, "attacks"):
        for number, attack in enumerate(attacks.each):
            name, near = f"attack {number}", world.distance(unit, hunt.quarry) <= attack.range
            if near and name not in hunt.used and (attack.weapon in world.setting.cards) == seeking:
                yield unit, hunt, name, attack


@system("other_launches", SpacePhase.LAUNCH, after="breath_attack", needs=Attacks)
class OtherLaunches(System):
    def process(self) -> None:
        for unit, hunt, name, attack in _in_range(self.world, seeking=True):
            hunt.used.append(name)
            for _ in range(attack.count):
                launch(self.world, attack.weapon, unit, hunt.quarry)


@system("other_fire", SpacePhase.DIRECT_FIRE, after="eye_attack", needs=Attacks)
class OtherFire(System):
    """A heavy weapon is always armed, with a standard load."""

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
