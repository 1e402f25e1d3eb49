"""These checks say whether the units of a space scenario can take the field, in its year and by its rules."""

from collections.abc import Callable, Iterator, Mapping

from matinee.ecs.saved_names import NAMES
from matinee.ecs.traits import REQUIRES, TRAITS, Card
from matinee.systems.armor import Armor
from matinee.systems.boxes import Boxes
from matinee.systems.components import Expendable, HitPoints
from matinee.systems.damage_resistance import DamageResistance
from matinee.systems.reconstitution import Reconstitution
from matinee.systems.regeneration import Regeneration
from matinee.systems.research import Labs
from matinee.systems.rout_rally import Morale
from matinee.systems.shield import Shields
from matinee.systems.space.components import Bombs, Craft, Helm, InService, Plasma, Starship
from matinee.systems.space.craft.shuttle_bay import Hangar, bay_capacity, starting_craft
from matinee.systems.space.monster.breath import Breath
from matinee.systems.space.monster.other_attacks import Attacks
from matinee.systems.space.monster.pursuit import Pursuit
from matinee.systems.space.weapons.drones import Drone
from matinee.systems.space.weapons.heavy_weapon import GUNS
from matinee.systems.space.weapons.mines import Mine
from matinee.systems.space.weapons.mounts import Weapons
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS
from matinee.systems.space.weapons.seekers import Seeker
from matinee.systems.tail_defense import Swattable, Tail
from matinee.systems.transport import Transport

from .commanders_options import drone_racks, drone_speed_refusal
from .refits import STANDARD
from .unit import Unit


def _is_seeker(card: Card, warhead: type) -> bool:
    return bool(card.trait(Seeker) and card.trait(Expendable) and card.trait(warhead) and not card.trait(Helm))


# A card must pass the test for a role before another card may name it in that role.
ROLES: dict[str, Callable[[Card], bool]] = {
    "a seeking weapon": lambda card: _is_seeker(card, Drone) or _is_seeker(card, Plasma),
    "a drone": lambda card: _is_seeker(card, Drone),
    "a plasma torpedo": lambda card: _is_seeker(card, Plasma),
    "a shuttle or fighter": lambda card: bool(card.trait(Craft)) and not card.trait(Starship),
    "a mine": lambda card: bool(card.trait(Mine)),
    "a decoy": lambda card: bool(card.trait(HitPoints) and card.trait(Expendable)) and not card.trait(Helm),
}
# These traits have no meaning on a card that is used in each role.
_CREWED = (Morale, Reconstitution, Transport, Hangar, Helm, Pursuit, Starship, Weapons)
MEANINGLESS: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("a seeking weapon", "a drone", "a plasma torpedo"), _CREWED),
    "a shuttle or fighter": (Pursuit, Seeker),
    "a mine": (*_CREWED, Shields, Armor, DamageResistance, Regeneration, Tail, Swattable, Labs, Boxes),
    "a decoy": (*_CREWED, Seeker, Tail, Labs, Boxes, Regeneration),
}


def carried(card: Card) -> Iterator[tuple[str, str]]:
    """List the cards that a card names, with the role of each."""
    if breath := card.trait(Breath):
        yield breath.torpedo, "a seeking weapon"
    if attacks := card.trait(Attacks):
        seeking = (each.weapon for each in attacks.each if each.weapon not in GUNS or each.weapon in LAUNCHERS)
        yield from ((kind, "a seeking weapon") for kind in seeking)
    if weapons := card.trait(Weapons):
        yield from ((kind, "a drone") for kind in (weapons.drone, *weapons.special_drones))
        yield from ((mount.type, "a plasma torpedo") for mount in weapons.mounts if mount.type in LAUNCHERS)
    if bombs := card.trait(Bombs):
        yield from ((kind, "a mine") for kind in bombs.carried)
    yield from ((kind, "a shuttle or fighter") for kind in starting_craft(card))
    if bay_capacity(card):
        yield "suicide-shuttle", "a drone"
        yield "wild-weasel", "a decoy"


