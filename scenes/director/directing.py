"""The director turns a timeline into a cut: it finds the story, edits the beats, and writes the words."""

import math
from collections.abc import Iterator

from matinee.ecs.errors import unknown
from matinee.ecs.progress import report
from matinee.ecs.slug import slug
from matinee.scenes.hud.overlay import Card
from matinee.scenes.hud.style import Style
from matinee.scenes.presentations import style_of
from matinee.scenes.timeline.timeline import Timeline

from .beats import Beat, Role
from .closing import verdict
from .continuous import unbroken
from .cut import Shot
from .editing import LONGEST_SHOT, shortened, whole_film
from .story import Story
from .takes import event_near, find_actor, moment_of, name_for, reading_seconds, take_of
from .trailer import trailer

CAMERA_NAMES = ("director", "follow:UNIT", "overhead", "orbit")
MOST_STRETCH = 1.45  # A shot may be slowed by this much, to give time to read its caption.
DEATH_STRETCH = 1.3  # A death is readily slowed by this much, so that its caption can name both parties.
TIME_TO_NOTICE = 0.25  # A caption gets this much longer than the fastest reader needs.
PHRASE_SCORE = 30  # An event's own caption is preferred to the director's phrase if it scores more.
LONGEST_CARD = 6.5
SAME_MOMENT = 0.6
LEAST_SCORE = 8
STAYS_TRUE = 5.5  # No caption is on show for longer than this.


def direct(
    timeline: Timeline, camera: str = "director", highlights: float | None = None, title: str | None = None
) -> list[Shot]:
    """Make a cut. Its shots have all but their cameras, which depend on the frame's shape and are slow to choose."""
    report("Choosing the shots")
    (kind, _, unit), story = camera.partition(":"), Story(timeline)
    followed = find_actor(timeline, unit) if slug(kind) == "follow" and unit.strip() else None
    if not followed and slug(camera) not in ("director", "overhead", "orbit"):
        raise unknown("camera", camera, CAMERA_NAMES)
    plain = None if slug(kind) == "director" else slug(kind)
    beats = unbroken(story, plain, followed) if plain else whole_film(story)
    shots = Writer(story, title, elastic=not plain).shots(beats)
    if highlights is None or highlights >= sum(shot.seconds or 0 for shot in shots):
        return shots
    beats = trailer(story, whole_film(story), highlights)
    for beat in beats if plain else ():
        beat.camera = plain
        if followed and beat.key < min(followed.died, followed.gone):
            beat.subjects, beat.topic = (followed.unit,), ""
    return Writer(story, title, elastic=False).shots(beats, total=highlights)


