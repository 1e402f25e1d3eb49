"""A wild weasel is a decoy that draws off seeking weapons, though not the Dracolich (MXSM1.446, J3)."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace

from matinee.ecs.decisions import Names
from matinee.ecs.events import TargetEvent, Unit, UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import Side, World
from matinee.systems.components import Destroyed, HitPoints
from matinee.systems.space.components import FireControl, Held, Motion, Position, Trapped
from matinee.systems.space.devices.probes import ProbeState
from matinee.systems.space.devices.transporters import Transporters
from matinee.systems.space.energy.lines import Energy, energy_line
from matinee.systems.space.movement.steering import SHIPS_STEP, advance, moves_now
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan, Scramble, Steer, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.blast import blast
from matinee.systems.space.weapons.seekers import Seeking, aimed_at, has_arrived, remove
from matinee.systems.spawning import spawn
from matinee.systems.tail_defense import Swattable

from .shuttle_bay import Bay, door_refusal, use_door
from .shuttles import course_refusal, straight_ahead, top_speed
from .special_shuttles import Charged, SpecialShuttleLine, convertible

TOP_SHIP_SPEED = 4
FARTHEST = 35
LINGERS = 4
SPLASH_UP_TO = (2, 4, 6, 10, 18, 28, 40, 55, 75, 95)  # Damage up to each of these splashes 0, 1, 2 and so on.


@saved_as("weasel")
@dataclass(slots=True)
class Weasel:
    ship: int
    launched: int
    probes_before: int  # The ship had launched this many until then.
    destroyed: int | None = None


@event("retarget", game="space", told="{unit} turns toward {target}.")
class RetargetEvent(TargetEvent):
    """A seeking weapon turns to a weasel, or back to the ship."""


@event("voided", game="space")
class VoidedEvent(UnitEvent):
    """A weasel stops drawing seekers. Unless it was destroyed before, its `removed` follows."""

    ship: Unit
    cause: str  # speed, het, fire control, transporters, probe, distance or ship lost


@energy_line(after="transporters")
class WeaselLine(SpecialShuttleLine):
    name = "wild-weasel"
    about = "Shuttles to charge as decoys for two turns, and then to keep, at 1 each."
    turns_to_charge = full_charge = 2

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        return Energy(0, self.amount(plan))


def _probes_launched(world: World, ship: int) -> int:
    probes = world.find(ship, ProbeState)
    return probes.launched if probes else 0


def _draws(world: World, weasel: Weasel) -> bool:
    return weasel.destroyed is None or world.clock.tick <= weasel.destroyed + LINGERS


def weasel_of(world: World, ship: int) -> int | None:
    """Find the weasel that is drawing seekers off a ship."""
    return next((unit for unit, (w,) in world.query(Weasel) if w.ship == ship and _draws(world, w)), None)


@saved_as("weasel_launch")
class WeaselLaunch(Offer[Scramble]):
    title = "Launch the wild weasel?"
    answered_by = (Scramble, Wait)
    eagerness = 0.1
    equipment = "Wild weasel"
    fitted_with = Bay
    alert = "A moment for the weasel"
    about = "A decoy draws plasma off, though not the Dracolich. Fire control goes off."
    line = WeaselLine

    def choices(self, world: World) -> Iterable[Scramble]:
        ready = WeaselLine().ready(world, self.unit)[:1]
        return [Scramble(craft, heading, top_speed(world, craft)) for craft in ready for heading in range(6)]

    def objection(self, world: World, order: Scramble) -> str | None:
        if order.craft not in WeaselLine().ready(world, self.unit):
            return "A wild weasel needs energy on two turns running."
        if world.get(self.unit, Motion).speed > TOP_SHIP_SPEED:
            return f"A wild weasel works only for a ship at speed {TOP_SHIP_SPEED} or less."
        if weasel_of(world, self.unit):
            return "The ship has a weasel out already."
        return door_refusal(world, self.unit) or course_refusal(order, top_speed(world, order.craft))

    def carry_out(self, world: World, order: Scramble) -> None:
        """The ship's fire control goes off as the weasel leaves."""
        ship, control = self.unit, world.get(self.unit, FireControl)
        control.active = control.locked_on = False
        world.delete(order.craft)
        use_door(world, ship)
        position = replace(world.get(ship, Position), heading=order.heading)
        parts = position, Motion(order.speed), Weasel(ship, world.clock.tick, _probes_launched(world, ship))
        course = {"at": position.at, "heading": order.heading, "speed": order.speed}
        spawn(world, world.setting.cards[WeaselLine.name], self.side, *parts, role="weasel", carrier=ship, **course)

    def describe_choice(self, world: World, order: Scramble, names: Names) -> str:
        return "Launch the wild weasel"

    def menu_choices(self, world: World, target: int) -> Iterable[Scramble]:
        shuttles = WeaselLine().ready(world, self.unit) or convertible(world, self.unit)
        return [straight_ahead(world, self.unit, craft) for craft in shuttles[:1] if world.has(self.unit, FireControl)]


