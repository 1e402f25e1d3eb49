"""A unit's card in words."""

from collections.abc import Iterator

from ....ecs.city import components as city
from ....ecs.city.state import Entangled, Poisoned, Weapon
from ....ecs.components import (
    Aboard,
    Armor,
    Commander,
    DamageResistance,
    Fearless,
    HitPoints,
    Labs,
    Level,
    Reconstitution,
    Reforming,
    Regeneration,
    Routing,
    Shields,
    Tail,
    Transport,
)
from ....ecs.traits import Card
from ....ecs.world import World
from ....systems.city.arsenal import arsenal_of
from ....systems.city.chances import at_least
from ...wording import capital, counted

STATES = {Routing: "routing", Entangled: "webbed", Poisoned: "poisoned", Reforming: "re-forming", Aboard: "aboard"}


def percent(chance: float) -> str:
    """Only what cannot happen reads 0%."""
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
    for trait in card.traits:
        match trait:
            case city.Figure(travels="flight" | "burrow" as travels):
                yield f"{'Flies over' if travels == 'flight' else 'Burrows under'} enemies and rubble"
            case Transport(capacity):
                yield f"Carries {counted(capacity, 'unit')} of soldiers"
            case DamageResistance(amount, works_on):
                yield f"Damage resistance {amount}: works {percent(at_least(works_on))} of the time"
            case Commander(rating):
                yield f"Commander {rating}: steadies the monsters' morale"
            case Fearless():
                yield "Fearless: never routs"
            case city.Reach(squares):
                yield f"Reach: strikes from {squares} squares"
            case city.Venom(dc):
                yield f"Poison: its melee hits call for a save at DC {dc}"
            case city.Trample(damage, dc):
                yield f"Trample: {damage} to smaller enemies in its path, DC {dc}"
            case Regeneration(amount):
                yield f"Regenerates {amount} a turn"
            case city.Cleave():
                yield "Cleave: a melee kill earns another blow"
            case city.Rend(damage):
                yield f"Rend: {damage} more on a second melee hit"
            case city.DeathBurst(damage, kind, dc, radius):
                yield f"Bursts when killed: {damage} {kind} within {radius}, DC {dc}"
            case city.Immune(to):
                yield f"Immune to {', '.join(to)}"
            case city.Vulnerable(to):
                yield f"Vulnerable to {', '.join(to)}"
            case city.Conceal(hit_on):
                yield f"Conceal: a hit needs a second roll of {hit_on}"
            case Armor(boxes):
                yield f"Armor: stops the first {boxes} damage"
            case Shields(boxes):
                yield f"Shield: stops the first {boxes[0]} damage"
            case Reconstitution(data, delay):
                yield f"Re-forms after {counted(delay, 'round')} as bones, unless the enemy has {data} data on it"
            case Tail(swings, kills_on):
                yield f"Tail: swings at {counted(swings, 'projectile')} a round, and swats {kills_on} in 6"
            case Labs(count):
                yield f"{counted(count, 'lab')}: each gathers 11 data a round, less a d6 and the range; needs sight"
