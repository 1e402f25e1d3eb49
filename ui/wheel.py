"""This turns wheel events into notches, whether a mouse or a touchpad sent them."""

NOTCH_GAP = 0.06  # A mouse's notches are usually at least this many seconds apart.


class Wheel:
    """Panda3D sends one whole event for a movement of any size, and a touchpad reports 60 or more in a second.

    Only their timing tells them from a mouse's notches, so an event counts for less the sooner it follows another.
    """

    def __init__(self) -> None:
        self._events: list[int] = []
        self._quiet = NOTCH_GAP  # This many seconds have passed since the last event.
        self._spare = 0.0

    def turn(self, direction: int) -> None:
        self._events.append(direction)

    def take(self, seconds: float) -> float:
        """Count the notches turned away from the user in a frame this long, taking its events as evenly spread."""
        notches = 0.0
        for direction in self._events:
            gap, self._quiet = self._quiet + seconds / len(self._events), 0.0
            notches += direction * min(gap / NOTCH_GAP, 1) ** 2
        if not self._events:
            self._quiet += seconds
        self._events.clear()
        return notches

    def whole_steps(self, notches: float) -> int:
        """Turn notches into whole steps. A fraction is kept until more comes in the same direction."""
        if notches * self._spare < 0:
            self._spare = 0.0
        steps = int(self._spare + notches)
        self._spare += notches - steps
        return steps
