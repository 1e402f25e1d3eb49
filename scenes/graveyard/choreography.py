"""Turns each event of a space battle into what is seen, heard and said."""

from typing import cast as as_type

from ...ecs.events import Event
from ..timeline.actor import Actor
from ..timeline.choreography import Choreography, falls_to_bones
from ..timeline.scattering import Scattering
from ..timeline.timeline import Timeline, Travel
from . import captains_log, gunfire, spectacle
from .casting import cast
from .dragon import Dragon
from .field import PLANET_DIRECTION, SUN_DIRECTION, WreckField
from .fliers import Flier
from .pacing import AFTERMATH, END_CARD, GATHERING, IMPULSES, OPENING, Pacing, is_breath, pace

SIDES = ("ship", "dracolich")
VISTA = 1.2 * PLANET_DIRECTION - 1.6 * SUN_DIRECTION  # the planet behind the fight, and the sun behind the camera


def choreograph(events: list[Event]) -> Timeline:
    pacing = pace(events)
    ending = max(pacing.times) + AFTERMATH
    timeline = Timeline(events, pacing.times, OPENING, ending, ending + END_CARD, WreckField(), SIDES, VISTA)
    for number, t in enumerate(pacing.clock_times[1:]):
        timeline.clock.set(t, (number // IMPULSES + 1, number % IMPULSES + 1))
    actors = cast(events, pacing, timeline.duration)
    Choreographer(timeline, pacing, actors).play()
    for actor in actors.values():
        spectacle.wake(timeline.effects, actor, 0, timeline.duration)
    if isinstance(victor := timeline.survivor(), Dragon) and timeline.winner == victor.side:
        victor.act("roar", ending + 1.3, 2.2)
        timeline.effects.sound(ending + 0.8, "dragon-roar", victor.place(ending))
    captains_log.narrate(timeline)
    timeline.crown_the_deciding_blow()
    return timeline


class Choreographer(Choreography):
    # By the flight paths, the HUD or the event that follows from them.
    shown_otherwise = (
        *("start", "end", "turn", "move", "heading", "het", "tactical", "retreat", "braking", "reforming"),
        *("lock_on", "reinforce", "resistance", "choice"),
    )

    def __init__(self, timeline: Timeline, pacing: Pacing, actors: dict[int, Flier]) -> None:
        super().__init__(timeline)
        self.pacing, self.actors = pacing, actors
        timeline.actors = as_type(dict[int, Actor], actors)
        self.volley: tuple[int, int, float] | None = None  # who is firing at whom, and since when
        self.bloodied: set[int] = set()

    def enemy_of(self, actor: Actor) -> Flier:
        return next(other for other in self.actors.values() if other.side != actor.side)

    def on_spawn(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        if "launcher" not in event:
            self.timeline.travels.append(Travel(0, self.timeline.duration, actor.unit, self.enemy_of(actor).unit))
            if isinstance(actor, Dragon):
                actor.scatterings.append(Scattering(-9, OPENING - 1.9))
                spectacle.rise(self.fx, actor, actor.scatterings[-1])
                self.moment(OPENING - 1.9, "rises", actor.unit, 45, lead=OPENING, hold=1.2)
                self.fx.sound(OPENING - 0.9, "alarm", gain=0.6)
            return
        launcher = self.actors[event["launcher"]]
        self.timeline.travels.append(Travel(t + 0.3, actor.gone, actor.unit, event["target"]))
        if is_breath(event):
            gunfire.breath(self.fx, t, launcher, actor)
            self.moment(t + 0.2, "breath", launcher.unit, 15, actor.unit, lead=0.8, hold=0.6)
        else:
            self.fx.sound(t, "drone", actor.place(t))

    def on_energy(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].speed.set(t, event["speed"])

    def on_stopped(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].speed.set(t, 0)

    on_breakdown = on_stopped

    def on_shields(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].shields.set(t, tuple(event["boxes"]))

    def on_attack(self, event: Event, t: float) -> None:
        attacker, target = self.actors[event["unit"]], self.actors[event["target"]]
        weapon, lands = event["weapon"], self.pacing.lands[self.index]
        if "launcher" in attacker.spawn:
            gunfire.impact(self.fx, t, attacker, event["damage"])
            self.moment(t, "impact", target.unit, 8 + event["damage"] / 2, attacker.unit, lead=0.7, hold=0.7)
            return
        gunfire.WEAPONS.get(weapon, gunfire.phaser)(self.fx, t, lands, attacker, target, event)
        if weapon == "claw":
            self.moment(t, "claw", target.unit, 24, attacker.unit)
        elif weapon == "tail":
            self.moment(lands, "tail", attacker.unit, 17 if event["hit"] else 9, target.unit, lead=0.7, hold=0.5)
        else:
            self._add_to_volley(t, lands, attacker, target, event["damage"])

    def _add_to_volley(self, t: float, lands: float, attacker: Flier, target: Flier, damage: int) -> None:
        """Shots that go together make one moment, as big as their damage."""
        score, begun = 5.0, t
        if self.volley and self.volley[:2] == (attacker.unit, target.unit) and t - self.timeline.moments[-1].time < 0.3:
            score, begun = self.timeline.moments.pop().score, self.volley[2]
        self.volley = attacker.unit, target.unit, begun
        unit, source = (attacker.unit, target.unit) if "launcher" in target.spawn else (target.unit, attacker.unit)
        self.moment(lands, "volley", unit, score + damage / 4, source, lead=lands - begun + 0.4, hold=0.6)

    def on_damage(self, event: Event, t: float) -> None:
        actor, absorbed = self.actors[event["unit"]], event["absorbed"]
        if absorbed["shield"]:
            facing = event["facing"] % len(actor.shields.last)
            left = max(actor.shields.last[facing] - absorbed["shield"], 0) / max(actor.spawn["shields"][facing], 1)
            actor.shield_hits.append((t, facing, left))
            self.fx.sound(t, "shield", actor.place(t))
        actor.armor.add(t, -absorbed["armor"])
        if "hp" in actor.spawn:
            actor.health.add(t, -event["taken"])
        if harm := absorbed["armor"] + event["taken"]:
            actor.flinch(t, harm)
            spectacle.wound(self.fx, t, actor, self.actors[event["source"]], harm)
        if event["taken"] and "boxes" in actor.spawn and actor.unit not in self.bloodied:
            self.bloodied.add(actor.unit)
            self.moment(t, "first blood", actor.unit, 30, event["source"])

    def on_internal(self, event: Event, t: float) -> None:
        if event["box"]:
            self.actors[event["unit"]].health.add(t, -1)

    def on_repair(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].health.add(t, 1)

    def on_probe(self, event: Event, t: float) -> None:
        probe = gunfire.probe(self.fx, t, self.actors[event["unit"]], self.actors[event["target"]], -self.index)
        self.actors[probe.unit] = probe
        self.moment(t + 0.7, "probe", event["target"], 11, event["unit"])

    def on_research(self, event: Event, t: float) -> None:
        subject = self.actors[event["target"]]
        needed, had = subject.spawn["data_required"], subject.data.last
        subject.data.set(t + 0.4, event["total"])
        if event["source"] == "labs" and event["points"] and had < needed:
            gunfire.scan(self.fx, t, self.actors[event["unit"]], subject)
            self.moment(t + 0.5, "research", event["unit"], 9, subject.unit, lead=0.6, hold=0.6)
        if had < needed <= event["total"]:
            self.fx.sound(t + 0.5, "chime")
            self.moment(t + 0.5, "data complete", subject.unit, 40, event["unit"], hold=1.0)

    def on_destroyed(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        if "launcher" in actor.spawn:
            gunfire.impact(self.fx, t, actor, 3)
            self.moment(t, "destroyed", actor.unit, 2, event["by"], lead=0.4, hold=0.4)
            return
        self.moment(t, "destroyed", actor.unit, 70, event["by"], lead=1.3, hold=1.7)
        actor.health.set(t, 0)
        if falls_to_bones(self.timeline.events, self.index):
            actor.scatterings.append(Scattering(t, min(self.next_time("reconstituted"), self.timeline.duration + 9)))
            spectacle.shatter(self.fx, actor, t)
            spectacle.rise(self.fx, actor, actor.scatterings[-1])
        elif isinstance(actor, Dragon):
            spectacle.crumble(self.fx, actor, t)
        else:
            spectacle.break_up(self.fx, actor, t, self.timeline.duration)

    def on_reconstituted(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        if actor.scatterings[-1].whole > t:  # in play, nobody knew when this would be
            actor.scatterings[-1] = Scattering(actor.scatterings[-1].burst, t, GATHERING)
            spectacle.rise(self.fx, actor, actor.scatterings[-1])
        actor.health.set(t - 0.4, actor.full_health)
        actor.armor.set(t - 0.4, actor.spawn.get("armor", 0))
        self.moment(t, "reconstituted", actor.unit, 55, lead=2.2, hold=1.3)

    def on_removed(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        if event["reason"] != "impact":
            spectacle.fizzle(self.fx, actor, t)
