"""The architecture page's examples work as it says, when each is saved as one new file in a copy of the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
EXAMPLES = dict(re.findall(r"This is `(\S+\.py)`:\n\n```python\n(.*?)```", PAGE, re.DOTALL))


def extended(folder, within):
    """Copy the package, add the examples that belong in one of its folders, and give a way to run Python on it."""
    for package in (path.parent for path in ROOT.glob("*/__init__.py")):
        shutil.copytree(package, folder / "matinee" / package.name)
    for module in ROOT.glob("*.py"):
        shutil.copy(module, folder / "matinee")
    for name, code in EXAMPLES.items():
        if name.startswith(within):
            (folder / "matinee" / name).write_text(code, "utf-8")
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return lambda *words: subprocess.check_output([sys.executable, *words], cwd=folder, env=environment, text=True)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The model is left out, since it would make every model in the cache stale, for the other tests too."""
    return extended(tmp_path_factory.mktemp("extended"), "systems/")


@pytest.mark.parametrize(
    ("scenario", "setting", "told"),
    [
        ("manhattan", "mantis.roar=5", r"Mantis roars at .*\n.* takes 5 from the roar"),
        ("dracolich", 'ship.weapons=[{type="lance", arc="ALL"}]', r"fires a lance at Dracolich, range 2: .*, for 14"),
    ],
    ids=["roar", "lance"],
)
def test_a_rule_in_one_file_is_used_by_the_veteran_told_and_filmed(run, scenario, setting, told):
    settings = "--set", setting, "--set", "turn_limit=4"
    assert re.search(told, run("-m", "matinee", "run", scenario, "--seed", "1", *settings, "-o", f"{scenario}.battle"))
    run("-m", "matinee", "record", f"{scenario}.battle", "--highlights", "10", "--report", f"{scenario}.json")


def test_a_model_in_one_file_is_found(tmp_path):
    run = extended(tmp_path, "models/")
    assert "mouth" in run("-c", "from matinee.models.catalogue import build; print(*build('toad').sockets)")


def test_every_file_that_the_page_names_exists():
    files = [path.relative_to(ROOT).as_posix() for path in (*ROOT.glob("[!.]*/**/*.py"), *ROOT.glob("*.py"))]
    named = set(re.findall(r"`([a-z_/0-9]+\.py)`", PAGE)) - set(EXAMPLES)
    assert len(named) > 30
    assert [name for name in named if not any(f"/{file}".endswith(f"/{name}") for file in files)] == []
