"""A film closes on why the battle was won, and on a scorecard."""

import math

from matinee.scenes.hud.overlay import Scorecard
from matinee.scenes.hud.style import Style
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.wording import sentence, spelled

from .story import Story

STAR_SHARE = 0.4  # One unit is the reason for a victory if it did this share of its side's damage.


def verdict(story: Story, style: Style) -> str:
    """Say why the battle ended as it did, in one sentence that the log bears out."""
    timeline, end = story.timeline, story.timeline.end

    def say(topic: str, **facts: object) -> str:
        return (*style.all_phrases(topic, timeline.start["seed"], **facts), "")[0]

    if met := why_by_goal(timeline):
        return met
    if end is None or (winner := end["winner"]) is None:
        return say(f"why:{end['reason'] if end else ''}")
    if end["reason"] != "elimination":
        return say(f"why:{end['reason']}")
    ours = story.force(winner)
    theirs = [unit for side in timeline.sides if side != winner for unit in story.force(side)]
    if studied := next((unit for unit in theirs if unit.unit in story.known_at), None):
        topic = "why:studied after returns" if story.returns[studied.unit] else "why:studied"
        return say(topic, name=_name(studied), times=_times(story.returns[studied.unit]))
    if undying := next((unit for unit in ours if "data_required" in unit.spawn), None):
        data, needed = story.data.get(undying.unit, 0), undying.spawn["data_required"]
        left, full = round(undying.health.last), round(undying.full_health)
        topic = "why:too late" if data >= needed else "why:too little data"
        return say(topic, name=_name(undying), data=data, needed=needed, left=left, full=full)
    theirs = [unit for unit in theirs if unit.saved == math.inf]
    ran, total = sum(unit.unit in story.fled for unit in theirs), sum(story.dealt[unit.unit] for unit in ours)
    if 2 * ran >= len(theirs):
        return say("why:fled", ran=spelled(ran), of=spelled(len(theirs)))
    if len(ours) > 1 and (star := story.star(winner)) and story.dealt[star.unit] > STAR_SHARE * total:
        topic, kills = "why:star killer" if story.kills[star.unit] > 1 else "why:star", spelled(story.kills[star.unit])
        share = round(100 * story.dealt[star.unit] / total)
        return say(topic, name=_name(star), share=share, kills=kills, of=spelled(len(theirs)))
    standing = sum(unit.unit not in story.lost | story.fled for unit in ours)
    topic = "why:alone" if len(ours) == 1 else "why:together"
    in_words = str if spelled(len(ours)).isdigit() else spelled  # Both numbers are written in the same way.
    return say(topic, name=_name(ours[0]), standing=in_words(standing), of=in_words(len(ours)))


def why_by_goal(timeline: Timeline) -> str:
    """Name the goal that ended a battle, if one did."""
    if not (timeline.end and (met := timeline.goals_met)):
        return ""
    return f"Goal met: {sentence(met[0].terms['text'])}" if timeline.winner else "Both sides met their goals at once."


def _goal_reached(timeline: Timeline, side: str) -> str:
    """Give the figures of the goal that a side came nearest to, preferring one that could win."""
    goals = [(goal.terms, goal.standing.last) for goal in timeline.goals if goal.side == side]
    if not goals:
        return "-"
    terms, last = max(goals, key=lambda pair: (not pair[0]["optional"], pair[1].done / pair[0]["needed"]))
    return f"{last.done} of {terms['needed']}" if last.state == "open" else last.state.capitalize()


def scorecard(story: Story, style: Style) -> Scorecard:
    sides = story.timeline.sides
    forces = [story.force(side) for side in sides]

    def row(label: str, cells: list[object], *, shown: object = True) -> list[tuple[str, ...]]:
        return [(label, *map(str, cells))] if shown else []

    def total(figures: dict[int, int], side: str) -> int:
        return sum(figures.get(unit.unit, 0) for unit in story.timeline.units() if unit.side == side)

    gone, stars = story.lost | story.fled, [story.star(side) for side in sides]
    needed = [sum(unit.spawn.get("data_required", 0) for unit in force) for force in forces]
    data = [f"{total(story.data, side)} of {need}" if need else "-" for side, need in zip(sides, needed, strict=True)]
    stayed = [[unit for unit in force if unit.saved == math.inf] for force in forces]
    saved = [len(force) - len(rest) for force, rest in zip(forces, stayed, strict=True)]
    rows = [
        *row("Goal", [_goal_reached(story.timeline, side) for side in sides], shown=story.timeline.goals),
        *row("Standing", [f"{sum(unit.unit not in gone for unit in force)} of {len(force)}" for force in stayed]),
        *row("Brought to safety", [count or "-" for count in saved], shown=any(saved)),
        *row("Fled", [sum(unit.unit in story.fled for unit in force) for force in forces], shown=story.fled),
        *row("Damage done", [total(story.dealt, side) for side in sides]),
        *row("Data gathered", [*data[::-1]], shown=any(needed)),
        *row("Times re-formed", [total(story.returns, side) or "-" for side in sides], shown=story.returns),
        *row("Best unit", [star.name if star else "-" for star in stars], shown=max(map(len, forces)) > 1),
    ]
    winner = sides.index(story.timeline.winner) if story.timeline.winner in sides else None
    names = [
        style.renamed.get(side)
        or (force[0].name if len(force) == 1 else style.phrase(f"force:{side}") or style.sides[side])
        for side, force in zip(sides, forces, strict=True)
    ]
    return Scorecard(tuple(names), tuple(rows), winner)


def _name(unit: Actor) -> str:
    return unit.spawn["name"]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{spelled(count)} times")
