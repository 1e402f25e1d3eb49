from pathlib import Path

from joblib import cpu_count

MOST_WORKERS = 4  # each has its own models in memory, and a window or a recording beside it


def pytest_xdist_auto_num_workers(config):
    """Folders are shared out a file at a time. Named files run in this process, which starts sooner."""
    return min(cpu_count(), MOST_WORKERS) if all(Path(path).is_dir() for path in config.args) else 0
