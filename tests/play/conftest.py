import gc

import pytest
from support.offscreen_play import OffscreenPlay

from matinee.scenes.render.stage import Stage


@pytest.fixture(scope="module", autouse=True)
def short_collections():
    """Playing makes much garbage, and each full collection would scan all that earlier tests have left."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture(scope="module")
def stage():
    with Stage((320, 180), "low") as stage:
        yield stage


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The test has preferences and progress of its own."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def play(stage, home):
    """Start a session with no scenery and no action shots, unless the test asks for them."""

    def start(scenario="dracolich", **how):
        return OffscreenPlay(stage, home, scenario, **{"scenery": False, "action_shots": False} | how)

    return start
