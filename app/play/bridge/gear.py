"""The ship's equipment: for each thing that the rules offer, its name on the bridge and the orders worth listing."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ....ecs.components import Side
from ....ecs.space import hexes
from ....ecs.space.components import FireControl, Position, ProbeState, WeaponState
from ....ecs.space.craft import Bay, Charged
from ....ecs.space.equipment import Bombs, Displacer, Spinning, StasisField, Tractors, Transporters, Web
from ....ecs.space.orders import Engage, Launch, Lay, Release, Scramble, Spin, Strengthen
from ....ecs.traits import Card
from ....ecs.world import World
from ....systems.boxes import working
from ....systems.space.displacement import Displacing
from ....systems.space.drones import DroneLaunch
from ....systems.space.lock_on import Reactivation
from ....systems.space.mines import MineLaying, bombs_left
from ....systems.space.offers import Offer, can_act
from ....systems.space.plasma_launchers import LAUNCHERS, PlasmaLaunch
from ....systems.space.probes import ProbeLaunch
from ....systems.space.shuttles import CraftLaunch, Recovery, top_speed
from ....systems.space.special_shuttles import convertible
from ....systems.space.stasis import Freezing
from ....systems.space.suicide_shuttles import SuicideLaunch
from ....systems.space.tractors import REACH, Tractoring, held_by
from ....systems.space.transporters import DOWN_FOR, ShieldDrop
from ....systems.space.weapons import slots_of
from ....systems.space.web import Weaving
from ....systems.space.wild_weasel import WeaselLaunch, WeaselLine
from ....systems.transport import passengers
from . import armory

Listing = Callable[[World, int, int], Iterable[Any]]  # for a ship and its target


class Gear(NamedTuple):
    offer: type[Offer[Any]]
    needs: type  # the component without which the rules never make the offer
    name: str
    call: str  # what the lookout says
    about: str
    listing: Listing | None = None  # without one, the offer's own choices
    line: str = ""  # of the energy form, which powers it
    routine: bool = False  # once the captain agrees to it, the crew does the like for the rest of the turn
    unready: Callable[[World, int], str | None] | None = None  # what the rules check before they offer it

    def orders(self, world: World, unit: int, target: int) -> list[Any]:
        """Legal or not. There are none for a ship that lacks the thing."""
        if self.listing:
            return list(self.listing(world, unit, target))
        return list(self.offer(world.side_of(unit), unit).choices(world)) if world.has(unit, self.needs) else []

    def is_open(self, world: World, unit: int) -> bool:
        fitted = world.has(unit, self.needs) and can_act(world, unit)
        return fitted and self.offer(world.side_of(unit), unit).is_open(world)

    def refusal(self, world: World, unit: int, order: Any) -> str | None:
        if not can_act(world, unit):
            return "It takes no orders in stasis, or while it is routing."
        if self.unready and (reason := self.unready(world, unit)):
            return reason
        return self.offer(world.side_of(unit), unit).objection(world, order)


def _switch(world: World, unit: int, target: int) -> Iterable[Any]:
    offer = Reactivation(world.side_of(unit), unit)
    return offer.choices(world) if world.has(unit, FireControl) and offer.is_open(world) else ()


def _tractors(world: World, unit: int, target: int) -> Iterable[Any]:
    if world.has(unit, FireControl) and working(world, unit, "tractor"):
        held = held_by(world, unit)
        near = [other for other, _ in world.query(Side, Position) if world.distance(unit, other) <= REACH]
        yield from map(Release, held)
        yield from (Engage(other) for other in dict.fromkeys((target, *near)) if other not in (unit, *held))


def _torpedoes(world: World, unit: int, target: int) -> Iterable[Any]:
    return (Launch(target, slot) for slot in slots_of(world, unit, *LAUNCHERS))


def _drones(world: World, unit: int, target: int) -> Iterable[Any]:
    racks = (world.get(unit, WeaponState).racks.get(slot, ()) for slot in slots_of(world, unit, "drone-rack"))
    return (Launch(target, kind=kind) for kind in sorted({kind for rack in racks for kind in rack}))


def _webs(world: World, unit: int, target: int) -> Iterable[Any]:
    """Only the nearest web, since the ship must be next to the one that it feeds."""
    if not world.has(unit, Spinning):
        return []
    here, orders = world.get(unit, Position).at, Weaving(world.side_of(unit), unit).choices(world)
    ranges = {number: min(hexes.distance(here, at) for at in web.hexes) for number, (web,) in world.query(Web)}
    nearest = min(ranges, key=ranges.__getitem__, default=None)
    return [Spin(), *(order for order in orders if isinstance(order, Strengthen) and order.web == nearest)]


def _shields(world: World, unit: int, target: int) -> Iterable[Any]:
    return ShieldDrop(world.side_of(unit), unit).choices(world) if bombs_left(world, unit) else ()


def _bombs(world: World, unit: int, target: int) -> Iterable[Any]:
    return map(Lay, bombs_left(world, unit))


def _scramble(world: World, unit: int, craft: int) -> Scramble:
    return Scramble(craft, world.get(unit, Position).heading, top_speed(world, craft))


def _weasels(world: World, unit: int, target: int) -> Iterable[Any]:
    shuttles = WeaselLine().ready(world, unit) or convertible(world, unit)
    return [_scramble(world, unit, craft) for craft in shuttles[:1] if world.has(unit, FireControl)]


def _suicides(world: World, unit: int, target: int) -> Iterable[Any]:
    return [Launch(target)] if convertible(world, unit) else []


def _craft(world: World, unit: int, target: int) -> Iterable[Any]:
    """The readiest of each kind."""
    offer, orders = CraftLaunch(world.side_of(unit), unit), [_scramble(world, unit, c) for c in passengers(world, unit)]
    orders.sort(key=lambda order: (bool(offer.objection(world, order)), world.has(order.craft, Charged)))
    by_kind = {world.get(order.craft, Card).kind: order for order in reversed(orders)}
    return [by_kind[kind] for kind in sorted(by_kind)]


# In the order of the sequence of play.
GEAR = (
    Gear(
        Reactivation,
        FireControl,
        "Fire control",
        "Fire control is off",
        "Switching it on voids a wild weasel, and the sensors roll to lock on again.",
        _switch,
    ),
    Gear(
        Tractoring,
        Tractors,
        "Tractor beams",
        "A use for the tractors",
        f"A beam holds a drone or a shuttle within {REACH} hexes.",
        _tractors,
        line="tractors",
    ),
    Gear(
        PlasmaLaunch,
        WeaponState,
        "Plasma torpedoes",
        "A chance for plasma",
        "A torpedo homes at speed 32. More seekers in one impulse than the tail can swat will swamp it.",
        _torpedoes,
    ),
    Gear(
        DroneLaunch,
        WeaponState,
        "Drones",
        "A chance for a drone",
        "A drone homes on its target, but the tail swats most that come alone.",
        _drones,
        unready=armory.rack_refusal,
    ),
    Gear(
        ProbeLaunch,
        ProbeState,
        "Probes",
        "A chance for a probe",
        "A probe gathers its data at once.",
        unready=armory.probe_refusal,
    ),
    Gear(
        Freezing,
        StasisField,
        "Stasis field",
        "A moment for the stasis field",
        "An enemy in stasis can neither act nor be harmed.",
        line="stasis",
    ),
    Gear(
        Weaving,
        Spinning,
        "Web",
        "A place for web",
        "A web of two hexes or more holds an enemy for as many moves as its strength.",
        _webs,
        line="web",
        routine=True,
    ),
    Gear(
        ShieldDrop,
        Transporters,
        "Drop a shield",
        "A chance for a T-bomb",
        f"A transporter needs the shield down, and it stays down for {DOWN_FOR} impulses.",
        _shields,
        line="transporters",
    ),
    Gear(
        MineLaying,
        Bombs,
        "Mines and T-bombs",
        "A place for a mine",
        "A mine arms once the ship is clear, and then hits everything within its reach, friend or foe.",
        _bombs,
    ),
    Gear(
        Recovery,
        Bay,
        "Land craft",
        "A craft can land",
        "A craft lands from the ship's hex, if the ship is no faster, or from its tractor beam.",
        routine=True,
    ),
    Gear(
        WeaselLaunch,
        Bay,
        "Wild weasel",
        "A moment for the weasel",
        "A decoy draws plasma off, though not the Dracolich. Fire control goes off.",
        _weasels,
        line="wild-weasel",
    ),
    Gear(
        SuicideLaunch,
        Bay,
        "Suicide shuttle",
        "A chance for the suicide shuttle",
        "It homes at speed 6, and the tail can swat it.",
        _suicides,
        line="suicide-shuttle",
    ),
    Gear(
        CraftLaunch,
        Bay,
        "Launch craft",
        "Time to launch craft",
        "The veteran flies each one until you take command of it. A shuttle's lab adds to the data.",
        _craft,
        routine=True,
    ),
    Gear(
        Displacing,
        Displacer,
        "Displacer",
        "A moment for the displacer",
        "It throws an enemy somewhere else, after this impulse's fire.",
        line="displacer",
    ),
)
GEAR_FOR: dict[type, Gear] = {gear.offer: gear for gear in GEAR}
