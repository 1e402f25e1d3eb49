"""The short questions: first or second, and whether to take a free blow."""

from ....ecs.city.orders import Attack, GoFirst, Hold
from ....ecs.city.state import Place, Rules, Strike
from ....systems.city.cleave import FollowThrough
from ....systems.city.opportunity import Opportunity
from ....systems.city.rounds import FirstOrSecond
from ...wording import capital
from ..ui import ROW
from .cards import percent
from .marks import DANGER
from .previews import about_shot
from .shots import shot_of
from .table import INSET, RIGHT_WIDTH, TOP, Table

WIDTH = RIGHT_WIDTH - 2 * INSET


def first_or_second(table: Table, decision: FirstOrSecond) -> None:
    ui, x, at_a_time = table.ui, table.right + INSET, table.world.resource(Rules).activations
    rolls = next(event["rolls"] for event in reversed(table.game.events) if event["type"] == "initiative")
    table.prompt(f"You won the initiative, {max(rolls.values())} to {min(rolls.values())}", decision.side)
    if table.world.clock.turn < 3:
        ui.hint(f"Each unit acts once a round, and the sides take turns, {at_a_time} units at a time.")
    ui.panel(table.right, TOP, RIGHT_WIDTH, 40 + 2 * ROW, "This round")
    if ui.button("Go first", x, TOP + 32, WIDTH, key="enter", tip="Strike before they do.") or ui.pressed("1"):
        table.give(GoFirst(True))
    elif ui.button("Go second", x, TOP + 32 + ROW, WIDTH, key="2", tip="See where they go, and then answer it."):
        table.give(GoFirst(False))


def free_blow(table: Table, decision: Opportunity | FollowThrough) -> None:
    ui, world, names, unit = table.ui, table.world, table.names, decision.unit
    x, y, passing = table.right + INSET, TOP + 32, isinstance(decision, Opportunity)
    blows = [order for order in decision.options(world) if isinstance(order, Attack)]
    strikes = [Strike(unit, blow.slot, blow.target, "opportunity" if passing else "cleave") for blow in blows]
    shots = sorted((shot_of(world, strike) for strike in strikes), key=lambda shot: -shot.chances.wounds)
    shots = list({(shot.name, shot.weapon.damage, shot.strike.target): shot for shot in shots}.values())[:9]
    why = f"as {names[decision.mover]} moves" if isinstance(decision, Opportunity) else "for that kill"
    table.prompt(f"{names[unit]} has a free blow {why}", decision.side)
    ui.panel(
        table.right, TOP, RIGHT_WIDTH, 40 + ROW * (len(shots) + 1), "Attack of opportunity" if passing else "Cleave"
    )
    pointed = next((shot for shot in shots if shot.strike.target == table.pointed), None)
    shown, order = pointed or shots[0], pointed.order if pointed and ui.board_click() else None
    for number, shot in enumerate(shots):
        table.marks.outline(world.get(shot.strike.target, Place).area, DANGER)
        name = f"{capital(shot.name)} ({shot.chances.harm.amount})" if passing else names[shot.strike.target]
        shown = shot if ui.hovering(x, y, WIDTH, ROW) else shown
        if ui.button(f"{name}: {percent(shot.chances.hit)}", x, y, WIDTH, key=str(number + 1) if number else "enter"):
            order = shot.order
        y += ROW
    table.show(about_shot(world, shown, names))
    if ui.button("Let it go", x, y, WIDTH, key="n"):
        table.give(Hold())
    elif order:
        table.give(order)
