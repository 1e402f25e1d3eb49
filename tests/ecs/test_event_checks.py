"""The rules log only what they declare."""

from functools import cache
from random import Random
from typing import get_type_hints

import pytest
from support.set_pieces import PIECES, set_piece
from support.soak_trial import accepted

from matinee import Battle, simulate
from matinee.app.commentary import commentary
from matinee.ecs.event_checks import LogSoFar, as_json
from matinee.scenarios.games import GAMES


@cache
def fields_of(kind):
    return set(get_type_hints(kind))


def check(events):
    game = events[0]["game"]
    log = LogSoFar(game, GAMES[game].sides)
    for event in events:
        assert log.add(event) is None, event
        assert set(event) <= fields_of(log.declared[event["type"]].fields), event
    assert not [line.text for line in commentary(events) if "{" in line.text or "None" in line.text]


@pytest.mark.parametrize("name", PIECES)
def test_every_event_of_a_set_piece_fits_its_declaration(name):
    check(set_piece(name))


def test_the_events_of_the_city_abilities_fit_their_declarations():
    abilities = {"conceal": 8, "trample": 5, "death_burst": 10, "web": 12}
    settings = {f"{kind}.{key}": value for kind in ("mantis", "giant-ant") for key, value in abilities.items()}
    events = simulate("manhattan", seed=1, settings=settings | {"warbands.monsters": "mantis, giant-ant"}).to_dicts()
    assert "conceal" in {event["type"] for event in events}
    check(events)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_every_event_of_a_random_battle_fits_its_declaration_and_its_saves_resume(tmp_path):
    """Saving is slow, so a battle is saved only at a kind of decision that no save has held yet."""
    path, saved = tmp_path / "a.battle", set()
    for seed in range(40):
        case, _ = accepted(Random(f"declared {seed}"))
        battle = Battle(case.scenario, seed=seed, settings=case.settings, bots=case.bots)
        while decision := battle.decision:
            if type(decision) not in saved:
                saved.add(type(decision))
                battle.save(path, force=True)
                assert Battle.resume(path).decision == decision, seed
            battle.step()
        check(as_json(battle.world.events))
    assert len(saved) > 20
