"""This module makes square images of noise that repeat without a seam."""

import numpy as np

from matinee.models.geometry.vectors import Array, vector


def clouds(shape: tuple[int, int], seed: int, *, softness: float = 1.3, stretch: float = 1, lowest: float = 1) -> Array:
    """Give fractal noise with mean 0 and deviation 1.

    More `softness` favours big features, `stretch` draws them out into upright streaks, and none is wider than the
    height over `lowest`.
    """
    rows, columns = np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1])
    frequency = np.hypot(rows * stretch, columns) * shape[0]
    weight = np.where(frequency >= lowest, np.maximum(frequency, lowest) ** -softness, 0)
    rng = np.random.default_rng(seed)
    image = np.fft.irfft2(weight * np.exp(2j * np.pi * rng.random(weight.shape)), shape)
    return vector(image / image.std())


def cells(size: int, across: int, seed: int) -> tuple[Array, Array, Array]:
    """For a jittered honeycomb, give the distance to each cell's middle, the distance to its edge, and a shade."""
    rng = np.random.default_rng(seed)
    jitter, shades = rng.uniform(0.2, 0.8, (across, across, 2)), rng.random((across, across))
    places = np.arange(size) * across / size
    rows, columns = places.astype(int) + np.mgrid[-1:2, -1:2].reshape(2, 9, 1)
    wrapped = rows[:, :, None] % across, columns[:, None] % across
    down = (rows - places)[:, :, None] + jitter[..., 0][wrapped]
    right = (columns - places)[:, None] + jitter[..., 1][wrapped]
    distances = np.sqrt(down**2 + right**2)
    nearest, second = np.sort(distances, axis=0)[:2]
    return nearest, second - nearest, np.take_along_axis(shades[wrapped], distances.argmin(axis=0)[None], axis=0)[0]
