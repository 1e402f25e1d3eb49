"""A shield drops so that a transporter can work, and later comes up again."""

from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.pacing import Timing
from matinee.systems.space.devices.transporters import ShieldDroppedEvent, ShieldRaisedEvent


@clip(ShieldDroppedEvent, Timing(0.3))
def drop_shield(clips: Clips, event: ShieldDroppedEvent, t: float) -> None:
    ship = clips.actors[event["unit"]]
    ship.shield_hits.append((t, event["facing"], 0.0))
    clips.fx.sound(t, "shield-drop", ship.place(t))


@clip(ShieldRaisedEvent)
def raise_shield(clips: Clips, event: ShieldRaisedEvent, t: float) -> None:
    ship = clips.actors[event["unit"]]
    ship.shield_hits.append((t, event["facing"], 1.0))
    clips.fx.sound(t, "shield", ship.place(t), 0.4)
