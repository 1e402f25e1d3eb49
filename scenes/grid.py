"""The board's squares or hexes, for seeing a battle as it lies on the table."""

from ..models.city.layout import SQUARE
from ..models.paint import Paint
from ..models.shapes import polygon
from . import gpu
from .graveyard.flight import HEX
from .stage import Stage
from .timeline.timeline import Timeline

OPEN_SPACE = 3000.0


class Grid:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        self.stage, self.endless = stage, "map" not in timeline.start
        self.node = stage.add(polygon([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], Paint("#ffffff")), shadow=False)
        self.node.set_shader(stage.shader("grid", "grid", *["HEXES"] * self.endless))
        self.node.set_shader_input("cell", HEX if self.endless else SQUARE)
        gpu.see_through(self.node, order=2)
        if self.endless:
            self.node.set_scale(OPEN_SPACE)
        else:
            middle, half = timeline.board
            self.node.set_pos_hpr_scale(middle[0], middle[1], 0.35, 0, 0, 0, half[0], half[1], 1)

    def show(self, shown: bool) -> None:
        gpu.reveal(self.node, shown)
        if shown and self.endless:
            self.node.set_pos(*(self.stage.view.target * (1, 1, 0)))
