"""After the scene is drawn, these passes add bloom, depth of field, the film curve and anti-aliasing."""

from typing import Any

from direct.filter.FilterManager import FilterManager
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from . import gpu
from .quality import Quality

BLOOM_THRESHOLD = 1.0
TIGHT = 0.008  # This and the next are the widths of the two blurs, in heights of the frame.
WIDE = 0.034
WIDEST_BLUR = 0.008  # What is far out of focus is blurred over this radius.


class PostProcess:
    def __init__(self, base: ShowBase, quality: Quality, print_inputs: dict[str, Any] | None) -> None:
        """With `print_inputs`, the picture comes out as a newsreel's print."""
        self.filters = FilterManager(base.win, base.cam)
        self.shaders: list[core.Shader] = []
        if not quality.bloom:
            scene, properties = _target(), core.FrameBufferProperties()
            properties.set_depth_bits(24)
            screen = self.filters.renderSceneInto(colortex=scene, fbprops=properties)
            self._shade(screen, "enlarge", ("NEWSREEL",) * bool(print_inputs), source=scene, **print_inputs or {})
            assert screen is not None
            self._filled = gpu.ShaderInput(screen, "filled", 2)
            return
        scene, properties = _target(), _light_buffer()
        properties.set_depth_bits(24)
        properties.set_multisamples(quality.samples)
        screen = self.filters.renderSceneInto(colortex=scene, fbprops=properties)

        tight = self._blurred(self._pass("shrink", 4, source=scene, threshold=BLOOM_THRESHOLD), 4, TIGHT)
        wide = self._blurred(self._pass("shrink", 16, source=tight, threshold=0.0), 16, WIDE)
        halo = self._pass("halo", 4, source=tight, wide=wide)
        if quality.samples:
            base.render.set_antialias(core.AntialiasAttrib.M_multisample)
        defines = ["SMOOTH"] * (not quality.samples) + ["NEWSREEL"] * bool(print_inputs)
        inputs = {"source": scene, "halo": halo} | (print_inputs or {})
        if quality.depth_of_field:
            defines.append("DEFOCUSED")
            inputs["defocused"] = self._pass("defocus", 2, source=scene, reach=WIDEST_BLUR)
        self._shade(screen, "develop", tuple(defines), **inputs)
        for buffer in self.filters.buffers[1:]:
            buffer.disable_clears()  # Every pixel is drawn anyway.

    def scale_scene(self, scale: float) -> None:
        """Draw the scene in a corner of its buffer. A buffer of another size would take too long to make."""
        buffer = self.filters.buffers[0]
        region = buffer.get_active_display_region(0)
        region.set_dimensions(0, scale, 0, scale)
        self._filled.set(
            *(filled / max(whole, 1) for filled, whole in zip(region.pixel_size, buffer.size, strict=True))
        )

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
