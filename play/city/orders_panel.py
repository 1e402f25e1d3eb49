"""The chosen unit's panel lists only what it can do just now."""

from collections.abc import Callable
from typing import NamedTuple

from matinee.ecs.traits import Card
from matinee.ecs.wording import capital
from matinee.scenes.hud.colors import GREY
from matinee.systems.city.combat.arsenal import weapon_in
from matinee.systems.city.combat.attack_odds import morale_chance
from matinee.systems.city.combat.attacks import slot_refusal, slots_left
from matinee.systems.city.components import Figure, Monster
from matinee.systems.city.movement.boarding import Dismount
from matinee.systems.city.movement.charge import Charge, nearest_enemies
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.city.settings import Rules
from matinee.systems.city.terrain.smash import smasher_refusal
from matinee.systems.components import Aboard
from matinee.ui import actions
from matinee.ui.widgets import ROW

from .actions import BOARD, CHARGE, END_TURN, SMASH
from .cards import card_lines, percent, states, weapon_words
from .context import INSET, RIGHT_WIDTH, TOP, Context
from .drive import Drive
from .previews import defenses, health
from .shots import Choice, like_weapons, next_slots
from .smashing import smash_label, smash_odds
from .turn import Turn

WIDTH = RIGHT_WIDTH - 2 * INSET
VIEW_WIDTH = 74
GAP = 4
DIGITS = "123456789"


class Button(NamedTuple):
    label: str
    key: actions.Action | str | None
    use: Callable[[], Action | None]
    chosen: bool = False
    refusal: str | None = None
    tip: str | None = None


def orders_panel(context: Context, turn: Turn, drive: Drive) -> Action | None:
    ui, world, unit, x = context.ui, turn.world, turn.unit, context.right + INSET
    if turn.routing:
        groups = [[_rally(turn)]]
    elif turn.driven:
        groups = [_driving(turn, drive)]
    elif turn.gets_off_at:
        getting_off = Button(
            "Get off here", "enter", _giving(Dismount(turn.gets_off_at)), tip="That is its whole turn."
        )
        groups = [[getting_off, Button("Back", "escape", lambda: drive.drop(turn))]]
    elif turn.aimed or turn.choice is not None:
        groups = [_weapons(turn), _aiming(context, turn)]
    elif turn.shots:
        groups = [_weapons(turn), [_aim(context, turn), *_others(turn)]]
    else:
        groups = [[_find_a_shot(context, turn, drive)] * bool(turn.within_a_move) + _others(turn)]
    ui.panel(context.right, TOP, RIGHT_WIDTH, 56 + sum(GAP + ROW * len(group) for group in groups), alpha=0.74)
    figure, notes = world.get(unit, Figure), ", ".join(states(world, unit))
    ui.heading(context.names[unit] + f": {notes}" * bool(notes), x + 2, TOP + 23, WIDTH - VIEW_WIDTH - 6)
    facts = f"{health(world, unit)} hit points, AC {figure.ac}, speed {figure.speed}"
    ui.canvas.text(facts, x + 2, TOP + 46, 15, GREY, within=WIDTH)
    if ui.hovering(x, TOP, WIDTH - VIEW_WIDTH, 50):
        left = [f"{row.words}: {row.figure}" for row in defenses(world, unit)]
        ui.tip([context.names[unit], *left, *card_lines(world.get(unit, Card))])
    view = "Map" if context.camera.close else "Behind"
    context.camera.close ^= ui.button(view, x + WIDTH - VIEW_WIDTH, TOP + 5, VIEW_WIDTH, key=actions.CAMERA)
    y, order = TOP + 50.0, None
    for group in groups:
        y += GAP
        for label, key, use, chosen, refusal, tip in group:
            if ui.button(label, x, y, WIDTH, key=key, chosen=chosen, refusal=refusal, tip=tip):
                order = use()
            y += ROW
    return order or _keys_with_no_button(context, turn)


def aim_at_next(context: Context, turn: Turn, step: int = 1) -> None:
    targets = [shot.attack.target for shot in turn.targets()]
    if not targets:
        context.ui.say(_why_no_target(context, turn))
    else:
        turn.aimed = targets[(targets.index(turn.aimed) + step) % len(targets) if turn.aimed in targets else 0]


def _keys_with_no_button(context: Context, turn: Turn) -> Action | None:
    """A key that no button took either does its work all the same, or is told why it does nothing."""
    ui, shot = context.ui, turn.shot_at(turn.aimed) if turn.aimed else None
    if turn.routing or turn.driven or turn.gets_off_at:
        if ui.pressed(actions.FIRE, CHARGE, SMASH, BOARD, END_TURN, *DIGITS):
            ui.say(
                "A routing unit can only try to rally." if turn.routing else "Enter makes the move, or Esc drops it."
            )
    elif shot and ui.pressed("enter"):
        return shot.order
    elif ui.pressed(END_TURN):
        return Hold()
    elif ui.pressed(actions.FIRE, *DIGITS):
        ui.say("It has no such weapon." if turn.targets() else _why_no_target(context, turn))
    elif ui.pressed(CHARGE):
        ui.say(turn.charge_refusal(next(iter(nearest_enemies(turn.world, turn.unit)), turn.unit)) or "")
    elif ui.pressed(SMASH):
        if turn.smashes:
            return turn.smashes[0]
        ui.say(smasher_refusal(turn.world, turn.unit) or "No building is within its reach.")
    elif ui.pressed(BOARD):
        if turn.rides:
            return turn.rides[0]
        ui.say("Soldiers on foot board a transport that they start their turn next to.")
    return None


