"""This is the city's referee, with a check of each attack's cover against the buildings and figures on the board."""

from collections import Counter
from itertools import product

from support.city_referee import SPAN, Referee, apart

# Soldiers and jeeps give no cover.
LOW = ("civilians", "riflemen", "machine-gun", "bazooka", "flamethrower", "mortar", "anti-tank-gun", "jeep")
COVER = INTO_MELEE = 4


def corners(square):
    return [(square[0] + across, square[1] + down) for across in (0, 1) for down in (0, 1)]


def is_crossed(start, target, obstacle):
    """Tell whether some line from a point to a square goes through another square, and not just along its edge.

    Those lines fill a convex shape. It misses the obstacle only if one of its own sides, or of the grid, parts the two.
    """
    shape, square = [start, *corners(target)], corners(obstacle)
    for across, down in ((1, 0), (0, 1), *((y - start[1], start[0] - x) for x, y in shape[1:] if (x, y) != start)):
        ours, theirs = ([across * x + down * y for x, y in points] for points in (shape, square))
        if max(ours) <= min(theirs) or max(theirs) <= min(ours):
            return False
    return True


def has_ranged_cover(shooter, target, obstacles):
    """The shooter picks a corner of its own space, and a square of the target."""
    xs, ys = ([square[axis] for square in (*shooter, *target)] for axis in (0, 1))
    between = (obstacles & set(product(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)))) - {*shooter, *target}
    starts = {corner for square in shooter for corner in corners(square)}
    return all(any(is_crossed(start, aim, each) for each in between) for start in starts for aim in target)


def has_melee_cover(attacker, target, walls):
    """Every square of the defender that is next to the attacker must be round a building's corner."""
    touching = [(own, theirs) for own, theirs in product(attacker, target) if apart([own], [theirs]) == 1]
    return all(x != far_x and y != far_y and {(x, far_y), (far_x, y)} & walls for (x, y), (far_x, far_y) in touching)


class CoverReferee(Referee):
    def __init__(self, events, *, low=LOW, **figures):
        self.low, self.applied = low, Counter()
        self.walls = {(x, y) for y, row in enumerate(events[0]["map"]) for x, letter in enumerate(row) if letter == "#"}
        super().__init__(events, **figures)

    def collapse(self, squares, **event):
        super().collapse(squares=squares, **event)
        self.walls -= set(squares)

    def attack(self, **event):
        super().attack(**event)
        if event["roll"] is None:
            return
        target, modifiers = event["target"], event["modifiers"]
        own, theirs = self.squares(event["unit"]), event.get("passing") or self.places[target]
        if event["look"] == "blow" and event["range"] <= 1:
            kind, is_covered = "melee", has_melee_cover(own, theirs, self.walls)
        else:
            kind, is_covered = "ranged", has_ranged_cover(own, theirs, self.walls | self._screening_figures(target))
        self.applied[f"a {kind} attack {'with' if is_covered else 'without'} cover"] += 1
        assert is_covered == ("cover" in modifiers), "cover follows from the geometry"
        assert not (is_covered and event["opportunity"]), "cover allows no attack of opportunity"
        bonus = COVER * is_covered + INTO_MELEE * ("into melee" in modifiers)
        assert event["defense"] == self.cards[target]["ac"] + bonus, "cover adds 4 to armor class"

    def _screening_figures(self, target):
        """Large and Huge figures get cover only from each other."""
        is_big = self.cards[target]["size"] in SPAN
        cards = ((self.cards[unit], squares) for unit, squares in self.places.items() if unit != target)
        screens = (its for card, its in cards if (card["size"] in SPAN if is_big else card["kind"] not in self.low))
        return {square for squares in screens for square in squares}
