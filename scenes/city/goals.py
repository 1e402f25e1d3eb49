"""This module finds a scenario's goals on the city's map, and gives them and its dialogue their time."""

from collections.abc import Collection
from functools import partial

from matinee.boards.squares import Square
from matinee.models.city import layout
from matinee.models.geometry.vectors import UP, vector
from matinee.scenes.timeline.goal_clips import show_standing, speak
from matinee.scenes.timeline.goal_lines import caption_standing
from matinee.scenes.timeline.goals import Goal, Site, border_of
from matinee.systems.events import StartEvent, start_of
from matinee.systems.goals.objectives import GoalEvent
from matinee.systems.goals.triggers import DialogueEvent

from .captions import CAPTIONS
from .clips import Clips, clip
from .pacing import OPENING, Scheduler, Span

STEPS = vector([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]) * layout.SQUARE
ABOVE_THE_KERB = 0.3
AREA_HEIGHT = 4.0  # A shot of an area takes in this much above it, for those who stand there.
HOLDING = 2.0
SPEAKING = 2.0


def _site(squares: Collection[Square], height: float) -> Site:
    cells = vector([layout.centre(*square) for square in sorted(squares)]) + UP * ABOVE_THE_KERB
    return Site(cells, border_of(cells, STEPS, layout.SQUARE), height)


@clip(StartEvent)
def find_goals(clips: Clips, event: StartEvent, t: float) -> None:
    for terms in event.get("objectives", ()):
        sites = [_site([(x, y) for x, y in terms["area"]], AREA_HEIGHT)] if terms["area"] else []
        named = {(x, y) for x, y in terms["buildings"]}
        for building in layout.buildings(clips.timeline.map) if named else ():
            if building.squares & named:
                site = _site(building.squares, max(lot.summit for lot in building.lots))
                sites.append(site._replace(squares=building.squares, eaves=max(lot.height for lot in building.lots)))
        clips.timeline.goals.append(Goal(terms, sites))


def _when_all_is_still(scheduler: Scheduler, seconds: float) -> Span:
    t = scheduler.cause = max(scheduler.camera_free, scheduler.earliest, OPENING, *scheduler.arrived.values())
    scheduler.camera_free, scheduler.last_target = t + seconds, None
    scheduler.round_began = t + seconds / 2
    return t, t + seconds / 2


def pace_goal(scheduler: Scheduler, event: GoalEvent) -> Span:
    """The end of a round is counted once its last move has been seen. Any other change comes with its cause."""
    kind = start_of(scheduler.events)["objectives"][event["goal"]]["kind"]
    if not event["turn"]:
        return 0, 0
    if event["state"] != "failed" and (kind == "hold" or (kind, event["state"]) == ("survive", "met")):
        return _when_all_is_still(scheduler, HOLDING)
    if event["state"] == "met":
        scheduler.cause = max(scheduler.cause, scheduler.landed)
    return scheduler.cause, scheduler.cause


def pace_dialogue(scheduler: Scheduler, event: DialogueEvent) -> Span:
    return _when_all_is_still(scheduler, SPEAKING)


clip(GoalEvent, pace_goal)(show_standing)
clip(DialogueEvent, pace_dialogue)(speak)
CAPTIONS.on(GoalEvent)(partial(caption_standing, stop="!"))
