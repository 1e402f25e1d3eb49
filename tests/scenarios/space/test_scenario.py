from support.space_table import MONSTER, Table, ahead

from matinee.systems.space.orders import Launch
from matinee.systems.space.weapons.drones import DroneLaunch


def test_all_six_variations_mix():
    more = [{"weapon": "disruptor", "count": 2, "range": 4}, {"weapon": "drone", "range": 6}]
    a_b_d = {"dracolich.hit_points": 40, "dracolich.data_required": 30, "dracolich.tail_targets": 0}
    c = {"dracolich.breath": {"count": 2, "torpedo": "plasma-f"}, "dracolich.eyes.count": 3, "dracolich.attacks": more}
    e_f = {"ship.starship": {"size_class": 2, "bpv": 200}, "ship.options.t_bombs": 6, "ship.armor": 300}
    table = Table({"dracolich.at": ahead(8), "dracolich.claws.count": 2} | a_b_d | c | e_f)
    table.order(DroneLaunch, Launch(MONSTER))
    table.run_to(1, 31)
    launched = [(e["kind"], e["impulse"]) for e in table.events("spawn", launcher=MONSTER)]
    assert launched == [("plasma-f", 1), ("plasma-f", 1), ("drone", 2)]
    made = [(e["weapon"], e["range"]) for e in table.events("attack", unit=MONSTER)]
    assert made == [("disruptor", 4)] * 2 + [("eye", 2)] * 3 + [("claw", 0)] * 2
    table.hit(MONSTER, 40 - 12)  # the drone met no tail
    table.run_to(2, 8)
    assert table.times("reconstituted") == [(2, 8)]
    table.learn(30)
    table.hit(MONSTER, 40)
    assert table.column("winner", "end") == ["ship"]
