"""This module builds the frames of the navy's hulls, and the stripes, windows and armor that go on them."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.vectors import Array, vector
from matinee.models.paint import Paint, Pattern

from .assembly import Assembly, assembled
from .ship_parts import HULL, LIVERY, MACHINERY, SHADOW, WINDOW, HullLines, symmetric

NEUTRONIUM = Paint("#30333d", Pattern.MOTTLED, tile=3, gloss=0.16)

# Every frame has the same faces, named here as girths.
BILGE = 0
LOWER_FLANK = 1
BELT = 2
UPPER_FLANK = 3
SHOULDER = 4
DECK = 5
KEEL = 11
ROUND_FRAME = symmetric([(0.4, -1), (0.85, -0.6), (1, -0.15), (1, 0.15), (0.8, 0.7), (0.42, 1)])
SQUARE_FRAME = symmetric([(0.55, -1), (0.9, -0.7), (1, -0.15), (1, 0.15), (0.93, 0.75), (0.62, 1)])
SHARP_FRAME = symmetric([(0.25, -1), (0.65, -0.6), (1, -0.16), (1, 0.16), (0.66, 0.68), (0.3, 1)])


def deck(lines: HullLines, forward: float, raised: float = 0) -> Array:
    return vector((0, forward, lines.point(forward, DECK)[2] + raised))


def keel(lines: HullLines, forward: float) -> Array:
    return vector((0, forward, lines.point(forward, BILGE)[2]))


def flank(lines: HullLines, forward: float) -> Array:
    return lines.point(forward, BELT + 0.5)


def plated(lines: HullLines, aft: float, fore: float, seed: int, *, spacing: float = 1) -> Assembly:
    """Build a length of hull with its stripe, its windows, its clutter and a vent that leaks when it is hurt."""
    rng = np.random.default_rng(seed)
    span = (aft + 0.08, fore - 0.08)
    side = [
        lines.plate(span, (SHOULDER + 0.05, SHOULDER + 0.62), 0.03, LIVERY),
        lines.plate(span, (BILGE + 0.35, BILGE + 0.9), 0.03, LIVERY),
        lines.plate(span, (BELT + 0.05, BELT + 0.95), 0.02, SHADOW),
    ]
    panes = [at for at in np.arange(aft + 0.3, fore - 0.4, 0.32 * spacing) if rng.random() < 0.8]
    side += [lines.decal((at, at + 0.17), (BELT + 0.36, BELT + 0.64), WINDOW, proud=0.045) for at in panes]
    ports = [at for at in np.arange(aft + 0.3, fore - 0.4, 0.24 * spacing) if rng.random() < 0.55]
    side += [lines.decal((at, at + 0.1), (LOWER_FLANK + 0.6, LOWER_FLANK + 0.69), WINDOW, proud=0.02) for at in ports]
    for face in (DECK, KEEL, LOWER_FLANK):
        for _ in range(int((fore - aft) / spacing**2)):
            at, girth = rng.uniform(aft + 0.1, fore - 0.8), face + rng.uniform(0.03, 0.3)
            paint = MACHINERY if rng.random() < 0.5 else HULL.shaded(0.85)
            size = rng.uniform((0.2, 0.08, 0.04), (0.7, 0.2, 0.13))
            side.append(lines.plate((at, at + size[0]), (girth, girth + size[1]), size[2], paint))
    vent = lines.point(0.6 * aft + 0.4 * fore, SHOULDER + 0.3) * (1 if seed % 2 else -1, 1, 1)
    return assembled(lines.section(aft, fore, HULL), join(side).paired(), vent=vent)


def bare(lines: HullLines, aft: float, fore: float, hoops: int) -> Mesh:
    """Build a length of naked machinery, hooped like a barrel."""
    frames = [lines.section(at, at + 0.16, HULL, scale=1.14) for at in np.linspace(aft, fore, hoops + 2)[1:-1]]
    return join([lines.section(aft, fore, MACHINERY), *frames])


def slab(lines: HullLines, aft: float, fore: float) -> Mesh:
    """Build ribbed neutronium for the right flank, thinner on a small hull."""
    thickness, rib = min(0.2, 0.15 * lines.station(aft)[2]), min(0.25, (fore - aft) / 6)
    ribs = [
        lines.plate((at, at + rib), (UPPER_FLANK + 0.12, UPPER_FLANK + 0.9), 1.4 * thickness, NEUTRONIUM.shaded(1.4))
        for at in np.linspace(aft + 0.6 * rib, fore - 1.6 * rib, 4)
    ]
    return join([lines.plate((aft, fore), (UPPER_FLANK + 0.04, UPPER_FLANK + 0.98), thickness, NEUTRONIUM), *ribs])
