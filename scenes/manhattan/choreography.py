"""Turns each event of a city battle into what is seen, heard and said."""

from bisect import insort
from dataclasses import replace
from typing import cast

from ...ecs.city.state import SIDES
from ...ecs.events import Event, completes_the_data, is_news
from ...models.city.hours import HOURS
from ...models.city.layout import centre
from ...models.vectors import UP, Array, normalized, vector
from ..effects import fire
from ..timeline.timeline import Moment, Timeline, Travel
from . import gunfire, newsreel, spectacle, wonders
from .blocks import Blocks
from .combat_clips import CombatClips
from .dragon import Dragon
from .figure import Figure
from .pacing import BURROWING, END_CARD, OPENING, footprint, pace
from .walker import middle_of

ARMY_ENTERS, MONSTERS_ENTER = 5.3, 7.1


def choreograph(events: list[Event]) -> Timeline:
    pacing, start = pace(events), events[0]
    ending, blocks = pacing.ending, Blocks(start["map"])
    timeline = Timeline(
        events, pacing.times, OPENING, ending, ending + END_CARD, blocks, SIDES, vista(start["time_of_day"])
    )
    spectacle.steam(timeline.effects, start["map"], timeline.duration)
    choreographer = Choreographer(timeline, pacing)
    choreographer.play()
    choreographer.introduce()
    if timeline.winner:
        choreographer.roar(cast(Figure, timeline.survivor()), ending + 1.3)
    newsreel.narrate(timeline)
    timeline.crown_the_deciding_blow()
    timeline.moments = [_lowered(moment, timeline) for moment in timeline.moments]
    return timeline


def _lowered(moment: Moment, timeline: Timeline) -> Moment:
    """What hovered is no longer where it was."""
    figure = cast(Figure, timeline.actors[moment.unit]) if moment.type == "remains" and moment.unit else None
    return replace(moment, box=figure.remains(moment.time)) if figure and figure.hover else moment


def vista(time_of_day: str) -> Array:
    """Figures look best lit from the side and a little from in front."""
    east, north = normalized(HOURS[time_of_day].sun[:2])
    return vector((north, -east, 0)) * 0.5 - vector((east, north, 0)) * 0.4


