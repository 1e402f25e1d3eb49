"""A referee reads a battle's log from first to last, keeps its own account, and raises at the first foul."""

from collections import Counter


class LogReader:
    """Each event goes to the method named `on_` and its type, with its fields as keywords."""

    def read(self, events):
        self.applied = Counter()  # This says how often each check was made.
        for event in events:
            self.turn, self.impulse = event["turn"], event.get("impulse", 0)
            if rule := getattr(self, f"on_{event['type']}", None):
                try:
                    rule(**event)
                except (AssertionError, LookupError) as foul:
                    raise AssertionError(f"{foul!r} at {event}") from foul

    def check(self, rule, is_kept):
        self.applied[rule] += 1
        assert is_kept, rule
