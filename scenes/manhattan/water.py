"""This module puts the harbor's water, and the map's, on the stage."""

from collections.abc import Sequence

from panda3d import core

from matinee.models.city import bridge, harbor, river
from matinee.models.city.layout import BANK, MOUTH, QUAY, WATER_LEVEL, extent
from matinee.models.city.times_of_day import HOURS
from matinee.models.city.waterways import has_water
from matinee.models.paint import Pattern
from matinee.scenes.render.cache import cached_meshes
from matinee.scenes.render.stage import Stage


def add_water(stage: Stage, parent: core.NodePath, rows: Sequence[str], time_of_day: str) -> None:
    """`parent` must have the inputs of the city's shaders, and the time."""
    (width, depth), node = extent(rows), stage.add(harbor.water(rows), parent, shadow=False)
    node.set_shader(stage.shader("city_set", "water", f"FIRST_PICTURE {len(Pattern)}", "DISTANT"))
    node.set_bin("ground", 0)
    node.set_shader_inputs(
        harbor=(width / 2, -depth / 2, WATER_LEVEL),
        shores=(width / 2 - QUAY, depth / 2 + BANK + QUAY, width / 2 + MOUTH),
        bridge=(width / 2 + harbor.BRIDGE_OUT, harbor.bridge_of(rows).tower, bridge.DECK_HEIGHT, bridge.TOWER_HEIGHT),
    )

    if has_water(rows):
        node = stage.add(cached_meshes(river.surface, tuple(rows), HOURS[time_of_day])[0], parent, shadow=False)
        node.set_shader(stage.shader("city_set", "water", f"FIRST_PICTURE {len(Pattern)}", "DISTANT", "RIVER"))
        node.set_bin("ground", 0)
        node.set_shader_inputs(harbor=(width / 2, -depth / 2, WATER_LEVEL), current=river.current(rows))
