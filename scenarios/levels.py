"""A game is played at one of these levels of difficulty. `app/difficulty.py` says what each changes."""

from typing import Literal

Level = Literal["easy", "normal", "hard"]
