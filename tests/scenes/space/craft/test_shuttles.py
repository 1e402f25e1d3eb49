"""Craft leave and land by the bay."""

import numpy as np
from support.set_piece_films import SHIP, first, shown


def test_a_fighter_leaves_by_the_bay_and_is_out_of_sight_once_it_has_landed():
    timeline, (landed, event) = shown("fighters"), first("fighters", "board")
    launched, _ = first("fighters", "dismount", unit=event["unit"])
    fighter, carrier = timeline.actors[event["unit"]], timeline.actors[SHIP]
    for t in (launched, landed + 0.9):
        assert np.linalg.norm(fighter.place(t) - carrier.sockets("bay", t)[0]) < 1
    assert [fighter.present(t) for t in (launched - 0.1, landed, landed + 1)] == [False, True, False]
