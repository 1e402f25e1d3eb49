"""A referee who reads a city battle's event log, and nothing else, and checks it against the rules."""

from collections import Counter, defaultdict
from itertools import pairwise, product

SQUARES = {"small": 1, "medium": 1, "long": 2, "large": 4, "huge": 9}
SPAN = {"large": 2, "huge": 3}


def apart(these, those):
    spans = (sorted((abs(a[0] - b[0]), abs(a[1] - b[1]))) for a, b in product(these, those))
    return min(long + short // 2 for short, long in spans)


class Referee:
    def __init__(self, events):
        self.ground = {(x, y): letter for y, row in enumerate(events[0]["map"]) for x, letter in enumerate(row)}
        self.cards, self.hp, self.places, self.riding, self.exits = {}, {}, {}, {}, {}
        self.routing, self.tested, self.fallen, self.odd = set(), set(), {}, {}
        self.active, self.activated, self.walked, self.loaded, self.slots = None, set(), Counter(), set(), []
        self.owed = defaultdict(list)
        for event in events:
            getattr(self, event["type"], lambda **_: None)(**event)
        assert [event["type"] for event in events].index("end") == len(events) - 1

    def squares(self, unit):
        unit = self.riding.get(unit, unit)
        return self.places.get(unit) or self.fallen[unit]

    def stand(self, unit, squares):
        others = {square for other, held in self.places.items() if other != unit for square in held}
        assert len(set(squares)) == SQUARES[self.cards[unit]["size"]]
        assert not others & set(squares), "two figures share a square"
        assert all(self.ground[square] != "#" for square in squares), "a figure stands in a building"
        self.places[unit] = squares

    def corner(self, side, squares, **_):
        self.exits[side] = set(squares)

    def spawn(self, unit, side, squares, hp, aboard, **card):
        friends = [
            square for other, held in self.places.items() if self.cards[other]["side"] == side for square in held
        ]
        self.cards[unit], self.hp[unit] = card | {"side": side, "hp": hp}, hp
        if aboard is None:
            assert apart(squares, friends) == 1 if friends else self.exits[side] & set(squares)
            self.stand(unit, squares)

    def turn(self, turn, **_):
        assert turn == 1 or self.activated >= set(self.hp), "a unit missed its activation"
        self.activated, self.walked, self.loaded = set(), Counter(), set()

    def activate(self, unit, **_):
        assert unit in self.hp and unit not in self.activated
        assert not any(self.owed.values()), "a hit dealt no damage"
        assert all(self.hp.values()), "a unit with no hit points is still on the board"
        shaken = {other for other, hp in self.hp.items() if 2 * hp <= self.cards[other]["hp"]}
        assert all(self.cards[other]["fearless"] for other in shaken - self.tested), "a morale save was skipped"
        self.active, self.slots = unit, []
        self.activated.add(unit)

    def move(self, unit, path, squares, cost, mode, continued, **_):
        card, span = self.cards[unit], SPAN.get(self.cards[unit]["size"], 1)
        assert path[0] in self.places[unit][: 2 if card["size"] == "long" else 1]
        assert (mode == "rout") == (unit in self.routing)
        assert mode == "rout" or unit == self.active
        enemies = {
            at for other, held in self.places.items() if self.cards[other]["side"] != card["side"] for at in held
        }
        odd, paid = continued and self.odd[unit], 0
        for (x, y), (to_x, to_y) in pairwise(path):
            under, *beside = (
                [self.ground[left + across, top + down] for across, down in product(range(span), repeat=2)]
                for left, top in ((to_x, to_y), (x, to_y), (to_x, y))
            )
            assert max(abs(to_x - x), abs(to_y - y)) == 1 and "#" not in under + beside[0] + beside[1]
            entered = {(to_x + across, to_y + down) for across, down in product(range(span), repeat=2)}
            assert not entered & enemies or card["travels"] != "ground" or card["kind"] == "sea-beast"
            diagonal = x != to_x and y != to_y
            if "%" in under and card["travels"] == "ground":
                paid += 2 + diagonal
            else:
                paid, odd = paid + 1 + (diagonal and odd), odd ^ diagonal
        assert paid == cost <= 2 * card["speed"]
        assert card["size"] != "long" or squares == (path[-1], path[-2])
        self.odd[unit] = odd
        self.walked[unit] += cost * (mode != "rout")
        assert self.walked[unit] <= card["speed"] * (1 if unit in self.loaded else 2)
        self.stand(unit, squares)

    def board(self, unit, transport, turn, **_):
        if turn:
            assert apart(self.places.pop(unit), self.places[transport]) == 1
            self.stop(unit, transport)
        assert transport not in self.riding.values()
        self.riding[unit] = transport

    def dismount(self, unit, transport, squares, **_):
        assert self.riding.pop(unit) == transport and apart(squares, self.places[transport]) == 1
        self.stop(unit, transport)
        self.stand(unit, squares)

    def stop(self, unit, transport):
        assert unit == self.active and not self.slots and not self.walked[unit]
        assert transport not in self.routing and self.walked[transport] <= self.cards[transport]["speed"]
        self.loaded.add(transport)

    def attack(self, unit, target, slot, roll, bonus, defense, hit, damage, look, opportunity, modifiers, **event):
        assert target in self.places, "a passenger or a fallen unit was attacked"
        assert event["range"] == apart(self.squares(unit), self.places[target])
        if roll is not None:
            assert self.cards[unit]["side"] != self.cards[target]["side"] and unit not in self.routing
            assert hit == (roll == 20 or (roll > 1 and roll + bonus >= defense))
        if opportunity:
            assert look == "blow" and event["range"] == 1
        elif slot is not None and "cleave" not in modifiers:
            assert unit == self.active and (unit not in self.riding or slot == 0)
            self.slots.append(slot)
            if self.walked[unit]:
                assert len(set(self.slots)) == 1 and event["weapon"] not in ("main gun", "heavy gun")
                assert self.walked[unit] <= self.cards[unit]["speed"] or "charge" in modifiers
        if damage:
            self.owed[target].append(damage)

    def damage(self, unit, amount, absorbed, taken, weapon, **_):
        assert amount == (5 if weapon == "poison" else self.owed[unit].pop(0)) == taken + sum(absorbed.values())
        self.hp[unit] = max(0, self.hp[unit] - taken)

    def heal(self, unit, amount, hp, **_):
        self.hp[unit] += amount
        assert self.hp[unit] == hp <= self.cards[unit]["hp"]

    def morale(self, unit, roll, bonus, passed, **_):
        assert unit not in self.tested and 0 < 2 * self.hp[unit] <= self.cards[unit]["hp"]
        assert passed == (roll == 20 or roll + bonus >= 20)
        self.tested.add(unit)

    def routed(self, unit, **_):
        assert unit in self.tested or self.riding[unit] in self.routing
        self.routing.add(unit)

    def rallied(self, unit, **_):
        self.routing.remove(unit)

    def destroyed(self, unit, **_):
        assert not self.hp.pop(unit) or self.riding[unit] not in self.hp
        self.fallen[unit] = self.places.pop(unit, None)
        self.riding.pop(unit, None)

    def fled(self, unit, **_):
        del self.hp[unit]
        assert unit in self.routing
        if self.riding.pop(unit, None) is None:
            assert self.exits[self.cards[unit]["side"]] & set(self.places.pop(unit))

    def collapse(self, unit, roll, squares, **_):
        assert roll >= 18 and self.cards[unit]["size"] in SPAN and apart(squares, self.places[unit]) == 1
        self.ground |= dict.fromkeys(squares, "%")

    def end(self, winner, reason, **_):
        if reason == "elimination":
            assert {self.cards[unit]["side"] for unit in self.hp} == {winner}
