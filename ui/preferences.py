"""Preferences are the choices that are remembered between runs."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from platformdirs import user_config_path
from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError

from matinee.ecs.errors import MatineeError
from matinee.saves.files import patiently, replacing
from matinee.scenarios.levels import Level


class Preferences(BaseModel):
    model_config = ConfigDict(strict=True, validate_assignment=True)

    quality: Literal["auto", "low", "medium", "high"] = "auto"
    volume: Annotated[int, Field(ge=0, le=10)] = 8
    reduced_motion: bool = False
    action_shots: bool = True
    flying: bool = True  # If false, the game in space stops for each choice, and shows every panel.
    scale: Annotated[int, Field(ge=80, le=120)] = 100  # The panels are this many percent of their usual size.
    keys: dict[str, str] = {}  # These actions have other keys than their usual ones.
    scenario: str = "dracolich"
    side: str = "army"
    opponent: str = "veteran"
    difficulty: Level = "easy"
    variants: dict[str, dict[str, bool | int | str]] = {}  # They are kept by scenario, and then by key.
    # A game is listed if its hints are switched off. So is one that is played through, or in the city just that side.
    hints_off: list[str] = []
    last_saved: str | None = None
    _as_kept: dict[str, Any] | None = PrivateAttr(None)  # This window last read or wrote these values.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Preferences) and self.__dict__ == other.__dict__

    @classmethod
    def load(cls) -> Self:
        """Whatever is damaged takes its default, and the rest is kept."""
        preferences, stored = cls(), _stored()
        for name in cls.model_fields.keys() & stored.keys():
            with suppress(ValidationError):
                setattr(preferences, name, stored[name])
        preferences._as_kept = preferences.model_dump()
        return preferences

    def keep(self) -> None:
        """Only this window's changes are written, so that it does not undo another window's."""
        now, before = self.model_dump(), self._as_kept or Preferences().model_dump()
        with suppress(OSError, MatineeError):  # A home folder that cannot be written to is no reason to stop a game.
            _path().parent.mkdir(parents=True, exist_ok=True)
            merged = _merged(_stored() | Preferences.load().model_dump(), before, now)
            with replacing(_path(), rescue=False) as draft:
                draft.write_text(json.dumps(merged, indent=1), "utf-8")
            self._as_kept = now


def _stored() -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(stored := json.loads(patiently(_path().read_bytes)), dict):
            return stored
    return {}


def _merged(stored: Any, before: Any, now: Any) -> Any:
    """Apply the changes from `before` to `now` to the stored value."""
    if isinstance(stored, dict) and isinstance(now, dict):
        before = before or {}
        keys = [key for key in now if now[key] != before.get(key)]
        changed = {key: _merged(stored.get(key), before.get(key), now[key]) for key in keys}
        return {key: value for key, value in stored.items() if key in now or key not in before} | changed
    if isinstance(stored, list) and isinstance(now, list):
        left = [each for each in stored if each in now or each not in before]
        return left + [each for each in now if each not in before and each not in left]
    return now


def _path() -> Path:
    return user_config_path("matinee", appauthor=False) / "preferences.json"
