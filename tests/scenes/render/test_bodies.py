import numpy as np
import pytest
from support.scenario_files import CITY, RED, SPACE, changed, saved, write_model

import matinee
from matinee.models.geometry.mesh import COLOR
from matinee.scenarios import own_models
from matinee.scenes.render.bodies import body_for, load_body


def spawn_of(scenario, kind):
    events = matinee.simulate(scenario, seed=1, settings={"turn_limit": 1}).to_dicts()
    return next(event for event in events if event.get("kind") == kind and event["type"] == "spawn")


@pytest.mark.parametrize("suffix", ["glb", "gltf"])
def test_a_cards_own_model_stands_on_the_street_and_faces_forward(tmp_path, suffix):
    write_model(tmp_path / "mes modèles" / f"crapaud géant.{suffix}")
    scenario = saved(tmp_path, changed(CITY, ('"ooze"', f'"mes modèles/crapaud géant.{suffix}"')))
    mesh = load_body(body_for(spawn_of(scenario, "giant-toad"), "giant-spider")).mesh
    width, length, height = np.ptp(mesh.points, axis=0)
    assert (len(mesh.triangles), width / height, length / height) == pytest.approx((4, 2, 4))
    assert mesh.points[:, 2].min() == pytest.approx(0, abs=1e-4)
    assert mesh.points[mesh.points[:, 1].argmax()] == pytest.approx([0, length / 2, 0], abs=1e-4)  # the nose
    assert mesh.vertices[0, COLOR] == pytest.approx(RED[:3])
    assert 0.5 < length / np.ptp(load_body("giant-spider").mesh.points, axis=0).max() < 1.5


@pytest.mark.parametrize("cause", ["no such file", "gltf extra"])
def test_a_battle_whose_model_cannot_be_had_is_shown_with_a_stand_in(tmp_path, caplog, monkeypatch, cause):
    model = write_model(tmp_path / "ship.glb")
    spawn = spawn_of(saved(tmp_path, SPACE + 'model = "ship.glb"\n'), "science-cruiser")
    if cause == "no such file":
        model.unlink()
    else:
        monkeypatch.setattr(own_models, "can_be_drawn", lambda: False)
    assert [body_for(spawn, "cruiser") for _ in range(2)] == ["cruiser"] * 2
    (message,) = caplog.messages
    assert str(model) in message
    assert cause in message