def launched(card: Card, cards: Mapping[str, Card]) -> list[str]:
    """List the kinds that a card can put on the map, and those that they can in turn."""
    kinds: list[str] = []
    launchers = [card]
    for launcher in launchers:  # The list grows as kinds are found.
        for kind, role in carried(launcher):
            needs_a_rack = role == "a drone" and kind != "suicide-shuttle"
            if kind in cards and kind not in kinds and (drone_racks(launcher) or not needs_a_rack):
                kinds.append(kind)
                launchers.append(cards[kind])
    return kinds


def card_refusals(card: Card, cards: Mapping[str, Card], year: int, seen: set[str] | None = None) -> Iterator[str]:
    """Find what is wrong with a card and with all that it launches."""
    seen = set() if seen is None else seen
    if (service := card.trait(InService)) and service.year > year:
        yield f"the {card.name} arrives in year {service.year} (MXSM1.2). Set year to that or later"
    if not (card.trait(HitPoints) or card.trait(Boxes) or card.trait(Plasma) or card.trait(Mine)):
        yield f"the {card.name} needs hit_points or boxes"
    for trait, needs in ((kind, REQUIRES[kind]) for _, kind in sorted(TRAITS.items())):
        if card.trait(trait) and (missing := [NAMES[need] for need in needs if not card.trait(need)]):
            yield f"{NAMES[trait]} needs {' and '.join(missing)} on the same card"
    if (shields := card.trait(Shields)) and len(shields.boxes) != 6:
        yield "in space, shields has six numbers, or one for all six"
    if len(starting_craft(card)) > bay_capacity(card):
        yield f"the hangar lists {len(starting_craft(card))} craft for {bay_capacity(card)} berths. Add shuttle boxes"
    for kind, role in dict.fromkeys(carried(card)):
        if kind not in cards or not ROLES[role](cards[kind]):
            yield f"{kind!r} is not {role}; choose from {', '.join(k for k, c in cards.items() if ROLES[role](c))}"
        elif odd := [NAMES[type(each)] for each in cards[kind].traits if type(each) in MEANINGLESS[role]]:
            yield f"{odd[0]} has no meaning on {role} such as {kind!r}. Take it off that card"
        elif kind not in seen:
            seen.add(kind)
            yield from card_refusals(cards[kind], cards, year, seen)


def unit_refusals(unit: Unit, cards: Mapping[str, Card], year: int) -> Iterator[tuple[str, str]]:
    """List each key that is at fault, and why."""
    card = unit.outfitted()
    helm, pursuit, seeks = card.trait(Helm), card.trait(Pursuit), card.trait(Seeker)
    if seeks or not (helm or pursuit):
        yield "class", f"a {unit.kind} can be launched, but not set up. Choose another, or give it a helm or pursuit"
        return
    if helm and pursuit:
        yield "", "it can be steered by a helm or move by pursuit, not both. Set one to false"
    elif helm and unit.starting_speed() > helm.top_speed:
        yield "speed", f"its speed can be {helm.top_speed} at most. Lower it"
    if unit.refit != STANDARD and (service := card.trait(InService)) and service.year > year:
        yield "refit", f"the {unit.refit} refit arrives in year {service.year} (MXSM1.2). Set year to that or later"
    else:
        yield from (("", refusal) for refusal in card_refusals(card, cards, year))
    weapons = card.trait(Weapons)
    seeker = cards[weapons.drone].trait(Seeker) if weapons and weapons.drone in cards else None
    if weapons and weapons.drone_speed and seeker and (why := drone_speed_refusal(weapons.drone_speed, seeker, year)):
        yield "options.drone_speed", why
    aboard = starting_craft(card) if card.trait(Starship) is not None else ()
    craft = (cards[kind].trait(Craft) for kind in aboard if kind in cards)
    most = min(unit.weapon_status - 1, sum(bool(each and each.convertible) for each in craft))
    if len(unit.ready_shuttles) > most:
        yield "ready_shuttles", f"its weapon status and its shuttles allow {most} (S4.1). List fewer"
