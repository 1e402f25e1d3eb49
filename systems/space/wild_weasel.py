"""Wild weasels: decoys that draw seeking weapons off, though not the Dracolich itself (MXSM1.446, J3)."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace

from ...ecs.components import Destroyed, HitPoints, Side, Swattable
from ...ecs.names import saved_as
from ...ecs.space.components import FireControl, Motion, Position, ProbeState, Seeking
from ...ecs.space.craft import Bay, Charged, Weasel
from ...ecs.space.equipment import Held, Transporters, Trapped
from ...ecs.space.orders import EnergyPlan, Scramble, Steer, Wait
from ...ecs.world import System, World
from ..spawning import spawn
from .bay import door_refusal, use_door
from .blast import blast
from .lines import Energy
from .movement import SHIPS_STEP, advance, moves_now
from .offers import Offer
from .seekers import aimed_at, has_arrived, remove
from .shuttles import course_refusal, top_speed
from .special_shuttles import SpecialShuttleLine

TOP_SHIP_SPEED, FARTHEST, LINGERS = 4, 35, 4
SPLASH_UP_TO = (2, 4, 6, 10, 18, 28, 40, 55, 75, 95)  # the damage to a weasel that splashes 0, 1, 2 and so on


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
    """The one that is drawing seekers off it."""
    return next((unit for unit, (w,) in world.query(Weasel) if w.ship == ship and _draws(world, w)), None)


@saved_as("weasel_launch")
class WeaselLaunch(Offer[Scramble]):
    answered_by = (Scramble, Wait)
    eagerness = 0.1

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
        """Fire control goes off as it leaves."""
        ship, control = self.unit, world.get(self.unit, FireControl)
        control.active = control.locked_on = False
        world.delete(order.craft)
        use_door(world, ship)
        position = replace(world.get(ship, Position), heading=order.heading)
        parts = position, Motion(order.speed), Weasel(ship, world.clock.tick, _probes_launched(world, ship))
        course = {"at": position.at, "heading": order.heading, "speed": order.speed}
        spawn(world, world.setting.cards[WeaselLine.name], self.side, *parts, role="weasel", carrier=ship, **course)


class LaunchWeasels(System):
    needs = Charged

    def process(self) -> None:
        for ship, _ in self.world.query(Bay, FireControl):
            WeaselLaunch.make(self.world, ship)


class WeaselFlight(System):
    """It flies straight on."""

    needs = Weasel

    def process(self) -> None:
        for unit, (weasel, motion) in self.world.query(Weasel, Motion):
            if weasel.destroyed is None and moves_now(self.world, unit, motion):
                advance(self.world, unit, Steer.STRAIGHT, SHIPS_STEP)


class Decoy(System):
    """Before seekers move, all that are aimed at the ship turn to its weasel, or go back if the ship has voided it."""

    needs = Weasel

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


class LostInTheWreck(System):
    """A seeker that follows a destroyed weasel to its hex ends there."""

    needs = Weasel

    def process(self) -> None:
        for unit, (seeking,) in self.world.query(Seeking):
            weasel = self.world.find(seeking.target, Weasel)
            if weasel and weasel.destroyed is not None and has_arrived(self.world, unit, seeking):
                remove(self.world, unit, "decoyed")


class Splash(System):
    """Some of what seekers do to a weasel reaches everything else in its hex."""

    needs = Weasel

    def process(self) -> None:
        for unit, _ in self.world.query(Weasel):
            damage = sum(blow.amount for blow in self.world.blows if blow.target == unit)
            if splash := bisect_left(SPLASH_UP_TO, damage):
                blast(self.world, unit, "splash", splash, radius=0)


class WeaselDown(System):
    """Its wreck is on no side and cannot be hurt, but goes on drawing for four impulses."""

    needs = Weasel

    def process(self) -> None:
        for unit, (weasel, _) in self.world.query(Weasel, Destroyed):
            weasel.destroyed = self.world.clock.tick
            for part in (Destroyed, Side, HitPoints, Swattable, Held, Trapped):
                self.world.discard(unit, part)
