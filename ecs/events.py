"""What has happened, as plain JSON objects. docs/events.md lists the types and their fields."""

from typing import Any

Event = dict[str, Any]
