"""Each quality level trades the picture's detail against the time to draw it."""

from dataclasses import dataclass

from matinee.ecs.errors import unknown


@dataclass(frozen=True)
class Quality:
    shadow_size: int  # With 0, there are no shadows.
    flares: int  # This many fires and muzzles may give light at once.
    bloom: bool
    relief: bool  # If true, figures are lit for each pixel, with bumps, and not for each vertex.
    depth_of_field: bool
    samples: int  # With no multisampling, edges are smoothed afterwards.
    coarseness: float  # A figure's surface may stray this many pixels, to save triangles.

    @property
    def defines(self) -> tuple[str, ...]:
        switches = {
            f"FLARES {self.flares}": True,
            f"SHADOWS {self.shadow_size}": self.shadow_size > 0,
            "SOFT_SHADOWS": self.samples > 0,
            "BLOOM": self.bloom,
            "RELIEF": self.relief,
            "DEPTH_OF_FIELD": self.depth_of_field,
        }
        return tuple(name for name, wanted in switches.items() if wanted)


QUALITIES = {
    "low": Quality(shadow_size=0, flares=1, bloom=False, relief=False, depth_of_field=False, samples=0, coarseness=3.8),
    "medium": Quality(
        shadow_size=1536, flares=3, bloom=True, relief=False, depth_of_field=False, samples=0, coarseness=1.8
    ),
    "high": Quality(shadow_size=4096, flares=6, bloom=True, relief=True, depth_of_field=True, samples=4, coarseness=0),
}


def quality_named(name: str) -> Quality:
    if name.strip().lower() not in QUALITIES:
        raise unknown("quality", name, QUALITIES)
    return QUALITIES[name.strip().lower()]
