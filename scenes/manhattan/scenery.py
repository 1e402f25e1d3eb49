"""This module puts the city on the stage, and brings its buildings down."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from panda3d import core

from matinee.ecs.progress import report
from matinee.models.city import layout, rubble
from matinee.models.city.city import City, city_meshes
from matinee.models.city.parts import Piece
from matinee.models.city.pictures import city_pictures
from matinee.models.city.times_of_day import HOURS
from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.vectors import Array, ease
from matinee.models.paint import Pattern
from matinee.scenes.render import gpu
from matinee.scenes.render.cache import cached, cached_meshes
from matinee.scenes.render.stage import Stage

from .drawing.batches import Batch
from .sky import Sky

COLLAPSE_SECONDS = 2.5
SHUDDER_SECONDS = 0.35  # A building shudders for this long before its first lot falls.
FALL_SECONDS = 1.35  # Each lot takes this long to fall.
DISTRICT = 40.0  # An area this wide is culled as one.
RING = 12.0  # Within a ring this wide, triangles keep their order, and so share their vertices.
NEAREST_TRIM = 50.0  # Below high quality, trim is left out if it is in the haze and farther than this.
FARTHEST_TRIM = 70.0  # The lowest quality leaves out any trim that is farther than this.
FARTHEST_DISTANT_TRIM = 85.0  # It keeps trim beyond the board, such as a bridge's cars, within this distance.

# These are drawn in order, after the figures and before their smoke, so that few pixels are shaded twice.
BINS = {"buildings": 22, "ground": 23, "sky": 24, "decals": 25, "lace": 26}


@dataclass
class Site:
    """A building on the board is whole, falling lot by lot, or a ruin."""

    building: layout.Building
    whole: core.NodePath  # One piece is quicker to draw than the lots.
    lots: list[core.NodePath]
    ruin: core.NodePath
    shown: float | None = -1.0
    faded: float = 0.0

    def fade(self, share: float) -> None:
        if share != self.faded:
            self.faded = share
            gpu.fade(self.whole, share, 20)
            if not share:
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
    distant: bool
    shown: bool = True


class Scenery:
    def __init__(self, stage: Stage, rows: Sequence[str], time_of_day: str = "dusk") -> None:
        self.stage = stage
        self.node = stage.root.attach_new_node("city")
        stage.keep_shadows_of(self.node)
        self._middle = layout.centre(len(rows[0]) / 2, len(rows) / 2)
        self._trims: list[Trim] = []
        self.batches: list[Batch] = []
        self._focus = gpu.ShaderInput(self.node, "focus", 4)
        report("Building the city")
        hour, buildings = HOURS[time_of_day], layout.buildings(rows)

        bins = core.CullBinManager.get_global_ptr()
        for name, order in BINS.items():
            if bins.find_bin(name) < 0:
                bins.add_bin(name, bins.BT_back_to_front if name == "lace" else bins.BT_front_to_back, order)
        self.sky = Sky(stage, self.node, time_of_day, self._middle)
        self.sky.dome.set_bin("sky", 0)
        # The pictures are sharpened because most walls are seen at a slant.
        pictures = gpu.texture(cached(city_pictures, hour), sharpen=0.6)
        if stage.quality.samples:
            pictures.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
            # With anisotropic filtering, llvmpipe can take minutes over one frame.
            pictures.set_anisotropic_degree(1 if stage.software else 8)
        self.node.set_shader_inputs(pictures=pictures, power=1.0)

        made = City.of(cached_meshes(city_meshes, tuple(rows), hour), len(buildings))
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
        self.buildings = {number: site.whole for number, site in enumerate(self._sites)}
        self.show(0.0, {})

    def show(self, t: float, fallen: Mapping[tuple[int, int], float]) -> None:
        """`fallen` maps any square of a building to the seconds since it began to fall."""
        self.sky.show(t)
        eye, target = self.stage.view.eye.tolist(), self.stage.view.target.tolist()
        self._focus.set(*target, 12 + 0.5 * math.dist(eye, target))
        for site in self._sites:
            begun = [since for square, since in fallen.items() if square in site.building.squares and since >= 0]
            shown = site.shown
            site.show(max(begun, default=None))
            if site.shown != shown:
                self.stage.note_moved_scenery()
        quality, in_the_haze = self.stage.quality, max(NEAREST_TRIM, 2.3 * math.dist(eye, target))
        reach = math.inf if quality.samples else in_the_haze if quality.shadow_size else min(in_the_haze, FARTHEST_TRIM)
        distant_reach = math.inf if quality.shadow_size else max(in_the_haze, FARTHEST_DISTANT_TRIM)
        for trim in self._trims:
            if trim.shown != (math.dist(eye, trim.middle) < (distant_reach if trim.distant else reach)):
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
        group.set_bin(order, 0)
        for layer, mesh in piece._asdict().items():
            if not len(mesh.triangles):
                continue
            # Cut-out textures are blended, so they must keep the order that they were built in.
            if split and layer != "lace":
                mesh = _nearest_first(mesh, self._middle)
            for part in _districts(mesh, self._middle) if split else [mesh]:
                own = (*defines, "LACE") if layer == "lace" else defines
                self.batches.append(Batch(self.stage, part, group, own, shadow=shadow and layer == "solid"))
                if layer == "trim":
                    self._trims.append(Trim(self.batches[-1].node, part.points.mean(axis=0).tolist(), distant))
        return group


def _nearest_first(mesh: Mesh, middle: Array) -> Mesh:
    """Sort triangles outward from the board, where cameras are. Later ones are then mostly hidden, and not shaded."""
    east, north, _ = (mesh.points[mesh.triangles].mean(axis=1) - middle).T
    return Mesh(mesh.vertices, mesh.triangles[np.argsort(np.hypot(east, north) // RING, kind="stable")])


def _districts(mesh: Mesh, middle: Array) -> list[Mesh]:
    """Split a mesh into parts that can be culled apart, which grow with their distance from the board."""
    places = (mesh.points[mesh.triangles].mean(axis=1) - middle)[:, :2] / DISTRICT
    homes = np.floor(np.sign(places) * np.log2(1 + abs(places)).clip(max=3.5)) @ (1, 100)
    # A few long triangles would stretch the bounds of thousands of small ones.
    homes[np.ptp(mesh.points[mesh.triangles][..., :2], axis=1).max(axis=1) > 2 * DISTRICT] = np.inf
    return [mesh.only(homes == home) for home in np.unique(homes)]


def _topple(node: core.NodePath, lot: layout.Lot, since: float, start: float) -> None:
    """A lot shudders and goes dark, then leans and drops into the ground, faster and faster."""
    rng = Random(lot.seed)
    seconds = COLLAPSE_SECONDS - start if lot.tiers else FALL_SECONDS  # A tower has farther to fall.
    gone = min(max((since - start) / seconds, 0.0), 1.0)
    shake = 0.1 * ease(since, 0, 0.15) * math.sin(38 * since + rng.uniform(0, math.tau))
    lean = [rng.choice((-1, 1)) * rng.uniform(4, 11) * ease(gone, 0, 0.8) for _ in range(2)]
    depth = (lot.summit + rubble.STUMP_HEIGHT) * gone**2
    foot = core.Vec3(*lot.middle, 0)
    place = core.TransformState.make_pos_hpr(foot + core.Vec3(shake, -shake, -depth), (0, lean[0], lean[1]))
    node.set_transform(place.compose(core.TransformState.make_pos(-foot)))
    blackout = start + 0.6 * seconds if lot.tiers else 0.5 * start  # A tower must be seen to fall, even at night.
    node.set_shader_input("power", 1 - ease(since, blackout, blackout + 0.15))
