"""This module builds a city bus of 1952, in green and cream, with two benches for each of three groups."""

import math
from itertools import pairwise

import numpy as np

from matinee.models.city.lettering import strokes
from matinee.models.geometry.mesh import OPENNESS, Mesh, join
from matinee.models.geometry.shapes import loft, polygon, prism, tube
from matinee.models.geometry.vectors import Array, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .equipment import GUNMETAL, HEADLIGHT, RUBBER, TAIL_LIGHT, barrel, block, rod
from .running_gear import SPOKES
from .soldier import frozen_crewman
from .townspeople import Outfit, cap, person, wool
from .vehicle import DRIVING, HITCH_HEIGHT, Vehicle, steering_wheel

# A wreck chars in the blotches of its pattern, so the enamel needs one.
GREEN = Paint("#28664c", Pattern.MOTTLED, tile=5, gloss=0.7, livery=True)
CREAM = Paint("#a89c78", Pattern.MOTTLED, tile=5, gloss=0.6)
CHROME = Paint("#9098a0", gloss=1)
GLASS = Paint("#a8c4d0", gloss=1)
UPHOLSTERY = Paint("#8a3828", gloss=0.4)
LINING = Paint("#a08860", glow=0.3)
CABIN_LIGHT = Paint("#ffd9a0", glow=1.6)
AMBER = Paint("#ffa030", glow=3)
GLASS_OPACITY = 0.08
HALF_WIDTH = 1.36
HALF_LENGTH = 3.7
CORNER = 0.5
SKIRT = 0.42
FLOOR = 1.12
SILL = 1.9
EAVES = 2.86
CROWN = 3.36
TYRE = 0.54
AXLES = (-2.05, 2.15)
ARCH = 0.68  # This is half the length of a wheel's opening.
CUSHION = FLOOR + 0.42
SEATS = (1.05, -0.65, -2.35)  # Each group sits this far forward, on two benches.
BENCHES = (0.25, -0.55)
PILLARS = np.linspace(CORNER - HALF_LENGTH, HALF_LENGTH - CORNER, 8)
DOOR = (PILLARS[-2] + 0.55, PILLARS[-1] + 0.05)


def outline(height: float, inward: float = 0) -> Array:
    """Give the body's plan with its rounded corners, counter-clockwise from the right side's front."""
    arc = np.radians(np.linspace(0, 90, 4))
    corner = np.column_stack([np.cos(arc), np.sin(arc)]) * max(CORNER - inward, 0.1)
    front = corner + vector((HALF_WIDTH, HALF_LENGTH)) - max(CORNER, inward + 0.1)
    half = np.concatenate([front, front[::-1] * (-1, 1)])
    return np.column_stack([np.concatenate([half, -half]), np.full(2 * len(half), height)])


def band(foot: float, head: float, paint: Paint, proud: float = 0) -> Mesh:
    return loft([outline(foot, -proud), outline(head, -proud)], paint, sharp=True, capped=False)


def inside_out(mesh: Mesh) -> Mesh:
    return Mesh(mesh.vertices, mesh.triangles[:, ::-1]).warped(mesh.points)


