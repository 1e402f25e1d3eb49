"""The veteran's picture of the next attack: what is coming, from where, and how soon."""

from dataclasses import dataclass

from ...ecs.components import Dormant, Wounds
from ...ecs.space import hexes
from ...ecs.space.components import Breath, Eyes, Hunt, Plasma, Position, Retreating, Seeking
from ...ecs.space.hexes import Hex
from ...ecs.world import World
from ...systems.space.impulses import IMPULSES, impulse
from ...systems.space.plasma import strength_after
from .gunnery import average


@dataclass(frozen=True)
class Threat:
    """A monster and its breath fly at one speed, so they arrive together and count as one."""

    at: Hex
    waits: int = 0  # impulses before it sets out
    plasma: Plasma | None = None
    travelled: int = 0  # by the plasma; below zero while it has yet to be breathed
    weakened: int = 0
    eyes: float = 0
    brings_monster: bool = True

    def damage(self, hexes_more: int) -> float:
        """What it will put on a shield after a chase of this length."""
        if self.plasma is None:
            return self.eyes
        return self.eyes + max(0, strength_after(self.plasma, self.travelled + hexes_more) - self.weakened)


def incoming_plasma(world: World, unit: int) -> list[int]:
    return [torpedo for torpedo, (_, seeking) in world.query(Plasma, Seeking) if seeking.target == unit]


def is_hunting(world: World, enemy: int) -> bool:
    return not (world.has(enemy, Retreating) or world.has(enemy, Dormant))


def next_threat(world: World, unit: int, enemy: int) -> Threat:
    hunt, hunting = world.find(enemy, Hunt), is_hunting(world, enemy)
    used = hunt.used if hunt and hunting else []
    eyes = world.find(enemy, Eyes)
    glare = eyes.count * average(eyes.phaser, eyes.range) if eyes and "eyes" not in used else 0
    for torpedo in incoming_plasma(world, unit):
        at, plasma = world.get(torpedo, Position).at, world.get(torpedo, Plasma)
        travelled, weakened = world.get(torpedo, Seeking).travelled, world.get(torpedo, Wounds).taken // 2
        return Threat(at, 0, plasma, travelled, weakened, eyes=glare * hunting, brings_monster=hunting)
    at, waits = _will_come_from(world, enemy), 0 if hunting else IMPULSES - impulse(world)
    breath = world.find(enemy, Breath)
    if breath is None or "breath" in used:
        return Threat(at, waits, eyes=glare)
    before_breathing = max(1, hexes.distance(at, world.get(unit, Position).at) - breath.range)
    return Threat(at, waits, world.setting.cards[breath.torpedo].trait(Plasma), -before_breathing, eyes=glare)


def _will_come_from(world: World, enemy: int) -> Hex:
    """A monster in retreat will attack next from the hex where it stops."""
    at, retreat = world.get(enemy, Position).at, world.find(enemy, Retreating)
    if retreat is None or retreat.direction is None or world.has(enemy, Dormant):
        return at
    for _ in range(min(retreat.distance - hexes.distance(at, retreat.claw_hex), IMPULSES - impulse(world))):
        at = hexes.neighbor(at, retreat.direction)
    return at
