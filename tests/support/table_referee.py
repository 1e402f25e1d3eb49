"""This referee reads each attack in space off the printed tables, and checks its damage."""

from collections import Counter

from support.ship_sheets import SheetReader

# The first line of a table has its ranges. A phaser's lines are for the faces of the die, from 1 to 6.
PHASERS = {
    "ph-1": """
        0 1 2 3 4 5 6-8 9-15 16-25 26-50 51-75
        9 8 7 6 5 5 4   3    2     1     1
        8 7 6 5 5 4 3   2    1     1     0
        7 5 5 4 4 4 3   1    0     0     0
        6 4 4 4 4 3 2   0    0     0     0
        5 4 4 4 3 3 1   0    0     0     0
        4 4 3 3 2 2 0   0    0     0     0""",
    "ph-2": """
        0 1 2 3 4-8 9-15 16-30 31-50
        6 5 5 4 3   2    1     1
        6 5 4 4 2   1    1     0
        6 4 4 4 1   1    0     0
        5 4 4 3 1   0    0     0
        5 4 3 3 0   0    0     0
        5 3 3 3 0   0    0     0""",
    "ph-3": """
        0 1 2 3 4-8 9-15
        4 4 4 3 1   1
        4 4 4 2 1   0
        4 4 4 1 0   0
        4 4 3 0 0   0
        4 3 2 0 0   0
        3 3 1 0 0   0""",
}
# A heavy weapon has the highest die that hits, and then its damage. It cannot fire at a range with no damage.
# An overload that is within its true range hits at a longer effective one as a standard load does.
HEAVY = {
    ("photon", "standard"): """
        2 3-4 5-8 9-12 13-30
        5 4   3   2    1
        8 8   8   8    8""",
    ("photon", "proximity"): """
        9-12 13-30
        4    3
        4    4""",
    ("photon", "overload"): """
        0-1 2  3-4 5-8 9-12 13-30
        6   5  4   3   2    1
        16  16 16  16  0    0""",
    ("disruptor", "standard"): """
        1 2 3-4 5-8 9-15 16-22 23-30 31-40
        5 5 4   4   4    3     2     2
        5 4 4   3   3    2     2     1""",
    ("disruptor", "overload"): """
        0  1  2 3-4 5-8 9-15 16-22 23-30 31-40
        6  5  5 4   4   4    3     2     2
        10 10 8 8   6   0    0     0     0""",
}
# These lines are the warheads of types R, S, G and F, by the hexes travelled.
PLASMA = """
    0-5 6-10 11-12 13-14 15 16-18 19 20 21-23 24 25 26-28 29 30
    50  50   35    35    35 25    25 25 20    20 20 10    5  1
    30  30   22    22    22 15    15 15 10    5  1  0     0  0
    20  20   15    15    15 10    5  1  0     0  0  0     0  0
    20  15   10    5     1  0     0  0  0     0  0  0     0  0"""
BOLT = """
    0-5 6-10 11-20 21-30
    4   3    2     1"""
WARHEADS = {"drone": 12, "heavy-drone": 24, "t-bomb": 10, "large-mine": 35}


def lines_of(table):
    """Give each line as a Counter by range, which has 0 beyond the table's ends."""
    heading, *lines = map(str.split, table.strip().splitlines())
    columns = [range(int(text.split("-")[0]), int(text.split("-")[-1]) + 1) for text in heading]
    return [
        Counter({hexes: int(cell) for column, cell in zip(columns, line, strict=True) for hexes in column})
        for line in lines
    ]


PHASER_DAMAGE = {phaser: lines_of(table) for phaser, table in PHASERS.items()}
HEAVY_LINES = {weapon: lines_of(table) for weapon, table in HEAVY.items()}
PLASMA_WARHEAD = dict(zip(("plasma-r", "plasma-s", "plasma-g", "plasma-f"), lines_of(PLASMA), strict=True))
(BOLT_HITS_ON,) = lines_of(BOLT)


class TableReferee(SheetReader):
    def __init__(self, events, table):
        super().__init__(table)
        self.locked_on, self.warheads, self.travelled, self.wounds, self.webbed = {}, {}, Counter(), Counter(), set()
        self.read(events)

    def on_spawn(self, unit, **event):
        super().on_spawn(unit, **event)
        self.warheads[unit] = event.get("warhead") or WARHEADS.get(event["kind"])

    def on_energy(self, unit, **_):
        self.locked_on[unit] = False

    def on_lock_on(self, unit, roll, passed, **_):
        self.check(
            "a lock-on is a die within the sensor rating", passed == (roll <= self.sheets[unit].rating("sensor"))
        )
        self.locked_on[unit] = passed

    def on_move(self, unit, **_):
        self.travelled[unit] += 1

    def on_trapped(self, unit, **_):
        self.webbed.add(unit)

    def on_damage(self, unit, taken, **_):
        self.wounds[unit] += taken

    def on_heal(self, unit, amount, **_):
        self.wounds[unit] -= amount

    def on_attack(self, unit, weapon, range, roll, hit, damage, effective_range=None, load=None, **_):
        if effective_range is not None:
            self.check("the effective range", effective_range == self._effective(unit, range))
            self.check("a shot hits if it does damage", hit == (damage > 0))
            if load:
                self._heavy_weapon(weapon, load, range, effective_range, roll, damage)
            else:
                phaser = self.sheets[unit].card["eyes"]["phaser"] if weapon == "eye" else weapon
                self.check("a phaser's damage", damage == PHASER_DAMAGE[phaser][roll - 1][effective_range])
        elif weapon == "claw":
            self.check("a claw's damage", damage == 11 - roll)
        elif hit and weapon in PLASMA_WARHEAD:
            # A torpedo also fades as it struggles in a web, and the log does not have those moves.
            strength = PLASMA_WARHEAD[weapon][self.travelled[unit]] - self.wounds[unit] // 2
            self.check(
                "a plasma torpedo's damage", 0 < damage <= strength if unit in self.webbed else damage == strength
            )
        elif hit and weapon not in ("tail", "splash"):
            self.check("a drone's, shuttle's or mine's damage", damage == self.warheads[unit])

    def _effective(self, unit, distance):
        if self.roles[unit] != "ship":
            return distance
        return distance * (1 if self.locked_on[unit] else 2) + self.sheets[unit].rating("scanner")

    def _heavy_weapon(self, weapon, load, distance, effective, roll, damage):
        """It hits by the effective range, and does its damage by the true one."""
        if load == "bolt":
            expected = PLASMA_WARHEAD[weapon][distance] // 2 if roll <= BOLT_HITS_ON[effective] else 0
            self.check("a plasma bolt's damage", damage == expected)
            return
        hits_on, full = HEAVY_LINES[weapon, load]
        self.check("a load was fired within its ranges", full[distance])
        # An overloaded photon's damage depends on its energy, which the energy referee knows.
        on_a_hit = (10, 12, 14, 16) if (weapon, load) == ("photon", "overload") else (full[distance],)
        self.check(f"a {weapon}'s damage", damage in (on_a_hit if roll <= hits_on[effective] else (0,)))
