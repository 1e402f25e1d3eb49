"""The graveyard's dead ships, each about 100 long, and the scraps that drift between them."""

import numpy as np
from numpy.typing import ArrayLike

from ..mesh import PATTERN, Mesh, join
from ..occlusion import occluded
from ..paint import Paint, Pattern
from ..shapes import box, circle, hull, lathe, loft, prism, tube
from ..vectors import FORWARD, UP, rotation, smoothstep, vector
from .salvage import COLD, IRON, Salvage, Wound, adrift, strut
from .shipwright import Lines, fin, symmetric

RUSTED, VERDIGRIS, SLATE, OXBLOOD, BRONZE, ASH = "#80573e", "#466e66", "#566078", "#70403c", "#786844", "#68696c"

ROUND = circle(8)
KEELED = symmetric([(0.15, -1), (0.85, -0.3), (1, 0.45), (0.6, 1)])
SLAB = symmetric([(0.6, -1), (1, -0.35), (1, 0.5), (0.8, 1)])


def lines(outline: ArrayLike, *stations: tuple[float, float, float, float]) -> Lines:
    return Lines(vector(outline), vector(stations))


def cathedral(yard: Salvage) -> Mesh:
    """A dreadnought with a ram, a nave of flying buttresses and a crown of spires."""
    body = lines(KEELED, (-44, 8, 7, 0), (-34, 10, 9, 0), (16, 8, 7, 0), (28, 8.5, 9, -1), (52, 0.5, 2, -7))
    parts = [yard.hulk(body, [Wound((7, 8, 1), (11, 13, 9)), Wound((-9, -24, -3), (7, 8, 7))])]
    parts += [
        yard.tower((0, -31, 8), (12, 15, 15), spire=17),
        yard.tower((4.5, -41, 6), (4.5, 5, 10), spire=10).paired(),
    ]
    parts.append(prism([(-24, 7), (-2, 6), (-5, 14), (-24, 15)], 5, yard.paint))
    for forward in (-21, -14, -7):
        pier = tube([(9, forward, 3), (9, forward, 18)], [1.4, 0], yard.paint, sides=3, sharp=True)
        parts.append(
            (pier + yard.fine(tube([(9, forward, 8), (6, forward, 12), (2, forward, 13)], 0.6, IRON, sides=3))).paired()
        )
    parts += [yard.engine((across, -44, up), 4) for across, up in ((-4.2, 2), (4.2, 2), (0, -4))]
    parts += [
        fin([(-7, -20, -38, 1.2), (-22, -38, -44, 0.2)], yard.paint),
        yard.turret((0, 27, 8), 25),
        yard.turret((0, 36, 3.5), -30),
    ]
    return join(parts)


def ring_ship(yard: Salvage) -> Mesh:
    """A colony ship whose great wheel has lost a third of its rim."""
    body = lines(
        ROUND,
        (-44, 6, 6, 0),
        (-32, 7, 7, 0),
        (-26, 3.5, 3.5, 0),
        (18, 3.5, 3.5, 0),
        (26, 8, 8, 0),
        (40, 6.5, 6.5, 0),
        (51, 0.6, 0.6, 0),
    )
    radius, angles = 25, np.linspace(40, 290, 21 if yard.near else 10)
    tyre = vector([(0, -4, 0), (0, -3, 2.2), (0, 3, 2.2), (0, 4, 0), (0, 0, -2.2)]) + radius * UP
    wheel = [loft([tyre @ rotation(roll=angle).T for angle in angles], yard.paint, sharp=True)]
    wheel += [strut((0, 0, 0), radius * UP, 1.3, yard.paint).turned(roll=angle) for angle in (70, 160, 250)]
    wheel += [yard.fine(box((3, 10, 5.6), IRON).moved(radius * UP).turned(roll=angle)) for angle in range(70, 290, 30)]
    for start, end in ((290, 325), (40, 12)):  # bare stringers trail from both ends of the rim
        for corner in tyre:
            arc = [rotation(roll=angle) @ corner for angle in np.linspace(start, end + yard.rng.normal(0, 7), 3)]
            wheel.append(yard.fine(tube(arc, 0.45, IRON, rings=3, sides=3)))
        for angle in np.linspace(start, end, 5)[1:-1]:
            wheel.append(yard.fine(tube([*tyre, tyre[0]], 0.4, IRON, rings=6, sides=3).turned(roll=angle)))
    vanes = [fin([(6, -31, -44, 0.8), (16, -43, -50, 0.2)], yard.paint).turned(roll=roll) for roll in (0, 120, 240)]
    hulk = yard.hulk(body, [Wound((6, 31, 3), (8, 8, 7))])
    return join([hulk, join(wheel).turned(yaw=9).moved(-4 * FORWARD), *vanes, yard.engine((0, -44, 0), 5.5)])


