"""A web is drawn as one panel of strands for each hex, hung between two buoys."""

import math

import numpy as np

from matinee.models.geometry.vectors import (
    UP,
    Array,
    ease,
    lerp,
    normalized,
    rotation,
    smoothstep,
    spin,
    transform,
    vector,
)
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire, shots
from matinee.scenes.effects.store import glow
from matinee.scenes.space import hud
from matinee.scenes.space.captions import CAPTIONS, is_ours
from matinee.scenes.space.casting import CASTING, Actors
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.fliers import WARPS, Flier, prop_spawn
from matinee.scenes.space.flight import HEX, ahead, hex_centre
from matinee.scenes.space.pacing import Timing
from matinee.scenes.space.status_effects import FADING, LASTING_EFFECTS, StatusEffects
from matinee.scenes.space.weapon_effects import mount
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.tracks import Curve, Gauge, yaw_of
from matinee.systems.space.devices.webs import FreedEvent, TrappedEvent, WebEvent

AMBER = vector((2.6, 0.95, 0.08))
MIDDLE = 11.0
HALF_HEIGHT = 19.0
HALF_WIDTH = 0.62 * HEX
SPOKES = 10
RINGS = 6
SPINNING = 0.9  # A panel takes this many seconds to be spun.
DISSOLVING = 1.2  # It takes this many seconds to vanish.
SHORTEST_ESCAPE = 3.5  # A unit that is caught again within this many seconds is never seen to leave the web.
STATUS = "in the web"
hud.STATUS_COLORS[STATUS] = hud.AMBER


class Buoy(Flier):
    def __init__(self, unit: int, spinner: Flier, born: float, at: Array, yaw: float = 0) -> None:
        super().__init__(prop_spawn(unit, spinner, "Web", "buoy", scale=1.3), born)
        self.spinner, self.station = spinner.sockets("device", born)[0], at
        self.path = Curve([born], [(*at, yaw, 0, 0, 0)])
        self.perch = 0.0  # It floats this high above its place.

    def pose(self, t: float) -> Array:
        """The buoy is thrown out from the spinner."""
        out = ease(t - self.born, 0, 0.5)
        offset = lerp((self.spinner - self.station) @ self.frame(t)[:3, :3] / self.scale, UP * self.perch, out)
        return transform(spin(UP, t) * out * ease(self.gone - t, 0, 0.5), offset / self.scale)[None]

    def glows(self, t: float, bones: Array) -> list[Array]:
        return [glow(t, bones[0, :3, 3], 4.5, AMBER * 0.3 * ease(self.gone - t, 0, 0.5))]


class Panel(Buoy):
    """A panel is the upper buoy and the strands below it. A stronger web is brighter."""

    def __init__(
        self, unit: int, spinner: Flier, born: float, centre: Array, along: Array, web: int, strength: Gauge
    ) -> None:
        super().__init__(unit, spinner, born, centre + UP * MIDDLE, float(yaw_of(along)))
        self.web, self.strength, self.perch = web, strength, HALF_HEIGHT
        self.foot = Buoy(unit - 1, spinner, born, self.station - UP * HALF_HEIGHT)
        self.middle, self.half = np.zeros(3), vector((2, HALF_WIDTH, HALF_HEIGHT))
        self.radius = float(np.linalg.norm(self.half))
        starts, ends, self._order = _strands(np.random.default_rng(-unit))
        axes = vector([normalized(along) * HALF_WIDTH, UP * HALF_HEIGHT, np.cross(normalized(along), UP) * 2.5])
        self._starts, self._spans = self.station + starts @ axes, (ends - starts) @ axes

    def glows(self, t: float, bones: Array) -> list[Array]:
        power = 1 - math.exp(-self.strength.eased(t, 0.8) / 9)
        spun = smoothstep((t - self.born - 0.25) / SPINNING - self._order, 0, 0.2)
        left = smoothstep((self.gone - t) / DISSOLVING - self._order, 0, 0.2)
        shimmer = 0.8 + 0.35 * np.sin(5 * t - 9 * self._order + self.unit)
        colors = np.outer(left * shimmer * (0.17 + 0.33 * power), AMBER)
        spans = self._spans * np.maximum(spun, 1e-3)[:, None] * 1.04
        strands = glow(t, self._starts, 0.18 + 0.09 * power, colors, Shape.BEAM, span=spans)
        return [strands[spun > 0], *super().glows(t, bones)]


