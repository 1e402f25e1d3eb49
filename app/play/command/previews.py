"""What an order would bring, told on a card beside the board."""

from collections.abc import Mapping
from typing import NamedTuple

from ....ecs.city.components import Conceal, DeathBurst, Figure, Trample
from ....ecs.city.state import Activation, Entangled
from ....ecs.components import Armor, DamageResistance, HitPoints, Reconstitution, Reforming, Shields, Tail
from ....ecs.traits import Card
from ....ecs.world import World
from ....scenes.hud.canvas import WHITE, Color
from ....scenes.hud.colors import ALARM, GHOST, GREY, ICE
from ....scenes.manhattan.hud import GOLD
from ....systems.armor import armor_left
from ....systems.city.board import terrain
from ....systems.city.chances import Chances, area_chances, at_least
from ....systems.city.garden import poisoning_chance
from ....systems.city.trample import trampling
from ....systems.reconstitution import data_wanted
from ....systems.saves import chance, level_of
from ....systems.shield import shield_strength
from ....systems.tail_defense import swings_left
from ....systems.wounds import hit_points_left
from ...wording import capital
from .cards import card_lines, damage_words, percent, states
from .moves import Moves, Path, standing_on
from .research import prospects
from .shots import Shot, shots

Names = Mapping[int, str]
LISTED = 6  # victims of an area


class Row(NamedTuple):
    words: str
    figure: str = ""
    color: Color = WHITE


class Preview(NamedTuple):
    title: str
    rows: list[Row]


def health(world: World, unit: int) -> str:
    return f"{hit_points_left(world, unit)} of {world.get(unit, HitPoints).maximum}"


def defenses(world: World, unit: int) -> list[Row]:
    """What is left of its shield and armor."""
    rows = []
    if shields := world.find(unit, Shields):
        rows.append(Row("Shield left", f"{shield_strength(world, unit, 0)} of {shields.boxes[0]}", ICE))
    if armor := world.find(unit, Armor):
        rows.append(Row("Armor left", f"{armor_left(world, unit)} of {armor.boxes}", ICE))
    return rows


def _undeath(world: World, unit: int) -> list[Row]:
    rows = []
    if (tail := world.find(unit, Tail)) and not world.has(unit, Reforming):
        rows.append(Row("Tail swings left this round", f"{swings_left(world, unit)} of {tail.targets}", ICE))
    if reforming := world.find(unit, Reforming):
        rows.append(Row("Whole at the end of round", str(reforming.whole_at), GHOST))
    if reconstitution := world.find(unit, Reconstitution):
        needed = reconstitution.data_required
        rows.append(Row("Data on it", f"{needed - data_wanted(world, unit)} of {needed}", GHOST))
    return rows


def _research(world: World, unit: int, names: Names) -> list[Row]:
    return [
        Row(f"Data on {names[each.subject]}, from range {each.range}", f"{each.least} to {each.most}", GHOST)
        for each in prospects(world, unit)
    ]


def about_unit(world: World, unit: int, names: Names, refusal: str = "") -> Preview:
    rows = [Row(", ".join(["Hit points left", *states(world, unit)]), health(world, unit))]
    rows += [*defenses(world, unit), *_undeath(world, unit), *_research(world, unit, names)]
    rows += [Row(line, color=GREY) for line in card_lines(world.get(unit, Card))]
    return Preview(names[unit], [Row(refusal, color=ALARM)] * bool(refusal) + rows)


def about_shot(world: World, shot: Shot, names: Names) -> Preview:
    target, weapon, ours = shot.strike.target, shot.weapon, shot.chances
    title = f"{capital(shot.name)} at {names[target]}"
    if shot.odds is None:
        rows = [Row(f"{damage_words(weapon)}; a save at DC {weapon.dc} halves it", color=GREY)]
        rows += _caught(world, shot.strike.unit, shot.victims, names)
    else:
        rows = [Row("To hit", percent(ours.hit), GOLD), *_roll(world, shot), *_damage(world, shot)]
        rows += [Row("To kill", percent(ours.kill), GOLD), Row("To rout", percent(ours.rout), GOLD)]
    if ours.swatted:
        rows.append(Row("A tail swats it first (counted above)", percent(ours.swatted), ALARM))
    if ours.kill and (wanted := data_wanted(world, target)):
        rows.append(Row(f"Killed now, it re-forms: {wanted} more data is needed.", color=ALARM))
    if ours.kill and (burst := world.find(target, DeathBurst)):
        rows.append(Row(f"Killed, it bursts for {burst.damage} within {burst.radius}.", color=ALARM))
    if shot.run:
        rows += hazards(Moves(world, shot.strike.unit), shot.run, names)
    if weapon.standing and shot.strike.occasion == "attack" and not world.resource(Activation).used:
        rows.append(Row("It stands still for this, and gives up its move.", color=ALARM))
    return Preview(title, rows)


