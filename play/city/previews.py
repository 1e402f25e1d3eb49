"""A preview is a card beside the board that tells what an order would bring."""

from collections.abc import Mapping
from typing import NamedTuple

from matinee.ecs.traits import Card
from matinee.ecs.wording import capital
from matinee.ecs.world import World
from matinee.scenes.city.badges import GOLD
from matinee.scenes.hud.canvas import WHITE, Color
from matinee.scenes.hud.colors import ALARM, GHOST, GREY, ICE
from matinee.systems.armor import Armor, armor_left
from matinee.systems.city.abilities.conceal import Conceal
from matinee.systems.city.abilities.death_burst import DeathBurst
from matinee.systems.city.abilities.trample import Trample, trampling
from matinee.systems.city.abilities.webs import Entangled
from matinee.systems.city.board import terrain
from matinee.systems.city.combat.attack_odds import Chances, area_chances, at_least
from matinee.systems.city.components import Activation, Figure
from matinee.systems.city.terrain.garden import poisoning_chance
from matinee.systems.components import HitPoints, Reforming
from matinee.systems.damage_resistance import DamageResistance
from matinee.systems.reconstitution import Reconstitution, data_wanted
from matinee.systems.saving_throws import chance, level_of
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.tail_defense import Tail, swings_left
from matinee.systems.wounds import hit_points_left

from .cards import card_lines, damage_words, percent, states
from .moves import Moves, Path, standing_on
from .research import prospects
from .shots import Shot, shots

Names = Mapping[int, str]
LISTED = 6  # This many of an area's victims are listed.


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
    """List what is left of a unit's shield and armor."""
    rows = []
    if shields := world.find(unit, Shields):
        rows.append(Row("Shield left", f"{shield_strength(world, unit, 0)} of {shields.boxes[0]}", ICE))
    if armor := world.find(unit, Armor):
        rows.append(Row("Armor left", f"{armor_left(world, unit)} of {armor.boxes}", ICE))
    return rows


def _tail_and_reconstitution(world: World, unit: int) -> list[Row]:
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
    rows += [*defenses(world, unit), *_tail_and_reconstitution(world, unit), *_research(world, unit, names)]
    rows += [Row(line, color=GREY) for line in card_lines(world.get(unit, Card))]
    return Preview(names[unit], [Row(refusal, color=ALARM)] * bool(refusal) + rows)


def about_shot(world: World, shot: Shot, names: Names) -> Preview:
    target, weapon, ours = shot.attack.target, shot.weapon, shot.chances
    title = f"{capital(shot.name)} at {names[target]}"
    if shot.odds is None:
        rows = [Row(f"{damage_words(weapon)}; a save at DC {weapon.dc} halves it", color=GREY)]
        rows += _caught(world, shot.attack.unit, shot.victims, names)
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
        rows += hazards(Moves(world, shot.attack.unit), shot.run, names)
    if weapon.standing and shot.attack.occasion == "attack" and not world.resource(Activation).used:
        rows.append(Row("It stands still for this, and gives up its move.", color=ALARM))
    return Preview(title, rows)


def _roll(world: World, shot: Shot) -> list[Row]:
    assert shot.odds
    target, (bonus, defense, modifiers) = shot.attack.target, shot.odds
    rows = [Row("Attack bonus", f"{shot.weapon.bonus:+}", GREY)]
    rows += [Row(capital(name), f"{by:+}", GREY) for name, by in modifiers.items() if by > 0]
    rows += [Row("Armor class", str(world.get(target, Figure).ac), GREY)]
    rows += [Row(capital(name), f"{-by:+} AC", GREY) for name, by in modifiers.items() if by < 0]
    rows += [Row("Needs on a d20", f"{round(21 - 20 * chance(bonus, defense))}+", GREY)]
    if conceal := world.find(target, Conceal):
        rows.append(Row("Concealment undoes a hit", percent(1 - at_least(conceal.hit_on)), GREY))
    return rows


def _damage(world: World, shot: Shot) -> list[Row]:
    ours, target = shot.chances, shot.attack.target
    if shot.weapon.entangles:
        return [Row(f"It {damage_words(shot.weapon)}.")]
    notes = f" ({', '.join(ours.harm.modifiers)})" if ours.harm.modifiers else ""
    rows = [Row(f"Damage{notes}", str(ours.harm.amount)), Row("Its hit points", health(world, target), GREY)]
    rows += defenses(world, target)
    if resistance := world.find(target, DamageResistance):
        works = percent(ours.resisted) if ours.resisted else "no use"
        rows.append(Row(f"Its hide stops {resistance.amount} of it", works, GREY))
    return rows


def _caught(world: World, unit: int, victims: list[Chances], names: Names) -> list[Row]:
    """List an area's victims with friends first, since a player must not overlook those."""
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
        effect = trampling(world.get(unit, Trample))
        rows += [
            Row(f"Tramples {names[each.target]}", percent(each.hit)) for each in area_chances(world, effect, victims)
        ]
    return rows


def about_move(moves: Moves, path: Path, names: Names, lies: int = 1) -> Preview:
    world, unit, cost = moves.world, moves.unit, moves.cost(path)
    with standing_on(world, unit, moves.lie(path)):
        findings = _research(world, unit, names)
    rows = hazards(moves, path, names) + findings
    if moves.is_double(path):
        title = f"Double move: {cost} of {moves.limit} squares"
        rows.append(Row("That is its whole turn.", color=GREY))
    else:
        title = f"Move: {cost} of {moves.figure.speed} squares"
        with standing_on(world, unit, moves.lie(path)):
            best = sorted((its[0] for its in shots(world, unit).values()), key=lambda shot: -shot.chances.hit)
        rows += [
            Row(f"Then {shot.name} at {names[shot.attack.target]}", percent(shot.chances.hit)) for shot in best[:3]
        ]
        if not best and not world.resource(Activation).used:
            rows.append(Row("Nothing to attack from there.", color=GREY))
    return Preview(title, rows + [Row("It can also face another way here.", color=GREY)] * (lies > 1))
