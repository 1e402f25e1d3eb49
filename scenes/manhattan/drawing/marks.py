"""`Marks` draws what a battle has added to the set by a time: decals, litter, fires, fountains and smoke."""

from bisect import bisect_right
from collections.abc import Mapping

import numpy as np
from panda3d import core

from matinee.models.city import damage_textures, wreckage
from matinee.models.city.parts import AS_PAINTED, SUNLIT, Faces
from matinee.models.city.pictures import VARIANTS, picture
from matinee.models.geometry.shapes import sheet
from matinee.models.geometry.vectors import Array, smoothstep, vector
from matinee.models.paint import Pattern
from matinee.scenes.effects.store import BIRTH, SIZE, SPRITE_FLOATS
from matinee.scenes.manhattan.damage.record import Damage, Decal
from matinee.scenes.render import gpu
from matinee.scenes.render.cache import cached
from matinee.scenes.render.stage import Stage

SET = ("city_set", "city_set", f"FIRST_PICTURE {len(Pattern)}")
HALF_SUNLIT = 0.4  # Marks have no baked shadow, so they take this much sun where no shadow map reaches.
MOST_LITTER = 90
MOST_PLUMES = 48
PLUME_SECONDS = 9.0  # A column takes this long to reach its height.
PLUME_RINGS = 12
# The lowest quality leaves these pictures out, since they are large and the walls are blackened under them anyway.
SOOT = {
    picture(drawing, n) for drawing in (damage_textures.soot, damage_textures.scorch) for n in range(VARIANTS[drawing])
}
# The first of each pair is for the lowest quality.
LITTER_SHOWN = (24, MOST_LITTER)
SOURCES_SHOWN = (4, 7)
AT_THE_LENS = (3.0, 15.0)


class Instances:
    """These are copies of one mesh, which their shader places from rows of eight floats."""

    def __init__(self, node: core.NodePath, most: int) -> None:
        self.node, self._table = node, gpu.Table(8 * most)
        self._time = gpu.ShaderInput(node, "time", 1)
        node.set_shader_input("copies", self._table.texture)
        gpu.never_cull(node)
        gpu.instances(node, 0)

    def draw(self, t: float, rows: Array) -> None:
        self._time.set(t)
        self._table.write(rows)
        gpu.instances(self.node, len(rows))


