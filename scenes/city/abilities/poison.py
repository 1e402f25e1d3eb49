"""A poisoned figure gives off green fumes."""

from matinee.scenes.city import damage_effects
from matinee.scenes.city.clips import Clips, clip
from matinee.systems.city.abilities.poison import PoisonedEvent


@clip(PoisonedEvent)
def poison(clips: Clips, event: PoisonedEvent, t: float) -> None:
    clips.label(t + 0.3, clips.figures[event["unit"]], "Poisoned!", loud=True)
    clips.figures[event["unit"]].state.set(t, "poisoned")
    damage_effects.fumes(clips.fx, clips.figures[event["unit"]], t)
