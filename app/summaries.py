"""A battle, a cut and a sweep sum themselves up for a prompt or a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

from matinee.ecs.events import Event, events_of
from matinee.scenarios.tables import printable
from matinee.systems.events import declared_events, side_name, start_of
from matinee.systems.spawning import SpawnEvent, is_combatant
from matinee.systems.victory import EndEvent

from .sweeps.tally import harm_in

NO_WINNER = {"draw": "a draw", "unfinished": "stopped at the turn limit"}


def battle_line(events: list[Event], waiting: str = "unfinished") -> str:
    """Say which battle this is and how it stands. `waiting` is said of one that is not over."""
    start = start_of(events)
    return f"{start['title']!r}, seed {start['seed']}: {state_of(events, waiting)}"


def battle_html(events: list[Event], waiting: str = "unfinished") -> str:
    start = start_of(events)
    fielded = [spawn["side"] for spawn in events_of(declared_events(events), SpawnEvent) if is_combatant(spawn)]
    sides = list(dict.fromkeys(fielded))
    losses, damage = harm_in(events, sides)
    rows = [(side_name(start, side), fielded.count(side), losses[side], damage[side]) for side in sides]
    about = f"Seed {start['seed']}: {state_of(events, waiting)}."
    return html_summary(start["title"], about, ("side", "units", "lost", "damage taken"), rows)


def html_summary(title: str, about: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Every word is escaped, and the classes keep a notebook from reading dollar signs as mathematics."""

    def element(tag: str, text: object) -> str:
        return f"<{tag}>{escape(printable(str(text)))}</{tag}>"

    head = "".join(element("th", heading) for heading in headings)
    body = "".join(f"<tr>{''.join(element('td', cell) for cell in row)}</tr>" for row in rows)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>" if body else ""
    return f'<div class="tex2jax_ignore mathjax_ignore">{element("strong", title)}{element("p", about)}{table}</div>'


def state_of(events: list[Event], waiting: str) -> str:
    unit = "round" if start_of(events)["game"] == "city" else "turn"
    if not (ends := events_of(events, EndEvent)):
        return f"{unit} {events[-1]['turn']}, {waiting}" if events[-1]["turn"] else f"setting up, {waiting}"
    winner, reason = ends[-1]["winner"], printable(ends[-1]["reason"])
    victor = printable(side_name(start_of(events), winner or "")).removeprefix("The ").removeprefix("the ")
    result = f"won by the {victor} ({reason})" if winner else NO_WINNER.get(reason, f"no winner ({reason})")
    return f"{result} in {unit} {ends[-1]['turn']}"
