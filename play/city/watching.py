"""While the player only watches, this says who is acting, offers the speed, and answers a click by saying to wait."""

from matinee.scenes.city.badges import heading_for
from matinee.ui.actions import BACK, FASTER, FIRE, FORWARD, LEFT, PAUSE, RIGHT, SLOWER
from matinee.ui.widgets import ROW

from .context import INSET, MARGIN, TOP, Context
from .pace import Pace
from .previews import about_unit
from .standing_orders import StandingOrders

SPEED_WIDTH = 170


class Watching:
    def __init__(self, context: Context, pace: Pace, standing: StandingOrders) -> None:
        self.context, self.pace, self.standing = context, pace, standing

    def _in_action(self, own: str) -> tuple[str, str]:
        """Name whoever the picture shows acting, and give its side."""
        context, decision, shown = self.context, self.context.game.decision, self.pace.camera_target.units_shown
        if self.pace.is_marching:
            return heading_for(context.live.timeline.start, own), own
        if shown and not self.pace.is_hurrying and context.live.backlog:
            return context.names[shown[0]], context.live.timeline.actors[shown[0]].side
        side = decision.side if decision else own
        return heading_for(context.live.timeline.start, side), side

    def wait_words(self, own: str) -> str:
        context, ui, (who, side) = self.context, self.context.ui, self._in_action(own)
        if self.pace.paused:
            return f"The game is paused. {ui.key(PAUSE)} goes on."
        whose = f"{who} must finish first" if side in context.game.humans else "it is the enemy's turn"
        return f"Wait: {whose}. {ui.key(FASTER)} speeds it up."

    def update(self, own: str) -> None:
        context, ui, pace, (who, side) = self.context, self.context.ui, self.pace, self._in_action(own)
        words = "On the way: Esc halts" if pace.is_marching and self.standing.marches else f"{who} in action"
        context.prompt(f"Paused: {ui.key(PAUSE)} goes on" if pace.paused else words, side)
        x = ui.canvas.width - MARGIN - SPEED_WIDTH
        ui.panel(x, TOP, SPEED_WIDTH, ROW + 10, alpha=0.62)
        tip = f"How fast moves are shown. {ui.key(FASTER)} and {ui.key(SLOWER)} change it, and {ui.key(PAUSE)} pauses."
        speed = f"{pace.speed}\N{MULTIPLICATION SIGN}"
        pace.change_speed(ui.stepper("Speed", speed, x + INSET, TOP + 6, SPEED_WIDTH - 2 * INSET, tip=tip))
        keyed = side not in context.game.humans and ui.pressed("enter", FIRE, FORWARD, LEFT, BACK, RIGHT)
        if keyed or ui.board_click():
            ui.say(self.wait_words(own))
        if context.pointed and pace.paused:
            context.show(about_unit(context.world, context.pointed, context.names))