def freighter(yard: Salvage) -> Mesh:
    """A tug and a blunt bow, with the holds between them picked clean to the ribs."""
    body = lines(SLAB, (-45, 7, 6, 0), (-38, 9, 8, 0), (30, 9, 8, 0), (43, 6, 6, 1), (50, 2, 2.5, 3))
    if yard.near:
        hulk = yard.hulk(body, [Wound.right_across(4, 23), Wound((-8, -33, 2), (5, 5, 5))])
    else:
        ribs = [box((17, 1.2, 14), IRON).moved(forward * FORWARD) for forward in range(-13, 26, 7)]
        hulk = join([yard.hulk(body, [], (-45, -19)), yard.hulk(body, [], (27, 50)), *ribs])
    cargo = [
        box((5, 9, 5), Paint(color, Pattern.RUST, tile=20)).turned(*yard.rng.normal(0, tumble, 3)).moved(place)
        for color, place, tumble in (
            (VERDIGRIS, (3, -12, 3), 2),
            (BRONZE, (-3, 0, 3), 2),
            (SLATE, (3, 18, -2), 2),
            (OXBLOOD, (13, 6, 8), 40),
            (BRONZE, (-3, 13, 15), 40),
        )
    ]
    pod = hull(ROUND[::2] * 1.3, [(-44, 3.5, 3.5, 0), (-28, 3.5, 3.5, 0), (-22, 1, 1, 0)], yard.paint)
    engines = (pod + yard.engine((0, -44, 0), 4)).moved((11.5, 0, -1)).paired() + yard.engine((0, -45, 0), 4.5)
    derrick = strut((0, 33, 6), (0, 33, 20), 0.9) + strut((0, 33, 10), (3, 17, 19), 0.6)
    return join([hulk, *cargo, engines, derrick, yard.tower((0, -33, 7), (15, 12, 13), storeys=4)])


def twin_hull(yard: Salvage) -> Mesh:
    """Two sabres joined by a wing; one has been cut off short."""
    body = lines(KEELED, (-43, 4, 4.5, 0), (-30, 5.5, 7, 0), (14, 5, 6, 0), (52, 0.4, 1.2, -3))
    stern = yard.engine((0, -43, 0), 4.2) + fin([(5, -24, -40, 0.9), (20, -42, -49, 0.2)], yard.paint)
    whole = yard.hulk(body, [Wound((-4, 6, 3), (7, 9, 7))]) + stern
    stump = yard.hulk(body, [Wound.right_across(14, 11)], (-43, 14)) + stern
    point = adrift(yard.hulk(body, [Wound.right_across(20, 5)], (20, 52)), 20, yaw=-24, pitch=-16, roll=30)
    wing = fin([(-14, -10, -32, 1.5), (0, 2, -28, 3), (14, -10, -32, 1.5)], yard.paint).turned(roll=90)
    sides = [whole.turned(roll=-12).moved((-15, 0, 0)), (stump + point).turned(roll=12).moved((15, 0, 0))]
    return join([*sides, wing, yard.tower((0, -14, 1), (8, 14, 10), spire=7), yard.turret((8, -16, 2), -40)])


def rocket(yard: Salvage) -> Mesh:
    """A finned spindle from the first age of flight, with its back broken."""
    body = lines(
        ROUND,
        (-42, 4.5, 4.5, 0),
        (-28, 7.5, 7.5, 0),
        (-6, 9.5, 9.5, 0),
        (16, 9, 9, 0),
        (34, 5.5, 5.5, 0),
        (46, 1.2, 1.2, 0),
    )
    vane = fin([(5, -16, -40, 1.3), (15, -30, -44, 0.8), (21, -42, -54, 0.3)], yard.paint)
    vane += tube([(0, -34, 20), (0, -55, 21)], [0, 1.7, 0], IRON, sides=4, sharp=True)
    tail = [vane.turned(roll=roll) for roll in (0, 120, 240)]
    tail += [
        yard.hulk(body, [Wound.right_across(3, 13), Wound((7, -26, 2), (6, 6, 6))], (-42, 1)),
        yard.engine((0, -42, 0), 4.8),
    ]
    nose = yard.hulk(body, [Wound.right_across(5, 12)], (5, 46)) + tube(
        [(0, 45, 0), (0, 56, 0)], [0.9, 0], IRON, sides=3
    )
    nose += yard.tower((0, 25, 5.5), (5, 10, 5), storeys=2)
    return join([*tail, yard.truss(-10, 9, 2.2), adrift(nose, 3, yaw=8, pitch=-24, roll=20).moved(2 * FORWARD)])


