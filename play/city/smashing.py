"""A player attacks a building by pointing at it, and is shown the odds first."""

from matinee.boards.squares import Square
from matinee.ecs.world import World
from matinee.scenes.hud.colors import GREY
from matinee.systems.city.board import place_of
from matinee.systems.city.combat.arsenal import Weapon, weapon_in
from matinee.systems.city.settings import Rules
from matinee.systems.city.terrain.smash import (
    Smash,
    building_at,
    can_smash,
    full_hit_points,
    hit_points_of_building,
    next_slot,
    smash_chance,
    smash_damage,
)

from .cards import percent
from .context import Context
from .marks import DANGER, HIGHLIGHT, middles
from .previews import Preview, Row
from .turn import Turn


def _weapon(turn: Turn) -> Weapon:
    slot = next_slot(turn.world, turn.unit)
    assert slot is not None, "the smash is a legal one"
    return weapon_in(turn.world, turn.unit, slot)


def _left(world: World, at: Square) -> str:
    return f"{hit_points_of_building(world, at)} of {full_hit_points(world, at)}"


def smash_odds(turn: Turn, order: Smash) -> str:
    weapon = _weapon(turn)
    return (
        f"Its {weapon.name} hits {percent(smash_chance(turn.world, weapon))} of the time, for {smash_damage(weapon)}. "
        f"The building has {_left(turn.world, order.at)} hit points."
    )


def smash_label(turn: Turn, order: Smash) -> str:
    """Buildings are told apart by where they lie, if there are several."""
    (east, north, _), own = middles([order.at])[0], middles(place_of(turn.world, turn.unit).squares).mean(axis=0)
    across, along = east - own[0], north - own[1]
    way = ("east" if across > 0 else "west") if abs(across) > abs(along) else "north" if along > 0 else "south"
    which = f"{way} building" if len(turn.smashes) > 1 else "the building"
    return f"Smash {which}: {percent(smash_chance(turn.world, _weapon(turn)))}"


def about_smash(turn: Turn, at: Square) -> Preview:
    world, health = turn.world, Row("Hit points", _left(turn.world, at))
    if reason := turn.acting.refusal(world, Smash(at)):
        return Preview("Building", [health, Row(reason, color=GREY)])
    weapon, armor_class = _weapon(turn), world.resource(Rules).building_ac
    rows = [
        Row(f"To hit: d20{weapon.bonus:+} against {armor_class}", percent(smash_chance(world, weapon))),
        Row("Damage", str(smash_damage(weapon))),
        health,
    ]
    if smash_damage(weapon) >= hit_points_of_building(world, at):
        rows.append(Row("A hit brings it down."))
    return Preview(f"Smash it with the {weapon.name}", rows)


def show_smashes(context: Context, turn: Turn) -> None:
    for order in () if turn.driven else turn.smashes:
        context.marks.outline(building_at(turn.world, order.at), DANGER)


def building_pointed_at(context: Context, turn: Turn) -> Square | None:
    """Give a square of the building under the pointer, or of one within reach whose wall or roof is."""
    if not (context.square and can_smash(turn.world, turn.unit)) or turn.driven:
        return None
    crossed = context.camera.blocks.hiding(context.camera.view().eye, middles([context.square]), context.live.now)
    near = (order.at for order in turn.smashes if any(order.at in squares for squares in crossed))
    return context.square if building_at(turn.world, context.square) else next(near, None)


def at_building(context: Context, turn: Turn, at: Square) -> Smash | None:
    context.marks.outline(building_at(turn.world, at), HIGHLIGHT)
    context.show(about_smash(turn, at))
    return Smash(at) if context.ui.board_click() else None
