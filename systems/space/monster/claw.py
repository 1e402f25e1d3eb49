"""The Dracolich claws a ship in its own hex (MXSM1.442)."""

from matinee.ecs.phases import System, system
from matinee.ecs.traits import Count, Few, trait
from matinee.systems.space.bearings import strike
from matinee.systems.space.components import Position
from matinee.systems.space.phases import SpacePhase

from .pursuit import Pursuit, ready_monsters
from .retreat import Retreating


@trait("claws", game="space", requires=(Pursuit,))
class Claws:
    """A monster strikes past the shields in its prey's hex, once a turn, and then retreats."""

    count: Few = 1
    damage: tuple[Count, Count, Count, Count, Count, Count] = (10, 9, 8, 7, 6, 5)  # A die picks one.
    retreat: Few = 10  # It then retreats this many hexes.


@system("claw_attack", SpacePhase.CLAWS)
class ClawAttack(System):
    """Once a turn, in its quarry's hex, the monster tears past the shields but not past the armor."""

    def process(self) -> None:
        world = self.world
        for unit, claws, hunt in ready_monsters(world, Claws, "claws"):
            if not claws.count or world.distance(unit, hunt.quarry) > 0:
                continue
            hunt.used.append("claws")
            for claw in range(1, claws.count + 1):
                purpose = "{unit} claws {target}: the damage of claw {claw} of {claws}"
                roll = world.dice.d6(purpose, unit=unit, target=hunt.quarry, claw=claw, claws=claws.count)
                damage = claws.damage[roll - 1]
                world.emit(
                    "attack", unit=unit, target=hunt.quarry, weapon="claw", range=0, roll=roll, hit=True, damage=damage
                )
                strike(world, unit, hunt.quarry, "claw", damage, skips=("shield",))
            world.add(unit, Retreating(world.get(unit, Position).at, claws.retreat))