def skirt() -> Mesh:
    """Build the panels below the floor, which leave an arch over each wheel."""
    ends = [-HALF_LENGTH + CORNER, *(axle + side * ARCH for axle in AXLES for side in (-1, 1)), HALF_LENGTH - CORNER]
    panels = []
    for aft, fore in zip(ends[::2], ends[1::2], strict=True):
        lean_aft, lean_fore = 0.25 * (aft != ends[0]), 0.25 * (fore != ends[-1])
        side_view = [(aft, SKIRT), (fore, SKIRT), (fore + lean_fore, FLOOR), (aft - lean_aft, FLOOR)]
        panels.append(prism(side_view, 2 * HALF_WIDTH, GREEN))
    ring = band(SKIRT, FLOOR, GREEN)
    round_ends = ring.only(np.ptp(ring.points[ring.triangles, 1], axis=1) < HALF_LENGTH)
    bumpers = band(SKIRT + 0.02, SKIRT + 0.22, CHROME, 0.09)
    bumpers = bumpers.only(np.ptp(bumpers.points[bumpers.triangles, 1], axis=1) < HALF_LENGTH)
    chassis = block((2 * HALF_WIDTH - 0.9, 2 * HALF_LENGTH - 0.4, FLOOR - SKIRT), (0, 0, (SKIRT + FLOOR) / 2), RUBBER)
    sides = join(panels)
    sides = sides.painted(GUNMETAL, abs(sides.normals[:, 0]) < 0.5)  # The underside shows when it is overturned.
    shaft = rod((0, AXLES[0], SKIRT), (0, AXLES[1], SKIRT), 0.08, GUNMETAL)
    axles = [rod((-1, axle, SKIRT + 0.03), (1, axle, SKIRT + 0.03), 0.1, GUNMETAL) for axle in AXLES]
    return join([sides, shaft, *axles, round_ends, bumpers, inside_out(bumpers), chassis])


def body() -> Mesh:
    flutes = [band(foot, foot + 0.06, CHROME, 0.025) for foot in (FLOOR + 0.06, FLOOR + 0.18, FLOOR + 0.3)]
    lining = inside_out(band(FLOOR, SILL, LINING, -0.02))
    floor = polygon(outline(FLOOR + 0.01), GUNMETAL)
    leaves = [
        block((0.07, fore - aft - 0.03, SILL - SKIRT), (HALF_WIDTH + 0.01, (aft + fore) / 2, (SILL + SKIRT) / 2), CREAM)
        for aft, fore in pairwise(np.linspace(*DOOR, 3))
    ]
    return join(
        [skirt(), band(FLOOR, SILL - 0.14, GREEN), band(SILL - 0.14, SILL, CREAM), *flutes, lining, floor, *leaves]
    )


def nose_and_tail() -> Mesh:
    lamp = barrel([(0.19, -0.1), (0.19, 0.06)], CHROME) + barrel([(0.15, 0.05), (0.08, 0.11)], HEADLIGHT)
    wing = prism([(0, 0), (0.05, 0), (0.05, 0.07), (0, 0.07)], 0.5, CHROME).moved((0.25, 0, 0)).turned(roll=-16)
    mirror = rod((HALF_WIDTH, 3.2, 2.3), (HALF_WIDTH + 0.2, 3.35, 2.35), 0.02, CHROME)
    mirror += block((0.14, 0.04, 0.26), (HALF_WIDTH + 0.22, 3.35, 2.35), CHROME)
    tail_light = block((0.16, 0.08, 0.16), (0.78, -HALF_LENGTH, 1.64), TAIL_LIGHT)
    slats = [block((1.4, 0.05, 0.045), (0, -HALF_LENGTH, up), RUBBER) for up in (0.76, 0.86, 0.96, 1.06)]
    right = [lamp.moved((0.78, HALF_LENGTH, 0.9)), wing.moved((0, HALF_LENGTH, 1.53)), mirror, tail_light]
    return join([join(right).paired(), *slats])


def benches() -> Mesh:
    width = 2 * HALF_WIDTH - 0.2
    cushion = block((width, 0.46, 0.4), (0, 0.08, CUSHION - 0.2), UPHOLSTERY)
    back = block((width, 0.08, 0.5), (0, -0.24, CUSHION + 0.22), UPHOLSTERY)
    rail = rod((-width / 2, -0.24, CUSHION + 0.52), (width / 2, -0.24, CUSHION + 0.52), 0.025, CHROME)
    return join(join([cushion, back, rail]).moved((0, seat + bench, 0)) for seat in SEATS for bench in BENCHES)


