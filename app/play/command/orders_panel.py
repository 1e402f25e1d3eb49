"""The chosen unit's panel: its weapons, its targets, and the orders that need no square."""

from collections.abc import Callable
from typing import NamedTuple

from ....ecs.city.components import Figure, Monster
from ....ecs.city.orders import Charge, Hold
from ....ecs.city.state import Rules
from ....ecs.components import Aboard
from ....ecs.traits import Card
from ....scenes.hud.colors import GREY
from ....systems.city.activation import Action
from ....systems.city.arsenal import weapon_in
from ....systems.city.attacks import slot_refusal, slots_left
from ....systems.city.chances import steadiness
from ....systems.city.charge import nearest_enemies
from ...wording import capital
from ..ui import ROW
from .cards import card_lines, percent, states, weapon_words
from .previews import defenses, health
from .shots import Choice, like_weapons, next_slots
from .table import INSET, RIGHT_WIDTH, TOP, Table
from .turn import Turn

WIDTH, MOST_ROWS, MOST_TARGETS, GAP = RIGHT_WIDTH - 2 * INSET, 8, 3, 7


class Button(NamedTuple):
    label: str
    key: str | None
    use: Callable[[], Action | None]
    chosen: bool = False
    refusal: str | None = None
    tip: str | None = None
    target: int | None = None


def orders_panel(table: Table, turn: Turn) -> Action | None:
    ui, world, unit, x = table.ui, turn.world, turn.unit, table.right + INSET
    weapons, rest = ([], [_rally(turn)]) if turn.routing else (_weapons(turn), _others(turn))
    targets = _targets(turn, max(min(MOST_ROWS - len(weapons) - len(rest), MOST_TARGETS), 1))
    groups = [group for group in (weapons, targets, rest) if group]
    ui.panel(table.right, TOP, RIGHT_WIDTH, 51 + sum(GAP + ROW * len(group) for group in groups))
    figure, notes = world.get(unit, Figure), ", ".join(states(world, unit))
    ui.heading(table.names[unit] + f": {notes}" * bool(notes), x + 2, TOP + 22, WIDTH)
    facts = f"{health(world, unit)} hit points, AC {figure.ac}, speed {figure.speed}"
    ui.canvas.text(facts, x + 2, TOP + 42, 15, GREY, within=WIDTH)
    if ui.hovering(x, TOP, WIDTH, 48):
        left = [f"{row.words}: {row.figure}" for row in defenses(world, unit)]
        ui.tip([table.names[unit], *left, *card_lines(world.get(unit, Card))])
    y, order = TOP + 44.0, None
    for group in groups:
        y += GAP
        for label, key, use, chosen, refusal, tip, target in group:
            if target and ui.hovering(x, y, WIDTH, ROW):
                table.pointed = target
            if ui.button(label, x, y, WIDTH, key=key, chosen=chosen, refusal=refusal, tip=tip):
                order = use()
            y += ROW
    if ui.pressed("x"):  # there was no button to take it
        ui.say("A routing unit can only try to rally." if turn.routing else turn.charge_refusal(unit) or "")
    if ui.pressed("b"):
        ui.say("Soldiers on foot board a transport that they start their turn next to.")
    return order


def _weapons(turn: Turn) -> list[Button]:
    world, unit, buttons = turn.world, turn.unit, []

    def chooser(choice: Choice) -> Callable[[], None]:
        def choose() -> None:
            turn.choice = None if turn.choice == choice else choice
            turn.aimed = next((shot.strike.target for shot in turn.targets() if turn.choice is not None), None)

        return choose

    for number, (slot, like) in enumerate(zip(next_slots(world, unit), like_weapons(world, unit), strict=True), 1):
        weapon, left = weapon_in(world, unit, slot), len(set(like) & set(slots_left(world, unit)))
        label = capital(weapon.name) + f" \N{MULTIPLICATION SIGN} {left}" * (left > 1)
        label += ", standing still" * (weapon.standing and not turn.state.used)
        tip = capital(weapon_words(weapon)) + "." + " More than one needs it to stand still." * (left > 1)
        key, refusal = str(number) if number < 10 else None, slot_refusal(world, unit, slot)
        buttons.append(Button(label, key, chooser(slot), turn.choice == slot, refusal, tip))
    if world.has(unit, Monster) and (nearest := nearest_enemies(world, unit)):
        tip = f"Up to twice its speed, right at the nearest enemy, to strike at +{world.resource(Rules).charge_bonus}."
        refusal = turn.charge_refusal(nearest[0])
        buttons.append(Button("Charge", "x", chooser(Charge), turn.choice is Charge, refusal, tip))
    return buttons


def _targets(turn: Turn, room: int) -> list[Button]:
    buttons, shots = [], turn.targets()
    first = next((number for number, shot in enumerate(shots) if shot.strike.target == turn.aimed), 0)
    for shot in shots[max(first - room + 1, 0) :][:room]:
        target, aimed = shot.strike.target, shot.strike.target == turn.aimed
        label = f"{'Charge' if shot.run else 'Attack'} {turn.names[target]}: {percent(shot.chances.hit)}"
        label = f"Aim at {turn.names[target]}: catches {len(shot.victims)}" if shot.area else label
        buttons.append(Button(label, "enter" if aimed else "t", _giving(shot.order), aimed, target=target))
    return buttons


def _others(turn: Turn) -> list[Button]:
    buttons, tip = [], "It takes the whole turn, and the transport makes no double move this round."
    for number, ride in enumerate(turn.rides):
        label, refusal = f"Board {turn.names[ride.transport]}", turn.acting.refusal(turn.world, ride)
        buttons.append(Button(label, None if number else "b", _giving(ride), refusal=refusal, tip=tip))
    label = "End its turn" if turn.state.moved or turn.state.used else "Do nothing this round"
    if turn.world.has(turn.unit, Aboard) and not turn.state.used:
        label = "Stay aboard"
    return [*buttons, Button(label, "e", Hold)]


def _rally(turn: Turn) -> Button:
    tip = "That is a routing unit's whole turn. If it fails, it runs on for its exit."
    return Button(f"Try to rally: {percent(steadiness(turn.world, turn.unit))}", "enter", Hold, tip=tip)


def _giving(order: Action) -> Callable[[], Action]:
    return lambda: order
