"""One battle of the soak: played, refereed, and now and then cloned, saved, told, choreographed and cut."""

import json
import signal
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from support.soak_cases import drawn
from support.soak_referees import referee

from matinee import Battle, MatineeError
from matinee.app.commentary import commentary
from matinee.app.players import Players
from matinee.saves.saved_world import SavedWorld, restored, saved
from matinee.scenarios.battle import Battle as Engine
from matinee.scenarios.loading import load_scenario

SHARES = {"cloned": 0.1, "resumed": 0.05, "saved throughout": 0.03, "commentary": 0.25, "timeline": 0.02, "cut": 0.01}
SAVED_IN_A_ROW = 150
SECONDS = 60  # of processor time, for a loop that asks for no decision
# No unit is asked this often in a round of the city, or in an impulse.
DECISIONS_A_UNIT = 30
# The generator does not know what fits a map or a ship. These refusals are drawn again, and any other is a failure.
MISFITS = (
    *("no room to set up", "cannot be reached", "must each replace", "MXSM1.42", "MXSM1.43", "S4.1"),
    *("can get to this area", "inside a building", "wins by surviving", "brings a building down", "fly there in time"),
)


class Findings(NamedTuple):
    covers: set[str]  # The battle had these in it, each as "topic: what".
    checks: Counter[str]  # The referees made each check this often.
    ending: str


def replay_command(seed: int) -> str:
    return f"python benchmarks/soak.py --seed {seed} --battles 1"


def accepted(rng: Random):
    """The first case that loads, and its scenario."""
    for _ in range(100):
        case = drawn(rng)
        try:
            return case, load_scenario(case.scenario, case.settings)
        except MatineeError as refusal:
            if not any(words in str(refusal) for words in MISFITS):
                raise
    raise AssertionError("every case is refused")


def trial(seed: int) -> Findings:
    """Raise at any fault, and otherwise say what the battle covered."""
    rng = Random(f"soak {seed}")
    with time_limit(SECONDS):
        case, scenario = accepted(rng)
        try:
            return _try_out(case, scenario, seed, rng)
        except Exception as fault:
            fault.add_note(f"{case.scenario}, bots={case.bots}, settings={case.settings}\n{replay_command(seed)}")
            raise


def _try_out(case, scenario, seed, rng):
    checks = [check for check, share in SHARES.items() if rng.random() < share]
    if case.has_an_ace:  # It is too slow to be played twice.
        checks = [check for check in checks if check not in ("cloned", "resumed")]
    forked = "cloned" in checks or "resumed" in checks
    # Not Battle(...), which would load the scenario again.
    battle, twins = Battle._of(Engine(scenario, case.scenario, seed), Players(scenario, seed, case.bots)), {}
    for decisions, _ in enumerate(stepped(battle), 1):
        # Each decision replaces the last one kept with a chance that leaves them all equally likely.
        if forked and rng.randrange(decisions) == 0:
            twins = {"cloned": battle.clone()}
        if "saved throughout" in checks and _is_saved_at(decisions):
            comes_back_whole(battle._engine)
            case.note("check", "saved throughout")
    if twins and "resumed" in checks:
        twins = {"resumed": _resumed(twins["cloned"])}
    events = log_of(battle)
    applied = referee(events, scenario)
    for how, twin in twins.items():
        assert played_out(twin) == events, f"the {how} battle went another way"
        case.note("check", how)
    if "commentary" in checks:
        assert not [line.text for line in commentary(events) if "None" in line.text or not line.text]
        case.note("check", "commentary")
    if "timeline" in checks:
        _choreograph(events)
        case.note("check", "timeline")
    if "cut" in checks:
        from support.soak_cuts import try_cut  # This is slow to import, and seldom wanted.

        try_cut(battle.replay(), rng)
        case.note("check", "cut")
    game = events[0]["game"]
    case.note(f"end, {game}", " ".join(filter(None, (events[-1]["winner"], events[-1]["reason"]))))
    case.note(f"event, {game}", *{event["type"] for event in events})
    return Findings(case.covers, applied, ending_of(events))


def _is_saved_at(decision):
    """A squadron makes thousands of decisions in a large world, so the later ones are sampled ever more thinly."""
    return decision % (1 + decision // SAVED_IN_A_ROW) ** 2 == 0


def ending_of(events):
    """A draw is a stalemate if it comes from the tie-breaker, and not from a blow or a goal."""
    reason = events[-1]["reason"]
    if reason == "draw":
        reason = "both at once" if events[-2]["type"] in ("destroyed", "removed", "goal") else "tie-breaker"
    return {"unfinished": "turn limit", "tie-breaker": "stalemate"}.get(reason, reason)


def stepped(battle):
    """Stands at each decision in turn, and fails if they go on while the clock does not."""
    tick, asked, most = None, 0, 0
    while battle.decision:
        if tick != (now := (battle.world.clock.turn, battle.world.clock.impulse)):
            tick, asked, most = now, 0, 0
        asked += 1
        if asked > most:
            most = DECISIONS_A_UNIT * (1 + sum(event["type"] == "spawn" for event in battle.world.events))
            assert asked <= most, f"the battle hangs at {battle.decision}"
        yield battle.decision
        battle.step()


def played_out(battle):
    for _ in stepped(battle):
        pass
    return log_of(battle)


def log_of(battle):
    """As a file would give it back."""
    return json.loads(json.dumps(battle.world.events, allow_nan=False))


def comes_back_whole(engine):
    """Some states last for one decision, which a single save in a battle would seldom catch."""
    kept = SavedWorld.model_validate_json(saved(engine).model_dump_json())
    twin = restored(kept, engine.scenario, engine.world.events, ())
    assert _contents(twin.world) == _contents(engine.world), "the saved battle came back changed"


def _contents(world):
    things = [{type(thing): thing for thing in group or ()} for group in (*world.snapshot(), world.resources())]
    return things, world.decisions, world.blows, world.clock, world.place


def _resumed(battle):
    with TemporaryDirectory() as folder:
        battle.save(path := Path(folder, "so-far.battle"))
        return Battle.resume(path)


def _choreograph(events):
    from matinee.scenes.presentations import timeline_of  # This is slow to import, and seldom wanted.

    assert 0 < timeline_of(events).duration < float("inf")


@contextmanager
def time_limit(seconds):
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return

    def give_up(*_):
        raise AssertionError(f"the battle hangs: it has run for {seconds} s")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