def destination(text: str) -> Mesh:
    """Build the lit blind over the windshield, facing forward from the origin."""
    pitch, letter_size = 0.2, vector((-0.13, 0.2))
    lines = []
    for place, letter in enumerate(text):
        for stroke in strokes(letter):
            for start, end in pairwise(stroke * letter_size + ((len(text) / 2 - place) * pitch - 0.035, -0.1)):
                lines.append(rod((start[0], 0.01, start[1]), (end[0], 0.01, end[1]), 0.02, CABIN_LIGHT, 3))
    return join([block((pitch * len(text) + 0.2, 0.5, 0.32), (0, -0.25, 0), RUBBER), *lines])


def roof() -> Mesh:
    """The pillars lean forward, and go with the roof when it caves in."""
    rings = [outline(EAVES, -0.02), outline(EAVES + 0.2, 0.03), outline(CROWN - 0.1, 0.25), outline(CROWN, 0.7)]
    posts = [
        prism([(at - 0.1, SILL), (at, SILL), (at + 0.1, EAVES), (at, EAVES)], 0.07, CREAM).moved(
            (HALF_WIDTH - 0.03, 0, 0)
        )
        for at in PILLARS
    ]
    posts += [
        rod((0.85, end, SILL), (0.85, end, EAVES), 0.05, CREAM) for end in (0.03 - HALF_LENGTH, HALF_LENGTH - 0.03)
    ]
    markers = [block((0.1, 0.1, 0.07), (0.85, end * (HALF_LENGTH - 0.1), EAVES + 0.28), AMBER) for end in (-1, 1)]
    vents = [block((0.7, 0.6, 0.1), (0, at, CROWN + 0.04), GREEN, taper=0.8) for at in (-2.0, 0, 2.0)]
    stripe = tube([(0.62, -2.9, CROWN), (0.62, 2.9, CROWN)], 0.04, GREEN, sides=4)
    return join(
        [
            loft(rings, CREAM),
            polygon(outline(EAVES - 0.01)[::-1], LINING),
            band(EAVES - 0.06, EAVES + 0.06, GREEN, 0.035),
            join([*posts, *markers, stripe, block((0.14, 5.6, 0.05), (0.6, 0, EAVES - 0.04), CABIN_LIGHT)]).paired(),
            rod((0, HALF_LENGTH, SILL), (0, HALF_LENGTH, EAVES), 0.035, CHROME),
            destination("UPTOWN").moved((0, HALF_LENGTH + 0.05, EAVES + 0.2)),
            *vents,
        ]
    )


def driver() -> Mesh:
    uniform = wool("#56687c")
    outfit = Outfit("#664a3a", "#1c1816", uniform, uniform.shaded(0.6), cap, trousers=uniform)
    return (frozen_crewman(DRIVING, person(outfit), above=0) + steering_wheel()).moved((-0.7, 2.6, CUSHION))


def bus() -> Model:
    vehicle = Vehicle((0, 0, CROWN))
    vehicle.wheels([(axle, TYRE, TYRE) for axle in AXLES], across=HALF_WIDTH - 0.18, width=0.4, rim=0.6, paint=CREAM)
    vehicle.fit(vehicle.hull, body(), nose_and_tail(), benches())
    vehicle.panel(roof(), turn=(4, -5, 8), shift=(0.12, 0, (SILL - EAVES) / 2))
    vehicle.glaze(band(SILL, EAVES, GLASS, -0.03).changed(OPENNESS, GLASS_OPACITY))
    vehicle.man(driver())
    for forward in SEATS:
        vehicle.rig.socket("seat", (0, forward, CUSHION), vehicle.hull)
    tail = -HALF_LENGTH - 0.1
    for name, place in {
        "hitch": (0, tail, HITCH_HEIGHT),
        "exhaust": (-0.8, tail, SKIRT),
        "vent": (0, tail, SILL),
    }.items():
        vehicle.rig.socket(name, place, vehicle.hull)
    return vehicle.finish(stride=2 * math.tau * TYRE / SPOKES)
