"""Shots, blasts and fire mark the walls along the streets, break their windows and short out their signs."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from matinee.models.city import damage_textures
from matinee.models.city.fixtures import Kind
from matinee.models.city.layout import GROUND_FLOOR, SQUARE
from matinee.models.city.pictures import Drawing, picture
from matinee.models.geometry.vectors import UP, Array, vector
from matinee.scenes.effects import fire

from . import effects
from .changes import BREAK, BURN, PUT_OUT, Blacken, Char, Reglaze
from .record import Damage, Decal, Plume

BEYOND_THE_BOARD = 4 * SQUARE  # Walls this far outside it can be marked.
DECAL_OUT = 0.075
MOST_DECALS_A_WALL = 5
MOST_FIRES = 34
SINGE_REACH = 8.0
PLUME_SPACING = 22.0
SIGNS = (Kind.HANGING_SIGN, Kind.FLAT_SIGN)


class Facades:
    def __init__(self, damage: Damage) -> None:
        self.damage, self.fx, fixtures = damage, damage.effects, damage.fixtures
        half = vector((len(damage.rows[0]), len(damage.rows))) * SQUARE / 2
        places = vector([fixture.place for fixture in fixtures]).reshape(-1, 3)
        kinds, yaws = vector([fixture.kind for fixture in fixtures]), np.radians([fixture.yaw for fixture in fixtures])
        outward = np.column_stack([np.cos(yaws), np.sin(yaws), 0 * yaws]).round(6)
        from_the_middle = places[:, :2] - half * (1, -1)
        on_the_board = (abs(from_the_middle) < half).all(axis=1)
        faces_it = (abs(from_the_middle + outward[:, :2] * BEYOND_THE_BOARD) < half + SQUARE).all(axis=1)
        walls = np.flatnonzero((kinds == Kind.WALL) & (on_the_board | faces_it))
        self.places = places
        self.middles, self.outward = places[walls], outward[walls]
        self.along = np.cross(UP, self.outward)
        self.halves = vector([fixtures[wall].half[1:] for wall in walls]).reshape(-1, 2)
        self.buildings = [damage.building_at(point) for point in self.middles - 0.2 * self.outward]
        # A wall is listed just before all that is on it.
        owners = np.maximum.accumulate(np.where(kinds == Kind.WALL, np.arange(len(kinds)), -1))
        glazed, signs = np.isin(kinds, (Kind.WINDOW, Kind.SHOP_WINDOW)), np.isin(kinds, SIGNS)
        self.windows = [np.flatnonzero(glazed & (owners == wall)) for wall in walls]
        self.signs = [np.flatnonzero(signs & (owners == wall)) for wall in walls]
        self.overhangs = [np.flatnonzero((kinds == Kind.OVERHANG) & (owners == wall)) for wall in walls]
        self.broken_at = np.full(len(fixtures), np.inf)
        self.burning: set[int] = set()
        self._holes: list[Array] = []
        self._decals = Counter[int]()

    def standing(self, t: float) -> Array:
        return np.isin(self.buildings, [each for each, fell in self.damage.falls.items() if fell <= t], invert=True)

    def struck_by(self, t: float, start: Array, direction: Array, reach: float) -> tuple[int, Array] | None:
        """Find the first wall that a line meets, and where."""
        closing = -self.outward @ direction
        distances = ((start - self.middles) * self.outward).sum(axis=1) / np.maximum(closing, 1e-6)
        points = start + np.outer(distances, direction)
        across, up = ((points - self.middles) * self.along).sum(axis=1), points[:, 2] - self.middles[:, 2]
        met = (abs(across) <= self.halves[:, 0]) & (abs(up) < self.halves[:, 1]) & (distances > 0) & (distances < reach)
        walls = np.flatnonzero(met & self.standing(t))
        return (wall := int(walls[distances[walls].argmin()]), points[wall]) if len(walls) else None

    def facing(self, t: float, point: Array, reach: float) -> list[tuple[int, Array]]:
        """List the walls that face a point within reach, the nearest first, each with its nearest spot."""
        across = ((point - self.middles) * self.along).sum(axis=1).clip(-self.halves[:, 0], self.halves[:, 0])
        spots = (self.middles + self.along * across[:, None]) * (1, 1, 0) + UP * point[2]
        distances = np.linalg.norm(spots - point, axis=1)
        near = (distances < reach) & (((point - spots) * self.outward).sum(axis=1) > 0) & self.standing(t)
        walls = np.flatnonzero(near)
        return [(wall, spots[wall]) for wall in walls[np.argsort(distances[walls], kind="stable")].tolist()]

    def anywhere_on(self, wall: int) -> Array:
        across, up = self.fx.rng.uniform(-0.75, 0.75), self.fx.rng.uniform(-0.7, 0.35)
        return vector(
            self.middles[wall] + self.along[wall] * across * self.halves[wall, 0] + UP * up * self.halves[wall, 1]
        )

    def shatter(self, t: float, wall: int, at: Array, reach: float, share: float = 1) -> None:
        """Break a share of a wall's windows round a point, and short out the signs there."""
        windows, outward = self.windows[wall], self.outward[wall]
        near = np.linalg.norm(self.places[windows] - at, axis=1) < reach
        windows = windows[near & (self.broken_at[windows] > t) & (self.fx.rng.random(len(windows)) < share)]
        if len(windows):
            self.broken_at[windows] = t
            self.damage.change(t, Reglaze(self.places[windows], BREAK))
            effects.falling_glass(self.damage, t, self.places[windows[:8]], outward)
            self._shed(t, wall, self.places[windows[0]], 0.75)
        for sign in self.signs[wall].tolist():
            if sign not in self.damage.dark and np.linalg.norm(self.places[sign] - at) < reach * share + 1:
                self.damage.put_out(t, sign, flickers=5)
                times = t + np.repeat((0, 0.6, 1.3), 9)
                fire.sparks(self.fx, times, self.places[sign] + outward, 6, len(times), effects.ARC, gravity=9)

    def pock(self, t: float, wall: int, at: Array) -> None:
        """Stitch a run of bullet holes across a wall."""
        self._mark(t, wall, at, (2.2, 1.1), damage_textures.bullet_holes)
        run = at + np.outer(np.linspace(-1.8, 1.8, 5), self.along[wall]) + 0.3 * self.outward[wall]
        fire.dust(self.fx, t + np.arange(5) * 0.04, run, 0.45, 5, 0.9)
        self.shatter(t, wall, at, 2.8)

    def breach(self, t: float, wall: int, at: Array, radius: float) -> None:
        """Knock a hole in a wall, and bring its bricks down into the street."""
        room = np.maximum(self.halves[wall] - 0.6 * radius, 0)
        across, up = np.clip(((at - self.middles[wall]) @ self.along[wall], at[2] - self.middles[wall, 2]), -room, room)
        at = self.middles[wall] + self.along[wall] * across + UP * up
        if all(math.dist(at, hole) > 1.3 * radius for hole in self._holes):
            self._holes.append(at)
            self._mark(t, wall, at, (radius, radius), damage_textures.shell_hole, always=True)
        self.damage.change(t, Blacken(at, 2 * radius, 0.55))
        self.shatter(t, wall, at, 1.7 * radius)
        fire.dust(self.fx, t, at + self.outward[wall], 0.55 * radius, 4, 1.6)
        fire.chips(self.fx, t, at + self.outward[wall], 6, 10, effects.BRICK, 0.2, fire.GRAVITY)
        for size in (1.7, 1.25, 1.0, 0.85):
            self._shed(t, wall, at, size)

    def scorch(self, t: float, wall: int, at: Array, radius: float) -> None:
        self._mark(t, wall, at, (0.55 * radius, 0.55 * radius), damage_textures.scorch)
        self.damage.change(t, Blacken(at, 1.7 * radius, 0.6))
        self.shatter(t, wall, at, radius)
        self._singe(t, wall, at)

    def ignite(self, t: float, wall: int, at: Array) -> None:
        """Set fire to the upper room nearest to a point. The rest of the wall's lights go out."""
        damage, windows, outward = self.damage, self.windows[wall], self.outward[wall]
        rooms = [each for each in windows.tolist() if self.places[each, 2] > GROUND_FLOOR and each not in self.burning]
        if not rooms or len(self.burning) >= MOST_FIRES or damage.stands_until(self.buildings[wall]) < t + 1:
            return
        rooms.sort(key=lambda room: float(np.linalg.norm(self.places[room] - at)))
        place, building = self.places[rooms[0]], self.buildings[wall]
        self.burning.add(rooms[0])
        self.shatter(t, wall, place, 4, 0.8)
        damage.change(t, Reglaze(place[None], BURN))
        for order, room in enumerate(rooms[1:3], start=1):  # The fire spreads indoors, which needs no sprites.
            damage.change(t + 2.5 * order, Reglaze(self.places[[room]], BURN))
            damage.change(t + 2.5 * order, Blacken(self.places[room] + UP * 2, 3.5, 0.7))
        self._singe(t + 2, wall, place)
        damage.change(t + 1.5, Reglaze(self.places[windows], PUT_OUT))
        damage.change(t + 0.8, Blacken(place + UP * 2.5, 6, 0.6))
        self._mark(t + 0.5, wall, place + UP * 2.8, (1.4, 2.2), damage_textures.soot, always=True)
        effects.flames(damage, t, place + 0.35 * outward - 0.1 * UP, 1.05, outward, building)
        roof = place * (1, 1, 0) - 3 * outward + UP * (2 * self.halves[wall, 1] - 3)
        if all(np.linalg.norm(plume.foot - roof) > PLUME_SPACING for plume in damage.plumes):
            damage.plumes.append(Plume(t + 1, roof, 2.6, building))

    def _singe(self, t: float, wall: int, at: Array) -> None:
        for number in self.overhangs[wall].tolist():
            if np.linalg.norm(self.places[number] - at) < SINGE_REACH:
                self.damage.change(t, Char(number, self.places[number], 0.16))

    def _shed(self, t: float, wall: int, at: Array, size: float) -> None:
        """The biggest pieces fall nearest the wall, where nobody walks."""
        out, aside = 0.6 + self.fx.rng.uniform(0.3, 3.5) / size**2, self.fx.rng.uniform(-2, 2)
        self.damage.strew(t, at, at + self.outward[wall] * out + self.along[wall] * aside, size)

    def _mark(
        self, t: float, wall: int, at: Array, half: Sequence[float], drawing: Drawing, *, always: bool = False
    ) -> None:
        """Lay a picture on a wall, cut off at its edges. A wall takes only so many, because each is shaded in full."""
        self._decals[wall] += 1
        if self._decals[wall] > MOST_DECALS_A_WALL * (1 + always):
            return
        middle, edges = self.middles[wall], self.halves[wall]
        spot = vector(((at - middle) @ self.along[wall], at[2] - middle[2]))
        low, high = np.maximum(spot - half, -edges), np.minimum(spot + half, edges)
        if (low < high).all():
            (left, bottom), (right, top) = (((edge - spot) / half / 2 + 0.5).tolist() for edge in (low, high))
            flat = vector([low, (high[0], low[1]), high, (low[0], high[1])])
            corners = middle + flat @ (self.along[wall], UP) + DECAL_OUT * self.outward[wall]
            crop = (left, bottom, right, top) if self.fx.rng.random() < 0.5 else (1 - left, bottom, 1 - right, top)
            layer = picture(drawing, self._decals[wall])
            self.damage.mark(self.buildings[wall], Decal(t, [(x, y, z) for x, y, z in corners.tolist()], layer, crop))
