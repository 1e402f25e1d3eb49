"""Turns each event of a city battle into what is seen, heard and said."""

import math
from bisect import insort
from dataclasses import replace
from typing import cast

from ...ecs.city.state import SIDES
from ...ecs.events import Event, completes_the_data, is_news
from ...models.city.hours import HOURS
from ...models.city.layout import centre
from ...models.vectors import UP, Array, normalized, vector
from ..effects import fire
from ..timeline.actor import Actor
from ..timeline.choreography import Choreography, falls_to_bones
from ..timeline.timeline import Label, Moment, Timeline, Travel
from . import gunfire, newsreel, spectacle, tail, wonders
from .blocks import Blocks
from .dragon import Dragon
from .figure import Figure, middle_of
from .heap import FALLING, GATHERING
from .pacing import BURROWING, CUT_AFTER, END_CARD, FAR_OFF, LOOKS, OPENING, Pacing, footprint, pace

ARMY_ENTERS, MONSTERS_ENTER = 5.3, 7.1
KILL_LEAD = 1.1
SHOWY = {
    "shell": 6,
    "rocket": 5,
    "lob": 4,
    "flame": 8,
    "blow": 5,
    "ray": 7,
    "lightning": 10,
    "web": 7,
    "breath": 26,
    "spray": 14,
    "burst": 8,
}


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


