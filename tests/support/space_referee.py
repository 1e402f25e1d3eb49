"""A referee who reads a space battle's event log, and nothing else, and checks it against the rules.

`Referee(events)` raises an AssertionError at the first event that breaks one. Given the scenario's `table`, it takes
from that the figures which the log does not carry.
"""

from collections import Counter, defaultdict

PHASERS = ("ph-1", "ph-2", "ph-3")
SEEKERS = ("plasma", "drone")
STASIS_RANGE = 5


def apart(one, other):
    """Even columns sit half a hex lower."""
    (q, r), (other_q, other_r) = ((column, row - (column + column % 2) // 2) for column, row in (one, other))
    return (abs(q - other_q) + abs(r - other_r) + abs(q - other_q + r - other_r)) // 2


def on_the_chart(speed, impulse):
    return speed * impulse // 32 > speed * (impulse - 1) // 32


class Referee:
    def __init__(self, events, *, table=None, awaited=(), ends_by_goals=False):
        self.starting, self.classes = (list(table["units"].values()), table["cards"]) if table else ([], {})
        self.awaited, self.ends_by_goals = awaited, ends_by_goals  # Those sides still expect reinforcements at the end.
        self.most = {}
        self.cards, self.at, self.speeds, self.wounds, self.armor_lost = {}, {}, {}, Counter(), Counter()
        self.bones, self.frozen, self.held, self.caught, self.bays, self.aims = {}, {}, {}, set(), {}, {}
        self.routing, self.asleep, self.live_mines = set(), set(), set()
        self.data, self.shields_up, self.launched, self.last_shot, self.webs = Counter(), {}, {}, {}, {}
        self.this_turn, self.this_impulse, self.owed, self.final = Counter(), Counter(), defaultdict(list), {}
        self.tick = self.impulse = 0
        for event in events:
            try:
                self._keep_time(event["turn"], event["impulse"])
                getattr(self, f"on_{event['type']}", lambda **_: None)(**event)
            except (AssertionError, KeyError) as foul:
                raise AssertionError(f"{foul!r} at {event}") from foul
        assert [event["type"] for event in events].index("end") == len(events) - 1

    def _keep_time(self, turn, impulse):
        tick, self.impulse = max(0, turn - 1) * 32 + impulse, impulse
        assert tick >= self.tick, "time runs forward"
        if tick > self.tick:
            assert not any(self.owed.values()), "every hit is marked in its own impulse"
            assert all(unit in self.bones or self.wounds[unit] < self.cards[unit].get("hp", 1e9) for unit in self.at)
            for unit in self.frozen.keys() & self.bones.keys():
                self.bones[unit] += tick - self.tick
            assert all(due >= tick for due in self.bones.values()), "bones re-form on time"
            self.this_impulse.clear()
        self.tick = tick

    def _inert(self, unit):
        return unit in self.bones or unit in self.frozen

    def _acts(self, unit):
        assert unit in self.at, "it is on the map"
        assert not (self._inert(unit) or unit in self.routing or unit in self.asleep), "it may act"

    def _range(self, unit, target):
        return apart(self.at[unit], self.at[target])

    def _leave(self, unit):
        self.at.pop(unit, None)
        self.held.pop(unit, None)
        self.caught.discard(unit)

    def on_turn(self, **_):
        self.this_turn.clear()
        self.asleep &= self.bones.keys()

    def on_spawn(self, unit, role, at, **card):
        assert unit not in self.cards, "an id is never reused"
        self.cards[unit], self.at[unit], self.speeds[unit] = card | {"role": role}, at, card.get("speed")
        printed = self.starting.pop(0) if self.starting else self.classes.get(card["kind"], {})
        self.most[unit] = {
            "claw": printed.get("claws", {}).get("count", 1),
            "eye": printed.get("eyes", {}).get("count", 2),
            "tail": printed.get("tail", {}).get("targets", 3),
        }
        if source := card.get("launcher") or card.get("carrier") or card.get("layer"):
            self._acts(source)
            assert apart(at, self.at[source]) <= (5 if card.get("transported") else 0)
        if role in SEEKERS:
            self.aims[unit] = card["target"]
            assert not self._inert(card["target"]) and self.cards[card["target"]]["side"] != card["side"]
        if card.get("transported"):
            assert 0 in self.shields_up[source], "a transporter needs a shield down"
        self.launched[unit] = self.tick if source else -99

    # Energy and movement

    def on_energy(self, unit, speed, speed_changes, **_):
        assert not self._inert(unit) and max([speed, *(each for _, each in speed_changes)]) <= 31
        assert speed <= self.speeds[unit] + max(self.speeds[unit], 10), "a ship doubles its speed or adds 10"
        self.speeds[unit] = speed

    def on_shields(self, unit, boxes, **_):
        assert all(0 <= left <= full for left, full in zip(boxes, self.cards[unit]["shields"], strict=True))
        self.shields_up[unit] = boxes

    def on_speed(self, unit, speed, **_):
        self.speeds[unit] = speed

    def on_stopped(self, unit, **_):
        self.speeds[unit] = 0

    on_breakdown = on_stopped

    def on_move(self, unit, at, **_):
        self.this_impulse["move", unit] += 1
        assert apart(self.at[unit], at) == 1 == self.this_impulse["move", unit], "one hex an impulse"
        assert not (self._inert(unit) or unit in self.caught), "it is free to move"
        if unit in self.held:
            assert self.this_impulse["move", self.held[unit]], "what is held moves only in tow"
        else:
            assert unit not in self.asleep
            assert self.speeds[unit] is None or on_the_chart(self.speeds[unit], self.impulse)
        self.at[unit] = at

    def on_het(self, unit, **_):
        if self.cards[unit]["role"] == "monster":
            self.this_turn["het", unit] += 1
            assert self.this_turn["het", unit] == 1, "one HET a turn (MXSM1.44)"

    def on_retreat(self, unit, **_):
        self.this_turn["retreat", unit] += 1
        assert self.this_turn["claw", unit] and self.this_turn["retreat", unit] == 1, "it follows a claw (MXSM1.443)"

    # Combat

    def on_attack(self, unit, target, weapon, range, roll, hit, damage, slot=None, **_):
        role = self.cards[unit]["role"]
        assert range == self._range(unit, target)
        assert not (damage and self._inert(target)), "bones and stasis are proof against everything"
        assert self.cards[target]["role"] != "plasma" or weapon in (*PHASERS, "tail"), "only phasers weaken plasma"
        if weapon == "tail":
            self.this_impulse["tail", unit] += 1
            assert self.this_impulse["tail", unit] <= self.most[unit]["tail"]
            assert range == 0 and hit == (roll <= 5)
            assert self.cards[target]["role"] in (*SEEKERS, "craft", "weasel"), "MXSM1.444"
            assert not self._inert(unit) and not self._inert(target)
        elif role in SEEKERS:
            assert (target, range) == (self.aims[unit], 0)
        elif role == "mine":
            assert unit in self.live_mines
        elif weapon != "splash":
            self._acts(unit)
            assert self.cards[unit]["side"] != self.cards[target]["side"]
            self._fired(unit, weapon, range, slot)
        if damage:
            self.owed[target].append((weapon, damage))

    def _fired(self, unit, weapon, distance, slot):
        if weapon in ("claw", "eye"):
            self.this_turn[weapon, unit] += 1
            assert self.this_turn[weapon, unit] <= self.most[unit][weapon], "once a turn (MXSM1.442)"
            assert distance <= (2 if weapon == "eye" else 0)
        elif self.cards[unit]["role"] != "monster":
            self.this_turn[unit, slot] += 1
            assert self.this_turn[unit, slot] == 1 and self.tick >= self.last_shot.get((unit, slot), -99) + 8
            assert self.tick >= self.launched[unit] + 8, "a craft waits 8 impulses"
            self.last_shot[unit, slot] = self.tick

    def on_damage(self, unit, amount, absorbed, taken, weapon, **_):
        assert amount == taken + sum(absorbed.values()) and min(taken, *absorbed.values()) >= 0
        assert not self._inert(unit) and not (weapon == "claw" and absorbed["shield"]), "claws pass shields"
        if weapon not in ("feedback", "breakdown"):
            assert self.owed[unit].pop(0) == (weapon, amount)
        self.wounds[unit] += taken
        self.armor_lost[unit] += absorbed["armor"]
        armor = self.cards[unit].get("armor", 0)
        assert self.armor_lost[unit] <= armor
        assert not taken or weapon == "breakdown" or self.armor_lost[unit] == armor, "armor goes first"

    def on_heal(self, unit, amount, hp, **_):
        self.wounds[unit] -= amount
        assert self.wounds[unit] >= 0 and hp == self.cards[unit]["hp"] - self.wounds[unit]

    def on_destroyed(self, unit, **_):
        assert not self._inert(unit)
        self.final[unit] = self.data[unit] >= self.cards[unit].get("data_required", 0)
        self.routing.discard(unit)
        if self.final[unit]:
            self._leave(unit)

    def on_removed(self, unit, **_):
        assert self.cards[unit]["role"] in (*SEEKERS, "weasel", "mine") and unit in self.at
        self.owed.pop(unit, None)
        self._leave(unit)

    def on_reforming(self, unit, delay, **_):
        assert not self.final[unit], "with the data in, death is final (MXSM1.449)"
        self.bones[unit] = self.tick + delay
        self.asleep.add(unit)

    def on_reconstituted(self, unit, **_):
        assert self.bones.pop(unit) == self.tick, "MXSM1.448"
        self.wounds[unit] = self.armor_lost[unit] = 0

    def on_routed(self, unit, **_):
        self.routing.add(unit)

    def on_rallied(self, unit, **_):
        self.routing.remove(unit)

    # Craft and equipment

    def on_dismount(self, unit, transport, at, speed, **_):
        assert self.bays.pop(unit, transport) == transport and tuple(at) == tuple(self.at[transport])
        self.at[unit], self.speeds[unit], self.launched[unit] = at, speed, self.tick

    def on_board(self, unit, transport, **_):
        assert self.held.get(unit) == transport or self._range(unit, transport) == 0
        self.bays[unit] = transport
        self._leave(unit)

    def on_retarget(self, unit, target, **_):
        assert self.cards[unit]["role"] in SEEKERS, "a weasel does not draw the Dracolich (MXSM1.446)"
        ends = (self.cards[each].get("carrier") for each in (target, self.aims[unit]))
        assert {target, self.aims[unit]} & set(ends), "between a ship and its own weasel"
        self.aims[unit] = target

    def on_tractor(self, unit, target, range, **_):
        self._acts(unit)
        assert self.cards[target]["role"] in ("drone", "craft", "weasel"), "MXSM1.445"
        assert range == self._range(unit, target) <= 3 and target not in self.held
        self.held[target] = unit

    def on_tractor_off(self, unit, target, **_):
        assert self.held.pop(target) == unit

    def on_armed(self, unit, **_):
        layer = self.cards[unit]["layer"]
        assert self.tick >= self.launched[unit] + 2 * self.cards[unit]["transported"]
        assert layer not in self.at or self._range(unit, layer) > 1
        self.live_mines.add(unit)

    def on_trigger(self, unit, target, **_):
        assert unit in self.live_mines and self.this_impulse["move", target] and self.cards[target]["role"] != "plasma"

    def on_displace(self, unit, target, range, **_):
        self._acts(unit)
        assert 1 <= range == self._range(unit, target) <= 50 and target not in self.frozen

    def on_displaced(self, unit, at, dice, **_):
        assert apart(self.at[unit], at) == dice[1]
        self.at[unit] = at

    def on_stasis(self, unit, target, range, **_):
        self._acts(unit)
        assert range == self._range(unit, target) <= STASIS_RANGE and unit not in self.frozen.values()
        self.frozen[target] = unit

    def on_stasis_off(self, unit, target, **_):
        assert self.frozen.pop(target) == unit

    def on_web(self, web, hexes, strength, **_):
        assert len(hexes) <= 30 and strength <= 35
        self.webs[web] = {tuple(at): strength for at in hexes}

    def on_trapped(self, unit, at, strength, **_):
        assert strength and tuple(at) == tuple(self.at[unit]) and unit not in self.caught
        assert any(web.get(tuple(at)) == strength for web in self.webs.values())
        self.caught.add(unit)

    def on_freed(self, unit, **_):
        self.caught.remove(unit)

    # Research and the end

    def on_research(self, unit, target, source, points, total, labs=0, roll=0, **how):
        assert not self._inert(unit)
        assert source == "probe" or points == labs * max(0, 11 - roll - how["range"])
        self.data[target] += points
        assert total == self.data[target], "a side pools its data"

    def on_probe(self, unit, target, range, **_):
        self._acts(unit)
        assert range == self._range(unit, target) and target not in self.frozen

    def on_end(self, winner, reason, **_):
        if self.ends_by_goals:
            return
        counted = (card for unit, card in self.cards.items() if unit in self.at and card["role"] in ("ship", "monster"))
        standing = {card["side"] for card in counted if card["model"] not in ("pf", "pf-leader", "pf-scout")}
        standing |= set(self.awaited)
        assert (len(standing), winner) == {"draw": (0, None), "unfinished": (2, None)}.get(reason, (1, winner))
        assert winner is None or standing == {winner}, "MXSM1.5"
