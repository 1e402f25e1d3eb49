from support.bot_trials import flown


def test_the_displacer_is_used_before_the_claws():
    table = flown("displacement-cruiser", 1, {"ship.weapons": []})
    assert table.column("range", "displace") in ([1], [2])
    (thrown,) = table.times("displace")
    assert all(thrown < clawed for clawed in table.times("attack", weapon="claw"))
