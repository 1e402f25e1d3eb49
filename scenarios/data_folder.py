"""Matinee keeps a user's serials, saves and records in one folder."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("matinee", appauthor=False)
