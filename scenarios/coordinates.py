"""A square or a hex is given by its column and its row."""

from typing import Annotated

from pydantic import BeforeValidator

from matinee.ecs.traits import between

Coordinate = Annotated[int, *between(-1000, 1000)]
ColumnAndRow = tuple[Coordinate, Coordinate]


def _column_and_row(at: object) -> object:
    """A hex may be given as it is printed: 1321."""
    if isinstance(at, str | int) and str(at).isdecimal() and len(str(at)) in (3, 4):
        return divmod(int(at), 100)
    return at


Location = Annotated[ColumnAndRow, BeforeValidator(_column_and_row, json_schema_input_type=ColumnAndRow | int | str)]
