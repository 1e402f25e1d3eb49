"""This module turns each event of a space battle into what is seen, heard and said."""

import numpy as np

from matinee.ecs.events import Event, UnitEvent
from matinee.models.sprites import Shape
from matinee.scenes.space.craft.shuttles import leave_bay
from matinee.scenes.timeline.location import Location
from matinee.scenes.timeline.obstacles import Obstacles
from matinee.scenes.timeline.scattering import Scattering
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.events import TurnEvent
from matinee.systems.research import ResearchEvent, completes_the_data, is_news
from matinee.systems.space.energy.allocation import EnergyEvent
from matinee.systems.space.events import SpaceSpawnEvent
from matinee.systems.space.monster.retreat import RetreatEvent
from matinee.systems.space.movement.emergency_deceleration import BrakingEvent, StoppedEvent
from matinee.systems.space.movement.high_energy_turn import BreakdownEvent, HetEvent
from matinee.systems.space.movement.speed_changes import SpeedEvent
from matinee.systems.space.movement.steering import SpaceMoveEvent
from matinee.systems.space.movement.tactical_maneuvers import TacticalEvent
from matinee.systems.space.set_up import StartingHeadingEvent
from matinee.systems.space.weapons.seekers import RemovedEvent
from matinee.systems.spawning import COMBATANTS
from matinee.systems.victory import EndEvent

from . import damage_effects, weapon_effects
from .casting import prepare_actors
from .clips import Clips, clip, no_clip
from .dragon import Dragon
from .fliers import ENGINE, Flier
from .harm import Reinforcement
from .ordnance import Torpedo
from .pacing import AFTERMATH, ARRIVAL, END_CARD, OPENING, Timing, pace, turn_and_impulse
from .roles import is_breath, seeks, squadron
from .routes import plan_film
from .wakes import wake

SIDES = ("ship", "dracolich")


def choreograph(events: list[Event], location: Location[Obstacles]) -> Timeline:
    pacing = pace(events)
    ending = max(pacing.times) + AFTERMATH
    timeline = Timeline(
        events, pacing.times, OPENING, ending, ending + END_CARD, location.obstacles, SIDES, location.vista
    )
    timeline.lands = pacing.lands
    location.decorate(timeline)
    for now, t in zip(pacing.clock_ticks[1:], pacing.clock_times[1:], strict=True):
        timeline.clock.set(t, turn_and_impulse(now))
    actors: dict[int, Flier] = {}
    for event, t in zip(events, pacing.times, strict=True):
        prepare_actors(actors, event, t)
    plan_film(actors, pacing, timeline.duration)
    clips = Clips(timeline, pacing, actors)
    clips.play()
    ships = squadron(events)
    if ships:
        half, enemy = ARRIVAL / 2, clips.enemy_of(actors[ships[0]])
        clips.moment(half, "arrival", ships[0], 44, enemy.unit, lead=half, hold=half)
    for actor in actors.values():
        wake(timeline.effects, actor, 0, timeline.duration)
    if isinstance(victor := timeline.survivor(), Dragon) and timeline.winner == victor.side:
        victor.act("roar", ending + 1.3, 2.2)
        timeline.effects.sound(ending + 0.8, "dragon-roar", victor.place(ending))
    location.narrate(timeline, 0)
    timeline.finish()
    remains = [actors[moment.unit] for moment in timeline.moments if moment.type == "remains" and moment.unit]
    timeline.last_subject = next((actor.unit for actor in remains if actor.role == "ship"), None)
    return timeline


no_clip(EndEvent)
no_clip(TurnEvent)
no_clip(SpaceMoveEvent)
no_clip(StartingHeadingEvent)
no_clip(HetEvent)
no_clip(TacticalEvent)
no_clip(RetreatEvent)
no_clip(BrakingEvent)


def _entry_timing(spawn: SpaceSpawnEvent) -> Timing:
    """A torpedo or a suicide shuttle is worth a pause, but drones come by the dozen."""
    if spawn["role"] in COMBATANTS and "carrier" not in spawn:
        return Timing(waits=True)
    return Timing(0.8 if spawn["role"] == "plasma" else 0.5 if "warhead" in spawn else 0)


@clip(SpaceSpawnEvent, _entry_timing)
def enter(clips: Clips, event: SpaceSpawnEvent, t: float) -> None:
    actor = clips.actors[event["unit"]]
    if seeks(event):
        _launch(clips, t, actor, clips.actors[event["launcher"]])
    elif not event["turn"]:  # A later unit is shown by its `dismount`, or by `reinforcements`.
        _set_up(clips, actor)


