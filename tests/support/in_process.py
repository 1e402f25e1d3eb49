"""This fixture runs the `matinee` command without the cost of starting a process."""

import shlex
import signal
import sys

import pytest
from support.command_line import BATTLE, without_progress

from matinee.commands import cli


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Run a command line in this process and in an empty folder, for its status and what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(signal, "signal", lambda *handler: None)
    monkeypatch.setattr(cli.gc, "freeze", lambda: None)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["matinee", *shlex.split(line.replace("BATTLE", shlex.quote(str(BATTLE))))])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        printed = capsys.readouterr()
        return ending.value.code, printed.out, without_progress(printed.err)

    return run
