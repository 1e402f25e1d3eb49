"""These captions tell how a goal stands, in either game. None depends on whether a name is plural."""

from matinee.ecs.wording import capital
from matinee.systems.goals.objectives import GoalEvent

from .narrator import Narrator
from .wording import spelled, worded

SCORE = 62
FAILURE_SCORE = 40
MET = {
    "hold": "The ground is held{stop} / Held to the last{stop}",
    "escort": "Safe at last{stop} / Brought through to safety{stop}",
    "survive": "Still standing at the end{stop} / That is long enough{stop}",
    "destroy": "The target is destroyed{stop} / The target has fallen{stop}",
}
GAINED = {
    "hold": "The ground is held, with {left} to go{stop} / Held for {done}, with {left} to go{stop}",
    "escort": "{done} safe, and {left} to go{stop} / That makes {done} of {needed} safe{stop}",
    "destroy": "{done} down, and {left} to go{stop} / That makes {done} of {needed}{stop}",
}
# The narrator is on the first side, so the units that the second side's goal destroys are its own losses.
OUR_LOSSES = {"open": "{done} lost, and {left} more would end it{stop}", "met": "That is one loss too many{stop}"}
BROKEN = "The hold is broken{stop} / The count starts again{stop} / The ground is lost{stop}"
FAILED = "That goal is out of reach now{stop} / That goal is lost{stop}"
FALLS = ("destroyed", "fled", "collapse")


def caption_standing(narrator: Narrator, event: GoalEvent, stop: str) -> None:
    """Caption a goal's progress. `stop` is the mark that ends each line, since each location has its own tone."""
    goal = narrator.timeline.goals[event["goal"]]
    done, needed = event["done"], goal.terms["needed"]
    is_against_us = goal.kind == "destroy" and goal.side != narrator.timeline.sides[0]
    if is_against_us and not goal.terms["optional"] and needed > 1:
        text = OUR_LOSSES.get(event["state"])
    elif event["state"] == "open":
        text = GAINED.get(goal.kind) if done else BROKEN
    else:
        text = MET[goal.kind] if event["state"] == "met" else FAILED
    moments = narrator.timeline.moments
    own = [moment for moment in moments if moment.event == narrator.index]
    falls = [moment for moment in moments if moment.type in FALLS and moment.event < narrator.index]
    if text and (cause := (own or falls)[-1:]):
        facts = {"done": spelled(done), "left": spelled(needed - done), "needed": spelled(needed), "stop": stop}
        # A caption about progress beats the one about the death that caused it. One about a failure does not.
        score = FAILURE_SCORE if event["state"] == "failed" else SCORE + (0 if own else cause[0].score)
        at = cause[0].time
        ways = map(capital, worded(text, **facts))
        narrator.say(None if cause[0].box else cause[0].unit, score, *ways, at=at, until=at + 60)
