"""A referee who reads a city battle's event log, and nothing else, and checks it against the rules.

`Referee(events)` raises an AssertionError at the first event that breaks one. Figures that a scenario can change, and
that the log does not carry, are arguments.
"""

from collections import Counter, defaultdict
from itertools import pairwise, product

SQUARES = {"small": 1, "medium": 1, "long": 2, "large": 4, "huge": 9}
SWIMMERS = ("harbor-crab", "sea-beast")
SPAN = {"large": 2, "huge": 3}


def apart(these, those):
    spans = (sorted((abs(a[0] - b[0]), abs(a[1] - b[1]))) for a, b in product(these, those))
    return min(long + short // 2 for short, long in spans)


def block(left, top, span):
    return {(left + across, top + down) for across, down in product(range(span), repeat=2)}


def tupled(value):
    """A log that has been through JSON has lists for squares."""
    return tuple(map(tupled, value)) if isinstance(value, list) else value


class Referee:
    def __init__(
        self,
        events,
        *,
        morale_dc=20,
        poison_damage=5,
        collapse_on=18,
        seats=None,
        placed=0,
        awaited=(),
        ends_by_goals=False,
    ):
        self.placed = placed  # The scenario sets up this many figures itself.
        self.awaited, self.ends_by_goals = awaited, ends_by_goals  # Those sides still expect reinforcements at the end.
        self.seats = seats or {}  # by kind, where it is not one
        self.morale_dc, self.poison_damage, self.collapse_on = morale_dc, poison_damage, collapse_on
        self.ground = {(x, y): letter for y, row in enumerate(events[0]["map"]) for x, letter in enumerate(row)}
        self.cards, self.hp, self.places, self.riding, self.exits = {}, {}, {}, {}, {}
        self.routing, self.tested, self.fallen, self.odd = set(), set(), {}, {}
        self.active, self.activated, self.walked, self.loaded, self.slots = None, set(), Counter(), set(), []
        self.owed, self.smashed = defaultdict(list), None
        self.shield, self.armor, self.data, self.swings, self.reported = {}, {}, Counter(), Counter(), set()
        self.falling, self.bones, self.poison = set(), {}, set()
        for event in events:
            try:
                getattr(self, event["type"], lambda **_: None)(**{key: tupled(each) for key, each in event.items()})
            except (AssertionError, LookupError) as foul:
                raise AssertionError(f"{foul!r} at {event}") from foul
        assert [event["type"] for event in events].index("end") == len(events) - 1

    def squares(self, unit):
        unit = self.riding.get(unit, unit)
        return self.places.get(unit) or self.fallen[unit]

    def stand(self, unit, squares):
        others = {square for other, held in self.places.items() if other != unit for square in held}
        assert len(set(squares)) == SQUARES[self.cards[unit]["size"]]
        assert not others & set(squares), "two figures share a square"
        assert all(self.ground[square] != "#" for square in squares), "a figure stands in a building"
        assert all(self.ground[square] not in self.barred(unit) for square in squares), "a figure cannot swim"
        self.places[unit] = squares

    def barred(self, unit):
        card = self.cards[unit]
        return {"#"} if card["travels"] == "flight" or card["kind"] in SWIMMERS else {"#", "~"}

    def corner(self, side, squares, **_):
        self.exits[side] = set(squares)

    def spawn(self, unit, side, squares, hp, aboard, **card):
        friends = [
            square for other, held in self.places.items() if self.cards[other]["side"] == side for square in held
        ]
        self.cards[unit] = card | {"side": side, "hp": hp}
        self.make_whole(unit)
        if aboard is None:
            if not card["turn"] and len(self.cards) > self.placed:
                by_a_friend = friends and apart(squares, friends) == 1
                assert by_a_friend or ((self.placed or not friends) and self.exits[side] & set(squares))
            self.stand(unit, squares)

    def make_whole(self, unit):
        card = self.cards[unit]
        self.hp[unit], self.shield[unit], self.armor[unit] = (
            card["hp"],
            card.get("shields", [0])[0],
            card.get("armor", 0),
        )

    def turn(self, turn, **_):
        assert turn == 1 or self.activated >= set(self.hp), "a unit missed its activation"
        assert all(due >= turn for due in self.bones.values()), "bones re-form on time"
        self.activated, self.walked, self.loaded = set(), Counter(), set()
        self.swings, self.reported = Counter(), set()

    def activate(self, unit, **_):
        assert unit in self.hp and unit not in self.activated
        assert not any(self.owed.values()), "a hit dealt no damage"
        assert not self.falling, "without the data, a fall is to bones"
        assert all(self.hp.values()), "a unit with no hit points is still on the board"
        shaken = {other for other, hp in self.hp.items() if 2 * hp <= self.cards[other]["hp"]}
        assert all(self.cards[other]["fearless"] for other in shaken - self.tested), "a morale save was skipped"
        self.active, self.slots = unit, []
        self.activated.add(unit)

    def move(self, unit, path, squares, cost, mode, continued, **_):
        card, span = self.cards[unit], SPAN.get(self.cards[unit]["size"], 1)
        assert path[0] in self.places[unit][: 2 if card["size"] == "long" else 1]
        assert unit in self.hp, "bones lie still"
        assert (mode == "rout") == (unit in self.routing)
        assert mode == "rout" or unit == self.active
        enemies = {
            at for other, held in self.places.items() if self.cards[other]["side"] != card["side"] for at in held
        }
        odd, paid, barred = continued and self.odd[unit], 0, self.barred(unit)
        for (x, y), (to_x, to_y) in pairwise(path):
            under, *beside = (
                [self.ground[left + across, top + down] for across, down in product(range(span), repeat=2)]
                for left, top in ((to_x, to_y), (x, to_y), (to_x, y))
            )
            diagonal, entered, left = x != to_x and y != to_y, block(to_x, to_y, span), block(x, y, span)
            assert max(abs(to_x - x), abs(to_y - y)) == 1
            if diagonal or span == 1:
                assert barred.isdisjoint(under + beside[0] + beside[1] + [self.ground[at] for at in left])
            else:
                kept = {at for at in entered & left if self.ground[at] not in barred}
                assert any(block(*at, span - 1) <= kept for at in kept), "the gap is too narrow to squeeze through"
            times = 2 if barred & set(under) else 1
            assert not entered & enemies or card["travels"] != "ground" or card["kind"] == "sea-beast"
            if "%" in under and card["travels"] == "ground":
                paid += times * (2 + diagonal)
            else:
                paid, odd = paid + times + (diagonal and odd), odd ^ diagonal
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
        assert transport in self.hp and transport not in self.riding and unit not in self.riding.values()
        assert self.cards[unit]["side"] == self.cards[transport]["side"]
        assert list(self.riding.values()).count(transport) < self.seats.get(self.cards[transport]["kind"], 1)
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
        assert target in self.places and target in self.hp, "a passenger or a fallen unit was attacked"
        assert unit in self.hp or look == "burst", "the fallen do not fight"
        assert event["range"] == apart(self.squares(unit), event.get("passing", self.places[target]))
        if passing := event.get("passing"):
            crowd = {at for other, held in self.places.items() if other != target for at in held}
            size = self.cards[target]["size"]
            assert opportunity and (crowd & set(passing) or len(passing) < SQUARES[size] or size == "long")
        if roll is not None:
            assert self.cards[unit]["side"] != self.cards[target]["side"] and unit not in self.routing
            assert hit == (roll == 20 or (roll > 1 and roll + bonus >= defense))
        if opportunity:
            assert look == "blow" and event["range"] <= 1
        elif slot is not None and "cleave" not in modifiers:
            assert unit == self.active and (unit not in self.riding or slot == 0)
            self.slots.append(slot)
            if self.walked[unit]:
                assert len(set(self.slots)) == 1 and event["weapon"] not in ("main gun", "heavy gun")
                assert self.walked[unit] <= self.cards[unit]["speed"] or "charge" in modifiers
        if damage:
            self.owed[target].append(damage)

    def swat(self, unit, source, slot, weapon, roll, hit, **_):
        self.swings[unit] += 1
        assert unit in self.hp and unit in self.places and self.swings[unit] <= self.cards[unit]["tail"]
        assert source == self.active and self.cards[source]["side"] != self.cards[unit]["side"]
        assert weapon in ("mortar", "bazooka") and hit == (roll <= 5)
        self.slots += [slot] * hit

    def poisoned(self, unit, **_):
        self.poison.add(unit)

    def damage(self, unit, amount, absorbed, taken, weapon, **_):
        assert amount == taken + sum(absorbed.values()) and min(taken, *absorbed.values()) >= 0
        if weapon == "poison":
            assert unit == self.active and unit in self.poison and taken == amount == self.poison_damage
        else:
            assert amount == self.owed[unit].pop(0)
            assert absorbed["shield"] == min(amount, self.shield[unit]), "the shield goes first"
            assert absorbed["armor"] == min(amount - absorbed["shield"], self.armor[unit]), "and then the armor"
        self.shield[unit] -= absorbed["shield"]
        self.armor[unit] -= absorbed["armor"]
        self.hp[unit] = max(0, self.hp[unit] - taken)

    def shields(self, unit, boxes, **_):
        assert boxes[0] == self.shield[unit]

    def heal(self, unit, amount, hp, **_):
        self.hp[unit] += amount
        assert self.hp[unit] == hp <= self.cards[unit]["hp"]

    def morale(self, unit, roll, bonus, passed, **_):
        assert unit not in self.tested and 0 < 2 * self.hp[unit] <= self.cards[unit]["hp"]
        assert passed == (roll == 20 or (roll > 1 and roll + bonus >= self.morale_dc))
        self.tested.add(unit)

    def rally(self, unit, roll, bonus, passed, **_):
        assert unit == self.active and unit in self.routing
        assert passed == (roll == 20 or (roll > 1 and roll + bonus >= self.morale_dc))

    def routed(self, unit, **_):
        assert unit in self.hp, "bones do not rout"
        assert unit in self.tested or self.riding[unit] in self.routing
        self.routing.add(unit)

    def rallied(self, unit, **_):
        self.routing.remove(unit)

    def destroyed(self, unit, **_):
        with_transport = unit in self.riding and self.riding[unit] not in self.hp
        assert with_transport or not self.hp[unit]
        self.fallen[unit] = self.squares(unit)
        self.hp.pop(unit, None)
        self.bones.pop(unit, None)
        self.routing.discard(unit)
        self.poison.discard(unit)
        if self.data[unit] < self.cards[unit].get("data_required", 0) and not with_transport:
            self.falling.add(unit)
        else:
            self.places.pop(unit, None)
            self.riding.pop(unit, None)

    def reforming(self, unit, delay, turn, **_):
        self.falling.remove(unit)
        assert unit not in self.riding.values(), "the fall kills any passenger"
        self.bones[unit] = turn + delay

    def reconstituted(self, unit, turn, **_):
        assert self.bones.pop(unit) == turn
        self.make_whole(unit)
        self.activated.add(unit)  # the round is over

    def research(self, unit, target, labs, roll, points, total, **event):
        assert unit in self.hp and (unit, target) not in self.reported, "working labs report once a round"
        assert self.cards[unit]["side"] != self.cards[target]["side"] and "data_required" in self.cards[target]
        assert labs == self.cards[unit]["labs"] and points == labs * max(0, 11 - roll - event["range"])
        self.reported.add((unit, target))
        self.data[target] += points
        assert total == self.data[target], "a side pools its data"

    def fled(self, unit, **_):
        if self.bones.pop(unit, None) is None:
            del self.hp[unit]
        assert self.riding.get(unit, unit) in self.routing
        assert self.riding.get(unit) not in self.hp, "a passenger leaves only with its transport"
        if self.riding.pop(unit, None) is None:
            assert self.exits[self.cards[unit]["side"]] & set(self.places.pop(unit))

    def evacuated(self, unit, **_):
        assert unit not in self.riding.values()
        if self.bones.pop(unit, None) is None:
            del self.hp[unit]
        if self.riding.pop(unit, None) is None:
            del self.places[unit]

    def smash(self, unit, at, slot, roll, bonus, defense, hit, damage, hp, maximum, **_):
        assert unit == self.active and self.cards[unit]["size"] in SPAN and self.ground[at] == "#"
        assert slot not in self.slots and hit == (roll == 20 or (roll > 1 and roll + bonus >= defense))
        assert (hit or not damage) and hp <= max(0, maximum - damage)
        self.slots.append(slot)
        self.smashed = at if hp == 0 else None

    def collapse(self, unit, roll, squares, smashed=False, **_):
        assert self.cards[unit]["size"] in SPAN
        if smashed:
            assert self.smashed in squares, "a building fell with hit points left"
        else:
            assert roll >= self.collapse_on and apart(squares, self.places[unit]) == 1
        self.ground |= dict.fromkeys(squares, "%")

    def end(self, winner, reason, **_):
        left = [self.cards[unit] for unit in (*self.hp, *self.bones)]
        standing = {card["side"] for card in left if not card.get("expendable")} | set(self.awaited)
        assert not self.falling and not any(self.owed.values())
        assert all(transport in self.hp for transport in self.riding.values()), "a passenger outlived its transport"
        if not self.ends_by_goals:
            assert standing == {winner} if reason == "elimination" else len(standing) in (0, 2)
        assert (winner is None) == (reason in ("draw", "unfinished"))
