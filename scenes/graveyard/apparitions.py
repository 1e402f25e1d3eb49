"""What lasts for as long as a unit is held or mimicked: beams, clinging strands, crystals and false images."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
from panda3d import core

from ...models.mesh import Mesh
from ...models.space.crystal import crystal
from ...models.sprites import Shape
from ...models.vectors import Array, ease, lerp, vector
from .. import gpu
from ..effects.store import glow
from ..stage import Stage
from ..timeline.actor import Actor
from .fliers import Flier
from .webs import snare

ICE, PHANTOM, TRACTOR = vector((0.4, 1.3, 2.3)), vector((0.25, 1.0, 1.5)), vector((0.3, 1.5, 0.9))
FADING = 0.3  # seconds


class Apparitions:
    def __init__(self, stage: Stage) -> None:
        self.stage, self._nodes, self._used = stage, defaultdict[str, list[core.NodePath]](list), Counter[str]()

    def show(self, t: float, actors: dict[int, Actor]) -> list[Array]:
        """Returns their sprites."""
        self._used.clear()
        sprites: list[Array] = []
        for actor in actors.values():
            if isinstance(actor, Flier) and actor.present(t):
                sprites += self._about(actor, t)
                if actor.role == "weasel":
                    self._false_image(actor, actors[actor.spawn["carrier"]], t)
        for name, nodes in self._nodes.items():
            for number, node in enumerate(nodes):
                gpu.reveal(node, number < self._used[name])
        return sprites

    def _about(self, actor: Flier, t: float) -> Iterable[Array]:
        for spell in actor.towed.around(t, FADING):
            yield from _beam(
                t,
                spell.by.sockets("bay", t)[0],
                actor.place(t),
                actor.radius + 1,
                TRACTOR * spell.share(t, FADING, FADING),
            )
        if (grip := actor.trapped.share(t, FADING, FADING)) and t < actor.died and not actor.scattering(t):
            yield from snare(actor, t, grip)
        for spell in actor.frozen.around(t):
            grown, (middles, yaws) = ease(t - spell.start, -0.05, 0.35), actor.boxes(vector([spell.start]))
            radii = (actor.half * (0.95, 0.95, 1.3) + 0.2 * actor.radius) * grown
            node = self._node("", ICE * (0.42 + 1.1 * (1 - ease(t - spell.start, 0, 0.7))), t)
            node.set_pos_hpr_scale(*vector([*middles[0], yaws[0], 0, 0, *radii]))
            yield from _beam(t, spell.by.sockets("device", t)[0], middles[0], 0.2 * actor.radius, ICE * 0.7 * grown)

    def _false_image(self, weasel: Flier, ship: Actor, t: float) -> None:
        beat = math.floor(t * 14)
        stutter = (math.sin(beat * 12.9898) * 43758.5) % 1
        grown = ease(t - weasel.born, 0.3, 1.0)
        node = self._node(
            ship.model_name, PHANTOM * grown * (0.3 if stutter < 0.16 else 0.8 + 0.3 * stutter), t, ship.model.mesh
        )
        node.set_pos_hpr_scale(*weasel.path.at(t)[:6], *[ship.scale * (0.2 + 0.8 * grown)] * 3)

    def _node(self, name: str, color: Array, t: float, hull: Mesh | None = None) -> core.NodePath:
        """The next free one of a ship's shape, or of a crystal's."""
        nodes = self._nodes[name]
        if len(nodes) == self._used[name]:
            nodes.append(self.stage.add(crystal() if hull is None else hull, shadow=False))
            nodes[-1].set_shader(self.stage.shader("apparition", "apparition", "CRYSTAL" if hull is None else "IMAGE"))
            gpu.see_through(nodes[-1], order=4)
        self._used[name] += 1
        nodes[self._used[name] - 1].set_shader_input("aura", core.Vec4(*np.append(color, t % 100)))
        return nodes[self._used[name] - 1]


def _beam(t: float, start: Array, end: Array, width: float, color: Array) -> list[Array]:
    """A soft ray, with hoops that travel down it to the ship."""
    along = (np.arange(7) / 7 - 0.6 * t) % 1
    hoops = np.outer(np.sin(np.pi * along) ** 0.5 * min(0.05 + math.dist(start, end) / 120, 0.25), color)
    return [
        glow(t, start, (0.25, 0.45 * width), np.outer((0.8, 0.14), color), Shape.BEAM, span=end - start + 1e-3),
        glow(t, lerp(start, end, along[:, None]), width * (0.25 + 0.75 * along), hoops, Shape.HALO),
        glow(t, (start, end), (3, 1.6 * width), color * 0.35),
    ]
