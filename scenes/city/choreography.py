"""This module turns each event of a city battle into what is seen, heard and said."""

from bisect import insort
from dataclasses import replace
from typing import cast

import numpy as np

from matinee.ecs.events import Event, events_of
from matinee.ecs.progress import report
from matinee.models.city.layout import with_landmarks
from matinee.models.geometry.vectors import UP
from matinee.scenes.effects import fire
from matinee.scenes.timeline.location import Location
from matinee.scenes.timeline.timeline import Moment, Timeline
from matinee.systems.city.components import SIDES
from matinee.systems.city.movement.boarding import CityDismountEvent
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.city.rounds.rounds import ActivateEvent, FirstEvent, InitiativeEvent
from matinee.systems.city.rounds.set_up import CitySpawnEvent, CityStartEvent, CornerEvent
from matinee.systems.events import TurnEvent
from matinee.systems.regeneration import HealEvent
from matinee.systems.research import ResearchEvent, completes_the_data, is_news
from matinee.systems.rout_rally import RalliedEvent, RoutedEvent
from matinee.systems.transport import BoardEvent
from matinee.systems.victory import EndEvent

from . import damage_effects, trait_effects, weapon_effects
from .clips import Buildings, Clips, clip, no_clip
from .dragon import Dragon
from .entrances import come_in
from .figure import Figure
from .pacing import BURROWING, END_CARD, OPENING, Scheduler, pace

MONSTERS_ENTER = 12.5
ARMY_ENTERS = 14.2


def city_start(events: list[Event]) -> CityStartEvent:
    return events_of(events[:1], CityStartEvent)[0]


def set_map(start: CityStartEvent) -> list[str]:
    """Give the map that the set is built from, on which a building that a goal names is a landmark."""
    return with_landmarks(start["map"], [at for goal in start.get("objectives", ()) for at in goal["buildings"]])


def choreograph(events: list[Event], location: Location[Buildings]) -> Timeline:
    pacing, blocks, rows = pace(events), location.obstacles, set_map(city_start(events))
    ending = pacing.ending
    timeline = Timeline(events, pacing.times, OPENING, ending, ending + END_CARD, blocks, SIDES, location.vista, rows)
    location.decorate(timeline)
    clips = Clips(timeline, pacing, blocks)
    clips.play()
    location.introduce(timeline)
    _introduce(clips)
    if timeline.winner:
        clips.roar(cast(Figure, timeline.survivor()), ending + 1.3)
    report("Placing the figures")
    clips.settle()
    location.leave_marks(timeline, 0, pacing.ends)
    location.narrate(timeline, 0)
    timeline.finish()
    timeline.moments = [_lowered(moment, timeline) for moment in timeline.moments]
    return timeline


def _lowered(moment: Moment, timeline: Timeline) -> Moment:
    """A figure that hovered has dropped, so point a shot of its remains at the street."""
    figure = cast(Figure, timeline.actors[moment.unit]) if moment.type == "remains" and moment.unit else None
    return replace(moment, box=figure.remains(moment.time)) if figure and figure.hover else moment


def _introduce(clips: Clips) -> None:
    """Show each side's star, after the location's own opening."""
    timeline = clips.timeline
    clips.fx.sound(0.6, "siren", gain=0.7)
    for side, t in zip(timeline.sides, (ARMY_ENTERS, MONSTERS_ENTER), strict=True):
        force = [figure for figure in clips.figures.values() if figure.side == side and not figure.is_latecomer]
        if not force:
            continue
        star = max(force, key=lambda figure: (figure.is_vehicle and side == "army", figure.radius))
        clips.moment(t, "entrance", star.unit, 40, lead=1 if side == "monsters" else 0.8, hold=0.9)
        insort(star.tagged_at, t - 0.5)
        clips.roar(star, t)
    for figure in clips.figures.values():
        if isinstance(figure, Dragon) and not figure.is_latecomer:
            trait_effects.fall_to_earth(clips.fx, figure)


no_clip(EndEvent, Scheduler.end, new_action=True)
no_clip(InitiativeEvent)
no_clip(CornerEvent)
no_clip(FirstEvent)
no_clip(ActivateEvent, Scheduler.activate, new_action=True)


@clip(CitySpawnEvent, Scheduler.spawn)
def enter(clips: Clips, event: CitySpawnEvent, t: float) -> None:
    figure = (Dragon if event["model"] == "dracolich" else Figure)(event, clips.timeline.board[0])
    row = figure.path.rows[0]
    row[:3], skew = clips.traffic.park(figure, row[:3], row[3])
    row[3] += skew
    clips.figures[figure.unit] = figure
    if figure.is_latecomer:
        come_in(clips, figure, t)


@clip(TurnEvent, Scheduler.turn, new_action=True)
def begin_round(clips: Clips, event: TurnEvent, t: float) -> None:
    clips.timeline.clock.set(t, (event["turn"], 0))
    for figure in clips.figures.values():
        if "tail" in figure.spawn:
            figure.swings.set(t, figure.spawn["tail"])


