"""The whole set, from a text map."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ..mesh import Mesh
from . import alien, furniture, layout, rubble, skyline, streets
from .baking import Lamplight, Shade, baked
from .buildings import House
from .grid import rectangles
from .hours import Hour
from .layout import SQUARE
from .park import parks
from .parts import Parts, Piece


@dataclass(frozen=True)
class City:
    ground: Piece
    props: Piece  # what stands on the board and never falls
    outskirts: Piece
    ruins: list[Piece]  # one for each of layout.buildings
    lots: list[Piece]  # in the order of those buildings' lots

    def meshes(self) -> list[Mesh]:
        return [mesh for piece in (self.ground, self.props, self.outskirts, *self.ruins, *self.lots) for mesh in piece]

    @staticmethod
    def of(meshes: list[Mesh], buildings: int) -> "City":
        """The reverse of `meshes`."""
        layers = len(Piece._fields)
        pieces = (Piece(*meshes[start : start + layers]) for start in range(0, len(meshes), layers))
        return City(next(pieces), next(pieces), next(pieces), list(islice(pieces, buildings)), list(pieces))


def city(rows: Sequence[str], hour: Hour) -> City:
    ground, props = open_ground(rows)
    buildings, neighbours = layout.buildings(rows), layout.neighbours(rows)
    ruins, lots = [], []
    for building in buildings:
        houses = [House(Parts(), lot, hour) for lot in building.lots]
        for house in houses:
            house.build(building.lots)
        lots += [house.parts for house in houses]
        ruins.append(Parts())
        rubble.ruin(ruins[-1], building.lots, [house.masonry for house in houses])

    outskirts = Parts()
    for building in neighbours:
        for lot in building.lots:
            House(outskirts, lot, hour, plain=True).build(building.lots)
    distant = [block for block in layout.blocks(rows, skyline.RINGS) if block.ring > 1]
    outskirts.solid.add(skyline.skyline(distant, (len(rows[0]) * SQUARE / 2, -len(rows) * SQUARE / 2)))

    lamplight = Lamplight([lamp for parts in (ground, props, outskirts, *lots) for lamp in parts.lamps], hour.lamplight)
    # Only the board shades the board, as in the shadow map; and ruins lie in the open.
    on_board = Shade([lot for building in buildings for lot in building.lots], hour.sun)
    beyond = Shade([lot for building in buildings + neighbours for lot in building.lots], hour.sun)
    in_the_open, unlit = Shade([], hour.sun), Lamplight(props.lamps, hour.lamplight)

    def finished(parts: Parts, shade: Shade = on_board, lamps: Lamplight = lamplight) -> Piece:
        return Piece(*(baked(mesh, shade, lamps) for mesh in parts.piece()))

    return City(
        ground=finished(ground),
        props=finished(props),
        outskirts=finished(outskirts, beyond),
        ruins=[finished(parts, in_the_open, unlit) for parts in ruins],
        lots=[finished(parts) for parts in lots],
    )


def open_ground(rows: Sequence[str]) -> tuple[Parts, Parts]:
    """What lies flat between the buildings, and what stands on it."""
    ground, props = Parts(), Parts()
    streets.roadway(ground, rows)
    streets.sidewalks(ground, rows)
    streets.road_paint(ground, rows)
    furniture.kerbside(props, rows)
    furniture.cordon(props, rows)
    parks(ground, props, rows)
    alien.garden(ground, props, rows)
    alien.shrine(ground, props, rows)
    for left, top, right, bottom in rectangles(layout.marked(rows, "%")):
        rubble.heap(props, (left * SQUARE, -bottom * SQUARE, right * SQUARE, -top * SQUARE), seed=left + top)
    return ground, props
