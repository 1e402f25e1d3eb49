"""An enemy in a stasis field can neither act nor be harmed (MXSM1.44, G16)."""

from collections.abc import Iterable
from dataclasses import dataclass

from matinee.boards import hexes
from matinee.ecs.decisions import Names
from matinee.ecs.events import Tally, TargetEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few, trait
from matinee.ecs.world import World
from matinee.systems.components import Dormant, InStasis, Reforming
from matinee.systems.space.bearings import bearing_of
from matinee.systems.space.components import LONG_AGO, Arc, Motion, Position, Starship, Trapped
from matinee.systems.space.craft.wild_weasel import Weasel
from matinee.systems.space.energy.lines import Energy, Line, energy_line, has_device
from matinee.systems.space.movement.steering import SUDDEN_MOVES
from matinee.systems.space.offers import Offer, can_act
from matinee.systems.space.orders import EnergyPlan, Engage, Release, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.mounts import enemies, fire_control_refusal
from matinee.systems.space.weapons.seekers import Seeking

from .webs import web_between


@saved_as("generator")
@dataclass(slots=True)
class Generator:
    powered: bool = False
    since_turn: int = 0
    released: int = LONG_AGO


@trait("stasis_field", Generator, game="space", requires=(Starship,))
class StasisField:
    """It stops time for a unit."""

    range: Few = 5  # It reaches this many hexes.
    arc: Arc = "FA"
    energy: Few = 5  # It costs this on the first turn, and this much more on each further one.
    rest: Few = 32  # This many impulses pass between one field and the next.
    ship_speed: Few = 0  # This is the fastest that the ship may go while it uses the field.


@event("stasis", game="space", told="{unit} holds {target} in stasis, range {range}.", style="change")
class StasisEvent(TargetEvent):
    """A stasis field takes hold."""

    range: Tally


@event("stasis_off", game="space", told="{target} comes out of stasis.", style="change")
class StasisOffEvent(TargetEvent):
    """A stasis field ends."""


def frozen_by(world: World, ship: int) -> int | None:
    return next((unit for unit, (stasis,) in world.query(InStasis) if stasis.by == ship), None)


def _release(world: World, unit: int) -> None:
    stasis = world.get(unit, InStasis)
    world.discard(unit, InStasis)
    if not stasis.was_dormant:
        world.discard(unit, Dormant)
    if generator := world.find(stasis.by, Generator):
        generator.powered, generator.released = False, world.clock.tick
    world.emit("stasis_off", unit=stasis.by, target=unit)


@SUDDEN_MOVES.add("stasis", after="tractors")
def collapse_field(world: World, ship: int) -> None:
    if frozen := frozen_by(world, ship):
        _release(world, frozen)


def _too_fast(world: World, ship: int) -> bool:
    return world.get(ship, Motion).speed > world.get(ship, StasisField).ship_speed


@energy_line(after="suicide-energy")
class StasisLine(Line):
    name = "stasis"
    about = "Power the field. It costs more on each turn that it goes on holding, and the ship must lie still."

    def most(self, world: World, unit: int) -> int:
        return int(has_device(world, unit, StasisField))

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        if not self.amount(plan):
            return Energy(0, 0)
        further_turns = world.clock.turn - world.get(unit, Generator).since_turn if frozen_by(world, unit) else 0
        return Energy(0, world.get(unit, StasisField).energy * (1 + further_turns))

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        if generator := world.find(unit, Generator):
            generator.powered = bool(self.amount(plan))


@saved_as("freezing")
class Freezing(Offer[Engage | Release]):
    title = "Use the stasis field?"
    answered_by = (Engage, Release, Wait)
    eagerness = 0.2
    equipment = "Stasis field"
    fitted_with = StasisField
    alert = "A moment for the stasis field"
    about = "An enemy in stasis can neither act nor be harmed."
    line = StasisLine

    def choices(self, world: World) -> Iterable[Engage | Release]:
        frozen = frozen_by(world, self.unit)
        return [Release(frozen)] if frozen else map(Engage, enemies(world, self.unit))

    def objection(self, world: World, order: Engage | Release) -> str | None:
        ship, target = self.unit, order.target
        if isinstance(order, Release):
            return None if target == frozen_by(world, ship) else "The ship is not holding that."
        if not (has_device(world, ship, StasisField) and (generator := world.get(ship, Generator)).powered):
            return "The stasis field has no power."
        field = world.get(ship, StasisField)
        if frozen_by(world, ship) or world.has(target, InStasis):
            return "One field holds one enemy."
        if (wait := generator.released + field.rest - world.clock.tick) > 0:
            return f"The generator needs {wait} more impulses of rest."
        if _too_fast(world, ship):
            slow = f"at speed {field.ship_speed} or less" if field.ship_speed else "stopped"
            return f"The ship must be {slow} to use its stasis field."
        if target not in enemies(world, ship) or world.has(target, Seeking) or world.has(target, Weasel):
            return "The field needs an enemy that is not a seeking weapon or a decoy."
        if world.distance(ship, target) > field.range:
            return f"The field reaches {field.range} hexes."
        if bearing_of(world, target, seen_by=ship) not in hexes.arc(field.arc):
            return f"The target is outside the field's arc, {field.arc}."
        return "A web is in the way." if web_between(world, ship, target) else fire_control_refusal(world, ship)

    def carry_out(self, world: World, order: Engage | Release) -> None:
        if isinstance(order, Release):
            _release(world, order.target)
            return
        world.get(self.unit, Generator).since_turn = world.clock.turn
        world.add(order.target, InStasis(self.unit, was_dormant=world.has(order.target, Dormant)))
        world.add(order.target, Dormant())
        world.emit("stasis", unit=self.unit, target=order.target, range=world.distance(self.unit, order.target))

    def describe_choice(self, world: World, order: Engage | Release, names: Names) -> str:
        name = names[order.target]
        return f"Release the {name}" if isinstance(order, Release) else f"Put the {name} in stasis"


@system("stasis_fields", SpacePhase.DEVICES, needs=StasisField, asks=Freezing)
class StasisFields(System):
    def process(self) -> None:
        for ship, _ in self.world.query(StasisField, Position):
            Freezing.make(self.world, ship)


@system("stasis_holds", SpacePhase.START_OF_TURN, SpacePhase.NEW_IMPULSE, after="change_speed", needs=InStasis)
class StasisHolds(System):
    """The field collapses if its ship moves, stops paying, loses the device or is put out of action."""

    def process(self) -> None:
        world = self.world
        for unit, (stasis,) in world.query(InStasis):
            if not world.has(unit, Dormant):  # A new turn has woken it, so only the field keeps it still.
                stasis.was_dormant = False
                world.add(unit, Dormant())
            ship = stasis.by
            working = has_device(world, ship, StasisField) and world.get(ship, Generator).powered
            if not (working and can_act(world, ship)) or _too_fast(world, ship):
                _release(world, unit)


@system("stasis_timers", SpacePhase.END_OF_IMPULSE, needs=InStasis)
class StasisTimers(System):
    """Impulses in stasis do not count toward re-forming, and do not undo a struggle with a web."""

    def process(self) -> None:
        for _, (_, reforming) in self.world.query(InStasis, Reforming):
            reforming.whole_at += 1
        for _, (_, trapped) in self.world.query(InStasis, Trapped):
            trapped.moves_spent = [tick + 1 for tick in trapped.moves_spent]
