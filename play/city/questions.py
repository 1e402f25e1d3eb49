"""These panels ask whether to go first, and whether to make a free attack."""

from matinee.ecs.events import events_of
from matinee.ecs.wording import capital
from matinee.ecs.world import World
from matinee.play.option_list import PAGE
from matinee.systems.city.combat.free_attacks import FreeAttack
from matinee.systems.city.components import Place
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.rounds.rounds import FirstOrSecond, GoFirst, InitiativeEvent
from matinee.systems.city.settings import Rules
from matinee.ui.widgets import ROW

from .actions import END_TURN
from .cards import percent
from .context import INSET, RIGHT_WIDTH, TOP, Context
from .marks import DANGER
from .previews import about_shot
from .shots import shot_of

WIDTH = RIGHT_WIDTH - 2 * INSET


def first_or_second(context: Context, decision: FirstOrSecond) -> None:
    ui, x, at_a_time = context.ui, context.right + INSET, context.world.resource(Rules).activations
    rolls = events_of(context.game.events, InitiativeEvent)[-1]["rolls"]
    context.prompt(f"You won the initiative, {max(rolls.values())} to {min(rolls.values())}", decision.side)
    if context.world.clock.turn < 3:
        ui.hint(f"Each unit acts once a round, and the sides take turns, {at_a_time} units at a time.")
    ui.panel(context.right, TOP, RIGHT_WIDTH, 40 + 2 * ROW, "This round")
    if ui.button("Go first", x, TOP + 32, WIDTH, key="enter", tip="Strike before they do.") or ui.pressed("1"):
        context.give(GoFirst(True))
    elif ui.button("Go second", x, TOP + 32 + ROW, WIDTH, key="2", tip="See where they go, and then answer it."):
        context.give(GoFirst(False))


def free_attack(context: Context, decision: FreeAttack) -> None:
    """Show each attack with its odds, the most harmful first."""
    ui, world, names, options = context.ui, context.world, context.names, decision.options(context.world)
    shots = [shot_of(world, decision.pending(order)) for order in options if isinstance(order, Attack)]
    shots.sort(key=lambda shot: -shot.chances.wounds)
    shots = list({(shot.name, shot.weapon.damage, shot.attack.target): shot for shot in shots}.values())
    targets, weapons = {shot.attack.target for shot in shots}, {(shot.name, shot.weapon.damage) for shot in shots}
    context.prompt(f"{names[decision.unit]}: {decision.question(world)}", decision.side)
    x, y, may_hold = context.right + INSET, TOP + 32, Hold() in options
    title = f"Attack {names[shots[0].attack.target]}" if len(targets) == 1 else "Free attack"
    ui.panel(context.right, TOP, RIGHT_WIDTH, 40 + ROW * (len(shots) + may_hold), title)
    pointed = next((shot for shot in shots if shot.attack.target == context.pointed), None)
    shown, order = pointed or shots[0], pointed.order if pointed and ui.board_click() else None
    for number, shot in enumerate(shots):
        context.marks.outline(world.get(shot.attack.target, Place).area, DANGER)
        weapon, target = f"{capital(shot.name)} ({shot.chances.harm.amount})", names[shot.attack.target]
        name = weapon if len(targets) == 1 else target if len(weapons) == 1 else f"{weapon} at {target}"
        shown = shot if ui.hovering(x, y, WIDTH, ROW) else shown
        if ui.button(f"{name}: {percent(shot.chances.hit)}", x, y, WIDTH, key=str(number + 1) if number else "enter"):
            order = shot.order
        y += ROW
    context.show(about_shot(world, shown, names))
    if may_hold and ui.button("Let it go", x, y, WIDTH, key=END_TURN):
        context.give(Hold())
    elif order:
        context.give(order)


def fits_the_panel(world: World, decision: FreeAttack) -> bool:
    """The panel has a digit for each attack. With more attacks than that, or none, the plain list is used."""
    return 0 < sum(isinstance(order, Attack) for order in decision.options(world)) <= PAGE