def _driving(turn: Turn, drive: Drive) -> list[Button]:
    move, shots = Move(turn.driven), turn.shots_after(turn.driven)

    def move_and_aim() -> Action:
        turn.aims_next = shots[0].attack.target
        return move

    refusal = turn.acting.refusal(turn.world, move)
    no_aim = refusal or (None if shots else "It could attack nothing from here.")
    return [
        Button("Move here", "enter", _giving(move), refusal=refusal),
        Button("Move here and aim", actions.FIRE, move_and_aim, refusal=no_aim),
        Button("Go back", "escape", lambda: drive.drop(turn)),
    ]


def _aim(context: Context, turn: Turn) -> Button:
    count = len(turn.shots)
    return Button(f"Aim: {count} target{'s' * (count > 1)}", actions.FIRE, lambda: aim_at_next(context, turn))


def _find_a_shot(context: Context, turn: Turn, drive: Drive) -> Button:
    def find() -> None:
        if path := turn.firing_position():
            drive.follow(turn, path)
        else:
            context.ui.say("Only a special weapon could reach an enemy. Drive nearer, and choose it there.")

    tip = "Drives to the safest place from which it can attack. Nothing is ordered yet."
    return Button("Drive to where it can attack", actions.FIRE, find, tip=tip)


def _why_no_target(context: Context, turn: Turn) -> str:
    if turn.state.used:
        return f"It has made its attack. {context.ui.key(END_TURN)} ends its turn."
    return "No enemy is in sight and in range of its weapons."


def _aiming(context: Context, turn: Turn) -> list[Button]:
    def back() -> None:
        turn.choice = turn.aimed = None

    buttons = []
    if turn.aimed and (shot := turn.shot_at(turn.aimed)):
        label = f"{'Charge' if shot.run else 'Attack'} {turn.names[turn.aimed]}"
        label += f": catches {len(shot.victims)}" * bool(shot.area)
        buttons.append(Button(label, actions.FIRE, _giving(shot.order), chosen=True))
    if len(turn.targets()) > 1:
        buttons.append(Button("Next target", actions.NEXT, lambda: aim_at_next(context, turn)))
    return [*buttons, Button("Back", "escape", back)]


def _weapons(turn: Turn) -> list[Button]:
    world, unit, buttons = turn.world, turn.unit, []

    aimed = turn.shot_at(turn.aimed) if turn.aimed else None
    chosen = aimed.choice if aimed else turn.choice

    def chooser(choice: Choice) -> Callable[[], None]:
        def choose() -> None:
            turn.choice = None if turn.choice == choice else choice
            if not (turn.aimed and turn.shot_at(turn.aimed)):
                turn.aimed = next((shot.attack.target for shot in turn.targets() if turn.choice is not None), None)

        return choose

    for number, (slot, like) in enumerate(zip(next_slots(world, unit), like_weapons(world, unit), strict=True), 1):
        weapon, left = weapon_in(world, unit, slot), len(set(like) & set(slots_left(world, unit)))
        label = capital(weapon.name) + f" \N{MULTIPLICATION SIGN} {left}" * (left > 1)
        label += ", standing still" * (weapon.standing and not turn.state.used)
        tip = capital(weapon_words(weapon)) + "." + " More than one needs it to stand still." * (left > 1)
        key, refusal = str(number) if number < 10 else None, slot_refusal(world, unit, slot)
        buttons.append(Button(label, key, chooser(slot), chosen == slot, refusal, tip))
    if world.has(unit, Monster) and (nearest := nearest_enemies(world, unit)):
        tip = f"Up to twice its speed, right at the nearest enemy, to strike at +{world.resource(Rules).charge_bonus}."
        refusal = turn.charge_refusal(nearest[0])
        buttons.append(Button("Charge", CHARGE, chooser(Charge), chosen is Charge, refusal, tip))
    return buttons


def _others(turn: Turn) -> list[Button]:
    buttons, tip = [], "It takes the whole turn, and the transport makes no double move this round."
    for number, ride in enumerate(turn.rides):
        label, refusal = f"Board {turn.names[ride.transport]}", turn.acting.refusal(turn.world, ride)
        buttons.append(Button(label, None if number else BOARD, _giving(ride), refusal=refusal, tip=tip))
    for number, smash in enumerate(turn.smashes):
        key = None if number else SMASH
        buttons.append(Button(smash_label(turn, smash), key, _giving(smash), tip=smash_odds(turn, smash)))
    label = "End its turn" if turn.state.moved or turn.state.used else "Do nothing this round"
    if turn.world.has(turn.unit, Aboard) and not turn.state.used:
        label = "Stay aboard"
    return [*buttons, Button(label, END_TURN, Hold)]


def _rally(turn: Turn) -> Button:
    tip = "That is a routing unit's whole turn. If it fails, it runs on for its exit."
    return Button(f"Try to rally: {percent(morale_chance(turn.world, turn.unit))}", "enter", Hold, tip=tip)


def _giving(order: Action) -> Callable[[], Action]:
    return lambda: order
