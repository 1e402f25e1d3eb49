"""The expected values follow from the glTF 2.0 specification."""

import math

import numpy as np
import pytest
from PIL import Image
from support.gltf_files import SQUARE, Gltf

from matinee import MatineeError
from matinee.models.geometry.mesh import COLOR
from matinee.scenes.city.plating import PLATES, suit_for
from matinee.scenes.render.bodies import load_body
from matinee.scenes.render.gltf.reading import surface_of
from matinee.scenes.render.model_sheet import portrait
from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.stage import Stage

QUARTER_TURN = [0, 0, math.sqrt(0.5), math.sqrt(0.5)]  # This turns +X to +Y.
FRONT = 0, 0
BACK = 180, 0
RED = 255, 0, 0
GREEN = 0, 255, 0
BLUE = 0, 0, 255
SIDE = 96


def places(model, folder):
    """Where the vertices are, in glTF's own axes."""
    points = surface_of(model.saved(folder))[0].points
    return {(-x, z, y) for x, y, z in np.round(points.astype(float), 4).tolist()}


def photograph(model, folder, side=FRONT, quality="low"):
    body = load_body(f"mantis:{model.saved(folder)}")
    with Stage((SIDE, SIDE), quality) as stage:
        pixels = portrait(stage, body, body.pose("idle", 0), side).astype(int)
        assert not stage.shader_failed()
    return pixels


def colours(pixels):
    """The strongest channel in the middle of each quarter of the square, in reading order."""
    spots = [pixels[SIDE // 2 + down, SIDE // 2 + across] for down in (-14, 14) for across in (-14, 14)]
    return "".join("rgb"[spot.argmax()] if spot.max() > 40 else "-" for spot in spots)


def image_of(*pixels):
    """It has four blocks of colour, in reading order."""
    return Image.fromarray(np.array(pixels, np.uint8).reshape(2, 2, -1).repeat(8, axis=0).repeat(8, axis=1))


@pytest.mark.parametrize(("mode", "order"), [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])], ids=["strip", "fan"])
@pytest.mark.parametrize("indexed", [True, False])
def test_a_strip_or_a_fan_gives_triangles_that_all_face_the_front(tmp_path, mode, order, indexed):
    model = Gltf(SQUARE, order) if indexed else Gltf([SQUARE[n] for n in order], None)
    model.primitive["mode"] = mode
    mesh, _ = surface_of(model.saved(tmp_path))
    a, b, c = mesh.points[mesh.triangles.T]
    assert np.cross(b - a, c - a).tolist() == [[0, 1, 0]] * 2
    assert places(model, tmp_path) == set(SQUARE)


@pytest.mark.parametrize("mode", range(4))
def test_points_and_lines_are_left_out(tmp_path, mode):
    model = Gltf()
    wire = {"attributes": {"POSITION": model.accessor([(5, 5, 5), (9, 9, 9), (9, 0, 0)])}, "mode": mode}
    model.contents["meshes"][0]["primitives"].append(wire)
    assert places(model, tmp_path) == set(SQUARE)
    model.primitive["mode"] = mode
    (tmp_path / "wire").mkdir()
    with pytest.raises(MatineeError, match="points and lines"):
        places(model, tmp_path / "wire")


def test_a_camera_with_no_far_plane_and_an_animation_change_nothing(tmp_path):
    model = Gltf()
    model.contents["cameras"] = [{"type": "perspective", "perspective": {"yfov": 0.8, "znear": 0.1}}]
    model.add_node(camera=0, name="caméra")
    model.animate("Jump", 0, "translation", [(0, 3, 0), (0, 9, 0)])
    assert places(model, tmp_path) == set(SQUARE)


