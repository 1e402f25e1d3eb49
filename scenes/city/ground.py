"""The street is not level: there are pavements and flattened wrecks to stand on, and water to sink into."""

from collections.abc import Mapping, Sequence

import numpy as np

from matinee.models.city.layout import SQUARE, WATER_LEVEL, bands
from matinee.models.city.streets import KERB_HEIGHT, KERB_OUT, pavement
from matinee.models.city.waterways import has_water, is_water
from matinee.models.geometry.vectors import Array, smoothstep

from .figure import Figure
from .grounded import RISE
from .outlines import flat, turned

ON_A_WRECK = 0.2  # What stands on a flattened wreck is this high.
WADING_DEPTH = 0.47  # This share of a swimmer's height is under water.
DEEPEST_WADE = 6.0
SOUNDINGS = (np.linspace(-0.7, 0.7, 4) + 1j * np.linspace(-0.7, 0.7, 4)[:, None]).ravel()


class Ground:
    def __init__(self, rows: Sequence[str], figures: Mapping[int, Figure]) -> None:
        self.figures, paved = figures, pavement(rows)
        self._rows, self.has_water = rows, has_water(rows)
        self._heights = np.pad(paved * KERB_HEIGHT, 1)
        self._south, self._east = (bands(count // 3, KERB_OUT) - SQUARE for count in paved.shape)

    def height(self, points: Array, times: Array) -> Array:
        heights = self._heights[self._south.searchsorted(-points.imag), self._east.searchsorted(points.real)]
        for wreck in self.figures.values():
            if wreck.is_vehicle and wreck.trodden < times.max():
                row, (across, along, _) = wreck.path.rows[-1], wreck.plan
                seen = (points - flat(row)) * turned(-row[3])
                heights[(np.abs(seen.real) < across) & (np.abs(seen.imag) < along) & (times > wreck.trodden)] = (
                    ON_A_WRECK
                )
        return np.asarray(heights)

    def is_wet(self, points: Array) -> Array:
        return is_water(self._rows, points.real, points.imag)

    def draught(self, figure: Figure, places: Array) -> Array:
        """Say how far below the street a figure is at each place. It goes down as the last of it leaves the land."""
        wet = self.is_wet(places[:, None] + SOUNDINGS * figure.floor).mean(axis=1)
        return smoothstep(wet, 0.45, 1) * (min(WADING_DEPTH * figure.top, DEEPEST_WADE) - WATER_LEVEL)

    def under_feet(self, figure: Figure, points: Array, times: Array) -> Array:
        """A foot in the water is as deep as the body that it carries, and always under the surface."""
        heights = self.height(points, times)
        if not figure.wades or figure.flies:
            return heights
        bed = np.minimum(figure.stance.over(times.ravel())[:, RISE].reshape(times.shape), WATER_LEVEL - 0.2)
        return np.where(self.is_wet(points), bed, heights)
