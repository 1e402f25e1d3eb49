"""`Lighting` is the light of a scene. The masks say which cameras see a node."""

from dataclasses import dataclass

from panda3d import core

Color = tuple[float, float, float]

SEEN = core.BitMask32.bit(0)
IN_MOVING_SHADOW = core.BitMask32.bit(1)  # This part of the shadow map is drawn in every frame.
IN_KEPT_SHADOW = core.BitMask32.bit(3)  # This part is drawn when the set changes.
CASTS_SHADOW = IN_MOVING_SHADOW | IN_KEPT_SHADOW
SKIN_TAG = "skin"  # A skinned model is tagged RIGID if each vertex has one bone, or SUPPLE if it has two.


@dataclass(frozen=True)
class Lighting:
    sun_direction: tuple[float, float, float]  # It points toward the sun.
    sun_color: Color
    sky_color: Color
    ground_color: Color
    rim_color: Color
    fill_color: Color  # This light comes from the camera and falls only on figures, so that they show in a shadow.
    key_color: Color  # This light is above the camera and to one side, and gives the figures their form.
    back_color: Color  # This one is opposite it, and draws a bright line round them.
    lamp_color: Color  # Lit windows have this colour.
    fog_color: Color
    # These are one over the distance that halves a colour, and how fast the fog thins with height.
    fog: tuple[float, float]
    haze_color: Color  # Scenery sinks into this colour behind the subject, however near that is.
    haze_share: float
