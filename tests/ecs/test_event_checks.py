"""The rules log only what they declare."""

from random import Random
from typing import get_type_hints

import pytest
from support.set_pieces import PIECES, set_piece
from support.soak_trial import accepted

from matinee import Battle, load, simulate
from matinee.app.commentary import commentary
from matinee.ecs.event_checks import LogSoFar
from matinee.scenarios.games import GAMES


def check(events):
    game = events[0]["game"]
    log = LogSoFar(game, GAMES[game].sides)
    fields = {name: set(get_type_hints(declaration.fields)) for name, declaration in log.declared.items()}
    for event in events:
        assert log.add(event) is None, event
        assert set(event) <= fields[event["type"]], event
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
@pytest.mark.parametrize("seed", range(40))
def test_every_event_of_a_random_battle_fits_its_declaration_and_its_saves_resume(seed, tmp_path):
    rng = Random(f"declared {seed}")
    case, _ = accepted(rng)
    battle, path = Battle(case.scenario, seed=seed, settings=case.settings, bots=case.bots), tmp_path / "a.battle"
    while battle.decision:
        if rng.random() < 0.01:
            battle.save(path)
            assert Battle.resume(path).decision == battle.decision
        battle.step()
    battle.save(path)
    check(load(path).to_dicts())