class Choreographer(Choreography):
    # Dice and bookkeeping, shown by the cards or by the event that follows from them.
    shown_otherwise = (
        *("start", "end", "initiative", "corner", "first", "activate"),
        *("save", "conceal", "resistance", "morale", "rally", "reforming"),
    )

    def __init__(self, timeline: Timeline, pacing: Pacing) -> None:
        super().__init__(timeline)
        self.pacing, self.blocks = pacing, cast(Blocks, timeline.obstacles)
        self.figures = cast(dict[int, Figure], self.timeline.actors)
        self.bloodied = False
        self.swinging: list[Figure] = []  # whose tails have missed the shot in hand
        self.since_the_cut = KILL_LEAD  # how much of the attack in hand a shot of its victim may take

    @property
    def end(self) -> float:
        """When the event in hand is over, or lands."""
        return self.pacing.ends[self.index]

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

    def roar(self, figure: Figure, t: float) -> None:
        if "roar" in figure.model.actions:
            figure.act("roar", t, 1.8)
            spectacle.cry(self.fx, figure, t - 0.5)

    def _label(self, t: float, figure: Actor, words: str, loud: bool = False) -> None:
        insort(self.timeline.labels, Label(t, figure.unit, words, loud))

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
            self._label(t, figure, "Charge!")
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

    def _strike(self, event: Event, t: float, marks: Array, hit: bool) -> None:
        attacker, look = self.figures[event["unit"]], event["look"]
        while self.swinging:
            figure = self.swinging.pop()
            figure.swings.add(self.end, -1)
            tail.lash(
                self.fx, figure, self.end - 0.15, tail.reach_toward(figure, attacker.place(t), t, self.blocks) + UP * 4
            )
        if look not in ("burst", "trample"):
            attacker.aim(t - 0.35 * LOOKS[look][0], marks.mean(axis=0))
            insort(attacker.spotlit, t - LOOKS[look][0])
        self.since_the_cut = KILL_LEAD
        if self.index in self.pacing.cutaways:
            self.since_the_cut = self.end - t - CUT_AFTER
            self.moment(t, "fires", attacker.unit, 38, lead=1.1, hold=CUT_AFTER)
        gunfire.LOOKS[look](gunfire.Strike(self.fx, attacker, t, self.end, marks, hit))

    def on_swat(self, event: Event, t: float) -> None:
        figure, shooter, lands = self.figures[event["unit"]], self.figures[event["source"]], self.end
        if not event["hit"]:
            self.swinging.append(figure)
            return
        mark = tail.reach_toward(figure, shooter.place(t), lands, self.blocks)
        self._strike(event | {"unit": shooter.unit}, t, mark[None], True)
        tail.lash(self.fx, figure, lands, mark)
        figure.swings.add(lands, -1)
        insort(figure.spotlit, lands - 0.3)
        self._label(lands, figure, "Swatted!", loud=True)
        near = math.dist(shooter.place(t), mark) < FAR_OFF
        self.moment(lands, "swat", figure.unit, 29, shooter.unit if near else None, min(lands - t + 0.4, 1.0), 0.6)

    def on_research(self, event: Event, t: float) -> None:
        lab, subject = self.figures[event["unit"]], self.figures[event["target"]]
        subject.data.set(t + 0.4, event["total"])
        if not is_news(event, subject.spawn):
            return
        in_view = wonders.study(self.fx, lab, subject, t, self.blocks)
        insort(lab.spotlit, t - 0.2)
        self._label(t + 0.4, lab, f"+{event['points']} data")
        if complete := completes_the_data(event, subject.spawn):
            self.fx.sound(t + 0.6, "chime")
        score = 46 if complete else 16 + 8 * in_view + min(event["points"] / 4, 8)
        if in_view and subject.is_down(t):
            self.moment(t + 0.5, "research", subject.unit, score + 8, lab.unit, 0.8, 0.9, subject.remains(t))
        else:
            self.moment(t + 0.5, "research", lab.unit, score, subject.unit if in_view else None, 0.8, 0.9)

    def on_shields(self, event: Event, t: float) -> None:
        figure, left = self.figures[event["unit"]], event["boxes"][0]
        if figure.shield.last and not left:
            wonders.shield_fails(self.fx, figure, t)
            self._label(t + 0.2, figure, "Shield down!", loud=True)
        figure.shield.set(t, left)

    def on_attack(self, event: Event, t: float) -> None:
        attacker, target, lands = self.figures[event["unit"]], self.figures[event["target"]], self.end
        if event["roll"] is None:
            gunfire.engulf(self.fx, event["look"], attacker, target, t)
            return
        toward = normalized((attacker.place(t) - target.place(lands)) * (1, 1, 0))
        mark = target.heart(lands) + toward * 0.45 * target.half[0]
        if target.shield.last:
            mark = target.on_shield(lands, attacker.place(t))
        if not event["hit"]:
            aside = vector((toward[1], -toward[0], 0)) * (1 if self.index % 2 else -1)
            mark = target.place(lands) * (1, 1, 0) + (aside * 0.9 + toward * 0.6) * (target.half[0] + 0.8) + UP * 0.3
            self._label(lands, target, "miss")
        self._strike(event, t, mark[None], event["hit"])
        insort(target.spotlit, lands - 0.3)
        if event["critical"]:
            self._label(lands - 0.05, target, "Critical!", loud=True)
        score = 6 + (SHOWY.get(event["look"], 0) + min(event["damage"], 30) / 3) * (1 if event["hit"] else 0.3)
        lead = lands - t + LOOKS[event["look"]][0]
        far = math.dist(attacker.place(t), mark) > FAR_OFF
        if far and attacker.radius < target.radius and self.index % 3:  # mostly seen from among the small ones
            self.moment(lands, "attack", attacker.unit, score, target.unit, lead, 0.55)
        else:
            self.moment(lands, "attack", target.unit, score, attacker.unit, lead, 0.55)

    def on_area(self, event: Event, t: float) -> None:
        attacker, look, lands = self.figures[event["unit"]], event["look"], self.end
        self._strike(
            event, t, vector([centre(*square) for square in event["squares"] or [event["toward"]]]) + UP * 0.8, True
        )
        following = self.timeline.events[self.index : self.index + 2][-1]  # in play, the log may end here
        victim, source = (following["unit"], attacker.unit) if following["type"] == "save" else (attacker.unit, None)
        lead, hold = lands - t + LOOKS[look][0], LOOKS[look][2] + 0.5
        self.moment(lands, look, victim, 10 + SHOWY.get(look, 4), source, lead, hold)

    def on_damage(self, event: Event, t: float) -> None:
        figure, source = self.figures[event["unit"]], self.figures[event["source"]]
        figure.health.add(t, -event["taken"])
        insort(figure.spotlit, t - 0.3)
        self._defenses(figure, source, t, event["absorbed"])
        if event["taken"] or not (event["absorbed"]["shield"] or event["absorbed"]["armor"]):
            self._label(t, figure, f"-{event['taken']}" if event["taken"] else "no effect")
        if event["weapon"] == "poison":
            spectacle.fumes(self.fx, figure, t)
        if not event["taken"]:
            return
        spectacle.wound(self.fx, figure, t, event["taken"])
        if not self.bloodied:
            self.bloodied = True
            self.moment(t, "first blood", figure.unit, 30, source.unit, self.since_the_cut, 0.7)

    def _defenses(self, figure: Figure, source: Figure, t: float, absorbed: dict[str, int]) -> None:
        if absorbed["shield"]:
            wonders.shield_holds(self.fx, figure, t, source)
            self._label(t, figure, f"shield -{absorbed['shield']}")
            self.moment(t, "shield", figure.unit, 33, source.unit, self.since_the_cut, 0.8)
        if absorbed["armor"]:
            figure.armor.add(t, -absorbed["armor"])
            wonders.armor_holds(self.fx, figure, t, absorbed["armor"])
            self._label(t, figure, f"armor -{absorbed['armor']}")
        if absorbed["resistance"]:
            spectacle.glance(self.fx, figure, t, source)

    def on_destroyed(self, event: Event, t: float) -> None:
        figure, killer = self.figures[event["unit"]], self.figures.get(event["by"], self.figures[event["unit"]])
        passenger = figure.carrier.at(t)
        if falls_to_bones(self.timeline.events, self.index):
            wonders.burst_apart(self.fx, figure, t)
            figure.lie_low(t)
        else:
            if "data_required" in figure.spawn and not passenger:
                wonders.give_up_the_ghost(self.fx, figure, t)
            figure.die(t)
            if not passenger:
                spectacle.death(self.fx, figure, t, self.timeline.duration)
        seen_already = self.since_the_cut != KILL_LEAD and killer.radius < figure.radius * 2  # in a shot of its own
        seen_already |= "data_required" in figure.spawn  # its fall fills a shot
        score, source = (
            min(40 + 1.4 * figure.spawn["cost"], 90),
            None if killer is figure or seen_already else killer.unit,
        )
        hold = FALLING + 0.4 if figure.is_down(t) else 1.2
        self.moment(t, "destroyed", figure.unit, score - 10 * bool(passenger), source, self.since_the_cut, hold)

    def on_reconstituted(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.get_up(t)
        wonders.knit(self.fx, figure, t)
        self.moment(t, "reconstituted", figure.unit, 75, lead=GATHERING + 0.2, hold=1.7)

    def on_routed(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.state.set(t, "routed")
        if not figure.carrier.at(t):
            self._label(t + 0.35, figure, "Routed!", loud=True)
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
            self._label(t, figure, "Rallied!", loud=True)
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
        self._label(t, figure, f"+{event['amount']}")
        spectacle.fumes(self.fx, figure, t, gunfire.ATOMIC)
        self.fx.sound(t, "chime", figure.place(t), 0.5)

    def on_poisoned(self, event: Event, t: float) -> None:
        self._label(t + 0.3, self.figures[event["unit"]], "Poisoned!", loud=True)
        self.figures[event["unit"]].state.set(t, "poisoned")
        spectacle.fumes(self.fx, self.figures[event["unit"]], t)

    def on_webbed(self, event: Event, t: float) -> None:
        figure = self.figures[event["unit"]]
        figure.web.set(t, spectacle.strands(figure, t))
        figure.state.set(t, "webbed")
        self._label(t, figure, "Webbed!", loud=True)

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
