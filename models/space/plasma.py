"""This module builds a plasma torpedo: a white-hot core in a twist of flames. A scene adds its trail."""

import numpy as np

from matinee.models.geometry.mesh import OPENNESS, Mesh, join
from matinee.models.geometry.shapes import ball, tube
from matinee.models.geometry.vectors import smoothstep
from matinee.models.model import Model, Rig
from matinee.models.paint import Paint, Pattern

CORE = Paint("#90ffd8", Pattern.WARTS, tile=2.5, glow=1.6, livery=True)
FLAME = Paint("#18e8a0", Pattern.MOTTLED, tile=3, gloss=0, glow=1.3, livery=True)
RADIUS = 0.85
TONGUES = 9


def tongue(length: float) -> Mesh:
    """It licks back round the core, turning as it goes, and cools to blue at its tip."""
    along = np.linspace(0, 1, 6)
    out, turn = RADIUS * np.array([0.5, 1.25, 1.4, 1.1, 0.8, 0.9]), 2.2 * along
    path = np.column_stack([out * np.cos(turn), RADIUS - length * along**1.4, out * np.sin(turn)])
    flame = tube(path, (0.12, 0.36, 0.3, 0.16, 0), FLAME, rings=10, sides=4)
    cooled = smoothstep(-flame.points[:, 1], 0, length)
    return flame.stained("#1040c8", cooled).changed(OPENNESS, 0.6 * (1 - 0.7 * cooled))


def plasma() -> Model:
    flames = join(tongue(4 + number % 3).turned(roll=360 * number / TONGUES) for number in range(TONGUES))
    return Rig().finish(ball(RADIUS, CORE, sides=14), veil=flames)
