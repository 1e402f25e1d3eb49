import numpy as np
import pytest

from matinee.models import catalogue
from matinee.scenes.render import cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / name)
    return tmp_path / "matinee"


class Painter:
    """Counts how often its picture has to be drawn."""

    PICTURE = np.arange(15, dtype=np.uint8).reshape(3, 5)

    def __init__(self):
        self.sittings = 0

    def draw(self):
        self.sittings += 1
        return self.PICTURE

    def is_right(self, key=""):
        return np.array_equal(cache.cached(self.draw, key), self.PICTURE)


def test_a_picture_is_drawn_once_for_each_key():
    painter = Painter()
    assert all(painter.is_right(key) for key in ("dusk", "dusk", "night", "dusk", "night"))
    assert painter.sittings == 2


def test_a_change_to_any_byte_or_a_cut_at_any_length_is_mended(folder):
    painter = Painter()
    assert painter.is_right()
    (path,) = folder.iterdir()
    sound = path.read_bytes()
    flipped = [sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in range(len(sound))]
    damaged = [*flipped, *(sound[:length] for length in range(len(sound))), sound + b"\0"]
    for contents in damaged:
        path.write_bytes(contents)
        assert painter.is_right()
        assert path.read_bytes() == sound
    assert painter.sittings == 1 + len(damaged)


def test_what_older_models_made_is_built_again(tmp_path, monkeypatch):
    source, painter = tmp_path / "__init__.py", Painter()
    monkeypatch.setattr(cache.models, "__file__", str(source))
    monkeypatch.setattr(cache, "_fingerprint", cache._fingerprint.__wrapped__)
    for code, sittings in (("LEGS = 6", 1), ("LEGS = 6", 1), ("LEGS = 8", 2), ("LEGS = 8", 2)):
        source.write_text(code)
        assert painter.is_right()
        assert painter.sittings == sittings


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("a file, where the folder should be")
    painter = Painter()
    assert painter.is_right()
    assert painter.is_right()
    assert painter.sittings == 2


def test_a_model_comes_back_as_it_was_built(monkeypatch):
    built = cache.load_model.__wrapped__("jeep")
    monkeypatch.delattr(catalogue, "build")
    loaded = cache.load_model.__wrapped__("jeep")
    np.testing.assert_equal(vars(loaded.mesh), vars(built.mesh))
    np.testing.assert_equal(vars(loaded.veil), vars(built.veil))
    for part in ("pivots", "actions", "sockets", "groups", "stride"):
        np.testing.assert_equal(getattr(loaded, part), getattr(built, part))
