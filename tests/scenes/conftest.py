import os
import shutil
import subprocess

import pytest

from matinee.scenes.render import gpu


@pytest.fixture
def strict_glsl(tmp_path, monkeypatch):
    """Every shader made meanwhile must pass the reference compiler, since Mesa forgives what other drivers do not."""
    made, make = [], gpu.shader
    monkeypatch.setattr(gpu, "shader", lambda *names: made.append(make(*names)) or made[-1])
    yield
    if not (os.environ.get("CI") or shutil.which("glslangValidator")):
        return
    for number, shader in enumerate(made):
        (tmp_path / f"{number}.vert").write_text(shader.get_text(shader.ST_vertex))
        (tmp_path / f"{number}.frag").write_text(shader.get_text(shader.ST_fragment))
    checked = subprocess.run(["glslangValidator", *tmp_path.iterdir()], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
