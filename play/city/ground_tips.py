"""Pointing at the garden, the shrine, rubble or water says what it does."""

from matinee.boards.paths import ROUGH_DIAGONAL, ROUGH_STRAIGHT
from matinee.boards.squares import Square
from matinee.boards.terrain import BRIDGE, CIRCLE, GARDEN, RUBBLE, SHRINE, WATER
from matinee.ecs.world import World
from matinee.systems.city.board import terrain
from matinee.systems.city.settings import Rules
from matinee.systems.city.terrain.garden import poisoning_chance
from matinee.systems.city.terrain.water import CANNOT_SWIM

from .cards import percent
from .previews import Names


def about_ground(world: World, square: Square, unit: int | None, names: Names) -> list[str]:
    """Give a heading and its lines, or nothing for ground that has no rule."""
    ground, rules = terrain(world), world.resource(Rules)
    letter = ground.rows[square[1]][square[0]] if ground.grid.holds(square) else None
    circle = f"attacks at +{rules.circle_bonus}, and its plain damage counts as magic. The Army gains nothing."
    if letter == GARDEN:
        lines = [
            "Alien garden",
            f"An Army unit that moves in or through it saves at DC {rules.garden_dc}, or is poisoned: "
            f"{rules.poison_damage} damage each time it acts, for the rest of the battle. The monsters' side is safe.",
        ]
        risk = poisoning_chance(world, unit) if unit is not None else 0
        return lines + ([f"The risk to {names[unit]} is {percent(risk)}."] if unit is not None and risk else [])
    if letter == CIRCLE:
        return ["Sacred circle", f"A monster that stands on it {circle}"]
    if letter == SHRINE:
        return ["Shrine", f"Its floor is open ground. A monster on one of its circles {circle}"]
    if letter == RUBBLE:
        return [
            "Rubble",
            f"A step onto it costs {ROUGH_STRAIGHT}, or {ROUGH_DIAGONAL} diagonally, and no charge crosses it. "
            "Fliers and burrowers ignore it. It does not block sight.",
        ]
    if letter == WATER:
        return ["Water", f"{CANNOT_SWIM} It does not block sight."]
    if letter == BRIDGE:
        return ["Bridge", "It is open ground for everyone."]
    return []
