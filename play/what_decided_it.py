"""The end screen says in a few sentences what decided the game, as the film's director finds it."""

from collections.abc import Iterator

from matinee.app.summaries import state_of
from matinee.ecs.events import Event
from matinee.ecs.wording import capital
from matinee.scenes.director.closing import verdict
from matinee.scenes.director.story import Story
from matinee.scenes.presentations import style_of, timeline_of
from matinee.scenes.timeline.wording import sentence
from matinee.systems.events import start_of

TURNS = {"destroyed": "the {name} fell", "fled": "the {name} fled", "reconstituted": "the {name} rose again"}


def what_decided_it(events: list[Event]) -> str:
    timeline = timeline_of(events)
    story, style = Story(timeline), style_of(start_of(events))
    words = [sentence(why)] if (why := verdict(story, style)) else []
    if (moment := story.turning_point) and moment.unit:
        when = f"{style.rounds.lower()} {timeline.events[moment.event]['turn']}"
        what = TURNS.get(moment.type, "the data was complete").format(name=timeline.actors[moment.unit].spawn["name"])
        words.append(f"The turning point came in {when}, when {what}.")
    elif timeline.goals_met and timeline.winner:
        words += _how_the_goal_was_met(story, timeline.winner, style.rounds.lower())
    return " ".join(words) or sentence(capital(state_of(events, "")))


def _how_the_goal_was_met(story: Story, winner: str, turn_name: str) -> Iterator[str]:
    timeline, force = story.timeline, story.force(winner)
    if known := [place for unit, place in story.known_at.items() if timeline.actors[unit].side != winner]:
        yield f"The data was complete in {turn_name} {timeline.events[max(known)]['turn']}."
    total, star = sum(story.dealt[unit.unit] for unit in force), max(force, key=lambda unit: story.dealt[unit.unit])
    if total and len(force) > 1:
        yield f"The {star.spawn['name']} did {story.dealt[star.unit] / total:.0%} of its side's damage."
