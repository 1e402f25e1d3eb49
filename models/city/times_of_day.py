"""The time of day changes these things in the set itself. The sky and the light belong to the scene."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TimeOfDay:
    sun: tuple[float, float, float]  # This points toward the sun or the moon.
    glass: tuple[str, str]  # A dark pane reflects these, at its foot and at its head.
    lit_share: float  # This share of the windows is lit.
    lamplight: float  # Lamps and signs light what is near them this strongly.


HOURS = {
    "dusk": TimeOfDay(sun=(-0.86, -0.3, 0.41), glass=("#141a2a", "#3a4a70"), lit_share=0.36, lamplight=1.0),
    "night": TimeOfDay(sun=(0.72, 0.36, 0.6), glass=("#080a12", "#182238"), lit_share=0.48, lamplight=1.35),
    "day": TimeOfDay(sun=(-0.42, -0.5, 0.76), glass=("#1a2430", "#4c6a88"), lit_share=0.0, lamplight=0.1),
}
