"""The lines of the energy allocation form that not every ship has."""

from ...ecs.world import World
from .displacement import DisplacerLine
from .lines import Line
from .stasis import StasisLine
from .suicide_shuttles import SuicideLine, WarheadLine
from .tractors import TractorLine
from .transporters import TransporterLine
from .web import WebLine
from .wild_weasel import WeaselLine

_LINES = (TractorLine, TransporterLine, WeaselLine, SuicideLine, WarheadLine, DisplacerLine, StasisLine, WebLine)
LINES: dict[str, Line] = {line.name: line() for line in _LINES}


def lines_of(world: World, unit: int) -> list[Line]:
    return [line for line in LINES.values() if line.most(world, unit)]
