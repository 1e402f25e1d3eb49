"""A frame rate is kept as an exact fraction, so that sound and picture never drift apart."""

from fractions import Fraction
from numbers import Rational

from matinee.ecs.errors import MatineeError

Rate = int | float | Fraction | str

FASTEST = 60
FASTEST_GIF = 50  # A GIF counts in hundredths of a second, and browsers slow down a frame that lasts only one.
TELEVISION_RATES = [Fraction(whole * 1000, 1001) for whole in (15, 24, 30, 48, 60)]
ROUNDING = 0.005  # A decimal this near to a television rate means that rate, as 23.98 does.
LARGEST_DENOMINATOR = 1001


def frame_rate(given: Rate, kind: str) -> Fraction:
    """Read a rate such as 30, 12.5, 29.97 or "30000/1001", for a file with this extension."""
    fastest = FASTEST_GIF if kind == ".gif" else FASTEST
    try:
        rate = _exactly(given)
    except (ArithmeticError, TypeError, ValueError):
        rate = None
    if rate is None or not 1 <= rate <= fastest:
        raise MatineeError(
            f"Cannot record at {given} frames a second. Choose a rate from 1 to {fastest}"
            f"{' for a GIF' if kind == '.gif' else ''}, such as 24, 12.5, 29.97 or 30000/1001."
        )
    return rate.limit_denominator(LARGEST_DENOMINATOR)


def _exactly(given: Rate) -> Fraction:
    if isinstance(given, Rational):
        return Fraction(int(given.numerator), int(given.denominator))
    if isinstance(given, str) and "/" in given:
        frames, seconds = given.split("/")
        return Fraction(int(frames), int(seconds))
    number = float(given.replace(",", ".") if isinstance(given, str) else given)
    return next((rate for rate in TELEVISION_RATES if abs(number - rate) < ROUNDING), Fraction(number))
