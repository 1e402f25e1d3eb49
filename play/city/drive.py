"""The keys drive the chosen unit, square by square. Nothing is ordered until the player confirms the move."""

from math import dist

from matinee.scenes.city.live import LiveCity
from matinee.systems.city.board import place_of
from matinee.ui.actions import BACK, FORWARD, LEFT, RIGHT, Action

from .context import Context
from .moves import DIRECTIONS, Path
from .steps import take_step
from .turn import Turn

PUSHES = {FORWARD: (0, -1), RIGHT: (1, 0), BACK: (0, 1), LEFT: (-1, 0)}
EIGHTH = 360 / len(DIRECTIONS)
LONGEST_TAP = 0.26  # A key that is down for longer than this many seconds goes on driving.
NEXT_STEP = 0.27  # A held key takes a step when the figure is this many seconds from rest, so that it never slows.
SLOWEST_FRAME = 0.15  # It does so earlier by the length of a frame, up to this many seconds.
TOGETHER = 0.09  # Keys that go down within this many seconds of each other make one diagonal step.


class Drive:
    def __init__(self, context: Context) -> None:
        assert isinstance(context.live, LiveCity)
        self.context, self.live = context, context.live
        self._keys: set[Action] = set()
        self._stale: set[Action] = set()  # These were down when the last drive ended, and count once pressed afresh.
        self._ahead = 0.0  # The keys steer by this yaw until they change, however the camera turns meanwhile.
        self._pressed_at = self._read_at = -1.0
        self._before = Path()  # This was the path before the last press.

    def drop(self, turn: Turn | None) -> None:
        """Send the figure back to where the rules have it."""
        self.live.end_drive()
        self.let_go()
        if turn:
            turn.driven, turn.gets_off_at = (), None

    def follow(self, turn: Turn, path: Path) -> None:
        """Drive along a whole path, as if by the keys."""
        turn.driven, turn.choice, turn.aimed, self.context.ui.notice = path, None, None, ""
        for steps in range(2, len(path) + 1):
            self.live.drive(turn.unit, path[:steps], backing=False)

    def let_go(self) -> None:
        self._stale, self._keys = {key for key in PUSHES if self.context.ui.held(key)}, set()

    def update(self, turn: Turn) -> bool:
        """Read the keys, and return whether any is driving."""
        ui, now, driver = self.context.ui, self.live.now, self.live.driver
        pressed, held = {key for key in PUSHES if ui.pressed(key)}, {key for key in PUSHES if ui.held(key)}
        self._stale = self._stale & held - pressed
        keys, before = pressed | held - self._stale, self._keys
        self._keys, joins = keys, bool(before & keys) and now - self._pressed_at < TOGETHER
        frame, self._read_at = min(now - self._read_at, SLOWEST_FRAME), now
        is_due = driver is None or driver.arrives - now <= NEXT_STEP + frame
        if keys != before and not joins:
            self._ahead = self.context.camera.heading
        if not keys:
            return False
        if pressed and not turn.routing and turn.dismount_squares:
            self._pick_a_way_off(turn)
            return True
        if turn.routing or not turn.moves.limit:
            if pressed:
                ui.say(_why_not(turn))
            return False
        if keys - before and joins:
            turn.driven = self._before
            self._step(turn, held=False)
        elif pressed or not before:
            self._pressed_at, self._before = now, turn.driven
            if is_due or not before & keys - pressed:  # A key that joins a held one only steers the next step.
                self._step(turn, held=False)
        elif is_due and now - self._pressed_at > LONGEST_TAP:
            self._step(turn, held=True)
        return True

    def _heading(self) -> int | None:
        """Find the place in DIRECTIONS of the way that the keys push. They go clockwise, and yaw the other way."""
        push = sum(PUSHES[key][0] for key in self._keys), sum(PUSHES[key][1] for key in self._keys)
        return (round(-self._ahead / EIGHTH) + DIRECTIONS.index(push)) % len(DIRECTIONS) if any(push) else None

    def _pick_a_way_off(self, turn: Turn) -> None:
        if (heading := self._heading()) is not None:
            (east, south), (x, y) = DIRECTIONS[heading], place_of(turn.world, turn.unit).squares[0]
            turn.gets_off_at = min(turn.dismount_squares, key=lambda at: dist(at, (x + 2 * east, y + 2 * south)))
            turn.choice = turn.aimed = None

    def _step(self, turn: Turn, *, held: bool) -> None:
        camera, keys = self.context.camera, self._keys
        if (heading := self._heading()) is None:
            return
        step = take_step(turn.moves, turn.driven, heading, 1 if -self._ahead % EIGHTH < EIGHTH / 2 else -1)
        if isinstance(step, str):
            if not held:
                self.context.ui.say(step)
            return
        self.context.ui.notice, self.context.advice = "", None
        turn.driven, turn.choice, turn.aimed = step.path, None, None
        self.live.drive(turn.unit, step.path, backing=step.retraces or (BACK in keys and camera.close))
        if held and BACK not in keys and camera.close:  # Taps leave the camera alone, or they would go in circles.
            camera.come_round(-step.heading * EIGHTH)


def _why_not(turn: Turn) -> str:
    if turn.routing:
        return "A routing unit can only try to rally."
    return turn.moves.refusal((0, 0))
