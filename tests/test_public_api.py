"""What is public stays public, is documented, and is enough for the examples."""

import ast
import re
from pathlib import Path

import pytest
from support.command_line import EXAMPLES, python

import matinee
from matinee.ecs.saved_names import KINDS
from matinee.ecs.schedule import schedule_of
from matinee.scenarios.games import GAMES

MANUAL = (Path(__file__).parents[1] / "docs" / "python.md").read_text("utf-8")
PROMISED = {
    matinee: """Battle Bot BotError Cut IllegalOrderError Keyframe MatineeError Replay Shot Sweep Tally city load
        rules simulate space sweep""",
    matinee.rules: """Aboard Armor Blow Boxes Card DamageResistance Decision Dormant HitPoints HouseRule Morale
        Reconstitution Reforming Regeneration Routing Shields Side Tail Transport World Wounds bring_in data_wanted
        end hit_points_left saved_as shield_strength trait""",
    matinee.city: """Acting Activate Activation Arsenal Attack Board Charge Corner CornerChoice Dismount Figure
        FirstOrSecond FollowThrough GoFirst Hold Monster Move Opportunity Place Placement SetUp SetUpAboard
        Smash UnitChoice hit_points_of_building smashes""",
    matinee.space: """Activate Allocation Arming Brake CraftLaunch CraftSpeed Deceleration Displacing DroneLaunch
        DropShield EnergyPlan Engage Face Fire Firing Freezing HighEnergyTurn Launch Lay MineLaying Motion
        PlasmaLaunch Position ProbeLaunch Reactivation Recover Recovery Reinforce Release ReserveReinforcement
        Scramble ShieldDrop Shot Spin StartingHeading Steer Steering Strengthen SuicideLaunch TacticalManeuver
        Throttle Tractoring Wait Weapons WeaselLaunch Weaving""",
}


@pytest.mark.parametrize("module", PROMISED, ids=lambda module: module.__name__)
def test_the_public_names_are_those_promised_and_the_manual_has_each(module):
    assert set(module.__all__) == set(PROMISED[module].split())
    assert [name for name in module.__all__ if not re.search(rf"`(matinee\.|@)?{name}\b", MANUAL)] == []


def test_a_bot_can_name_every_decision_and_its_orders():
    public = {getattr(module, name) for module in PROMISED for name in module.__all__}
    decisions = {kind for kind in KINDS.values() if issubclass(kind, matinee.rules.Decision)}
    decisions = {kind for kind in decisions if kind.__module__.startswith("matinee.")}  # Other tests add their own.
    assert (decisions | {order for kind in decisions for order in kind.answered_by}) - public == set()


def test_the_systems_that_the_manual_offers_are_in_the_sequence_of_play():
    rows = re.findall(r"^\| `(\w+)` \| (Space|City|Both) \|", MANUAL, re.MULTILINE)
    assert len(rows) > 8
    for name, where in rows:
        for game in GAMES if where == "Both" else [where.lower()]:
            schedule = schedule_of(GAMES[game].sequence, type("Mine", (matinee.rules.HouseRule,), {"after": name}))
            assert "Mine" in [kind.key for kind in schedule.kinds]


def test_importing_matinee_loads_nothing_heavy():
    heavy = {"panda3d", "av", "joblib", "cloudpickle", "matplotlib", "distributed"}
    assert python("-c", f"import sys, matinee.commands.cli; print({heavy} & set(sys.modules))") == "set()\n"


def test_the_manuals_code_runs(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    (tmp_path / "manual.py").write_text(
        "\n".join(line for block in blocks for line in block.splitlines() if ".record(" not in line)
    )
    python("manual.py", cwd=tmp_path)
    assert matinee.load(tmp_path / "seven.battle").seed == 7


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("my_bot", [], r"(Seed \d: won by (army|monsters)\n){3}"),
        ("house_rule", [], r"\{'type': 'heal', .*'amount': 10, .*\}\n"),
        ("balance_study", [1], r"(?s).*win rate.*Fairest with \d labs.*"),
    ],
)
def test_an_example_is_short_and_public_and_runs(name, arguments, said):
    source = (EXAMPLES / f"{name}.py").read_text()
    assert len(source.splitlines()) < 40
    imported = {node.module for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)}
    assert {each for each in imported if "matinee" in each} <= {module.__name__ for module in PROMISED}
    assert re.fullmatch(said, python(EXAMPLES / f"{name}.py", *arguments))


OWN_COMPONENT = """
exec(open(EXAMPLE).read().split("if __name__")[0])  # declared in the script itself, as in a notebook
settings = {f"cards.{kind}.second_wind": 5 for kind in ("mantis", "harbor-crab", "giant-ant")} | {"turn_limit": 4}
battle = matinee.Battle("manhattan", seed=2, settings=settings, rules=[CatchBreath])
while not battle.world.query(Winded):
    battle.step()
battle.save("a.battle")
twins = battle.clone(), matinee.Battle.resume("a.battle", rules=[CatchBreath])
for twin in twins:
    assert twin.world.query(Winded, SecondWind) == battle.world.query(Winded, SecondWind) != []
assert twins[0].finish().to_dicts() == twins[1].finish().to_dicts() == battle.finish().to_dicts()

for jobs, rules in (1, [CatchBreath]), (2, [CatchBreath]), (1, []):
    matinee.sweep("manhattan", battles=2, seed=0, jobs=jobs, csv="a.csv", settings=settings, rules=rules)
    print(open("a.csv").read().split())
"""


def test_a_users_component_is_cloned_saved_and_sent_to_workers(tmp_path):
    printed = python("-c", f"EXAMPLE = {str(EXAMPLES / 'house_rule.py')!r}{OWN_COMPONENT}", cwd=tmp_path)
    here, in_workers, without_the_rule = printed.splitlines()
    assert here == in_workers != without_the_rule
    with pytest.raises(matinee.MatineeError, match="house rule 'CatchBreath'"):
        matinee.Battle.resume(tmp_path / "a.battle")
