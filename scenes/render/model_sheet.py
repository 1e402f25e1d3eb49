"""This module photographs a model by itself, so that its author can judge it.

python -m matinee.scenes.render.model_sheet MODEL sheet.png            from six sides
python -m matinee.scenes.render.model_sheet MODEL sheet.png ACTION...  a row of phases for each action
"""

import math
import sys
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from matinee.models import catalogue
from matinee.models.geometry.shapes import lathe
from matinee.models.geometry.vectors import FORWARD, Array, rotation
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern
from matinee.scenes.hud.letters import font

from .cache import load_model
from .lighting import Lighting
from .skinned_model import ModelBuffers, SkinnedModel
from .stage import Stage
from .view import View

STUDIO_LIGHT = Lighting(
    sun_direction=(0.75, 0.45, 0.55),
    sun_color=(1.7, 1.25, 0.85),
    sky_color=(0.2, 0.26, 0.42),
    ground_color=(0.11, 0.08, 0.08),
    rim_color=(0.25, 0.4, 0.6),
    fill_color=(0.1, 0.1, 0.12),
    key_color=(0.3, 0.28, 0.25),
    back_color=(0.3, 0.4, 0.5),
    lamp_color=(3.0, 1.9, 0.8),
    fog_color=(0.02, 0.025, 0.04),
    fog=(0.0, 0.0),
    haze_color=(0, 0, 0),
    haze_share=0,
)
FLOOR = Paint("#4a4a52", Pattern.PAVING, tile=16)
# Each is in degrees round from the nose, and up.
SIDES = ((-35, 12), (-90, 3), (-150, 22), (0, 4), (40, 30), (-60, 75))
PORTRAIT = (340, 320)
COLUMNS = 7
PHASES = (0.0, 0.2, 0.4, 0.5, 0.65, 0.85, 1.0)


def portrait(stage: Stage, model: Model, bones: Array, side: tuple[float, float], color: str | None = None) -> Array:
    """Take one picture of a posed model. A model that was built standing on the ground gets a floor."""
    points = np.concatenate([model.mesh.points, model.veil.points])
    low, high = points.min(axis=0), points.max(axis=0)
    centre = (low + high) / 2
    radius = float(np.linalg.norm(points - centre, axis=1).max())
    floor = stage.add(lathe([(radius * 1.3, -0.1), (radius * 1.3, 0)], FLOOR, sides=48), shadow=False)
    if low[2] < -0.1 * radius:
        floor.hide()
    stage.light(STUDIO_LIGHT)
    stage.cast_shadows(centre, radius * 1.6)
    stage.look(View(centre + rotation(*side) @ FORWARD * radius * 3.8, centre, fov=30))
    skinned = SkinnedModel(stage, ModelBuffers(model, color))
    skinned.show(bones)
    picture = stage.photograph()
    skinned.node.remove_node()
    floor.remove_node()
    return picture


def gallery(units: Sequence[tuple[str, str, str]]) -> Image.Image:
    """Make a sheet with a labelled portrait for each name, kind and model."""
    width, height = PORTRAIT
    sheet = Image.new("RGB", (COLUMNS * width, math.ceil(len(units) / COLUMNS) * height))
    with Stage(PORTRAIT, "high") as stage:
        stage.base.setBackgroundColor(*STUDIO_LIGHT.fog_color)
        for number, (name, kind, model_name) in enumerate(units):
            model = load_model(model_name)
            picture = Image.fromarray(portrait(stage, model, model.pose("idle", 0), (-42, 16)))
            pen = ImageDraw.Draw(picture)
            pen.text((14, height - 32), name, "white", font(22, True), anchor="ls", stroke_width=1, stroke_fill="black")
            pen.text(
                (14, height - 12), kind, "#ffc878", font(17, False), anchor="ls", stroke_width=1, stroke_fill="black"
            )
            sheet.paste(picture, (number % COLUMNS * width, number // COLUMNS * height))
    return sheet


def contact_sheet(model: Model, actions: Sequence[str] = ()) -> Image.Image:
    with Stage((280, 240) if actions else (640, 480), "medium") as stage:
        stage.base.setBackgroundColor(*STUDIO_LIGHT.fog_color)
        rows = [[portrait(stage, model, model.pose(name, phase), (-65, 14)) for phase in PHASES] for name in actions]
        if not actions:
            pictures = [portrait(stage, model, model.pose("idle", 0), side) for side in SIDES]
            rows = [pictures[:3], pictures[3:]]
    return Image.fromarray(np.vstack([np.hstack(row) for row in rows]))


if __name__ == "__main__":
    name, output, *wanted = sys.argv[1:]
    contact_sheet(catalogue.build(name), wanted).save(output)
