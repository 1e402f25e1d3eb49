"""A city laid out by a seed: a ring road, and blocks between streets that a Huge monster fits."""

from ...ecs.city.components import SPANS
from ...ecs.city.terrain import BUILDING, EXIT
from ...ecs.dice import Dice

WIDTH, HEIGHT = 34, 22  # the scenario's board
STREET = max(SPANS.values())
NARROWEST, WIDEST = 4, 9  # of a block
EXIT_SIDE = 2
FEWEST_BUILDINGS = 4  # before any block may be a park
APART = 2**64  # added to the seed, so that the layout says nothing of the battle's dice

Plot = tuple[range, range]


def laid_out(seed: int) -> tuple[str, ...]:
    dice = Dice(seed + APART)
    across, down = range(STREET, WIDTH - STREET), range(STREET, HEIGHT - STREET)
    if dice.roll(2) == 1:  # avenues run from end to end, and side streets jog between them
        plots = [(xs, ys) for xs in _blocks(across, dice) for ys in _blocks(down, dice)]
    else:
        plots = [(xs, ys) for ys in _blocks(down, dice) for xs in _blocks(across, dice)]
    letters: dict[Plot, str] = dict.fromkeys(plots, BUILDING)
    if len(plots) > FEWEST_BUILDINGS and dice.roll(3) > 1:
        letters[plots[dice.roll(len(plots)) - 1]] = "p"
    for x in (0, WIDTH - EXIT_SIDE):
        for y in (0, HEIGHT - EXIT_SIDE):
            letters[range(x, x + EXIT_SIDE), range(y, y + EXIT_SIDE)] = EXIT
    squares = {(x, y): letter for (xs, ys), letter in letters.items() for x in xs for y in ys}
    return tuple("".join(squares.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT))


def _blocks(stretch: range, dice: Dice) -> list[range]:
    """A stretch cut into blocks, with a street between each and the next."""
    longest_first = min(len(stretch) - STREET - NARROWEST, WIDEST)
    if longest_first < NARROWEST:
        return [stretch[:WIDEST]]
    length = NARROWEST + dice.roll(longest_first - NARROWEST + 1) - 1
    return [stretch[:length], *_blocks(stretch[length + STREET :], dice)]
