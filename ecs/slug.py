"""Names as people type them."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """One spelling for a name however it was typed: "Heavy Tank_Destroyer " is heavy-tank-destroyer."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())
