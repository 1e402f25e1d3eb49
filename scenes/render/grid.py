"""The grid draws the board's squares or hexes, so that a battle can be seen as it would lie on a table."""

from matinee.models.city.layout import SQUARE
from matinee.models.geometry.shapes import polygon
from matinee.models.paint import Paint
from matinee.scenes.space.flight import HEX
from matinee.scenes.timeline.timeline import Timeline

from . import gpu
from .stage import Stage

OPEN_SPACE = 3000.0


class Grid:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        self.stage, self.endless = stage, not timeline.map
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
