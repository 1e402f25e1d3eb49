import ast
import os
from concurrent.futures import ThreadPoolExecutor
from importlib.util import resolve_name
from threading import Event

import numpy as np
import pytest

from matinee.models import catalogue
from matinee.models.patterns import smoke_image
from matinee.scenes.render import cache, fingerprints
from matinee.scenes.render.cache_workers import start_workers


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / name)
    return tmp_path / "matinee"


class Painter:
    """Counts how often its picture has to be drawn."""

    PICTURE = np.arange(15, dtype=np.uint8).reshape(3, 5)

    def __init__(self):
        self.drawings = 0

    def draw(self, key):
        self.drawings += 1
        return self.PICTURE

    def is_right(self, key=""):
        return np.array_equal(cache.cached(self.draw, key), self.PICTURE)


def test_a_picture_is_drawn_once_for_each_key():
    painter = Painter()
    assert all(painter.is_right(key) for key in ("dusk", "dusk", "night", "dusk", "night"))
    assert painter.drawings == 2


def test_a_change_to_any_byte_or_a_cut_at_any_length_is_mended(folder):
    painter = Painter()
    assert painter.is_right()
    (path,) = folder.glob("*.arrays")
    sound = path.read_bytes()
    flipped = [sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in range(len(sound))]
    damaged = [*flipped, *(sound[:length] for length in range(len(sound))), sound + b"\0"]
    for contents in damaged:
        path.write_bytes(contents)
        assert painter.is_right()
        assert path.read_bytes() == sound
    assert painter.drawings == 1 + len(damaged)


def test_an_entry_is_built_again_when_code_that_it_uses_changes_and_only_then(monkeypatch):
    sources = {
        "matinee.models.monsters.toad": "from .legs import LEGS",
        "matinee.models.monsters.legs": "from matinee.models import (\n    noise,\n    paint,\n)",
        "matinee.models.paint": "GREEN = 1",
        "matinee.models.monsters.newt": "TAIL = 1",
    }
    monkeypatch.setattr(fingerprints, "_source", lambda module: sources.get(module, ""))
    monkeypatch.setattr(fingerprints, "_imported_by", fingerprints._imported_by.__wrapped__)
    monkeypatch.setattr(cache, "fingerprint", fingerprints.fingerprint.__wrapped__)
    painter = Painter()
    entry = cache.Entry("toad", "matinee.models.monsters.toad", lambda: {"array": painter.draw("")})
    entry.load()
    for changed, drawings in (("monsters.newt", 1), ("paint", 2), ("monsters.legs", 3), ("monsters.toad", 4)):
        sources[f"matinee.models.{changed}"] += "\nMORE = 1"
        assert entry.seems_stored() == (drawings == painter.drawings)
        entry.load()
        assert painter.drawings == drawings


def test_a_fingerprint_follows_every_import_that_python_would():
    graph = {}
    for path in (fingerprints.ROOT / "models").rglob("*.py"):
        module = ".".join(("matinee", *path.relative_to(fingerprints.ROOT).with_suffix("").parts))
        tree, graph[module] = ast.parse(path.read_text("utf-8")), set()
        assert path.stem != "__init__" or len(tree.body) <= 1
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                graph[module] |= {name.name for name in node.names}
            elif isinstance(node, ast.ImportFrom):
                origin = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
                graph[module] |= {origin, *(f"{origin}.{name.name}" for name in node.names)}
    for module, imported in graph.items():
        assert imported & graph.keys() <= fingerprints.modules_behind(module), module
    assert "matinee.models.space.dracolich" not in fingerprints.modules_behind(catalogue.module_of("jeep"))


def test_an_entry_that_is_being_built_is_not_built_twice():
    painter, begun, go_on = Painter(), Event(), Event()

    def slowly():
        begun.set()
        go_on.wait()
        return {"array": painter.draw("")}

    entry = cache.Entry("slow", __name__, slowly)
    with ThreadPoolExecutor() as threads:
        threads.submit(entry.build_ahead)
        begun.wait()
        entry.build_ahead()
        loading = threads.submit(entry.load)
        go_on.set()
    assert np.array_equal(loading.result()["array"], painter.PICTURE)
    assert painter.drawings == 1


def test_workers_fill_an_empty_cache_and_a_full_one_starts_none(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    entries = [cache.array_entry(smoke_image), cache.model_entry("jeep")]
    assert [worker.wait() for worker in start_workers(entries)] == [0]
    assert all(entry.seems_stored() for entry in entries)
    assert np.array_equal(cache.cached(smoke_image), smoke_image())
    assert start_workers(entries) == []


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("a file, where the folder should be")
    painter = Painter()
    assert painter.is_right()
    assert painter.is_right()
    assert painter.drawings == 2


def test_a_model_comes_back_as_it_was_built(monkeypatch):
    built = cache.load_model.__wrapped__("jeep")
    monkeypatch.delattr(catalogue, "build")
    loaded = cache.load_model.__wrapped__("jeep")
    np.testing.assert_equal(vars(loaded.mesh), vars(built.mesh))
    np.testing.assert_equal(vars(loaded.veil), vars(built.veil))
    for part in ("pivots", "actions", "sockets", "groups", "stride"):
        np.testing.assert_equal(getattr(loaded, part), getattr(built, part))