def _set_up(clips: Clips, actor: Flier) -> None:
    if isinstance(actor, Dragon):
        actor.scatterings.append(Scattering(-9, OPENING - 1.9))
        damage_effects.rise(clips.fx, actor, actor.scatterings[-1])
        clips.moment(OPENING - 1.9, "rises", actor.unit, 45, lead=OPENING - 1.9 - ARRIVAL, hold=1.2)
        clips.fx.sound(OPENING - 0.9, "alarm", gain=0.6)


def _launch(clips: Clips, t: float, seeker: Flier, launcher: Flier) -> None:
    if is_breath(seeker.spawn):
        weapon_effects.breath(clips.fx, t, launcher, seeker)
        clips.moment(t + 0.2, "breath", launcher.unit, 15, seeker.unit, lead=0.8, hold=0.6)
    elif isinstance(seeker, Torpedo):
        weapon_effects.launch_plasma(clips.fx, t, launcher, seeker)
        clips.moment(t + 0.2, "plasma", launcher.unit, clips.novelty("plasma", 28), seeker.unit, hold=0.6)
    elif "warhead" in seeker.spawn:
        leave_bay(clips.fx, t, launcher)
        clips.fx.sound(t + 0.4, "mine-armed", seeker.place(t))
        clips.moment(t + 0.35, "launch", seeker.unit, clips.novelty("suicide", 22), launcher.unit, lead=0.6)
    else:
        clips.fx.sound(t, "drone", seeker.place(t))


@clip(RemovedEvent)
def remove(clips: Clips, event: RemovedEvent, t: float) -> None:
    if event["reason"] != "impact":
        damage_effects.fizzle(clips.fx, clips.actors[event["unit"]], t)


@clip(EnergyEvent)
def allocate(clips: Clips, event: EnergyEvent, t: float) -> None:
    actor = clips.actors[event["unit"]]
    actor.speed.set(t, event["speed"])
    actor.reinforcement.set(t, Reinforcement(event["general_reinforcement"], tuple(event["specific_reinforcement"])))
    actor.shields_have_power = event["shields"] != "down"


@clip(SpeedEvent)
def change_speed(clips: Clips, event: SpeedEvent, t: float) -> None:
    """A ship's engines flare as it speeds up, and its bow jets as it slows."""
    actor = clips.actors[event["unit"]]
    if actor.role != "ship":
        actor.speed.set(t, event["speed"] + 8)
        return
    faster, bow = event["speed"] > actor.speed.last, actor.frame(t)[:3, 1] / actor.scale
    actor.speed.set(t, event["speed"])
    jets, way = (actor.sockets("engine", t), -bow) if faster else (actor.sockets("torpedo", t), bow)
    for late in np.arange(3) * 0.12:
        moved, drift = actor.place(t + late) - actor.place(t), actor.velocity(t + late, 0.5) + way * 22
        clips.fx.emit(Shape.HALO, t + late, 0.5, jets + moved, 0.8, ENGINE * 0.6, growth=3.5, drift=drift)
    clips.fx.sound(t, "throttle", actor.place(t))


def stop(clips: Clips, event: UnitEvent, t: float) -> None:
    clips.actors[event["unit"]].speed.set(t, 0)


@clip(StoppedEvent)
def brake(clips: Clips, event: StoppedEvent, t: float) -> None:
    """The energy saved goes to the shield that was named, or all round at half the rate if that one is down."""
    stop(clips, event, t)
    actor, facing = clips.actors[event["unit"]], event["facing"]
    had = actor.reinforcement.last
    if facing is not None and any(actor.shields.last[facing : facing + 1]):
        actor.reinforcement.set(t, had.added(facing, event["energy"]))
    elif actor.shields_have_power:
        actor.reinforcement.set(t, had._replace(general=had.general + event["energy"] // 2))


clip(BreakdownEvent, Timing(1.0))(stop)


@clip(ResearchEvent, lambda event: Timing(1.05 if event["points"] else 0))
def research(clips: Clips, event: ResearchEvent, t: float) -> None:
    subject = clips.actors[event["target"]]
    subject.data.set(t + 0.4, event["total"])
    if event["source"] == "labs" and is_news(event, subject.spawn):
        weapon_effects.scan(clips.fx, t, clips.actors[event["unit"]], subject)
        clips.moment(
            t + 0.5,
            "research",
            event["unit"],
            9 if clips.actors[event["unit"]].role == "ship" else clips.novelty("craft scan", 16),
            subject.unit,
            lead=0.6,
            hold=0.6,
        )
    if completes_the_data(event, subject.spawn):
        clips.fx.sound(t + 0.5, "chime")
        clips.moment(t + 0.5, "data complete", subject.unit, 40, event["unit"], hold=1.0)
