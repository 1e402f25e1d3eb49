"""People type one name in many ways, and a slug is the same for all of them."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """Give one spelling for a name however it was typed: "Heavy Tank_Destroyer " is heavy-tank-destroyer."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())
