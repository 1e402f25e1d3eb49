"""What a unit may do, said in a line, and the hints of a first game."""

from ....ecs.city.components import Monster
from ....ecs.city.state import Round, Rules
from ....ecs.components import Aboard
from .table import Table
from .turn import Turn

LEARNT_AFTER = 4  # attacks of one's own


def guide(table: Table, turn: Turn, *, begun: bool) -> None:
    can = ["move"] * bool(turn.moves.stops) + ["dismount"] * bool(turn.doorstep) + ["attack"] * bool(turn.shots)
    words = f"may {'still ' * begun}{' or '.join(can)}" if can else "can only wait"
    phase, round_ = table.world.resource(Rules).activations, table.world.resource(Round)
    number = phase - round_.left + (not begun)
    of = min(phase, number + len(round_.waiting[turn.acting.side]) - (not begun))
    table.prompt(
        f"Unit {number} of {of}: {table.names[turn.unit]} {'is routing' if turn.routing else words}", turn.acting.side
    )
    if table.ui.hints and table.advice is None and (hint := _hint(table, turn, begun)):
        table.ui.hint(hint)


def _hint(table: Table, turn: Turn, begun: bool) -> str | None:
    world, actors, side = turn.world, table.live.timeline.actors, turn.acting.side
    attacks = sum(event["type"] == "attack" and actors[event["unit"]].side == side for event in table.game.events)
    if turn.routing:
        return "Badly hurt, it has lost its nerve. If it reaches its exit, it is lost."
    if attacks >= LEARNT_AFTER:
        return None
    if any(shot.run for shot in turn.targets()):
        return "It can charge. Point at the enemy on red for the odds, and click."
    if turn.shots:
        return "Point at an enemy on red for the odds, and click to attack."
    if world.has(turn.unit, Aboard):
        return "E keeps it aboard. A click on a blue square gets it off."
    if begun:
        return "It may move after one attack. E ends its turn."
    if world.clock.turn == 1:
        return "Click blue to move and still attack, or amber to run. Tab picks another unit."
    if world.has(turn.unit, Monster):
        return "Destroy every enemy to win. Close in behind the buildings, where they cannot shoot."
    return "Destroy every enemy to win. Guns do most standing still, down a long street."
