"""Turns each event of a space battle into what is seen, heard and said."""

import numpy as np

from ...ecs.events import Event, completes_the_data, is_news
from ...models.sprites import Shape
from ...systems.space.impulses import IMPULSES
from ..timeline.scattering import Scattering
from ..timeline.timeline import Moment, Timeline, Travel
from . import captains_log, gunfire, spectacle
from .casting import cast
from .combat_clips import CombatClips
from .device_clips import DeviceClips
from .dragon import Dragon
from .field import PLANET_DIRECTION, SUN_DIRECTION, WreckField
from .fliers import ENGINE, Flier
from .ordnance import Torpedo
from .pacing import AFTERMATH, END_CARD, MUSTER, OPENING, pace
from .roles import is_breath, seeks, squadron
from .routes import plan_film
from .wakes import wake

SIDES = ("ship", "dracolich")
VISTA = 1.2 * PLANET_DIRECTION - 1.6 * SUN_DIRECTION  # the planet behind the fight, and the sun behind the camera


def choreograph(events: list[Event]) -> Timeline:
    pacing = pace(events)
    ending = max(pacing.times) + AFTERMATH
    timeline = Timeline(events, pacing.times, OPENING, ending, ending + END_CARD, WreckField(), SIDES, VISTA)
    for number, t in enumerate(pacing.clock_times[1:]):
        timeline.clock.set(t, (number // IMPULSES + 1, number % IMPULSES + 1))
    actors: dict[int, Flier] = {}
    for event, t in zip(events, pacing.times, strict=True):
        cast(actors, event, t)
    plan_film(actors, pacing, timeline.duration)
    Choreographer(timeline, pacing, actors).play()
    if len(ships := squadron(events)) > 1:
        timeline.moments += [Moment(OPENING + 0.8, "squadron", ship, 46, lead=1.4, hold=MUSTER - 1.1) for ship in ships]
    for actor in actors.values():
        wake(timeline.effects, actor, 0, timeline.duration)
    if isinstance(victor := timeline.survivor(), Dragon) and timeline.winner == victor.side:
        victor.act("roar", ending + 1.3, 2.2)
        timeline.effects.sound(ending + 0.8, "dragon-roar", victor.place(ending))
    captains_log.narrate(timeline)
    timeline.crown_the_deciding_blow()
    return timeline


class Choreographer(CombatClips, DeviceClips):
    # By the flight paths, the HUD or the event that follows from them.
    shown_otherwise = (
        *("start", "end", "turn", "move", "heading", "het", "tactical", "retreat", "braking", "reforming"),
        *("lock_on", "reinforce", "choice", "morale", "rally"),
    )

    def on_spawn(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        if seeks(event):
            self._launch(t, actor, self.actors[event["launcher"]])
        elif actor.role == "weasel":
            self.launch_weasel(t, actor)
        elif actor.role == "mine":
            self.lay(t, actor)
        elif "carrier" not in event:  # a craft from a bay is launched by its `dismount`
            self._set_up(actor)

    def _set_up(self, actor: Flier) -> None:
        last = self.next_time("destroyed") if actor.fell and actor.role != "monster" else self.timeline.duration
        self.timeline.travels.append(Travel(0, last, actor.unit, self.enemy_of(actor).unit))
        if isinstance(actor, Dragon):
            actor.scatterings.append(Scattering(-9, OPENING - 1.9))
            spectacle.rise(self.fx, actor, actor.scatterings[-1])
            self.moment(OPENING - 1.9, "rises", actor.unit, 45, lead=OPENING, hold=1.2)
            self.fx.sound(OPENING - 0.9, "alarm", gain=0.6)

    def _launch(self, t: float, seeker: Flier, launcher: Flier) -> None:
        self.timeline.travels.append(
            Travel(t + 0.3, self._swerves_or_ends(seeker), seeker.unit, seeker.spawn["target"])
        )
        if is_breath(seeker.spawn):
            gunfire.breath(self.fx, t, launcher, seeker)
            self.moment(t + 0.2, "breath", launcher.unit, 15, seeker.unit, lead=0.8, hold=0.6)
        elif isinstance(seeker, Torpedo):
            gunfire.launch_plasma(self.fx, t, launcher, seeker)
            self.moment(t + 0.2, "plasma", launcher.unit, self.novelty("plasma", 28), seeker.unit, hold=0.6)
        elif "warhead" in seeker.spawn:
            self.leave_bay(t, launcher)
            self.fx.sound(t + 0.4, "mine-armed", seeker.place(t))
            self.moment(t + 0.35, "launch", seeker.unit, self.novelty("suicide", 22), launcher.unit, lead=0.6)
        else:
            self.fx.sound(t, "drone", seeker.place(t))

    def _swerves_or_ends(self, seeker: Flier) -> float:
        return min(self.next_time("retarget"), seeker.gone)

    def on_removed(self, event: Event, t: float) -> None:
        if event["reason"] == "detonated":
            self.detonate(t, self.actors[event["unit"]])
        elif event["reason"] != "impact":
            spectacle.fizzle(self.fx, self.actors[event["unit"]], t)

    def on_energy(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].speed.set(t, event["speed"])

    def on_speed(self, event: Event, t: float) -> None:
        """Its engines flare, or its bow jets do."""
        actor = self.actors[event["unit"]]
        if actor.role != "ship":
            actor.speed.set(t, event["speed"] + 8)
            return
        faster, bow = event["speed"] > actor.speed.last, actor.frame(t)[:3, 1] / actor.scale
        actor.speed.set(t, event["speed"])
        jets, way = (actor.sockets("engine", t), -bow) if faster else (actor.sockets("torpedo", t), bow)
        for late in np.arange(3) * 0.12:
            moved, drift = actor.place(t + late) - actor.place(t), actor.velocity(t + late, 0.5) + way * 22
            self.fx.emit(Shape.HALO, t + late, 0.5, jets + moved, 0.8, ENGINE * 0.6, growth=3.5, drift=drift)
        self.fx.sound(t, "throttle", actor.place(t))

    def on_stopped(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].speed.set(t, 0)

    on_breakdown = on_stopped

    def on_shields(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].shields.set(t, tuple(event["boxes"]))

    def on_probe(self, event: Event, t: float) -> None:
        probe = gunfire.probe(self.fx, t, self.actors[event["unit"]], self.actors[event["target"]], self.spare_number())
        self.actors[probe.unit] = probe
        self.moment(t + 0.7, "probe", event["target"], 11, event["unit"])

    def on_research(self, event: Event, t: float) -> None:
        subject = self.actors[event["target"]]
        subject.data.set(t + 0.4, event["total"])
        if event["source"] == "labs" and is_news(event, subject.spawn):
            gunfire.scan(self.fx, t, self.actors[event["unit"]], subject)
            self.moment(
                t + 0.5,
                "research",
                event["unit"],
                9 if self.actors[event["unit"]].role == "ship" else self.novelty("craft scan", 16),
                subject.unit,
                lead=0.6,
                hold=0.6,
            )
        if completes_the_data(event, subject.spawn):
            self.fx.sound(t + 0.5, "chime")
            self.moment(t + 0.5, "data complete", subject.unit, 40, event["unit"], hold=1.0)
