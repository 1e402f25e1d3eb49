"""Hints guide a first game, each at the moment when it matters."""

from matinee.bots.space.assessment import Assessment
from matinee.bots.space.threat import is_hunting
from matinee.play.goals import briefing
from matinee.systems.components import Dormant, InStasis
from matinee.systems.events import start_of
from matinee.systems.reconstitution import Reconstitution, data_wanted
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.space.bearings import facing_shield
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.impulses import impulse
from matinee.systems.space.monster.retreat import Retreating
from matinee.systems.space.set_up import StartingHeading
from matinee.ui.actions import CAMERA, LEFT, PAUSE, RIGHT
from matinee.ui.widgets import Ui

from .actions import EQUIPMENT, HELMSMAN
from .impulse_controller import ImpulseController
from .presets import PRESETS

WEAK = 12  # A shield with fewer points than this is weak.


def hint(ui: Ui, controller: ImpulseController, enemy: int) -> str | None:
    """Give a hint for when the panels are shown."""
    world, question = controller.game.world, controller.question
    turn = world.clock.turn
    if isinstance(question, StartingHeading) and (goals := briefing(start_of(world.events), question.side)):
        return f"{goals} If in doubt, Enter always does something sensible."
    if isinstance(question, StartingHeading) and (rises := world.find(enemy, Reconstitution)):
        aim = f"Gather {rises.data_required} data on the Dracolich, then kill it. Killed any sooner, it rises again."
        return f"{aim} If in doubt, Enter always does something sensible."
    if isinstance(question, Allocation):
        if turn == 1:
            return "Each turn, you share out the energy. This plan is sound: press Enter."
        if turn == 2:
            return "The hexagon at the top left is your six shields. Meet each attack with a strong one."
        return None
    if controller.alert and turn == 1 and not controller.flying:
        return "The game stops when there is a chance worth taking. Enter takes it."
    if question or controller.alert or controller.loaded:
        return None
    if controller.flying:
        return f"Give any orders, and {ui.key(PAUSE)} flies on." if controller.paused else None
    if controller.paused and turn <= 2:
        return f"Give orders at leisure. Enter plays one impulse, and {ui.key(PAUSE)} lets them flow again."
    if not controller.squadron.commands(controller.ship):
        return None
    if turn == 1 and impulse(world) <= 16 and controller.pending.course.helmsman:
        return f"The helmsman steers until you do: {ui.key(LEFT)} and {ui.key(RIGHT)}, or click a hex."
    if turn == 2 and impulse(world) <= 8:
        more = " The veteran flies the rest of the squadron until you take one." * (len(controller.ships) > 1)
        return f"{ui.key(EQUIPMENT)} opens the ship's equipment: shuttles, tractors and the rest.{more}"
    if _weak_side_turned(controller, enemy):
        return f"The shield that faces it is weak. Turn another to it, or press {ui.key(HELMSMAN)} for the helmsman."
    if turn <= 2 and world.has(enemy, Retreating) and not world.has(enemy, Dormant):
        return f"It comes back next turn from where it stops. {ui.key(CAMERA)} changes the camera."
    return _on_the_battle(controller, enemy)


def flight_hint(ui: Ui, controller: ImpulseController, enemy: int, *, slowed: bool) -> str | None:
    """Steering is taught first, and the rest only in quiet stretches."""
    world, course = controller.game.world, controller.pending.course
    turn, quiet = world.clock.turn, not is_hunting(world, enemy)
    if slowed:
        return "Time slows when you can act. Press the key shown, or wait." if turn == 1 else None
    if not controller.squadron.commands(controller.ship):
        return None
    if turn <= 2 and course.helmsman and not quiet:
        return f"Hold {ui.key(LEFT)} or {ui.key(RIGHT)} to turn. The helmsman steers until you do."
    if turn == 1 and not quiet:
        return "The rings are your firing arcs. They turn amber when you have a shot."
    if turn == 2 and not quiet:
        return f"{ui.key(HELMSMAN)} gives the helm back to the helmsman."
    if quiet and not world.has(enemy, Dormant) and not world.has(enemy, InStasis):
        lessons = {
            1: "It comes back every turn. The closer it gets, the more data you gain.",
            2: "The hexagon at the top left is your shields. Meet each attack with a strong side.",
            3: f"Keys 1 to {len(PRESETS)} pick the next turn's energy plan.",
        }
        if turn in lessons:
            return lessons[turn]
    return _on_the_battle(controller, enemy)


def _on_the_battle(controller: ImpulseController, enemy: int) -> str | None:
    world = controller.game.world
    wanted = data_wanted(world, enemy)
    if world.has(enemy, InStasis):
        return "Nothing can hurt or study it in stasis. Use the time to rearm."
    if world.has(enemy, Dormant) and wanted:
        return "Fly close while it lies still: the labs learn most from nearby."
    if wanted and not Assessment(world, controller.ship, enemy).needs_heavy_fire:
        return "It is nearly dead, but would rise again unhurt. Spare it until the data is in."
    return None


def _weak_side_turned(controller: ImpulseController, enemy: int) -> bool:
    world, ship = controller.game.world, controller.ship
    if controller.pending.course.helmsman or world.has(enemy, Dormant) or not world.has(ship, Shields):
        return False
    strongest = max(shield_strength(world, ship, facing) for facing in range(6))
    return shield_strength(world, ship, facing_shield(world, ship, enemy)) < WEAK <= strongest
