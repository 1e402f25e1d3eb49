"""Goals and dialogue are shown alike in both games, by these clips."""

from collections import Counter

from matinee.ecs.slug import slug
from matinee.systems.goals.objectives import GoalEvent
from matinee.systems.goals.triggers import DialogueEvent

from .actor import Actor
from .choreography import Choreography
from .goals import Goal, Standing
from .timeline import Caption, Timeline, dialogue_seconds

PROGRESS_SCORE = 72
OPTIONAL_SCORE = 36
DIALOGUE_SCORE = 60


def show_standing(clips: Choreography, event: GoalEvent, t: float) -> None:
    """Record a goal's progress, and mark a moment for it unless it came of a death, a collapse or time passing."""
    timeline = clips.timeline
    goal = timeline.goals[event["goal"]]
    before, now = goal.standing.last, Standing(event["done"], event["state"])
    goal.standing.set(t, now)
    has_gained = now.done > before.done
    if not event["turn"] or (goal.kind == "survive" and now.state == "open"):
        return
    clips.fx.sound(t, "chime" if has_gained else "alarm", gain=0.55)
    if goal.kind == "destroy" or now.state == "failed":
        return
    units = _in_the_fight(timeline, t)
    if goal.kind == "escort":
        coming = sorted(
            (unit for unit in timeline.units() if goal.names(unit) and unit.born <= t < min(unit.died, unit.gone)),
            key=lambda unit: (unit.unit in goal.arrived, goal.distance(unit.place(t))),
        )[: now.done - before.done]
        goal.arrived.update(unit.unit for unit in coming)
        units = [unit.seen_as(t) for unit in coming] or units
    if main := max(units, key=lambda unit: _relevance_to_goal(goal, unit, t), default=None):
        box = goal.sites[0].box if goal.kind == "hold" else None
        lead = 1.6 if goal.kind == "escort" else 0.4
        score = OPTIONAL_SCORE if goal.terms["optional"] else PROGRESS_SCORE
        clips.moment(t, "goal", main.unit, score, lead=lead, hold=1.8, box=box)


def _relevance_to_goal(goal: Goal, unit: Actor, t: float) -> tuple[bool, bool, float, float]:
    return unit.side == goal.side, goal.names(unit), -goal.distance(unit.place(t)), unit.radius


def _in_the_fight(timeline: Timeline, t: float) -> list[Actor]:
    return [unit for unit in timeline.units() if unit.present(t) and t < unit.died and unit.is_in_the_open(t)]


def line_of(event: DialogueEvent) -> str:
    return f"{event['speaker']}: {event['text']}" if event["speaker"] else event["text"]


def speak(clips: Choreography, event: DialogueEvent, t: float) -> None:
    """The camera finds the unit that has the speaker's name or side, or else a fighter who has spoken least."""
    timeline, speaker = clips.timeline, slug(event["speaker"])
    free = max([t, *(line.time + dialogue_seconds(line) for line in timeline.dialogue[-1:])])
    timeline.dialogue.append(Caption(free, line_of(event), DIALOGUE_SCORE))

    spoken = Counter(moment.unit for moment in timeline.moments if moment.type == "dialogue")

    def suitability(unit: Actor) -> tuple[float, ...]:
        names = unit.spawn["name"], unit.spawn["kind"], unit.spawn.get("key", "")
        sides = unit.side, timeline.start.get("side_names", {}).get(unit.side, "")
        is_named, is_its_side = (bool(speaker) and speaker in map(slug, each) for each in (names, sides))
        is_a_fighter = unit.role != "craft" and not timeline.is_escorted(unit)
        return is_named, is_its_side, unit.side == timeline.sides[0], is_a_fighter, -spoken[unit.unit], unit.radius

    main = max(_in_the_fight(timeline, t), key=suitability, default=None)
    box = None if main else timeline.overview
    clips.moment(t, "dialogue", main.unit if main else None, DIALOGUE_SCORE, lead=0, hold=1.8, box=box)
