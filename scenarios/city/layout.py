"""A seed lays out a city with a ring road, and with blocks between streets that a Huge monster fits."""

from matinee.boards.terrain import BUILDING, EXIT
from matinee.ecs.dice import Dice
from matinee.systems.city.components import SPANS

WIDTH = 34  # This is the size of the published scenario's board.
HEIGHT = 22
STREET = max(SPANS.values())
NARROWEST = 4  # A block is from this many squares across to WIDEST.
WIDEST = 9
EXIT_SIDE = 2
FEWEST_BUILDINGS = 4  # No block becomes a park unless this many would be left.
SEED_OFFSET = 2**64  # This is added to the seed, so that the layout says nothing of the battle's dice.

Plot = tuple[range, range]


def laid_out(seed: int) -> tuple[str, ...]:
    dice = Dice(seed + SEED_OFFSET)
    across, down = range(STREET, WIDTH - STREET), range(STREET, HEIGHT - STREET)
    if dice.roll(2) == 1:  # Avenues run from end to end, and side streets jog between them.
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
    """Cut a stretch into blocks, with a street between each and the next."""
    longest_first = min(len(stretch) - STREET - NARROWEST, WIDEST)
    if longest_first < NARROWEST:
        return [stretch[:WIDEST]]
    length = NARROWEST + dice.roll(longest_first - NARROWEST + 1) - 1
    return [stretch[:length], *_blocks(stretch[length + STREET :], dice)]
