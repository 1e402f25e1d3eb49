"""These tests run the guides' commands, with a stand-in for the window. The film guide has its test in test_cut.py."""

import re
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from matinee.viewer import watching

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.fixture
def opened(monkeypatch):
    """List what each command would have shown in a window."""
    shown = []

    @contextmanager
    def open_screens(wanted):
        yield SimpleNamespace(
            with_warbands=lambda game: game,
            play=lambda game, file: shown.append(game.decision),
            run_title_menu=lambda: shown.append("menu"),
        )

    monkeypatch.setattr("matinee.scenes.render.display.require_screen", lambda: None)
    monkeypatch.setattr("matinee.play.screens.open_screens", open_screens)
    monkeypatch.setattr(watching, "open_viewer", lambda replay, *how: shown.append(replay.finished))
    return shown


@pytest.mark.parametrize("name", ["watch", "play", "scenario"])
def test_a_guides_commands_work_as_written(command, opened, name):
    guide = (ROOT / "docs" / "guides" / f"{name}.md").read_text("utf-8")
    for file, text in re.findall(r"Save this as `(.+?)`:\s+```toml(.+?)```", guide, re.DOTALL):
        Path(file).write_text(text, "utf-8")
    lines = re.findall(r"^    matinee\b(.*)", guide, re.MULTILINE)
    assert len(lines) > 3
    for line in lines:
        opened.clear()
        status, _, errors = command(line)
        assert (status, "warning" in errors) == (0, False), (line, errors)
        if line.startswith((" watch", " play")) or not line:
            assert opened[0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], file