def _roll(world: World, shot: Shot) -> list[Row]:
    assert shot.odds
    target, (bonus, defense, modifiers) = shot.strike.target, shot.odds
    rows = [Row("Attack bonus", f"{shot.weapon.bonus:+}", GREY)]
    rows += [Row(capital(name), f"{by:+}", GREY) for name, by in modifiers.items() if by > 0]
    rows += [Row("Armor class", str(world.get(target, Figure).ac), GREY)]
    rows += [Row(capital(name), f"{-by:+} AC", GREY) for name, by in modifiers.items() if by < 0]
    rows += [Row("Needs on a d20", f"{round(21 - 20 * chance(bonus, defense))}+", GREY)]
    if conceal := world.find(target, Conceal):
        rows.append(Row("Concealment undoes a hit", percent(1 - at_least(conceal.hit_on)), GREY))
    return rows


def _damage(world: World, shot: Shot) -> list[Row]:
    ours, target = shot.chances, shot.strike.target
    if shot.weapon.entangles:
        return [Row(f"It {damage_words(shot.weapon)}.")]
    notes = f" ({', '.join(ours.harm.modifiers)})" if ours.harm.modifiers else ""
    rows = [Row(f"Damage{notes}", str(ours.harm.amount)), Row("Its hit points", health(world, target), GREY)]
    rows += defenses(world, target)
    if resistance := world.find(target, DamageResistance):
        rows.append(
            Row(f"Damage resistance {resistance.amount}", percent(ours.resisted) if ours.resisted else "no use", GREY)
        )
    return rows


def _caught(world: World, unit: int, victims: list[Chances], names: Names) -> list[Row]:
    """Friends first, since they are what a player must not overlook."""
    rows = []
    for each in sorted(victims, key=lambda each: world.side_of(each.target) != world.side_of(unit))[:LISTED]:
        friend = world.side_of(each.target) == world.side_of(unit)
        name = names[each.target] + " (yours)" * friend
        resisted = f", resisted {percent(each.resisted)}" * bool(each.resisted)
        rows.append(Row(f"{name} fails its save", percent(each.hit), ALARM if friend else GOLD))
        rows.append(Row(f"Kill {percent(each.kill)}, rout {percent(each.rout)}{resisted}", color=GREY))
    return rows + [Row(f"and {len(victims) - LISTED} more", color=GREY)] * (len(victims) > LISTED)


def hazards(moves: Moves, path: Path, names: Names) -> list[Row]:
    world, unit = moves.world, moves.unit
    rows = [Row(f"{names[risk.enemy]} hits", percent(risk.hit), ALARM) for risk in moves.risks(path)]
    rows = [Row("Attacks of opportunity on the way:", color=ALARM)] * bool(rows) + rows
    if web := world.find(unit, Entangled):
        rows.append(Row("It must break the web first", percent(chance(level_of(world, unit), web.dc)), ALARM))
    if moves.trodden(path) & terrain(world).garden and (poisoned := poisoning_chance(world, unit)):
        rows.append(Row("The garden poisons it", percent(poisoned), ALARM))
    if victims := moves.trampled(path):
        spread = trampling(world.get(unit, Trample))
        rows += [
            Row(f"Tramples {names[each.target]}", percent(each.hit)) for each in area_chances(world, spread, victims)
        ]
    return rows


def about_move(moves: Moves, path: Path, names: Names, lies: int = 1) -> Preview:
    world, unit, cost = moves.world, moves.unit, moves.cost(path)
    with standing_on(world, unit, moves.lie(path)):
        findings = _research(world, unit, names)
    rows = hazards(moves, path, names) + findings
    if moves.is_double(path):
        title, rows = (
            f"Double move: {cost} of {moves.limit} squares",
            [*rows, Row("That is its whole turn.", color=GREY)],
        )
    else:
        title = f"Move: {cost} of {moves.figure.speed} squares"
        with standing_on(world, unit, moves.lie(path)):
            best = sorted((its[0] for its in shots(world, unit).values()), key=lambda shot: -shot.chances.hit)
        rows += [
            Row(f"Then {shot.name} at {names[shot.strike.target]}", percent(shot.chances.hit)) for shot in best[:3]
        ]
        if not best and not world.resource(Activation).used:
            rows.append(Row("Nothing to attack from there.", color=GREY))
    return Preview(title, rows + [Row("R turns it another way.", color=GREY)] * (lies > 1))