def rigged():
    """The square's top edge is on a joint that was bound at (0, 1, 0). Its bottom edge is on one that stays."""
    model = Gltf()
    joints = [model.add_node(), model.add_node(translation=[0, 1, 0])]
    lowered = np.eye(4)
    lowered[3, 1] = -1  # A matrix is stored column by column.
    model.contents["skins"] = [{"joints": joints, "inverseBindMatrices": model.accessor([np.eye(4), lowered])}]
    model.attributes["JOINTS_0"] = model.accessor([(0, 1, 0, 0)] * 4, "uint8")
    model.attributes["WEIGHTS_0"] = model.accessor(
        [(255, 0, 0, 0)] * 2 + [(0, 255, 0, 0)] * 2, "uint8", normalized=True
    )
    model.node |= {"skin": 0, "translation": [70, 0, 0]}  # A skinned mesh ignores its own node's place.
    return model, joints[1]


def test_a_rigged_model_stands_as_its_joints_do_and_not_in_its_bind_pose(tmp_path):
    model, joint = rigged()
    model.contents["nodes"][joint] |= {"rotation": QUARTER_TURN, "translation": [0, 1, 3]}
    assert places(model, tmp_path) == {(0, 0, 0), (1, 0, 0), (0, 2, 3), (0, 1, 3)}


@pytest.mark.parametrize("interpolation", ["LINEAR", "CUBICSPLINE"])
def test_a_rigged_model_takes_the_first_frame_of_its_idle_animation(tmp_path, interpolation):
    model, joint = rigged()
    keys = [(0, 2, 0), (0, 3, 0)]
    if interpolation == "CUBICSPLINE":
        keys = [row for key in keys for row in ((9, 9, 9), key, (9, 9, 9))]
    model.animate("Crouch idle", joint, "translation", [(0, 0.5, 0)] * 2)
    model.animate("Idle", joint, "translation", keys, interpolation)
    assert places(model, tmp_path) == {(0, 0, 0), (1, 0, 0), (1, 2, 0), (0, 2, 0)}


def test_a_morph_target_counts_by_its_weight_and_may_be_sparse(tmp_path):
    model = Gltf()
    sparse = {
        "count": 1,
        "indices": {"bufferView": model.view(bytes([2])), "componentType": 5121},
        "values": {"bufferView": model.view(np.float32([0, 4, 0]).tobytes())},
    }
    model.contents["accessors"].append({"componentType": 5126, "count": 4, "type": "VEC3", "sparse": sparse})
    model.primitive["targets"] = [{"POSITION": len(model.contents["accessors"]) - 1}]
    model.contents["meshes"][0]["weights"] = [0.5]
    assert places(model, tmp_path) == {(0, 0, 0), (1, 0, 0), (1, 3, 0), (0, 1, 0)}


def test_vertices_may_be_interleaved_with_their_colours(tmp_path):
    model = Gltf()
    view = model.view(np.float32([(*point, 0.5, 0.25, 1) for point in SQUARE]).tobytes(), byteStride=24)
    model.contents["accessors"][0]["bufferView"] = view
    model.attributes["COLOR_0"] = model.accessor(SQUARE, bufferView=view, byteOffset=12)
    assert places(model, tmp_path) == set(SQUARE)
    assert surface_of(model.saved(tmp_path))[0].vertices[:, COLOR].tolist() == [[0.5, 0.25, 1]] * 6


def test_a_child_follows_its_parent_and_a_mirrored_one_still_faces_outward(tmp_path):
    model = Gltf()
    model.attributes["NORMAL"] = model.accessor([(0, 0, 1)] * 4)
    model.node["scale"] = [-2, 1, 1]
    model.contents["scenes"][0]["nodes"] = []
    model.add_node(children=[0], rotation=QUARTER_TURN, translation=[5, 0, 0])
    assert places(model, tmp_path) == {(5, 0, 0), (5, -2, 0), (4, -2, 0), (4, 0, 0)}
    mesh, _ = surface_of(model.saved(tmp_path))
    a, b, c = mesh.points[mesh.triangles.T]
    assert (np.cross(b - a, c - a)[:, 1] > 0).all()
    assert mesh.normals[:, 1] == pytest.approx(1)


