"""What happens to the light after the scene is drawn: bloom, the film curve and anti-aliasing."""

from typing import Any

from direct.filter.FilterManager import FilterManager
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from . import gpu
from .quality import Quality

BLOOM_THRESHOLD = 1.0
TIGHT, WIDE = 0.008, 0.034  # the two blurs, in heights of the frame


class Lens:
    def __init__(self, base: ShowBase, quality: Quality) -> None:
        self.filters = FilterManager(base.win, base.cam)
        self.shaders: list[core.Shader] = []
        scene, properties = _target(), _light_buffer()
        properties.set_depth_bits(24)
        properties.set_multisamples(quality.samples)
        screen = self.filters.renderSceneInto(colortex=scene, fbprops=properties)

        tight = self._blurred(self._pass("shrink", 4, source=scene, threshold=BLOOM_THRESHOLD), 4, TIGHT)
        wide = self._blurred(self._pass("shrink", 16, source=tight, threshold=0.0), 16, WIDE)
        halo = self._pass("halo", 4, source=tight, wide=wide)
        if quality.samples:
            base.render.set_antialias(core.AntialiasAttrib.M_multisample)
        self._shade(screen, "develop", () if quality.samples else ("SMOOTH",), source=scene, halo=halo)
        for buffer in self.filters.buffers[1:]:
            buffer.disable_clears()  # every pixel is drawn anyway

    def close(self) -> None:
        self.filters.cleanup()
        self.filters.ignoreAll()

    def _blurred(self, source: core.Texture, divisor: int, reach: float) -> core.Texture:
        across = self._pass("blur", divisor, source=source, reach=(reach, 0.0))
        return self._pass("blur", divisor, source=across, reach=(0.0, reach))

    def _pass(self, name: str, divisor: int, **inputs: Any) -> core.Texture:
        result = _target()
        quad = self.filters.renderQuadInto(name, div=divisor, colortex=result, fbprops=_light_buffer())
        self._shade(quad, name, (), **inputs)
        return result

    def _shade(self, quad: core.NodePath | None, name: str, defines: tuple[str, ...], **inputs: Any) -> None:
        assert quad is not None, "every OpenGL 3.2 driver can draw to a texture"
        self.shaders.append(gpu.shader("screen", name, defines))
        quad.set_shader(self.shaders[-1])
        quad.set_shader_inputs(**inputs)


def _target() -> core.Texture:
    target = core.Texture()
    target.set_wrap_u(core.SamplerState.WM_clamp)
    target.set_wrap_v(core.SamplerState.WM_clamp)
    return target


def _light_buffer() -> core.FrameBufferProperties:
    properties = core.FrameBufferProperties()
    properties.set_float_color(True)
    properties.set_rgba_bits(16, 16, 16, 16)
    return properties
