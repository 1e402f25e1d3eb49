"""The stasis field, in which an enemy can neither act nor be harmed (MXSM1.44, G16)."""

from collections.abc import Iterable

from ...ecs.components import Dormant, InStasis, Reforming
from ...ecs.names import saved_as
from ...ecs.space import hexes
from ...ecs.space.components import Motion, Position, Seeking
from ...ecs.space.craft import Weasel
from ...ecs.space.equipment import Generator, StasisField, Trapped
from ...ecs.space.orders import EnergyPlan, Engage, Release, Wait
from ...ecs.world import System, World
from .bearings import bearing_of
from .lines import Energy, Line, has_device
from .offers import Offer, can_act
from .weapons import enemies, fire_control_refusal
from .web import web_between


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


def collapse_field(world: World, ship: int) -> None:
    if frozen := frozen_by(world, ship):
        _release(world, frozen)


def _too_fast(world: World, ship: int) -> bool:
    return world.get(ship, Motion).speed > world.get(ship, StasisField).ship_speed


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
    answered_by = (Engage, Release, Wait)
    eagerness = 0.2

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


class StasisFields(System):
    needs = StasisField

    def process(self) -> None:
        for ship, _ in self.world.query(StasisField, Position):
            Freezing.make(self.world, ship)


class StasisHolds(System):
    """The field collapses if its ship moves, stops paying, loses the device or is put out of action."""

    needs = InStasis

    def process(self) -> None:
        world = self.world
        for unit, (stasis,) in world.query(InStasis):
            if not world.has(unit, Dormant):  # a new turn has woken it, so only the field keeps it still
                stasis.was_dormant = False
                world.add(unit, Dormant())
            ship = stasis.by
            working = has_device(world, ship, StasisField) and world.get(ship, Generator).powered
            if not (working and can_act(world, ship)) or _too_fast(world, ship):
                _release(world, unit)


class TimeStandsStill(System):
    """Impulses in stasis do not count toward re-forming, and do not undo a struggle with a web."""

    needs = InStasis

    def process(self) -> None:
        for _, (_, reforming) in self.world.query(InStasis, Reforming):
            reforming.whole_at += 1
        for _, (_, trapped) in self.world.query(InStasis, Trapped):
            trapped.moves_spent = [tick + 1 for tick in trapped.moves_spent]
