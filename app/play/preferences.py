"""What is remembered between runs."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_config_path
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ...ecs.errors import MatineeError
from ...scenarios.saving.files import replacing


class Preferences(BaseModel):
    model_config = ConfigDict(strict=True, validate_assignment=True)

    quality: Literal["auto", "low", "medium", "high"] = "auto"
    volume: Annotated[int, Field(ge=0, le=10)] = 8
    reduced_motion: bool = False
    scenario: str = "dracolich"
    side: str = "army"
    opponent: str = "veteran"
    variants: dict[str, dict[str, bool | int | str]] = {}  # by scenario and key
    hints_off: list[str] = []  # "space" and "city", once one is played through or its hints are switched off
    last_saved: str | None = None

    @classmethod
    def load(cls) -> Self:
        """Whatever is damaged takes its default, and the rest is kept."""
        preferences = cls()
        with suppress(OSError, ValueError, RecursionError):
            kept = json.loads(_path().read_bytes())
            for name in cls.model_fields.keys() & kept.keys() if isinstance(kept, dict) else ():
                with suppress(ValidationError):
                    setattr(preferences, name, kept[name])
        return preferences

    def keep(self) -> None:
        with suppress(OSError, MatineeError):  # a home that cannot be written to is no reason to stop a game
            _path().parent.mkdir(parents=True, exist_ok=True)
            with replacing(_path()) as draft:
                draft.write_text(json.dumps(self.model_dump(), indent=1), "utf-8")


def _path() -> Path:
    return user_config_path("matinee", appauthor=False) / "preferences.json"
