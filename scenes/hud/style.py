"""Each location has its own colours and words for titles."""

import re
from dataclasses import dataclass, field, replace

from matinee.scenes.timeline.wording import with_article
from matinee.systems.events import StartEvent, side_name
from matinee.systems.victory import EndEvent

from .canvas import Color, Outline

NO_WINNER = {"draw": "A draw", "saved": "To be continued"}


@dataclass(frozen=True)
class Style:
    accent: Color
    paper: Color  # Ordinary text has this colour.
    spacing: float  # A heading's letters are this far apart.
    rounds: str
    sides: dict[str, str]
    victories: dict[str, str]
    phrases: dict[str, tuple[str, ...]]  # The director has these ways to put each topic.
    emblems: dict[str, tuple[Outline, Color]]
    local_victories: dict[str, str] = field(default_factory=dict)  # These name a scenario's own `place`.
    renamed: dict[str, str] = field(default_factory=dict)  # The scenario has these names for its sides.

    def for_battle(self, start: StartEvent) -> "Style":
        """Use a scenario's own names for its sides and its place."""
        renamed = {side: side_name(start, side) for side in start.get("side_names", {})}
        victories = {side: words for side, words in self.victories.items() if side not in renamed}
        if place := start.get("place"):
            victories |= {side: words.format(place=place) for side, words in self.local_victories.items()}
        named = replace(self, renamed=renamed, victories=victories)
        return replace(named, phrases={topic: named.reworded(ways) for topic, ways in self.phrases.items()})

    def name(self, side: str) -> str:
        return self.renamed.get(side, self.sides[side])

    def in_a_sentence(self, side: str) -> str:
        return with_article(self.name(side))

    def reworded(self, ways: tuple[str, ...]) -> tuple[str, ...]:
        """Put the sides' names into templates. A way with a side as its subject is dropped, since a verb must agree."""
        for side in self.renamed:
            usual, own = re.escape(self.sides[side]), self.in_a_sentence(side).replace("{", "{{").replace("}", "}}")
            ways = tuple(
                f"{found[1]}{own}{found[2]}" if found else way
                for way in ways
                if (found := re.fullmatch(rf"(.* (?:for|to) ){usual}([.!])", way, re.IGNORECASE))
                or not re.search(usual, way, re.IGNORECASE)
            )
        return ways

    def result(self, end: EndEvent) -> str:
        if (winner := end["winner"]) in self.sides and ("goal" in end or winner not in self.victories):
            return f"Victory for {self.in_a_sentence(str(winner))}"
        return self.victories.get(end["winner"] or "") or NO_WINNER.get(end["reason"], "No decision")

    def phrase(self, topic: str, **facts: object) -> str:
        return (*self.all_phrases(topic, 0, **facts), "")[0]

    def all_phrases(self, topic: str, first: int, /, **facts: object) -> tuple[str, ...]:
        """Give every way to put a topic, from one of them on, so that films differ."""
        ways = self.phrases.get(topic, ())
        return tuple(ways[(first + number) % len(ways)].format(**facts) for number in range(len(ways)))
