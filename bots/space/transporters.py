"""The veteran transports bombs into the monster's path, through a shield that will not be hit."""

from matinee.boards import hexes
from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.boxes import working
from matinee.systems.shield import ShieldState, shield_boxes
from matinee.systems.space.devices.transporters import DOWN_FOR, DropShield, ShieldDrop, facings_toward
from matinee.systems.space.monster.other_attacks import Attacks
from matinee.systems.space.orders import Wait

from .allocation import BEFORE_GUNS, Planner
from .chase_forecast import Chase
from .mines import chase_to_mine, spot_for_bomb, usable_bombs
from .open_shots import nearest_enemy
from .style import style_of
from .threat import incoming_plasma

EYES_LEAD = 2  # The monster's eyes fire this many impulses before it strikes.


@BEFORE_GUNS.add("transporters", after="tractors")
def power_transporters(planner: Planner) -> None:
    if bombs := len(usable_bombs(planner.world, planner.unit, transported=True)):
        planner.want_line("transporters", min(bombs, working(planner.world, planner.unit, "transporter")))


@answers_in_character(ShieldDrop)
def drop_shield(decision: ShieldDrop, world: World, character: Character) -> DropShield | Wait:
    ship = decision.unit
    if (
        usable_bombs(world, ship, transported=True)
        and (chase := chase_to_mine(world, ship, style_of(character)))
        and (at := spot_for_bomb(world, ship, chase))
    ):
        facings = facings_toward(world, ship, at)
        if all(shield_boxes(world, ship, facing) for facing in facings):
            return next((DropShield(facing) for facing in facings if _is_safe(world, ship, chase, facing)), Wait())
    return Wait()


def _is_safe(world: World, ship: int, chase: Chase, facing: int) -> bool:
    """Tell whether a shield would be up again before the attack, or is well away from the side that takes it."""
    if world.get(ship, ShieldState).dropped:
        return False
    enemy = nearest_enemy(world, ship)
    sooner = any(world.distance(ship, each) < world.distance(ship, enemy) - 1 for each in incoming_plasma(world, ship))
    if len(chase) - 1 > DOWN_FOR + 1 and not sooner and not world.has(enemy, Attacks):
        return True
    attack = chase[-1 - EYES_LEAD :][:-1]
    struck = {
        side
        for positions in attack
        for side in hexes.sides_at(hexes.bearing(positions.ship, positions.monster, positions.heading))
    }
    return all((facing - side) % 6 in (2, 3, 4) for side in struck)
