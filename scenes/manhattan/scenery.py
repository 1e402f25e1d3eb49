"""Puts the city on the stage, and brings its buildings down."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from panda3d import core

from ...models.city import layout, rubble
from ...models.city.city import City, city
from ...models.city.hours import HOURS
from ...models.city.parts import Piece
from ...models.city.pictures import city_pictures
from ...models.mesh import Mesh, join
from ...models.paint import Pattern
from ...models.vectors import Array, ease
from .. import gpu
from ..cache import cached, cached_meshes
from ..stage import Stage
from .sky import Sky

COLLAPSE_SECONDS = 2.5
SHUDDER_SECONDS, FALL_SECONDS = 0.35, 1.35  # before the first lot goes, and for each to go
GHOST = 0.18  # how much is left of a building that has faded
DISTRICT = 40.0  # the width of what is culled as one
RING = 12.0  # within this, triangles keep their order, and so share their vertices
TRIM_DISTANCE = 70.0  # beyond which the lowest quality leaves trim out

# Drawn in this order, after the figures and before their smoke, so that few pixels are shaded twice.
BINS = {"buildings": 22, "ground": 23, "sky": 24, "lace": 25}


@dataclass
class Site:
    """A building on the board, in its three states."""

    building: layout.Building
    whole: core.NodePath  # in one piece, which is quicker to draw
    lots: list[core.NodePath]
    ruin: core.NodePath
    shown: float | None = -1.0
    faded: float = 0.0

    def fade(self, share: float) -> None:
        """Blending by a constant needs no other shader. It is drawn last, over all that it would hide."""
        if share == self.faded:
            return
        self.faded, blend = share, core.ColorBlendAttrib
        if share:
            alpha = (0, 0, 0, 1 - (1 - GHOST) * share)
            self.whole.set_attrib(
                blend.make(blend.M_add, blend.O_constant_alpha, blend.O_one_minus_constant_alpha, alpha), 1
            )
            self.whole.set_bin("fixed", 20, 1)
        else:
            self.whole.clear_attrib(blend.get_class_type())
            self.whole.set_bin("buildings", 0)

    def show(self, since: float | None) -> None:
        since = since and min(since, COLLAPSE_SECONDS)
        if since == self.shown:
            return
        self.shown = since
        gpu.reveal(self.whole, since is None)
        gpu.reveal(self.ruin, since is not None)
        for node in self.lots:
            gpu.reveal(node, since is not None and since < COLLAPSE_SECONDS)
        if since is None:
            return
        self.ruin.set_sz(max(ease(since, SHUDDER_SECONDS, COLLAPSE_SECONDS - 0.3), 0.02))
        starts = np.linspace(SHUDDER_SECONDS, COLLAPSE_SECONDS - FALL_SECONDS, len(self.lots))
        for place, start in zip(np.argsort([lot.seed for lot in self.building.lots]), starts, strict=True):
            _topple(self.lots[place], self.building.lots[place], since, float(start))


@dataclass
class Trim:
    node: core.NodePath
    middle: list[float]
    shown: bool = True


class Scenery:
    def __init__(self, stage: Stage, rows: Sequence[str], time_of_day: str = "dusk") -> None:
        self.stage = stage
        self.node = stage.root.attach_new_node("city")
        self._middle = layout.centre(len(rows[0]) / 2, len(rows) / 2)
        self._trims: list[Trim] = []
        self._focus = gpu.Dial(self.node, "focus", 4)
        hour, buildings = HOURS[time_of_day], layout.buildings(rows)

        def manhattan() -> list[Mesh]:
            return city(rows, hour).meshes()

        def manhattan_pictures() -> Array:
            return city_pictures(hour)

        bins = core.CullBinManager.get_global_ptr()
        for name, order in BINS.items():
            if bins.find_bin(name) < 0:
                bins.add_bin(name, bins.BT_back_to_front if name == "lace" else bins.BT_front_to_back, order)
        self.sky = Sky(stage, self.node, time_of_day, self._middle)
        self.sky.dome.set_bin("sky", 0)
        pictures = gpu.texture(cached(manhattan_pictures, key=time_of_day), sharpen=0.6)  # most walls are seen aslant
        if stage.quality.samples:
            pictures.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
            pictures.set_anisotropic_degree(1 if stage.software else 8)  # llvmpipe can take minutes over one frame
        self.node.set_shader_inputs(pictures=pictures, power=1.0)

        made = City.of(cached_meshes(manhattan, key="\n".join([time_of_day, *rows])), len(buildings))
        self._add(made.ground, shadow=False, order="ground")
        self._add(made.props)
        self._add(made.outskirts, shadow=False, distant=True)
        self._sites = []
        remaining = iter(made.lots)
        for building, ruin in zip(buildings, made.ruins, strict=True):
            lots = [next(remaining) for _ in building.lots]
            whole = self._add(Piece(*map(join, zip(*lots, strict=True))), split=False)
            parts = [self._add(lot, split=False) for lot in lots]
            self._sites.append(Site(building, whole, parts, self._add(ruin, split=False)))
        self.show(0.0, {})

    def show(self, t: float, fallen: Mapping[tuple[int, int], float]) -> None:
        """`fallen` maps any square of a building to the seconds since it began to fall."""
        self.sky.show(t)
        eye, target = self.stage.view.eye.tolist(), self.stage.view.target.tolist()
        self._focus.turn(*target, 12 + 0.5 * math.dist(eye, target))
        for site in self._sites:
            begun = [since for square, since in fallen.items() if square in site.building.squares and since >= 0]
            site.show(max(begun, default=None))
        reach = math.inf if self.stage.quality.shadow_size else TRIM_DISTANCE
        for trim in self._trims:
            if trim.shown != (math.dist(eye, trim.middle) < reach):
                trim.shown = not trim.shown
                gpu.reveal(trim.node, trim.shown)

    def fade(self, faded: Mapping[frozenset[tuple[int, int]], float]) -> None:
        for site in self._sites:
            site.fade(faded.get(site.building.squares, 0.0))

    def _add(
        self, piece: Piece, *, shadow: bool = True, distant: bool = False, split: bool = True, order: str = "buildings"
    ) -> core.NodePath:
        group = self.node.attach_new_node("piece")
        defines = (f"FIRST_PICTURE {len(Pattern)}", *(["DISTANT"] if distant else []))
        group.set_shader(self.stage.shader("city_set", "city_set", *defines))
        group.set_bin(order, 0)
        for layer, mesh in piece._asdict().items():
            if not len(mesh.triangles):
                continue
            if split and layer != "lace":  # which is blended in the order that it was laid
                mesh = _nearest_first(mesh, self._middle)
            for part in _districts(mesh, self._middle) if split else [mesh]:
                node = self.stage.add(part, group, shadow=shadow and layer == "solid")
                node.node().set_bounds_type(core.BoundingVolume.BT_box)
                if layer == "trim":
                    self._trims.append(Trim(node, part.points.mean(axis=0).tolist()))
                elif layer == "lace":
                    node.set_shader(self.stage.shader("city_set", "city_set", *defines, "LACE"))
                    gpu.see_through(node, 0)
                    node.set_bin("lace", 0)
        return group


def _nearest_first(mesh: Mesh, middle: Array) -> Mesh:
    """Cameras keep near the board, so what is drawn later is mostly hidden already, and is not shaded."""
    east, north, _ = (mesh.points[mesh.triangles].mean(axis=1) - middle).T
    return Mesh(mesh.vertices, mesh.triangles[np.argsort(np.hypot(east, north) // RING, kind="stable")])


def _districts(mesh: Mesh, middle: Array) -> list[Mesh]:
    """Parts that can be culled apart, which grow with their distance from the board."""
    places = (mesh.points[mesh.triangles].mean(axis=1) - middle)[:, :2] / DISTRICT
    homes = np.floor(np.sign(places) * np.log2(1 + abs(places)).clip(max=2.5)) @ (1, 100)
    return [mesh.only(homes == home) for home in np.unique(homes)]


def _topple(node: core.NodePath, lot: layout.Lot, since: float, start: float) -> None:
    """It shudders and goes dark, then leans and drops into the ground, faster and faster."""
    rng = Random(lot.seed)
    gone = min(max((since - start) / FALL_SECONDS, 0.0), 1.0)
    shake = 0.1 * ease(since, 0, 0.15) * math.sin(38 * since + rng.uniform(0, math.tau))
    lean = [rng.choice((-1, 1)) * rng.uniform(4, 11) * ease(gone, 0, 0.8) for _ in range(2)]
    depth = (lot.height + layout.CROWN_HEIGHT + rubble.STUMP_HEIGHT) * gone**2
    foot = core.Vec3(*lot.middle, 0)
    place = core.TransformState.make_pos_hpr(foot + core.Vec3(shake, -shake, -depth), (0, lean[0], lean[1]))
    node.set_transform(place.compose(core.TransformState.make_pos(-foot)))
    node.set_shader_input("power", 1 - ease(since, 0.5 * start, 0.5 * start + 0.15))