def _strands(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Make an orb web in a unit circle. Return each strand's two ends, and when it is spun, from 0 to 0.8."""
    angles = (np.arange(SPOKES) + rng.uniform(-0.25, 0.25, SPOKES) * (np.arange(SPOKES) % (SPOKES // 2) > 0)) / SPOKES
    rim = np.column_stack([np.sin(angles * math.tau), np.cos(angles * math.tau), np.zeros(SPOKES)])
    rim[:, 0] = np.clip(rim[:, 0] * 1.25, -1, 1)
    hub = vector((*rng.uniform(-0.18, 0.18, 2), rng.choice((-1, 1))))
    reaches = np.linspace(0.15, 0.86, RINGS)[:, None, None] + rng.uniform(-0.025, 0.025, (RINGS, SPOKES, 1))
    knots = lerp(hub, rim, reaches)
    onward = np.roll(knots, -1, axis=1)
    sags = lerp((knots + onward) / 2, hub, 0.09)
    starts = np.vstack([rim, knots.reshape(-1, 3), sags.reshape(-1, 3)])
    ends = np.vstack([np.tile(hub, (SPOKES, 1)), sags.reshape(-1, 3), onward.reshape(-1, 3)])
    return starts, ends, np.concatenate([np.zeros(SPOKES), np.tile(np.linspace(0.15, 0.8, RINGS * SPOKES), 2)])


@LASTING_EFFECTS.add("webs", after="tractors")
def draw_snare(effects: StatusEffects, captive: Flier, t: float) -> list[Array]:
    """Draw strands that cling to a captive, and stretch as it struggles."""
    grip = captive.trapped.share(t, FADING, FADING)
    if not grip or t >= captive.died or captive.scattering(t):
        return []
    names = [name for name in ("wingtip", "claw", "tail", "mouth", "vent") if name in captive.model.sockets]
    limbs = np.repeat(np.vstack([captive.place(t), *(captive.sockets(name, t) for name in names)]), 2, axis=0)
    turns = 2.4 * np.arange(len(limbs))
    outward = np.column_stack([np.cos(turns), np.sin(turns), 1.6 * np.cos(1.7 * turns)])
    anchors = captive.place(t) + outward * min(0.42 * captive.radius, 0.7 * HEX)
    taut = 0.4 + 0.2 * np.sin(13 * t + turns)
    return [
        glow(t, anchors, 0.17, np.outer(taut * grip, AMBER), Shape.BEAM, span=(limbs - anchors) * grip + 1e-3),
        glow(t, limbs[::2], 2.2, AMBER * 0.4 * grip),
    ]


@WARPS.add("webs")
def thrash(captive: Flier, t: float) -> Array | None:
    if grip := captive.trapped.share(t, 0.3, 0.4) * (t < captive.died and not captive.scattering(t)):
        return rotation(*grip * vector((9 * math.sin(4.3 * t), 7 * math.sin(5.9 * t), 15 * math.sin(3.1 * t))))
    return None


@CASTING.on(TrappedEvent)
def start_struggle(actors: Actors, event: TrappedEvent, t: float) -> None:
    actors[event["unit"]].trapped.begin(t, actors[event["unit"]], STATUS)


@CASTING.on(FreedEvent)
def end_struggle(actors: Actors, event: FreedEvent, t: float) -> None:
    actors[event["unit"]].trapped.end(t)


@clip(WebEvent, lambda event: Timing(0.25 if "unit" in event else 0))
def spin_web(clips: Clips, event: WebEvent, t: float) -> None:
    panels = [actor for actor in clips.actors.values() if isinstance(actor, Panel) and actor.web == event["web"]]
    strength = panels[0].strength if panels else Gauge(0)
    strength.set(t, event["strength"])
    if not event["hexes"]:
        for panel in panels:
            panel.gone = panel.foot.gone = t + DISSOLVING
    elif "unit" in event:
        spinner, centres = clips.actors[event["unit"]], [hex_centre(at) for at in event["hexes"]]
        if fresh := len(centres) > len(panels):
            along = centres[-1] - centres[-2] if centres[1:] else ahead(spinner.path.at(t)[3])
            panels.append(new := Panel(clips.spare_number(), spinner, t, centres[-1], along, event["web"], strength))
            clips.actors |= {new.unit: new, new.foot.unit: new.foot}
            clips.moment(t + 0.7, "web", new.unit, clips.novelty("web", 24), spinner.unit, lead=0.9)
        nearest = min(panels, key=lambda panel: math.dist(panel.station, spinner.place(t)))
        shots.beam(clips.fx, t, 0.6, mount(spinner, "device"), nearest.place, 0.4, AMBER)
        clips.fx.sound(t, "web-spin", spinner.place(t), 1 if fresh else 0.4)


@clip(TrappedEvent, Timing(1.5))
def catch(clips: Clips, event: TrappedEvent, t: float) -> None:
    captive = clips.actors[event["unit"]]
    at = captive.place(t + 0.2)
    fire.flash(clips.fx, t, at, 0.3 * captive.radius + 2, AMBER)
    fire.sparks(clips.fx, t, at, 10 + captive.radius, 40, AMBER)
    clips.fx.light(t, 1.0, at + UP * 8, 26, AMBER * 0.4, hold=1)
    clips.fx.sound(t, "web-caught", at)
    if captive.role == "monster":
        clips.fx.sound(t + 0.5, "dragon-roar", at)
    panels = [actor for actor in clips.actors.values() if isinstance(actor, Panel) and actor.gone == math.inf]
    panel = min(panels, key=lambda panel: math.dist(panel.station, hex_centre(event["at"]))) if panels else captive
    kind, subject, score = ("trapped", captive, 48) if captive.is_unit else ("snagged", panel, 20)
    clips.side_on_moment(t + 0.2, kind, subject, score, panel, lead=0.8, hold=1.6)


@clip(FreedEvent, Timing(0.6))
def release(clips: Clips, event: FreedEvent, t: float) -> None:
    captive = clips.actors[event["unit"]]
    if captive.present(t):
        fire.sparks(clips.fx, t, captive.place(t), 14 + captive.radius, 50, AMBER)
        clips.fx.sound(t, "web-caught", captive.place(t), 0.5)
        if captive.is_unit:
            clips.moment(t, "freed", captive.unit, clips.novelty("freed", 20))


@CAPTIONS.on(WebEvent)
def caption_spinning(narrator: Narrator, event: WebEvent) -> None:
    if "unit" in event and is_ours(narrator, event["unit"]):
        panels = (
            each.unit for each in narrator.actors.values() if isinstance(each, Panel) and each.born == narrator.now
        )
        for about in (event["unit"], *panels):
            narrator.say(
                about, 19, "We are spinning a web to catch it.", brief=("The web grows.",), at=narrator.now + 0.3
            )


@CAPTIONS.on(TrappedEvent, role="monster")
def caption_catch(narrator: Narrator, event: TrappedEvent) -> None:
    unit, until = event["unit"], narrator.next_change(event["unit"], FreedEvent)
    narrator.say(unit, 50, "It is caught in the web.", brief=("The web has it.", "We have it."), until=until)


@CAPTIONS.on(FreedEvent, role="monster")
def caption_escape(narrator: Narrator, event: FreedEvent) -> None:
    until = narrator.next_change(event["unit"], TrappedEvent)
    if until >= narrator.now + SHORTEST_ESCAPE:
        narrator.say(event["unit"], 27, "It is free of the web.", brief=("It is free.",), until=until)