@system("launch_weasels", SpacePhase.SHUTTLE_BAY, after="land_craft", needs=Charged, asks=WeaselLaunch)
class LaunchWeasels(System):
    def process(self) -> None:
        for ship, _ in self.world.query(Bay, FireControl):
            WeaselLaunch.make(self.world, ship)


@system("weasel_flight", SpacePhase.SHIPS_MOVE, after="flee", needs=Weasel)
class WeaselFlight(System):
    """A weasel flies straight on."""

    def process(self) -> None:
        for unit, (weasel, motion) in self.world.query(Weasel, Motion):
            if weasel.destroyed is None and moves_now(self.world, unit, motion):
                advance(self.world, unit, Steer.STRAIGHT, SHIPS_STEP)


@system("decoy", SpacePhase.SEEKERS_MOVE, after="drone_guidance", needs=Weasel)
class Decoy(System):
    """Before seekers move, all that are aimed at the ship turn to its weasel, or go back if the ship has voided it."""

    def process(self) -> None:
        world = self.world
        for unit, (weasel,) in world.query(Weasel):
            if not _draws(world, weasel):
                if not aimed_at(world, unit):
                    world.delete(unit)
            elif cause := self._voided_by(unit, weasel):
                world.emit("voided", unit=unit, ship=weasel.ship, cause=cause)
                self._turn(unit, weasel.ship)
                if weasel.destroyed is None:
                    remove(world, unit, "voided")
                else:
                    world.delete(unit)
            else:
                self._turn(weasel.ship, unit)

    def _turn(self, old: int, new: int) -> None:
        for seeker, (seeking,) in self.world.query(Seeking):
            if seeking.target == old and self.world.exists(new):
                seeking.target = new
                self.world.emit("retarget", unit=seeker, target=new)

    def _voided_by(self, unit: int, weasel: Weasel) -> str | None:
        world, ship = self.world, weasel.ship
        if not world.exists(ship):
            return "ship lost"
        motion, transporters = world.get(ship, Motion), world.find(ship, Transporters)
        causes = {
            "speed": motion.speed > TOP_SHIP_SPEED,
            "het": motion.last_het > weasel.launched,
            "fire control": world.get(ship, FireControl).active,
            "transporters": transporters is not None and transporters.last_used > weasel.launched,
            "probe": _probes_launched(world, ship) > weasel.probes_before,
            "distance": world.distance(ship, unit) > FARTHEST,
        }
        return next((cause for cause, holds in causes.items() if holds), None)


@system("lost_in_the_wreck", SpacePhase.IMPACT, needs=Weasel)
class RemoveDecoyedSeekers(System):
    """A seeker that follows a destroyed weasel to its hex ends there."""

    def process(self) -> None:
        for unit, (seeking,) in self.world.query(Seeking):
            weasel = self.world.find(seeking.target, Weasel)
            if weasel and weasel.destroyed is not None and has_arrived(self.world, unit, seeking):
                remove(self.world, unit, "decoyed")


@system("splash", SpacePhase.IMPACT, after="drone_impact", needs=Weasel)
class Splash(System):
    """Some of what seekers do to a weasel reaches everything else in its hex."""

    def process(self) -> None:
        for unit, _ in self.world.query(Weasel):
            damage = sum(blow.amount for blow in self.world.blows if blow.target == unit)
            if splash := bisect_left(SPLASH_UP_TO, damage):
                blast(self.world, unit, "splash", splash, radius=0)


@system("weasel_down", SpacePhase.DEATHS, after="bay_losses", needs=Weasel)
class WeaselDown(System):
    """A weasel's wreck is on no side and cannot be hurt, but goes on drawing seekers for four impulses."""

    def process(self) -> None:
        for unit, (weasel, _) in self.world.query(Weasel, Destroyed):
            weasel.destroyed = self.world.clock.tick
            for part in (Destroyed, Side, HitPoints, Swattable, Held, Trapped):
                self.world.discard(unit, part)