class Marks:
    def __init__(self, stage: Stage, city: core.NodePath, buildings: Mapping[int, core.NodePath]) -> None:
        """A building's decals hang from its node, and so fade and fall with it."""
        self.stage, self._city, self._buildings = stage, city, buildings
        self._decals: dict[int, tuple[tuple[int, Decal, bool], core.NodePath]] = {}
        self._laid_down: tuple[Damage, int] | None = None

        litter = stage.add(wreckage.litter().changed(SUNLIT, HALF_SUNLIT), city, shadow=False)
        litter.set_shader(stage.shader(*SET, "LITTER"))
        litter.set_bin("buildings", 0)
        self._litter = Instances(litter, MOST_LITTER)

        across, up = np.meshgrid((-1, 1), np.linspace(0, 1, PLUME_RINGS) ** 1.6)
        plumes = stage.add(sheet(np.stack([across, up, 0 * up], axis=-1), AS_PAINTED), city, shadow=False)
        plumes.set_shader(stage.shader("city_plume", "city_plume"))
        plumes.set_shader_input("billows", gpu.texture(cached(wreckage.plume_image)))
        gpu.see_through(plumes, -50, sharpens=False)
        self._plumes = Instances(plumes, MOST_PLUMES)

    def show(self, t: float, damage: Damage) -> list[Array]:
        if self._laid_down != (damage, damage.revision):
            self._gather(damage)
        rich = bool(self.stage.quality.shadow_size)
        self._show_decals(t, damage, rich=rich)
        rows = self._litter_rows[self._litter_rows[:, 3] <= t]
        shown, sizes = self._nearest(rows[:, :3], 2.5 + rows[:, 6] * (t < rows[:, 3] + 2), LITTER_SHOWN[rich])
        rows = rows[shown]
        rows[:, 7] *= sizes
        self._litter.draw(t, rows)

        rows = self._plume_rows[(self._plume_rows[:, 3] < t) & (t < self._plume_rows[:, 5] + PLUME_SECONDS)]
        farthest_first = np.argsort(-np.linalg.norm(rows[:, :2] - self.stage.view.eye[:2], axis=1))
        self._plumes.draw(t, rows[farthest_first[-MOST_PLUMES:]])

        burning = np.flatnonzero((self._sources[:, 3] <= t) & (t < self._sources[:, 4]))
        shown, sizes = self._nearest(self._sources[burning, :3], np.full(len(burning), 6.0), SOURCES_SHOWN[rich])
        # A fire or a fountain dwindles as it nears the lens, where it would be dear to draw and in the way.
        sizes *= smoothstep(
            np.linalg.norm(self._sources[burning[shown], :3] - self.stage.view.eye, axis=1), *AT_THE_LENS
        )
        sprites = [np.zeros((0, SPRITE_FLOATS), np.float32)]
        for number, size in zip(burning[shown[::-1]].tolist(), sizes[::-1].tolist(), strict=True):
            rows = damage.sources[number].sprites[:: 2 - rich]
            sprites.append(rows[rows[:, BIRTH] <= t])
            sprites[-1][:, SIZE] *= size
        return [*sprites, damage.effects.sprites_at(t)]

    def _nearest(self, points: Array, radii: Array, most: int) -> tuple[Array, Array]:
        """Choose what is in view and nearest to the subject. Each shrinks as it nears the cut, and so never pops."""
        seen = np.flatnonzero(self.stage.sees(points, radii)) if len(points) else np.zeros(0, int)
        gaps = np.linalg.norm(points[seen] - self.stage.view.target, axis=1)
        order = np.argsort(gaps, kind="stable")
        if len(order) <= most:
            return seen[order], np.ones(len(order))
        return seen[order[:most]], smoothstep(gaps[order[:most]] / (gaps[order[most]] + 1e-6), 1, 0.88)

    def _gather(self, damage: Damage) -> None:
        self._laid_down, until = (damage, damage.revision), damage.stands_until
        self._litter_rows = vector(damage.litter).reshape(-1, 8)
        plumes = [(*each.foot, each.time, each.width, min(until(each.building), 1e6), 0, 0) for each in damage.plumes]
        self._plume_rows = vector(plumes).reshape(-1, 8)
        sources = [(*each.place, each.time, until(each.building) + 0.6) for each in damage.sources]
        self._sources = vector(sources).reshape(-1, 5)

    def _show_decals(self, t: float, damage: Damage, *, rich: bool) -> None:
        for building in damage.decals.keys() | self._decals.keys():
            decals = damage.decals.get(building, [])
            due = bisect_right(decals, t, key=lambda decal: decal.time)
            if shown := self._decals.get(building):
                if due and shown[0] == (due, decals[due - 1], rich):
                    continue
                self._decals.pop(building)[1].remove_node()
            if due:
                kept = [decal for decal in decals[:due] if rich or decal.picture not in SOOT]
                self._decals[building] = (due, decals[due - 1], rich), self._node(building, kept)

    def _node(self, building: int, decals: list[Decal]) -> core.NodePath:
        if not decals:
            return core.NodePath("no decals")
        faces = Faces()
        for decal in decals:
            faces.quad(decal.corners, AS_PAINTED, decal.picture, decal.crop)
        parent = self._buildings.get(building, self._city)
        node = self.stage.add(faces.mesh().changed(SUNLIT, HALF_SUNLIT), parent, shadow=False)
        node.set_shader(self.stage.shader(*SET, "DECAL", "DISTANT"))
        gpu.see_through(node, 0, sharpens=False)
        node.set_two_sided(False)
        node.set_bin("decals", 0)
        return node