@clip(CityMoveEvent, Scheduler.move, new_action=True)
def move(clips: Clips, event: CityMoveEvent, t: float) -> None:
    figure, end = clips.figures[event["unit"]], clips.end
    if clips.index in clips.pacing.driven:
        figure.squares = event["squares"]
        figure.web.set(t, None)
        return
    if figure.burrows:
        figure.burrow(t, end, BURROWING)
        t, end = t + BURROWING, end - BURROWING
    gait = "flee" if event["mode"] == "rout" and "flee" in figure.model.actions else "move"
    times, rows = figure.walk(t, end, event, "move" if figure.burrows else gait, clips.traffic)
    damage_effects.tread(clips.fx, figure, times, rows)
    clips.traffic.clear_the_way(figure, times, rows)
    for other in clips.figures.values():
        if other.carrier.last is figure and other.died > t:
            other.ride(times, rows, figure)
    if event["mode"] == "charge":
        clips.label(t, figure, "Charge!")
        damage_effects.cry(clips.fx, figure, t, 0.7)


@clip(BoardEvent, Scheduler.board, new_action=True)
def board(clips: Clips, event: BoardEvent, t: float) -> None:
    clips.figures[event["unit"]].board(t, clips.end, clips.figures[event["transport"]])
    _use_hatch(clips, event, t)


@clip(CityDismountEvent, Scheduler.dismount, new_action=True)
def dismount(clips: Clips, event: CityDismountEvent, t: float) -> None:
    figure, landing = clips.figures[event["unit"]], np.linspace(clips.end - 0.2, clips.end, 2)
    figure.dismount(t, clips.end, event["squares"], clips.traffic)
    clips.traffic.clear_the_way(figure, landing, figure.path.over(landing))
    _use_hatch(clips, event, t)


def _use_hatch(clips: Clips, event: BoardEvent | CityDismountEvent, t: float) -> None:
    if event["turn"]:
        clips.fx.sound(t + 0.3, "hatch", clips.figures[event["transport"]].place(t))
        clips.moment(t + 0.5, event["type"], event["unit"], 12, event["transport"], hold=0.6)


@clip(ResearchEvent, Scheduler.research, new_action=True)
def research(clips: Clips, event: ResearchEvent, t: float) -> None:
    lab, subject = clips.figures[event["unit"]], clips.figures[event["target"]]
    subject.data.set(t + 0.4, event["total"])
    if not is_news(event, subject.spawn):
        return
    in_view = trait_effects.study(clips.fx, lab, subject, t, clips.blocks)
    insort(lab.tagged_at, t - 0.2)
    clips.label(t + 0.4, lab, f"+{event['points']} data")
    if complete := completes_the_data(event, subject.spawn):
        clips.fx.sound(t + 0.6, "chime")
    score = 46 if complete else 16 + 8 * in_view + min(event["points"] / 4, 8)
    if in_view and subject.is_down(t):
        clips.moment(t + 0.5, "research", subject.unit, score + 8, lab.unit, 0.8, 0.9, subject.remains(t))
    else:
        clips.moment(t + 0.5, "research", lab.unit, score, subject.unit if in_view else None, 0.8, 0.9)


@clip(RoutedEvent)
def rout(clips: Clips, event: RoutedEvent, t: float) -> None:
    figure = clips.figures[event["unit"]]
    figure.state.set(t, "routed")
    if not figure.carrier.at(t):
        clips.label(t + 0.35, figure, "Routed!", loud=True)
        if figure.is_team or figure.is_vehicle:
            clips.fx.sound(t + 0.35, "alarm", figure.place(t), 0.5)
        else:
            damage_effects.cry(clips.fx, figure, t + 0.2, 0.6)
        clips.moment(t + 0.05, "routed", figure.unit, 13, lead=0.5, hold=0.9)


@clip(RalliedEvent, Scheduler.rallied)
def rally(clips: Clips, event: RalliedEvent, t: float) -> None:
    figure = clips.figures[event["unit"]]
    figure.state.set(t, "")
    if not figure.carrier.at(t):
        figure.aim(t + 0.2, clips.timeline.board[0])
        if "roar" in figure.model.actions:
            figure.act("roar", t + 0.5, 1.3)
            damage_effects.cry(clips.fx, figure, t)
        else:
            clips.fx.sound(t, "bugle", figure.place(t))
        clips.label(t, figure, "Rallied!", loud=True)
        clips.moment(t, "rallied", figure.unit, 32, lead=0.45)


@clip(FledEvent, Scheduler.fled)
def flee(clips: Clips, event: FledEvent, t: float) -> None:
    figure = clips.figures[event["unit"]]
    figure.gone = t + 0.45
    figure.health.set(t, 0)
    fire.dust(clips.fx, t - 0.1, figure.place(t) + UP, 0.5 * figure.radius, 7)
    clips.moment(t, "fled", figure.unit, 26, lead=1.0, hold=0.4)


@clip(HealEvent)
def heal(clips: Clips, event: HealEvent, t: float) -> None:
    figure = clips.figures[event["unit"]]
    figure.health.add(t, event["amount"])
    clips.label(t, figure, f"{event['amount']:+}")
    damage_effects.fumes(clips.fx, figure, t, weapon_effects.ATOMIC)
    clips.fx.sound(t, "chime", figure.place(t), 0.5)