class Writer:
    """A writer turns beats into shots, and uses no words twice. If `elastic`, it may slow a shot for its words."""

    def __init__(self, story: Story, title: str | None, *, elastic: bool) -> None:
        self.story, self.timeline, self.title, self.elastic = story, story.timeline, title, elastic
        self.style: Style = style_of(self.timeline.start)
        self.said: set[str] = set()

    def shots(self, beats: list[Beat], total: float | None = None) -> list[Shot]:
        # The biggest beats have first choice of words.
        words = {beat: self._caption(beat) for beat in sorted(beats, key=lambda beat: -beat.worth)}
        if self.elastic:
            for beat in beats:
                card = self._card(beat, is_trailer=False)
                beat.last_for(max(beat.seconds, min(reading_seconds(card.heading + card.below), LONGEST_CARD)))
            beats = shortened(beats, self.story)
        shots: list[Shot] = []
        for beat in beats:
            if total and beat is beats[-1]:  # The last shot takes up what rounding has left over.
                beat.last_for(total - sum(shot.seconds or 0 for shot in shots))
            shots.append(self._shot(beat, *words[beat], is_trailer=bool(total)))
        return shots

    def _shot(self, beat: Beat, caption: str, true_from: float, *, is_trailer: bool) -> Shot:
        timeline, card = self.timeline, self._card(beat, is_trailer)
        event = (
            timeline.logged[beat.moment.event]
            if beat.moment
            else event_near(timeline, beat.key, (*beat.subjects, None)[0])
        )
        named = beat.moment.type if beat.moment and moment_of(timeline, event) is not beat.moment else None
        key, speed = take_of(Shot(event=event, moment=named), timeline).key, round(beat.speed, 3)
        lead, actors = (key - beat.start) / speed, [timeline.actors[unit] for unit in beat.subjects]
        present = [actor.unit for actor in actors if actor.born <= beat.end and beat.start < actor.gone]
        return Shot(
            event=event,
            moment=named,
            lead=round(min(lead, beat.seconds) if beat.moment else lead, 3),  # Rounding must not put it past the end.
            seconds=round(beat.seconds, 3),
            speed=speed,
            subjects=tuple(name_for(timeline, unit) for unit in present),
            camera=beat.camera,
            caption=caption,
            caption_at=math.ceil(100 * true_from * beat.seconds) / 100 if caption else None,
            scorecard=beat.role is Role.SCORECARD,
            overline=card.above,
            title=card.heading,
            subtitle=card.below,
        )

    def _card(self, beat: Beat, is_trailer: bool) -> Card:
        style, start, end = self.style, self.timeline.start, self.timeline.end
        if beat.role is Role.TITLE:
            setting = ", ".join(str(part) for part in (start.get("place"), start.get("year")) if part)
            sides = f"{setting}: " * bool(setting) + " against ".join(map(style.name, self.timeline.sides))
            tagline = "" if is_trailer else start["tagline"]
            return Card(sides, self.title or start["title"], tagline)
        if beat.role is Role.RESULT and end:
            why = verdict(self.story, style)
            why *= self.elastic or reading_seconds(why) < beat.seconds
            return Card(f"{style.rounds} {end['turn']}", style.result(end), why)
        return Card("", "", "")

    def _caption(self, beat: Beat) -> tuple[str, float]:
        """Choose words about a beat's main subject, and give the share of the beat that passes before they are true."""
        if beat.role in (Role.TITLE, Role.RESULT, Role.SCORECARD):
            return "", 0
        if beat.words:  # Only a trailer may have no time for them.
            if self.elastic:
                beat.last_for(max(beat.seconds, beat.least_seconds))
            return beat.words * (reading_seconds(beat.words) < beat.seconds), 0
        longest = min(beat.seconds * MOST_STRETCH, LONGEST_SHOT) if self.elastic else beat.seconds
        for _, since, texts in sorted(self._choices(beat), key=lambda choice: -choice[0]):
            passed = max(since - beat.start, 0) / (beat.end - beat.start)
            fresh = [text for text in texts if text not in self.said]
            # Words that fit as the shot stands are preferred to words that would slow it.
            for limit in (min(beat.seconds * (DEATH_STRETCH if beat.role is Role.DEATH else 1), longest), longest):
                for text in fresh:
                    if (needed := (reading_seconds(text) + TIME_TO_NOTICE) / max(1 - passed, 1e-3)) <= limit:
                        self.said.add(text)
                        beat.last_for(max(beat.seconds, needed))
                        return text, passed
        return "", 0

    def _choices(self, beat: Beat) -> Iterator[tuple[float, float, tuple[str, ...]]]:
        actors, main = self.timeline.actors, (*beat.subjects, None)[0]
        for offer in self.timeline.offers:
            since = max(offer.time - offer.early, beat.start)
            lasts = offer.until >= beat.end or offer.until - since > STAYS_TRUE * beat.speed
            if offer.unit == main and since < beat.end and beat.start <= offer.time and lasts:
                # What a shot was cut for comes first, and then whatever else happens in it.
                score = offer.score / (1 + max(abs(offer.time - beat.key) - SAME_MOMENT, 0) * bool(beat.moment))
                if score >= LEAST_SCORE:
                    yield score, since, offer.texts
        if beat.topic:
            names = dict(zip(("name", "other"), (actors[unit].spawn["name"] for unit in beat.subjects), strict=False))
            texts = self.style.all_phrases(beat.topic, self.timeline.start["seed"], **names, **beat.facts)
            yield math.inf if beat.role is not Role.ACTION else PHRASE_SCORE, beat.start, texts
