"""A captain may buy these options before the battle (MXSM1.42, 1.43)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from matinee.ecs.traits import Card, Few, between
from matinee.scenarios.cards import Strict
from matinee.systems.space.components import Bombs, Speed, Starship
from matinee.systems.space.craft.shuttle_bay import SHUTTLE, Hangar, bay_capacity, starting_craft
from matinee.systems.space.devices.probes import Probes
from matinee.systems.space.devices.transporters import Marines
from matinee.systems.space.weapons.mounts import Weapons
from matinee.systems.space.weapons.seekers import Seeker

Price = Annotated[float, *between(0, 1000)]
BySize = tuple[Few, Few, Few, Few, Few]  # These are for size classes 1 to 5.
MRS = "mrs"
HEAVY_DRONE = "heavy-drone"
T_BOMB = "t-bomb"
LARGE_MINE = "large-mine"


class Options(Strict):
    t_bombs: Few = Field(default=0, description="Small mines, placed by transporter or dropped from the bay.")
    large_mines: Few = Field(default=0, description="Dropped from the bay.")
    marines: Few = Field(default=0, description="Extra boarding parties. They are of no use against the Dracolich.")
    probes: Few = Field(default=0, description="Extra probes.")
    drones: Few = Field(default=0, description="Extra drones, as reloads.")
    heavy_drones: Few = Field(default=0, description="Type-IV drones. Each takes the place of two others.")
    mrs: Few = Field(default=0, description="Multi-role shuttles. Each takes the place of a shuttle.")
    drone_speed: Speed | None = Field(
        default=None, description="8, 20 or 32. Without it, the year's best that the ship's bpv pays for."
    )


class Prices(Strict):
    """Each price is in BPV."""

    t_bombs: Price = 4
    large_mines: Price = 8
    marines: Price = 0.5
    probes: Price = 1
    drones: Price = 1
    heavy_drones: Price = 1
    mrs: Price = 8
    faster_drones: tuple[Price, ...] = Field(default=(0.5, 1), description="For each drone, at speed 20 and at 32.")


COUNTED = tuple(item for item in Options.model_fields if item != "drone_speed")  # These are bought by number.


class Limits(Strict):
    """These say how much a commander may buy, and how many PFs may come."""

    percent: Few = Field(default=20, description="Of a ship's combat BPV, for all its options.")
    t_bombs: BySize = Field(default=(6, 6, 4, 2, 0), description="For size classes 1 to 5.")
    large_mines: BySize = Field(default=(1, 1, 1, 0, 0), description="For size classes 1 to 5.")
    mrs: BySize = Field(default=(2, 2, 1, 0, 0), description="For size classes 1 to 5.")
    marines: Few = 10
    probes: Few = 5
    pfs_per_tender: Few = 6
    pfs_per_ship: Few = Field(default=2, description="For a ship that is no tender.")


def price_of(options: Options, prices: Prices) -> float:
    return float(sum(getattr(options, item) * getattr(prices, item) for item in COUNTED))


def allowance(card: Card, limits: Limits) -> float:
    """Give the most that a ship's options may cost."""
    ship = card.trait(Starship)
    return ship.bpv * limits.percent / 100 if ship else 0


def drone_racks(card: Card) -> int:
    weapons = card.trait(Weapons)
    return sum(mount.type == "drone-rack" for mount in weapons.mounts) if weapons else 0


def most_of(card: Card, limits: Limits) -> dict[str, int]:
    """Say how many of each item the ship can take, whatever they cost."""
    ship, weapons = card.trait(Starship), card.trait(Weapons)
    if ship is None:
        return dict.fromkeys(COUNTED, 0)
    size, racks = ship.size_class - 1, drone_racks(card)
    spaces = weapons.drones_per_rack if weapons else 0
    return {
        "t_bombs": limits.t_bombs[size],
        "large_mines": limits.large_mines[size] if bay_capacity(card) else 0,
        "marines": limits.marines,
        "probes": limits.probes if card.trait(Probes) else 0,
        "drones": racks * spaces,
        "heavy_drones": racks * (spaces // 2),
        "mrs": min(limits.mrs[size], starting_craft(card).count(SHUTTLE)),
    }


def purchase_refusals(card: Card, options: Options, prices: Prices, limits: Limits) -> Iterator[tuple[str, str]]:
    """List each key that is at fault, and why."""
    for item, most in most_of(card, limits).items():
        if getattr(options, item) > most:
            rule = "MXSM1.42, J8.5" if item == "mrs" else "MXSM1.43, S3.2"
            yield f"options.{item}", f"the {card.name} can take {most} at most ({rule}). Buy fewer"
    ship, price = card.trait(Starship), price_of(options, prices)
    if ship and price > (most_spent := allowance(card, limits)):
        share = f"{limits.percent}% of the {card.name}'s {ship.bpv} is {most_spent:g}"
        yield "options", f"they cost {price:g} BPV, and {share} (MXSM1.43). Buy less"


def drone_speed_refusal(speed: int, seeker: Seeker, year: int) -> str | None:
    arrives = {seeker.speed: 0} | {faster: since for since, faster in seeker.faster}
    if speed not in arrives:
        return f"drones fly at {', '.join(map(str, arrives))}. Choose one of those"
    if arrives[speed] > year:
        return f"speed-{speed} drones arrive in year {arrives[speed]} (MXSM1.2). Set a later year, or a lower speed"
    return None


def fitted_with(card: Card, options: Options) -> Card:
    """Write a ship's purchases into its card."""
    traits = {type(trait): trait for trait in card.traits}
    if bombs := (T_BOMB,) * options.t_bombs + (LARGE_MINE,) * options.large_mines:
        traits[Bombs] = Bombs((card.trait(Bombs) or Bombs(())).carried + bombs)
    if options.marines:
        traits[Marines] = Marines((card.trait(Marines) or Marines(0)).parties + options.marines)
    if probes := card.trait(Probes):
        traits[Probes] = replace(probes, carried=probes.carried + options.probes)
    if weapons := card.trait(Weapons):
        traits[Weapons] = replace(
            weapons,
            special_drones=weapons.special_drones + (HEAVY_DRONE,) * options.heavy_drones,
            reloads=weapons.reloads + options.drones,
            drone_speed=options.drone_speed or weapons.drone_speed,
        )
    if options.mrs:
        craft = list(starting_craft(card))
        for _ in range(min(options.mrs, craft.count(SHUTTLE))):
            craft[craft.index(SHUTTLE)] = MRS
        traits[Hangar] = replace(card.trait(Hangar) or Hangar(()), craft=tuple(craft))
    return replace(card, traits=tuple(traits.values()))
