"""Clips for blows in the streets, and for what comes of them."""

import math
from bisect import insort

from ...ecs.events import Event
from ...models.city.layout import centre
from ...models.vectors import UP, Array, normalized, vector
from ..timeline.choreography import falls_to_bones
from ..timeline.timeline import Timeline
from . import gunfire, spectacle, tail, wonders
from .clips import Clips
from .figure import Figure
from .heap import FALLING, GATHERING
from .pacing import CUT_AFTER, FAR_OFF, LOOKS, Pacing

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


class CombatClips(Clips):
    def __init__(self, timeline: Timeline, pacing: Pacing) -> None:
        super().__init__(timeline, pacing)
        self.bloodied = False
        self.swinging: list[Figure] = []  # whose tails have missed the shot in hand
        self.since_the_cut = KILL_LEAD  # how much of the attack in hand a shot of its victim may take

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
        self.label(lands, figure, "Swatted!", loud=True)
        near = math.dist(shooter.place(t), mark) < FAR_OFF
        self.moment(lands, "swat", figure.unit, 29, shooter.unit if near else None, min(lands - t + 0.4, 1.0), 0.6)

    def on_shields(self, event: Event, t: float) -> None:
        figure, left = self.figures[event["unit"]], event["boxes"][0]
        if figure.shield.last and not left:
            wonders.shield_fails(self.fx, figure, t)
            self.label(t + 0.2, figure, "Shield down!", loud=True)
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
            self.label(lands, target, "miss")
        self._strike(event, t, mark[None], event["hit"])
        insort(target.spotlit, lands - 0.3)
        if event["critical"]:
            self.label(lands - 0.05, target, "Critical!", loud=True)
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
            self.label(t, figure, f"-{event['taken']}" if event["taken"] else "no effect")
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
            self.label(t, figure, f"shield -{absorbed['shield']}")
            self.moment(t, "shield", figure.unit, 33, source.unit, self.since_the_cut, 0.8)
        if absorbed["armor"]:
            figure.armor.add(t, -absorbed["armor"])
            wonders.armor_holds(self.fx, figure, t, absorbed["armor"])
            self.label(t, figure, f"armor -{absorbed['armor']}")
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
