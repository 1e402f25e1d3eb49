"""Besides its refit, a ship's allocation of BPV pays for its options and for the speed of its drones."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from matinee.ecs.traits import Card
from matinee.systems.space.components import Starship
from matinee.systems.space.weapons.drones import Drone, stowed
from matinee.systems.space.weapons.mounts import Weapons
from matinee.systems.space.weapons.seekers import Seeker

from .commanders_options import Prices, drone_racks, price_of
from .unit import Unit


def speed_prices(unit: Unit, cards: Mapping[str, Card], prices: Prices, year: int) -> dict[int, float]:
    """Give the BPV for all of a ship's drones, at each speed that the year has. They fall outside the 20%."""
    card = unit.outfitted()
    weapons = card.trait(Weapons)
    if not (weapons and card.trait(Starship) and weapons.drone in cards):
        return {}
    seeker, racks = cards[weapons.drone].trait(Seeker), drone_racks(card)
    if not (seeker and racks):
        return {}
    spaces = {kind: drone.spaces for kind, each in cards.items() if (drone := each.trait(Drone))}
    drones = weapons.reloads + sum(map(len, stowed(weapons, racks, lambda kind: spaces.get(kind, 1))))
    each = (0, *prices.faster_drones)
    steps = enumerate([(0, seeker.speed), *sorted(seeker.faster)])
    return {speed: drones * each[min(step, len(each) - 1)] for step, (since, speed) in steps if since <= year}


def asked_speed(unit: Unit) -> int | None:
    weapons = unit.outfitted().trait(Weapons)
    return weapons.drone_speed if weapons else None


def committed(unit: Unit, cards: Mapping[str, Card], prices: Prices, year: int) -> float:
    """Add up what must be paid before the refit, which is the options and a drone speed that was asked for."""
    return price_of(unit.options, prices) + speed_prices(unit, cards, prices, year).get(asked_speed(unit) or -1, 0)


def bought_speed(unit: Unit, cards: Mapping[str, Card], prices: Prices, year: int) -> tuple[int, float] | None:
    """Give the speed asked for, or else the fastest that the rest of the allocation pays for, with its price."""
    offered, ship = speed_prices(unit, cards, prices, year), unit.card(unit.kind).trait(Starship)
    if not (offered and ship):
        return None
    if asked := asked_speed(unit):
        return asked, offered.get(asked, 0)
    left = float("inf") if unit.bpv is None else max(0, unit.bpv - ship.bpv - price_of(unit.options, prices))
    return max((speed, price) for speed, price in offered.items() if price <= left)


def overspending(unit: Unit, cards: Mapping[str, Card], prices: Prices, year: int) -> Iterator[tuple[str, str]]:
    """Give the key at fault and why, if a ship and what was asked for it cost more than it is allocated."""
    ship, extras = unit.card(unit.kind).trait(Starship), committed(unit, cards, prices, year)
    if ship and unit.bpv is not None and ship.bpv + extras > unit.bpv:
        bought = "options and drone speed" if extras > price_of(unit.options, prices) else "options"
        costs = f"the ship costs {ship.bpv} BPV and its {bought} {extras:g}"
        yield "bpv", f"{costs}, of {unit.bpv:g} allocated (MXSM1.43). Allocate more, or take a lighter refit or less"


def with_drone_speed(card: Card, speed: int) -> Card:
    traits = (replace(each, drone_speed=speed) if isinstance(each, Weapons) else each for each in card.traits)
    return replace(card, traits=tuple(traits))
