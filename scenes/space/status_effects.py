"""These effects last for as long as a unit is in some state, so they are drawn afresh for each frame."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import numpy as np
from panda3d import core

from matinee.ecs.hooks import Hook
from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.vectors import Array, lerp
from matinee.models.sprites import Shape
from matinee.scenes.effects.store import glow
from matinee.scenes.render import gpu
from matinee.scenes.render.shields import SHIELD_SECONDS, Bubble, Bubbles
from matinee.scenes.render.stage import Stage
from matinee.scenes.timeline.timeline import Timeline

from .fliers import Flier
from .weapon_effects import shield_radii

FADING = 0.3  # A lasting effect takes this many seconds to come or go.


class StatusEffects:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        self.stage, self.timeline, self._bubbles = stage, timeline, Bubbles(stage)
        self._nodes, self._used = defaultdict[str, list[core.NodePath]](list), Counter[str]()

    def show(self, t: float) -> list[Array]:
        self._show_shields(t)
        self._used.clear()
        present = [actor for actor in self.timeline.actors.values() if isinstance(actor, Flier) and actor.present(t)]
        sprites = [rows for actor in present for draw in LASTING_EFFECTS.values() for rows in draw(self, actor, t)]
        for name, nodes in self._nodes.items():
            for number, node in enumerate(nodes):
                gpu.reveal(node, number < self._used[name])
        return sprites

    def translucent(self, name: str, mesh: Callable[[], Mesh], variant: str, color: Array, t: float) -> core.NodePath:
        """Lend a glowing, see-through node for this frame. Nodes of one `name` are reused, and share a mesh."""
        nodes = self._nodes[name]
        if len(nodes) == self._used[name]:
            nodes.append(self.stage.add(mesh(), shadow=False))
            nodes[-1].set_shader(self.stage.shader("apparition", "apparition", variant))
            gpu.see_through(nodes[-1], order=4)
        self._used[name] += 1
        nodes[self._used[name] - 1].set_shader_input("aura", core.Vec4(*np.append(color, t % 100)))
        return nodes[self._used[name] - 1]

    def _show_shields(self, t: float) -> None:
        bubbles = []
        for actor in self.timeline.actors.values():
            if not (isinstance(actor, Flier) and actor.shield_hits):
                continue
            recent = (hit for hit in actor.shield_hits if 0 <= t - hit[0] < SHIELD_SECONDS)
            latest = {facing: ((t - when) / SHIELD_SECONDS, left) for when, facing, left in recent}
            for facing, (age, left) in latest.items():
                toward = math.sin(math.radians(60 * facing)), math.cos(math.radians(60 * facing))
                bubbles.append(Bubble(actor.path.at(t)[:6].tolist(), shield_radii(actor), toward, age, left))
        self._bubbles.show(bubbles)


LASTING_EFFECTS = Hook[Callable[[StatusEffects, Flier, float], Iterable[Array]]]()  # Each returns an actor's sprites.


def holding_beam(t: float, start: Array, end: Array, width: float, color: Array) -> list[Array]:
    """Draw a soft ray, with hoops that travel down it to its start."""
    along = (np.arange(7) / 7 - 0.6 * t) % 1
    hoops = np.outer(np.sin(np.pi * along) ** 0.5 * min(0.05 + math.dist(start, end) / 120, 0.25), color)
    return [
        glow(t, start, (0.25, 0.45 * width), np.outer((0.8, 0.14), color), Shape.BEAM, span=end - start + 1e-3),
        glow(t, lerp(start, end, along[:, None]), width * (0.25 + 0.75 * along), hoops, Shape.HALO),
        glow(t, (start, end), (3, 1.6 * width), color * 0.35),
    ]
