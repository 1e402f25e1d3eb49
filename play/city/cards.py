"""This puts a unit's card into words."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from matinee.ecs.saved_names import NAMES
from matinee.ecs.traits import Card
from matinee.ecs.wording import capital, counted
from matinee.ecs.world import World
from matinee.systems.city import components as city
from matinee.systems.city.abilities.poison import Poisoned
from matinee.systems.city.abilities.webs import Entangled
from matinee.systems.city.combat.arsenal import Weapon, arsenal_of
from matinee.systems.city.combat.attack_odds import at_least
from matinee.systems.components import Aboard, HitPoints, Reforming, Routing
from matinee.systems.damage_resistance import DamageResistance
from matinee.systems.reconstitution import Reconstitution
from matinee.systems.research import Labs
from matinee.systems.saving_throws import Level
from matinee.systems.shield import Shields
from matinee.systems.tail_defense import Tail
from matinee.systems.transport import Transport

STATES = {Routing: "routing", Entangled: "webbed", Poisoned: "poisoned", Reforming: "re-forming", Aboard: "aboard"}
# The card's figures and attacks show these traits already, or they are too common to need a line.
WITHOUT_A_LINE = (
    *("figure", "hit_points", "level", "ranged", "melee", "ray", "web", "breath_weapon"),
    *("monster", "morale", "passenger", "sealed", "low_profile", "expendable", "swattable"),
)


def percent(chance: float) -> str:
    """Only a chance of exactly zero reads 0%."""
    return f"{100 * chance:.2f}".rstrip("0").rstrip(".") + "%" if not 0 < chance < 5e-5 else "under 0.01%"


def states(world: World, unit: int) -> list[str]:
    return [word for kind, word in STATES.items() if world.has(unit, kind)]


def damage_words(weapon: Weapon) -> str:
    if weapon.entangles:
        return f"holds its target until it saves at DC {weapon.dc}"
    parts = ((weapon.damage, weapon.type), (weapon.plus, weapon.plus_type))
    some = [f"{amount} {kind}".removesuffix(" plain") for amount, kind in parts if amount]
    return f"{' + '.join(some) or 0} damage"


def weapon_words(weapon: Weapon) -> str:
    shape = f"blast {weapon.blast}" if weapon.shape == "blast" else weapon.shape
    parts = [f"{shape}, DC {weapon.dc} for half" if shape else f"{weapon.bonus:+} to hit", damage_words(weapon)]
    parts += ["melee"] if weapon.mode == "melee" else [f"range {weapon.range}" if weapon.range else "any range"]
    parts += [f"{weapon.uses} a battle"] if weapon.uses else []
    return ", ".join(parts + ["only standing still"] * weapon.standing + ["a projectile"] * weapon.projectile)


def figures(card: Card) -> str:
    figure, hit_points, level = card.trait(city.Figure), card.trait(HitPoints), card.trait(Level) or Level(0)
    assert figure and hit_points, "a scenario lets no card without them into a warband"
    return (
        f"{capital(figure.size)}, level {level.level}, speed {figure.speed}, armor class {figure.ac}, "
        f"{hit_points.maximum} hit points"
    )


def card_lines(card: Card) -> list[str]:
    weapons = arsenal_of(card).weapons
    attacks = [f"{capital(weapon.name)}: {weapon_words(weapon)}" for weapon in weapons]
    return [figures(card), *attacks, *abilities(card)]


def abilities(card: Card) -> Iterator[str]:
    """Give a line for each trait. Those that space shares, or whose figures need working out, are worded here."""
    for trait in card.traits:
        match trait:
            case city.Figure(travels="flight" | "burrow" as travels):
                yield f"{'Flies over' if travels == 'flight' else 'Burrows under'} enemies and rubble"
            case Transport(capacity):
                yield f"Carries {counted(capacity, 'unit')} of soldiers"
            case DamageResistance(amount, works_on):
                yield f"Damage resistance {amount}: works {percent(at_least(works_on))} of the time"
            case Shields(boxes):
                yield f"Shield: stops the first {boxes[0]} damage"
            case Reconstitution(data, delay):
                yield f"Re-forms after {counted(delay, 'round')} as bones, unless the enemy has {data} data on it"
            case Tail(swings, kills_on):
                yield f"Tail: swings at {counted(swings, 'projectile')} a round, and swats {kills_on} in 6"
            case Labs(count):
                yield f"{counted(count, 'lab')}: each gathers 11 data a round, less a d6 and the range; needs sight"
            case _ if NAMES[type(trait)] not in WITHOUT_A_LINE:
                yield _trait_line(trait)


def _trait_line(trait: Any) -> str:
    """Fill in the trait's `card_text`. Without one, the line is made of its key, its figures and its docstring."""
    values = {field.name: getattr(trait, field.name) for field in fields(trait)}
    words = {name: ", ".join(map(str, value)) if isinstance(value, tuple) else value for name, value in values.items()}
    if isinstance(text := getattr(trait, "card_text", None), str):
        return text.format_map(words)
    line = capital(NAMES[type(trait)])
    if words:
        line += f" ({', '.join(f'{name} {value}' for name, value in words.items())})"
    line, about = line.replace("_", " "), (trait.__doc__ or "").partition("\n")[0]
    is_generated = about.startswith(type(trait).__name__ + "(")  # A dataclass with no docstring is given its signature.
    return line if is_generated or not about else f"{line}: {about.removesuffix('.')}"
