"""A player is told the scenario's goals, and shown the way to their areas and buildings."""

from collections.abc import Collection

from matinee.models.geometry.vectors import UP, Array
from matinee.play.markers import marker
from matinee.scenes.goal_marks import COLORS, standing_sites
from matinee.scenes.hud.canvas import Color
from matinee.scenes.render.view import View
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.wording import sentence
from matinee.systems.events import StartEvent
from matinee.ui.widgets import Ui

CLEAR_OF_THE_PANELS = 280
OURS = {"hold": "Hold here", "escort": "Go here", "destroy": "Target"}
THEIRS = {"hold": "Contest this", "escort": "Their way out", "destroy": "Protect this"}
MOST_MARKERS = 3


def briefing(start: StartEvent, side: str, *, with_optional: bool = True) -> str:
    """Tell a side how it can win and lose by the goals. With none, this is empty."""
    goals = start.get("objectives", ())

    def listed(*, ours: bool, optional: bool) -> str:
        chosen = [goal for goal in goals if (goal["side"] == side, goal["optional"]) == (ours, optional)]
        return (" " if optional else " Or: ").join(sentence(goal["text"]) for goal in chosen)

    ours, theirs = listed(ours=True, optional=False), listed(ours=False, optional=False)
    parts = {
        "Your goal": ours or "Defeat every enemy." * bool(goals),
        "Optional": listed(ours=True, optional=True) * with_optional,
        "The enemy's goal": theirs,
    }
    return " ".join(f"{heading}: {words}" for heading, words in parts.items() if words)


def point_to_goals(ui: Ui, timeline: Timeline, t: float, view: View, sides: Collection[str]) -> None:
    """Label each place that a goal names or, if it is out of sight, point to it from the edge of the screen."""
    labels: dict[bytes, tuple[Array, str, Color]] = {}
    for goal in sorted(timeline.goals, key=lambda goal: goal.side not in sides):
        for site in standing_sites(timeline, goal, t) if goal.is_open(t) else ():
            words = (OURS if goal.side in sides else THEIRS)[goal.kind]
            middle, half = site.box
            # A label would only hide those who stand there, and the HUD counts their turns.
            if goal.side in sides and goal.kind == "hold" and goal.standing.at(t).done:
                continue
            labels.setdefault(
                middle.tobytes(), (middle + UP * half[2] * (1 if site.squares else -1), words, COLORS[goal.kind])
            )
    side = min(CLEAR_OF_THE_PANELS, ui.canvas.width / 3)
    for point, words, color in list(labels.values())[:MOST_MARKERS]:
        marker(ui.canvas, view, point, 0, words, color, 0, side)
