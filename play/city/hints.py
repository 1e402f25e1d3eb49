"""A prompt says what a unit may do, and hints guide a first game."""

from matinee.ecs.events import events_of
from matinee.systems.city.movement.moves import Move
from matinee.systems.components import Aboard
from matinee.systems.events import AttackEvent
from matinee.ui.actions import BACK, FIRE, FORWARD, LEFT, NEXT, RIGHT

from .actions import ADVANCE, END_TURN, REACH, SEND
from .context import Context
from .turn import Turn

HINTS_UNTIL_ATTACKS = 6  # Hints stop once the player has made this many attacks.


def show_prompt_and_hint(context: Context, turn: Turn, *, begun: bool) -> None:
    can = ["move"] * bool(turn.moves.stops) + ["dismount"] * bool(turn.dismount_squares) + ["attack"] * bool(turn.shots)
    can += ["smash"] * bool(turn.smashes) + ["board"] * bool(turn.rides and not turn.moves.stops)
    words = f"may {'still ' * begun}{' or '.join(can)}" if can else "can only wait"
    words = "is routing" if turn.routing else words
    context.prompt(f"{context.names[turn.unit]} {words}", turn.acting.side)
    if context.ui.hints and context.advice is None and not context.ui.notice and (hint := _hint(context, turn, begun)):
        context.ui.hint(hint)


def _hint(context: Context, turn: Turn, begun: bool) -> str | None:
    """Each hint is about what the keys would do at this moment."""
    key, actors, side = context.ui.key, context.live.timeline.actors, turn.acting.side
    attacks = sum(actors[attack["unit"]].side == side for attack in events_of(context.game.events, AttackEvent))
    drive = f"Hold {' '.join(map(key, (FORWARD, LEFT, BACK, RIGHT)))} to drive"
    if turn.routing:
        return "It has lost its nerve. It tries to rally each round, and is lost if it reaches its exit."
    if attacks >= HINTS_UNTIL_ATTACKS:
        return None
    if turn.driven:
        if turn.acting.refusal(turn.world, Move(turn.driven)):
            return "It cannot stop here. Drive on, or Esc goes back."
        if turn.risks_of(turn.driven):
            return "Leaving a square with red stripes gives an enemy a free blow."
        if turn.shots_after(turn.driven):
            return f"It has a target. {key(FIRE)} moves here and aims."
        return "Enter makes the move. Drive back to take steps back."
    if turn.aimed and (shot := turn.shot_at(turn.aimed)):
        another = f" {key(NEXT)} aims at another." * (len(turn.targets()) > 1)
        return f"{key(FIRE)} {'charges' if shot.run else 'attacks'}.{another}"
    if turn.targets():
        return f"It can attack from here. {key(FIRE)} aims."
    if turn.world.has(turn.unit, Aboard):
        way_off = f" {key(FORWARD)} and then Enter gets it off. It dies if its transport does."
        return f"{key(END_TURN)} keeps it aboard." + way_off * bool(turn.dismount_squares)
    if not turn.moves.stops:
        return f"{key(END_TURN)} ends its turn."
    if begun:
        return f"{drive}, or {key(END_TURN)} ends its turn."
    if turn.within_a_move:
        return f"{drive} until it has a target, or {key(FIRE)} finds the way."
    if attacks:
        return f"{drive}. {key(REACH)} shows what an enemy can reach."
    if any(not goal.terms["optional"] for goal in context.live.timeline.goals):
        return f"The goals are listed at the top. {drive}, or {key(SEND)} sends units to a place."
    return f"Defeat every enemy. {drive}, or {key(ADVANCE)} marches everyone until one is near."
