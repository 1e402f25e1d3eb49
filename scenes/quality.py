"""What each quality level spends on the picture."""

from dataclasses import dataclass

from ..ecs.errors import unknown


@dataclass(frozen=True)
class Quality:
    shadow_size: int  # 0 for no shadows
    flares: int  # lights at fires and muzzles
    bloom: bool
    relief: bool  # figures are lit for each pixel, with bumps, and not for each vertex
    samples: int  # multisampling; without it, edges are smoothed after the fact
    coarseness: float  # how many pixels a figure's surface may stray, to save triangles

    @property
    def defines(self) -> tuple[str, ...]:
        switches = {
            f"FLARES {self.flares}": True,
            f"SHADOWS {self.shadow_size}": self.shadow_size > 0,
            "SOFT_SHADOWS": self.samples > 0,
            "BLOOM": self.bloom,
            "RELIEF": self.relief,
        }
        return tuple(name for name, wanted in switches.items() if wanted)


QUALITIES = {
    "low": Quality(shadow_size=0, flares=1, bloom=False, relief=False, samples=0, coarseness=3),
    "medium": Quality(shadow_size=1536, flares=3, bloom=True, relief=False, samples=0, coarseness=1.8),
    "high": Quality(shadow_size=4096, flares=6, bloom=True, relief=True, samples=4, coarseness=0),
}


def quality_named(name: str) -> Quality:
    if name.strip().lower() not in QUALITIES:
        raise unknown("quality", name, QUALITIES)
    return QUALITIES[name.strip().lower()]
