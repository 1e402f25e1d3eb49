from pathlib import Path

import pytest
from joblib import cpu_count

MOST_WORKERS = 4  # each has its own models in memory, and a window or a recording beside it


def pytest_xdist_auto_num_workers(config):
    """Folders are shared out a file at a time. Named files run in this process, which starts sooner."""
    return min(cpu_count(), MOST_WORKERS) if all(Path(path).is_dir() for path in config.args) else 0


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """No test touches the saves, the progress or the preferences of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
            patch.setenv(name, str(tmp_path_factory.mktemp("home")))
        yield
