"""A probe flies out, holds its place beside its subject for a look, and burns out."""

import numpy as np

from matinee.models.geometry.vectors import UP, lerp, normalized, smoothstep
from matinee.scenes.effects import fire
from matinee.scenes.effects.scanning import SCANNER
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.fliers import Craft, prop_spawn
from matinee.scenes.space.pacing import Timing
from matinee.scenes.space.weapon_effects import scan
from matinee.scenes.timeline.tracks import Curve, yaw_of
from matinee.systems.space.devices.probes import ProbeEvent


@clip(ProbeEvent, Timing(0.9, flight=0.7))
def launch_probe(clips: Clips, event: ProbeEvent, t: float) -> None:
    fx, ship, subject = clips.fx, clips.actors[event["unit"]], clips.actors[event["target"]]
    craft, times = Craft(prop_spawn(clips.spare_number(), ship, "Probe", "probe"), t), np.linspace(t, t + 2.0, 40)
    station = normalized(ship.place(t) - subject.place(t) + UP * 20) * 0.8 * subject.radius
    arrived = smoothstep(times - t, -0.2, 0.9)[:, None]
    places = lerp(
        ship.path.over(times)[:, :3],
        subject.path.over(times)[:, :3] + station,
        (arrived - arrived[0]) / (1 - arrived[0]),
    )
    craft.path = Curve(times, np.column_stack([places, np.full(40, yaw_of(-station)), np.zeros((40, 3))]))
    craft.gone = t + 2.0
    fx.sound(t, "probe", places[0])
    scan(fx, t + 0.6, craft, subject)
    fire.flash(fx, craft.gone, places[-1], 2.5, SCANNER * 2)
    clips.actors[craft.unit] = craft
    clips.moment(t + 0.7, "probe", subject.unit, 11, ship.unit)
