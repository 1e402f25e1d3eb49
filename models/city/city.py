"""This module builds the whole set from a text map."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from matinee.models.geometry.mesh import Mesh

from . import alien, furniture, harbor, landmarks, layout, river, rubble, skyline, streets
from .baking import Lamplight, LotShadows, baked
from .buildings import House
from .fixtures import Fixture
from .grid import rectangles
from .layout import SQUARE
from .park import parks
from .parts import Parts, Piece
from .radio_tower import RadioTower, fallen_mast
from .times_of_day import TimeOfDay
from .traffic import traffic
from .waterways import has_water


@dataclass(frozen=True)
class City:
    ground: Piece
    props: Piece  # These stand in the streets.
    outskirts: Piece
    ruins: list[Piece]  # There is one for each of layout.buildings.
    lots: list[Piece]  # They are in the order of those buildings' lots.

    def meshes(self) -> list[Mesh]:
        return [mesh for piece in (self.ground, self.props, self.outskirts, *self.ruins, *self.lots) for mesh in piece]

    @staticmethod
    def of(meshes: list[Mesh], buildings: int) -> "City":
        """This is the reverse of `meshes`."""
        layers = len(Piece._fields)
        pieces = (Piece(*meshes[start : start + layers]) for start in range(0, len(meshes), layers))
        return City(next(pieces), next(pieces), next(pieces), list(islice(pieces, buildings)), list(pieces))


class CityParts(NamedTuple):
    """These are the parts of the set that have fixtures, before they are made into meshes."""

    ground: Parts
    props: Parts
    houses: list[list[House]]  # There is a list for each building on the board.
    outskirts: Parts
    fixtures: list[Fixture]


def city_parts(rows: Sequence[str], time_of_day: TimeOfDay) -> CityParts:
    fixtures: list[Fixture] = []
    ground, props = open_ground(rows, fixtures)
    houses: list[list[House]] = []
    outskirts = Parts(fixtures=fixtures)
    for building in layout.buildings(rows):
        design = RadioTower if building.lots[0].style is layout.Style.LANDMARK else House
        houses.append([design(Parts(fixtures=fixtures), lot, time_of_day) for lot in building.lots])
        for house in houses[-1]:
            house.build(building.lots)
    for building in layout.neighbours(rows):
        for lot in building.lots:
            House(outskirts, lot, time_of_day, plain=True).build(building.lots)
    return CityParts(ground, props, houses, outskirts, fixtures)


def city(rows: Sequence[str], time_of_day: TimeOfDay) -> City:
    ground, props, houses, outskirts, _ = city_parts(rows, time_of_day)
    buildings, neighbours = layout.buildings(rows), layout.neighbours(rows)
    ruins, lots = [Parts() for _ in buildings], [house.parts for row in houses for house in row]
    for ruin, building, row in zip(ruins, buildings, houses, strict=True):
        rubble.ruin(ruin, building.lots, [house.masonry for house in row])
        for lot in building.lots:
            if lot.tiers:
                ruin.solid.add(fallen_mast(lot))

    outskirts.solid.add(skyline.skyline(rows, landmarks.plots(rows)))
    landmarks.landmarks(outskirts, rows, time_of_day)
    harbor.harbors(outskirts, rows, time_of_day)

    lamplight = Lamplight(
        [lamp for parts in (ground, props, outskirts, *lots) for lamp in parts.lamps], time_of_day.lamplight
    )
    # Only the board shades the board, as in the shadow map; and ruins lie in the open.
    on_board = LotShadows([lot for building in buildings for lot in building.lots], time_of_day.sun)
    beyond = LotShadows([lot for building in buildings + neighbours for lot in building.lots], time_of_day.sun)
    in_the_open, unlit = LotShadows([], time_of_day.sun), Lamplight(props.lamps, time_of_day.lamplight)

    def finished(parts: Parts, shade: LotShadows = on_board, lamps: Lamplight = lamplight) -> Piece:
        return Piece(*(baked(mesh, shade, lamps) for mesh in parts.piece()))

    return City(
        ground=finished(ground),
        props=finished(props),
        outskirts=finished(outskirts, beyond),
        ruins=[finished(parts, in_the_open, unlit) for parts in ruins],
        lots=[finished(parts) for parts in lots],
    )


def city_meshes(rows: Sequence[str], time_of_day: TimeOfDay) -> list[Mesh]:
    return city(rows, time_of_day).meshes()


def open_ground(rows: Sequence[str], fixtures: list[Fixture] | None = None) -> tuple[Parts, Parts]:
    """Build what lies flat between the buildings, and what stands on it."""
    ground, props = Parts(), Parts(fixtures=fixtures)
    streets.roadway(ground, rows)
    streets.sidewalks(ground, rows)
    streets.road_paint(ground, rows)
    furniture.kerbside(props, rows)
    furniture.cordon(props, rows)
    if has_water(rows):
        river.waterside(ground, props, rows)
    traffic(props, rows)
    parks(ground, props, rows)
    alien.garden(ground, props, rows)
    alien.shrine(ground, props, rows)
    for left, top, right, bottom in rectangles(layout.marked(rows, "%")):
        rubble.heap(props, (left * SQUARE, -bottom * SQUARE, right * SQUARE, -top * SQUARE), seed=left + top)
    return ground, props
