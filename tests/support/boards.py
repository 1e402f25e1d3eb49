"""These helpers make boards of scattered buildings, for the tests of sight and paths."""

from heapq import heappop, heappush
from itertools import product
from random import Random

from matinee.boards.squares import block
from matinee.boards.terrain import Terrain


def ruins(seed, width, height, letters="......#%"):
    rng = Random(seed)
    return Terrain(tuple("".join(rng.choices(letters, k=width)) for _ in range(height)))


def cheapest_costs(rows, start, span):
    def letters(at):
        inside = all(0 <= x < len(rows[0]) and 0 <= y < len(rows) for x, y in block(at, span))
        return [rows[y][x] for x, y in block(at, span)] if inside else ["#"]

    costs, seen, queue = {}, set(), [(0, start, 0)]
    while queue:
        cost, (x, y), odd = heappop(queue)
        if (x, y, odd) in seen:
            continue
        seen.add((x, y, odd))
        costs.setdefault((x, y), cost)
        for to in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if "#" not in letters(to) + letters((to[0], y)) + letters((x, to[1])):
                diagonal = to[0] != x and to[1] != y
                if "%" in letters(to):
                    heappush(queue, (cost + 2 + diagonal, to, odd))
                else:
                    heappush(queue, (cost + 1 + (diagonal and odd), to, odd ^ diagonal))
    return costs
