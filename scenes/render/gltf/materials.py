"""Of a glTF material, we draw only its base colour, its base texture and its sides."""

import io
import math
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from matinee.ecs.errors import MatineeError
from matinee.models.geometry.vectors import Array, vector
from matinee.models.texturing import Texture, Wrap

from .document import Document

LONGEST_SIDE = 2048  # A larger image is shrunk to this many pixels.
WRAPS: dict[int, Wrap] = {10497: "repeat", 33071: "clamp", 33648: "mirror"}
NEAREST = 9728
USUAL_CUTOFF = 0.5


@dataclass(frozen=True)
class Material:
    color: Array = field(default_factory=lambda: np.ones(3))
    double_sided: bool = False
    texture: Texture | None = None
    uv_set: int = 0
    uv_matrix: Array = field(default_factory=lambda: np.eye(2, 3))


class Materials:
    """Each material and each image is read once, and only if the model uses it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.numbered = cache(self._material)
        self._pixels = cache(self._read_pixels)

    def _material(self, number: int | None) -> Material:
        if number is None:
            return Material()
        material = self._document.gltf.materials[number]
        factor, reference = _base_of(material)
        color, double_sided = vector(factor or (1, 1, 1))[:3], bool(material.doubleSided)
        if not reference:
            return Material(color, double_sided)
        transform = (reference.get("extensions") or {}).get("KHR_texture_transform", {})
        uv_set = transform.get("texCoord", reference.get("texCoord") or 0)
        texture = self._texture(reference["index"], _cutoff_of(material))
        return Material(color, double_sided, texture, uv_set, _uv_matrix(transform))

    def _texture(self, number: int, cutoff: float) -> Texture | None:
        gltf = self._document.gltf
        texture = gltf.textures[number]
        source = (texture.extensions or {}).get("EXT_texture_webp", {}).get("source", texture.source)
        if source is None:
            return None
        if texture.sampler is None:
            return Texture(self._pixels(source), cutoff=cutoff)
        sampler = gltf.samplers[texture.sampler]
        wraps = WRAPS.get(sampler.wrapS, "repeat"), WRAPS.get(sampler.wrapT, "repeat")
        return Texture(self._pixels(source), wraps, smooth=sampler.magFilter != NEAREST, cutoff=cutoff)

    def _read_pixels(self, number: int) -> Array:
        data = self._document.image_bytes(number)
        try:
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.mode == "I;16":  # Pillow would clip 16-bit greys, not scale them.
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            image = image.convert("RGBA")
        except (OSError, Image.DecompressionBombError) as error:
            raise MatineeError("one of its images cannot be read. Export it again, with PNG or JPEG images") from error
        if max(image.size) > LONGEST_SIDE:  # The bands are shrunk apart, or clear pixels would lose their colour.
            size = min(image.width, LONGEST_SIDE), min(image.height, LONGEST_SIDE)
            image = Image.merge("RGBA", [band.resize(size) for band in image.split()])
        return np.asarray(image)


def _base_of(material: Any) -> tuple[Any, dict[str, Any] | None]:
    """Return a material's colour and its reference to a texture, from either of glTF's two ways of giving them."""
    if older := (material.extensions or {}).get("KHR_materials_pbrSpecularGlossiness"):
        return older.get("diffuseFactor"), older.get("diffuseTexture")
    if base := material.pbrMetallicRoughness:
        return base.baseColorFactor, base.baseColorTexture and vars(base.baseColorTexture)
    return None, None


def _cutoff_of(material: Any) -> float:
    """A blended texture is cut out as a masked one is, since a body is drawn solid."""
    if material.alphaMode == "MASK" and material.alphaCutoff is not None:
        return float(material.alphaCutoff)
    return USUAL_CUTOFF if material.alphaMode in ("MASK", "BLEND") else 0.0


def _uv_matrix(transform: dict[str, Any]) -> Array:
    cosine, sine = math.cos(transform.get("rotation", 0)), math.sin(transform.get("rotation", 0))
    turned = np.array([(cosine, sine), (-sine, cosine)]) * transform.get("scale", 1)
    return np.column_stack([turned, transform.get("offset", (0, 0))])
