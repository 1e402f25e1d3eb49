"""Some shots have their words given by the scenario: those that state its goals, and its lines of dialogue."""

from matinee.ecs.events import is_a
from matinee.scenes.presentations import style_of
from matinee.scenes.timeline.goal_clips import line_of
from matinee.scenes.timeline.goals import Goal
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.wording import sentence
from matinee.systems.goals.triggers import DialogueEvent

from .beats import Beat, Role, round_about

MOST_STATED = 4
STATING = 1.3  # A goal is stated over this many seconds of the battle, just before it begins.
SPEAKING = 1.8


def _stated(timeline: Timeline, goal: Goal) -> str:
    side = style_of(timeline.start).in_a_sentence(goal.side)
    return f"{'An optional' if goal.terms['optional'] else 'The'} goal for {side}: {sentence(goal.terms['text'])}"


def briefing(timeline: Timeline) -> list[Beat]:
    """State each goal over its place or one of its units. If any can win, optional ones are left to the HUD."""
    beats, t = [], timeline.opening
    present = [unit for unit in timeline.units() if unit.present(t) and not unit.is_latecomer]
    numbered = list(enumerate(timeline.goals))
    for number, goal in ([pair for pair in numbered if not pair[1].terms["optional"]] or numbered)[:MOST_STATED]:
        if site := next((moment for moment in timeline.moments if moment.type == f"goal {number + 1}"), None):
            beat = round_about(site, Role.BRIEFING, STATING, 0)
        else:
            main = max(present, key=lambda unit: (goal.names(unit), unit.side == goal.side, unit.radius), default=None)
            beat = Beat(Role.BRIEFING, t - STATING, t, t, (main.seen_as(t).unit,) if main else ())
        beats.append(beat.saying(_stated(timeline, goal)))
    return beats


def dialogue(timeline: Timeline) -> list[Beat]:
    return [
        round_about(moment, Role.DIALOGUE, 0, SPEAKING).saying(line_of(event))
        for moment in timeline.moments
        if moment.type == "dialogue" and is_a(event := timeline.events[moment.event], DialogueEvent)
    ]
