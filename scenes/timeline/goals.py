"""A `Goal` is one of a scenario's objectives as the picture knows it: where it is, and how it stands at each time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.systems.events import ObjectiveFields
from matinee.systems.goals.objectives import State

from .actor import Actor
from .tracks import Steps

Bounds = tuple[Array, Array]  # These are the middle and the half-size of a box.


class Standing(NamedTuple):
    done: int = 0
    state: State = "open"


class Site(NamedTuple):
    """A site is the area or a building that a goal names."""

    cells: Array  # These are the middles of its squares or hexes.
    edges: Array  # Each has the two ends of one stretch of its border.
    height: float
    squares: frozenset[tuple[int, int]] = frozenset()  # Only a building has these.
    eaves: float = 0.0  # Its outer walls are this high.

    @property
    def box(self) -> Bounds:
        corners = self.edges.reshape(-1, 3)
        low, high = corners.min(axis=0), corners.max(axis=0) + vector((0, 0, self.height))
        return (low + high) / 2, (high - low) / 2


def border_of(cells: Array, steps: Array, side: float) -> Array:
    """Find the sides, each `side` long, that no other cell shares. `steps` lead from a cell to each neighbour."""
    edges = []
    for step in steps:
        along = vector((-step[1], step[0], 0)) * side / 2 / np.linalg.norm(step)
        outer = cells[np.abs(cells[:, None] + step - cells).max(axis=2).min(axis=1) > side / 4]
        edges.append(np.stack([outer + step / 2 - along, outer + step / 2 + along], axis=1))
    return vector(np.concatenate(edges))


@dataclass(eq=False)
class Goal:
    terms: ObjectiveFields
    sites: Sequence[Site] = ()
    standing: Steps[Standing] = field(default_factory=lambda: Steps(Standing()))
    arrived: set[int] = field(default_factory=set)  # These units have been shown reaching an escort's area.

    @property
    def side(self) -> str:
        return self.terms["side"]

    @property
    def kind(self) -> str:
        return self.terms["kind"]

    def is_open(self, t: float) -> bool:
        return self.standing.at(t).state == "open"

    def names(self, actor: Actor) -> bool:
        """A goal to destroy names the enemy's units, and any other names its own side's."""
        spawn, is_own = actor.spawn, actor.side == self.side
        is_named = spawn["kind"] in self.terms["units"] or spawn.get("key") in self.terms["units"]
        return actor.is_unit and is_named and is_own != (self.kind == "destroy")

    def distance(self, point: Array) -> float:
        """Measure from a point to the nearest square or hex of its sites. With none, every point is as near."""
        gaps = (np.linalg.norm((site.cells - point)[:, :2], axis=1).min() for site in self.sites)
        return float(min(gaps, default=0))
