"""A letter that no font has is drawn as a box, so the user is told of it before a film is drawn."""

from collections.abc import Iterable, Iterator

from matinee.scenes.director.cut import Shot
from matinee.scenes.hud.options import CAPTIONS, GAUGES, GOALS, LABELS, PARTS, TITLES, HudOptions
from matinee.scenes.hud.typesetting import missing_letters
from matinee.scenes.timeline.timeline import Timeline

MOST_NAMED = 20


def letter_warnings(shots: Iterable[Shot], timeline: Timeline, hud: bool, options: HudOptions) -> list[str]:
    texts = dict.fromkeys(_texts(shots, timeline, options.hidden if hud else frozenset(PARTS)))
    letters = list(dict.fromkeys(it for text in (*texts, options.credit) for it in missing_letters(text, options.font)))
    if not letters:
        return []
    named = ", ".join(map(_named, letters[:MOST_NAMED]))
    more = f" and {len(letters) - MOST_NAMED} more" * (len(letters) > MOST_NAMED)
    each, them = ("it", "it") if len(letters) == 1 else ("each", "them")
    return [
        f"warning: Cannot draw {named}{more}, so the film has a box in place of {each}. "
        f"Give a font that has {them} with --font FILE, or font= in Python."
    ]


def _texts(shots: Iterable[Shot], timeline: Timeline, hidden: frozenset[str]) -> Iterator[str]:
    """Yield the words that may be seen, in capitals where they are drawn so."""
    for shot in shots:
        if TITLES not in hidden:
            yield from (shot.overline.upper(), shot.title.upper(), shot.subtitle)
        if CAPTIONS not in hidden:
            yield shot.caption
    if GOALS not in hidden:
        yield from (goal.terms["text"] for goal in timeline.goals)
    if not hidden >= {GAUGES, TITLES}:
        yield from (name.upper() for name in timeline.start.get("side_names", {}).values())
    if not hidden >= {GAUGES, LABELS, TITLES}:
        for unit in timeline.units():
            yield from (unit.name, unit.name.upper())


def _named(letter: str) -> str:
    return f"{letter} (U+{ord(letter):04X})" if letter.isprintable() else f"U+{ord(letter):04X}"