class Choreographer(CombatClips):
    # Dice and bookkeeping, shown by the cards or by the event that follows from them.
    shown_otherwise = (
        *("start", "end", "initiative", "corner", "first", "activate"),
        *("save", "conceal", "resistance", "morale", "rally", "reforming"),
    )

    def introduce(self) -> None:
        timeline, (middle, half) = self.timeline, self.timeline.board
        self.moment(2, "opening", None, 48, lead=2, hold=2.3, box=(middle + UP * 33, half * 0.16 + UP * 7))
        self.fx.sound(0.6, "siren", gain=0.7)
        for side, t in zip(timeline.sides, (ARMY_ENTERS, MONSTERS_ENTER), strict=True):
            force = [figure for figure in self.figures.values() if figure.side == side]
            star = max(force, key=lambda figure: (figure.is_vehicle and side == "army", figure.radius))
            self.moment(t, "entrance", star.unit, 34 + t, lead=1, hold=0.8 if t == ARMY_ENTERS else 1.3)
            insort(star.spotlit, t - 0.5)
            self.roar(star, t)
        for figure in self.figures.values():
            if isinstance(figure, Dragon):
                wonders.fall_to_earth(self.fx, figure)

    def on_spawn(self, event: Event, t: float) -> None:
        self.figures[event["unit"]] = (Dragon if event["model"] == "dracolich" else Figure)(
            event, self.timeline.board[0]
        )

    def on_turn(self, event: Event, t: float) -> None:
        self.timeline.clock.set(t, (event["turn"], 0))
        for figure in self.figures.values():
            if "tail" in figure.spawn:
                figure.swings.set(t, figure.spawn["tail"])

    def on_move(self, event: Event, t: float) -> None:
        figure, end = self.figures[event["unit"]], self.end
        if figure.spawn["travels"] == "burrow":
            figure.burrow(t, end, BURROWING)
            t, end = t + BURROWING, end - BURROWING
        gait = "flee" if event["mode"] == "rout" and "flee" in figure.model.actions else "move"
        times, rows = figure.walk(t, end, event, "move" if figure.spawn["travels"] == "burrow" else gait)
        spectacle.tread(self.fx, figure, times, rows)
        crossed = {
            square: n for n, at in reversed(list(enumerate(event["path"]))) for square in footprint(at, figure.spawn)
        }
        for other in self.figures.values():
            if other.carrier.last is figure and other.died > t:
                other.ride(times, rows, figure)
            elif other.died < end and (steps := [crossed[x, y] for x, y in other.squares if (x, y) in crossed]):
                other.tread_on(t + (end - t) * (min(steps) - 1) / len(event["path"]))
        self.timeline.travels.append(Travel(t, end, figure.unit))
        if event["mode"] == "charge":
            self.label(t, figure, "Charge!")
            spectacle.cry(self.fx, figure, t, 0.7)

    def on_board(self, event: Event, t: float) -> None:
        figure, transport = self.figures[event["unit"]], self.figures[event["transport"]]
        if event["type"] == "board":
            figure.board(t, self.end, transport)
        else:
            figure.dismount(t, self.end, event["squares"])
        if event["turn"]:
            self.fx.sound(t + 0.3, "hatch", transport.place(t))
            self.moment(t + 0.5, event["type"], figure.unit, 12, transport.unit, hold=0.6)

    on_dismount = on_board

    def on_research(self, event: Event, t: float) -> None:
        lab, subject = self.figures[event["unit"]], self.figures[event["target"]]
        subject.data.set(t + 0.4, event["total"])
        if not is_news(event, subject.spawn):
            return
        in_view = wonders.study(self.fx, lab, subject, t, self.blocks)
        insort(lab.spotlit, t - 0.2)
        self.label(t + 0.4, lab, f"+{event['points']} data")
        if complete := completes_the_data(event, subject.spawn):
            self.fx.sound(t + 0.6, "chime")
        score = 46 if complete else 16 + 8 * in_view + min(event["points"] / 4, 8)
        if in_view and subject.is_down(t):
            self.moment(t + 0.5, "research", subject.unit, score + 8, lab.unit, 0.8, 0.9, subject.remains(t))
        else:
            self.moment(t + 0.5, "research", lab.unit, score, subject.unit if in_view else None, 0.8, 0.9)

    def on_routed(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.state.set(t, "routed")
        if not figure.carrier.at(t):
            self.label(t + 0.35, figure, "Routed!", loud=True)
            if figure.is_team or figure.is_vehicle:
                self.fx.sound(t + 0.35, "alarm", figure.place(t), 0.5)
            else:
                spectacle.cry(self.fx, figure, t + 0.2, 0.6)
            self.moment(t + 0.05, "routed", figure.unit, 13, lead=0.5, hold=0.9)

    def on_rallied(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.state.set(t, "")
        if not figure.carrier.at(t):
            figure.aim(t + 0.2, self.timeline.board[0])
            if "roar" in figure.model.actions:
                figure.act("roar", t + 0.5, 1.3)
                spectacle.cry(self.fx, figure, t)
            else:
                self.fx.sound(t, "bugle", figure.place(t))
            self.label(t, figure, "Rallied!", loud=True)
            self.moment(t, "rallied", figure.unit, 32, lead=0.45)

    def on_fled(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.gone = t + 0.45
        figure.health.set(t, 0)
        fire.dust(self.fx, t - 0.1, figure.place(t) + UP, 0.5 * figure.radius, 7)
        self.moment(t, "fled", figure.unit, 26, lead=1.0, hold=0.4)

    def on_heal(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.health.add(t, event["amount"])
        self.label(t, figure, f"+{event['amount']}")
        spectacle.fumes(self.fx, figure, t, gunfire.ATOMIC)
        self.fx.sound(t, "chime", figure.place(t), 0.5)

    def on_poisoned(self, event: Event, t: float) -> None:
        self.label(t + 0.3, self.figures[event["unit"]], "Poisoned!", loud=True)
        self.figures[event["unit"]].state.set(t, "poisoned")
        spectacle.fumes(self.fx, self.figures[event["unit"]], t)

    def on_webbed(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.web.set(t, spectacle.strands(figure, t))
        figure.state.set(t, "webbed")
        self.label(t, figure, "Webbed!", loud=True)

    def on_freed(self, event: Event, t: float) -> None:
        self.figures[event["unit"]].state.set(t, "")
        self.figures[event["unit"]].web.set(t, None)

    def on_tremor(self, event: Event, t: float) -> None:
        spectacle.tremor(self.fx, t, centre(*event["at"]))

    def on_collapse(self, event: Event, t: float) -> None:
        monster, (x, y) = self.figures[event["unit"]], event["squares"][0]
        monster.aim(t - 0.3, middle_of(event["squares"]))
        monster.act("strike", t, 1.3)
        box = self.blocks.collapse(t, (x, y))
        spectacle.collapse(self.fx, t, *box, self.timeline.duration)
        self.moment(t + 0.3, "collapse", monster.unit, 57, monster.unit, 1.1, 2.3, box)