def carrier(yard: Salvage) -> Mesh:
    """A flat top with an island and a gaping hangar, its bow hanging by the keel."""
    body = lines(SLAB, (-46, 10, 5, 0), (-36, 13, 6.5, 0), (22, 12, 6.5, 0), (47, 6, 3.5, 3))
    aft = [yard.hulk(body, [Wound.right_across(16, 10), Wound((-12, -18, -1), (8, 10, 7))], (-46, 15))]
    aft += [yard.engine((across, -46, 0), 3.4) for across in (-7, 0, 7)]
    aft += [yard.tower((12, -20, 5), (7, 20, 16), storeys=4, spire=9), yard.turret((12, -36, 7), 200)]
    aft += [box((17, 52, 1.2), yard.paint.shaded(0.7)).turned(yaw=11).moved((-7, -20, 7.3))]
    aft += [fin([(-5, -22, -40, 1), (-17, -38, -45, 0.2)], yard.paint).turned(roll=-35).moved((5, 0, 0)).paired()]
    runway = [box((0.9, 3.5, 0.2), Paint("#a89f80")).moved((0, forward, 0)) for forward in range(-21, 22, 7)]
    aft.append(yard.fine(join(runway).turned(yaw=11).moved((-7, -20, 8))))
    bow = [yard.hulk(body, [Wound.right_across(17, 7)], (18, 47)), box((9, 1, 3.6), COLD).moved((0, 47, 3))]
    bow += [box((5, 28, 1.2), yard.paint.shaded(0.7), taper=0.9).moved((4.5, 40, 7.1)).paired()]
    return join([*aft, adrift(join(bow), 16, pitch=-19, roll=-12)])


FLEET = (
    (cathedral, SLATE),
    (ring_ship, VERDIGRIS),
    (freighter, RUSTED),
    (twin_hull, OXBLOOD),
    (rocket, BRONZE),
    (carrier, ASH),
)


def corroded(ship: Mesh) -> Mesh:
    """With great patches of rust, which spare its embers and its dead windows."""
    patches = smoothstep(np.sin(ship.points @ np.random.default_rng(4).normal(0, 0.14, (3, 5))).sum(axis=1), -0.5, 2.5)
    return ship.stained("#5c3620", 0.7 * patches * (ship.vertices[:, PATTERN] == Pattern.RUST))


def _fleet(*, near: bool) -> list[Mesh]:
    ships = [corroded(build(Salvage(color, near))) for build, color in FLEET]
    return [ship.moved(-(ship.points.min(axis=0) + ship.points.max(axis=0)) / 2) for ship in ships]


def wrecks() -> list[Mesh]:
    return [occluded(ship, reach=6, strength=0.8) for ship in _fleet(near=True)]


def distant_wrecks() -> list[Mesh]:
    """The same ships in the same order, as little more than silhouettes."""
    return _fleet(near=False)


def debris() -> list[Mesh]:
    rusted, green, grey = (Paint(color, Pattern.RUST, tile=5, gloss=0.4) for color in (RUSTED, VERDIGRIS, ASH))
    bent_plate = tube(
        [(0, -1, 0.3), (0, 0, 0), (0.2, 0.9, 0.6)], [0.5, 1.0, 0.7], rusted, rings=3, sides=4, flatten=0.06, sharp=True
    )
    shard = prism([(-1, -0.3), (0.2, -0.7), (1.1, 0.1), (0.3, 0.25), (-0.2, 0.9)], 0.08, green)
    girder = box((0.06, 2.2, 0.4), IRON) + join(
        box((0.4, length, 0.06), rusted).moved((0, 0, up)) for length, up in ((2.3, 0.2), (1.7, -0.2))
    )
    tank = lathe([(0.2, -0.9), (0.5, -0.6), (0.5, 0.6), (0.2, 0.9)], grey, sides=5).faceted()
    rib = tube([(0, -1, 0), (0, -0.3, 0.6), (0, 0.6, 0.6), (0.2, 1.1, 0.1)], 0.16, rusted, rings=4, sides=4, sharp=True)
    lattice = join(
        strut(start, end, 0.09, grey)
        for start, end in (
            ((0, -1, 0), (0, 1, 0)),
            ((0, -0.8, 0.7), (0, 0.6, 0.7)),
            ((0, -0.8, 0), (0, 0, 0.7)),
            ((0, 0, 0.7), (0, 0.8, 0)),
        )
    )
    return [bent_plate, shard, girder, tank, rib, lattice]