@pytest.mark.parametrize(("double_sided", "seen"), [(True, "rrrr"), (False, "----")])
def test_only_a_double_sided_face_is_seen_from_behind(tmp_path, double_sided, seen):
    model = Gltf()
    model.material |= {"doubleSided": double_sided, "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}
    assert colours(photograph(model, tmp_path, BACK)) == seen


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_texture_shows_detail_between_the_vertices_and_the_right_way_round(tmp_path, quality):
    image = Image.new("RGB", (24, 24), "white")
    image.paste(image_of(RED, GREEN, BLUE, BLUE), (4, 4))  # All four vertices are on the white border.
    assert colours(photograph(Gltf().texture(image), tmp_path, quality=quality)) == "rgbb"


@pytest.mark.parametrize(("wrap", "seen"), [(10497, "rgbb"), (33071, "ggbb"), (33648, "grbb")])
def test_a_texture_repeats_clamps_or_mirrors_as_its_sampler_says(tmp_path, wrap, seen):
    model = Gltf().texture(image_of(RED, GREEN, BLUE, BLUE), wrapS=wrap)
    reference = model.material["pbrMetallicRoughness"]["baseColorTexture"]
    reference["extensions"] = {"KHR_texture_transform": {"offset": [1, 0]}}
    assert colours(photograph(model, tmp_path)) == seen


@pytest.mark.parametrize(("mode", "seen"), [("OPAQUE", "rgbb"), ("MASK", "r-bb")])
def test_a_masked_texture_has_holes_where_it_is_clear(tmp_path, mode, seen):
    model = Gltf().texture(image_of((*RED, 255), (*GREEN, 0), (*BLUE, 255), (*BLUE, 255)))
    model.material["alphaMode"] = mode
    assert colours(photograph(model, tmp_path)) == seen


def test_a_texture_is_found_beside_the_model_by_an_escaped_name(tmp_path):
    image_of(RED, GREEN, BLUE, BLUE).save(tmp_path / "peau é.png")
    assert colours(photograph(Gltf().texture("peau%20%C3%A9.png"), tmp_path)) == "rgbb"


def test_a_missing_buffer_is_named(tmp_path):
    with pytest.raises(MatineeError, match=r"needs my data\.bin, which is missing"):
        surface_of(Gltf().saved(tmp_path, uri="my%20data.bin"))


def test_a_missing_image_is_named(tmp_path):
    with pytest.raises(MatineeError, match=r"needs art/skin\.png, which is missing"):
        surface_of(Gltf().texture("art/skin.png").saved(tmp_path))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda model: model.contents["accessors"][0].update(count=5), "damaged"),
        (lambda model: model.contents["accessors"][0].update(count=10**12), "over 500,000 triangles"),
        (lambda model: model.primitive.update(indices=model.accessor([0, 1, 9], "uint16")), "damaged"),
        (lambda model: model.node.update(children=[0]), "damaged"),
        (lambda model: model.node.update(scale=[0, 0, 0]), "no surface"),
        (lambda model: model.attributes.update(POSITION=model.accessor([(math.nan, 0, 0), *SQUARE[1:]])), "not finite"),
        (lambda model: model.texture("model.gltf"), "images cannot be read"),
        (lambda model: model.contents.update(extensionsRequired=["KHR_draco_mesh_compression"]), "compressed with"),
    ],
)
def test_a_file_that_cannot_be_drawn_is_refused_with_the_reason(tmp_path, spoil, words):
    spoil(model := Gltf())
    with pytest.raises(MatineeError, match=words):
        surface_of(model.saved(tmp_path))


def test_even_a_flat_model_can_wear_armor(tmp_path):
    suit, _ = suit_for(f"mantis:{Gltf().saved(tmp_path)}")
    assert len(suit.pivots) == 1 + PLATES
