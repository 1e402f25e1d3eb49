"""The veteran works out what the next attack will bring, from where, and how soon."""

from dataclasses import dataclass

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.world import World
from matinee.systems.components import Dormant, InStasis, Reforming
from matinee.systems.space.components import Plasma, Position
from matinee.systems.space.impulses import IMPULSES, impulse
from matinee.systems.space.monster.breath import Breath
from matinee.systems.space.monster.eyes import Eyes
from matinee.systems.space.monster.other_attacks import Attack, Attacks
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.monster.retreat import Retreating, hexes_to_go
from matinee.systems.space.weapons.drones import Drone
from matinee.systems.space.weapons.phasers import PHASERS
from matinee.systems.space.weapons.plasma import strength_after, weakening
from matinee.systems.space.weapons.seekers import Seeking

from .open_shots import phaser_average

HEAVY_HIT = 4  # A heavy weapon does about this much on average.


@dataclass(frozen=True)
class Threat:
    """A monster and its breath fly at one speed, so they arrive together and count as one."""

    at: Hex
    waits: int = 0  # It sets out after this many impulses.
    plasma: Plasma | None = None
    travelled: int = 0  # The plasma has flown this far. It is below zero while the plasma has yet to be breathed.
    weakened: int = 0
    eyes: float = 0  # This is the damage from the eyes and from whatever else it attacks with.
    brings_monster: bool = True
    torpedoes: int = 1

    def damage(self, hexes_more: int) -> float:
        """Estimate the damage to a shield after a chase of this length."""
        if self.plasma is None:
            return self.eyes
        strength = strength_after(self.plasma, self.travelled + hexes_more)
        return self.eyes + max(0, self.torpedoes * strength - self.weakened)


def incoming_plasma(world: World, unit: int) -> list[int]:
    return [torpedo for torpedo, (_, seeking) in world.query(Plasma, Seeking) if seeking.target == unit]


def is_hunting(world: World, enemy: int) -> bool:
    """Tell whether an enemy is attacking. One that is in stasis as a turn opens is about to be let go."""
    if world.has(enemy, Dormant):
        return not impulse(world) and world.has(enemy, InStasis) and not world.has(enemy, Reforming)
    return not world.has(enemy, Retreating)


def next_threat(world: World, unit: int, enemy: int) -> Threat:
    hunt, hunting = world.find(enemy, Hunt), is_hunting(world, enemy)
    used = hunt.used if hunt and hunting else []
    eyes = world.find(enemy, Eyes)
    beams = eyes.count * phaser_average(eyes.phaser, eyes.range) if eyes and "eyes" not in used else 0
    if attacks := world.find(enemy, Attacks):
        beams += sum(
            _estimated_damage(world, each) for number, each in enumerate(attacks.each) if f"attack {number}" not in used
        )
    if torpedoes := incoming_plasma(world, unit):
        torpedo = min(torpedoes, key=lambda torpedo: world.distance(unit, torpedo))
        at, plasma = world.get(torpedo, Position).at, world.get(torpedo, Plasma)
        travelled, weakened = world.get(torpedo, Seeking).travelled, weakening(world, torpedo)
        return Threat(at, 0, plasma, travelled, weakened, beams * hunting, hunting, len(torpedoes))
    at, waits = will_come_from(world, enemy), 0 if hunting else IMPULSES - impulse(world)
    breath = world.find(enemy, Breath)
    if breath is None or "breath" in used:
        return Threat(at, waits, eyes=beams)
    before_breathing = max(1, hexes.distance(at, world.get(unit, Position).at) - breath.range)
    return Threat(
        at,
        waits,
        world.setting.cards[breath.torpedo].trait(Plasma),
        -before_breathing,
        eyes=beams,
        torpedoes=breath.count,
    )


def _estimated_damage(world: World, attack: Attack) -> float:
    """Estimate what a variation C attack puts on a shield. Phasers stop about half the drones."""
    if attack.weapon in PHASERS:
        return attack.count * phaser_average(attack.weapon, attack.range)
    card = world.setting.cards.get(attack.weapon)
    if card and (plasma := card.trait(Plasma)):
        return attack.count * strength_after(plasma, attack.range)
    return attack.count * (drone.warhead / 2 if card and (drone := card.trait(Drone)) else HEAVY_HIT)


def will_come_from(world: World, enemy: int) -> Hex:
    """A monster in retreat will attack next from the hex where it stops."""
    position, retreat = world.get(enemy, Position), world.find(enemy, Retreating)
    if retreat is None or retreat.direction is None or world.has(enemy, Dormant):
        return position.at
    return hexes.ahead(position.at, retreat.direction, min(hexes_to_go(position, retreat), IMPULSES - impulse(world)))
