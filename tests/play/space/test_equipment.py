"""These tests use each piece of equipment, and command a squadron, by key and mouse."""

import pytest
from support.space_player import Captain, new_game
from support.space_table import HOME, MONSTER, SHIP, A, B, C, ahead, dummy, monster, new_battle, play

from matinee.play.game import Game
from matinee.play.space.board import Board
from matinee.play.space.energy_lines import Form
from matinee.play.space.impulse_controller import ImpulseController
from matinee.play.space.presets import PRESETS
from matinee.play.space.queued_orders import is_equipment
from matinee.scenarios.cards import built_in_cards
from matinee.systems.space.devices.stasis import Freezing
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.lines import lines_of
from matinee.systems.space.energy.power import line_refusal, plan_refusal
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mines import Fuse
from matinee.systems.space.weapons.mounts import slots_of

AT_HOME = {"ship.at": HOME, "ship.heading": "A"}
CLASSES = [kind for kind, card in built_in_cards("space").items() if "probes" in card]
ESCORT = 3


def planning(stage, settings, speed=0):
    """Start with alerts off, at a bare plan with every line on show."""
    captain = Captain(stage, AT_HOME | settings).press("o", "n")
    captain.game_ui.energy.plan = EnergyPlan(speed=speed)
    return captain


def of_class(kind, at, **settings):
    return {"ship.class": kind, "year": 180} | dummy(at) | settings


def use(captain, *labels):
    return captain.press("i").push(*labels).press("enter").wait()


def tried(captain, *labels):
    """Try an order, and return what the player is told."""
    notice = captain.press("i").push(*labels).ui.notice
    captain.press("i")
    return notice


def test_every_built_in_offer_is_in_the_equipment_menu():
    offers = [offer for offer in Offer.__subclasses__() if offer.__module__.startswith("matinee.systems.")]
    assert offers
    assert [offer for offer in offers if not is_equipment(offer)] == []


@pytest.mark.parametrize("kind", CLASSES)
def test_each_class_has_legal_presets_and_a_line_for_each_weapon_and_device(kind):
    bought = {"ship.options.t_bombs": 1, "ship.ready_shuttles": "suicide-shuttle", "ship.weapon_status": 3}
    world = new_game(AT_HOME | of_class(kind, ahead(9), **bought)).world
    plans = {preset.name: preset.plan(world, SHIP) for preset in PRESETS}
    assert [plan_refusal(world, SHIP, plan) for plan in plans.values()] == [None] * 5
    assert all(plan.equipment["suicide-shuttle"] == 1 for name, plan in plans.items() if name in ("Study", "Defend"))
    heavy = set(slots_of(world, SHIP, *HEAVY))
    assert set(plans["Attack"].tubes) == heavy
    devices = {line.name for line in lines_of(world, SHIP)}
    assert devices & {"web", "stasis", "displacer"} <= set(plans["Defend"].equipment)
    columns = Form(world, SHIP, EnergyPlan()).columns()
    more = [line.stepped(1) for column in columns for lines in column.values() for line in lines]
    more = [plan for plan in more if not line_refusal(world, SHIP, plan)]
    assert {slot for plan in more for slot in plan.tubes} == heavy
    assert {name for plan in more for name in plan.equipment} == devices


def test_the_path_follows_a_change_of_speed_and_the_ship_follows_the_path(stage, monkeypatch):
    paths = []
    monkeypatch.setattr(Board, "path", lambda board, start, places, *more: paths.append(places))
    captain = planning(stage, dummy(ahead(100)), 4).push("Speed changes +", *["1st: on impulse +"] * 5)
    captain.push(*["1st: to speed +"] * 11)
    assert captain.ui.notice == "On impulse 17 the ship can reach speed 14 at most."
    assert len(paths[-1]) == 2 + 7  # It flies half a turn at 4, and half at 14.
    captain.set_out().press("d", "d").frame()
    shown = paths[-1]
    captain.skip(32)
    assert [tuple(at) for at in captain.column("at", "move", unit=SHIP)] == shown
    assert captain.column("heading", "move", unit=SHIP) == [A] + [B] * 3 + [C] * 5  # Its turn mode is 1, and then 3.


def test_disruptors_are_overloaded_and_fired(stage):
    captain = planning(stage, of_class("destroyer", ahead(4))).push("Disruptor 1 +", *["Disruptor 2 +"] * 2)
    assert captain.set_out().press("8").ui.notice == "It was given no energy."
    captain.press("6", "7", "enter")
    assert captain.column("load", "attack", weapon="disruptor") == ["standard", "overload"]


def test_plasma_is_launched_or_bolted(stage):
    captain = planning(stage, of_class("plasma-cruiser", ahead(9))).push("Plasma-R +", "Plasma-S +", "Plasma-G +")
    captain.set_out().press("7", "8", "8", "9", "9", "9", "enter").wait()
    assert captain.column("kind", "spawn", launcher=SHIP) == ["plasma-r"]
    assert [(e["weapon"], e["load"]) for e in captain.events("attack")] == [("plasma-s", "bolt")]
    captain.press("f", "enter")
    assert captain.column("kind", "spawn", launcher=SHIP) == ["plasma-r", "plasma-g"]


def test_drones_of_two_kinds_go_in_one_impulse_and_a_rack_launches_one(stage):
    captain = planning(stage, of_class("drone-carrier", ahead(12), **{"ship.options.heavy_drones": 2})).set_out()
    assert not captain.press(*"rrrrr").controller.loaded
    captain.press("i").push("Drones...", "Launch a heavy drone", "Launch a heavy drone", *["Launch a drone"] * 3)
    assert captain.ui.notice.startswith("A rack launches one drone a turn")
    captain.push("Take one back").press("enter")
    assert captain.column("kind", "spawn", launcher=SHIP, impulse=1) == ["heavy-drone", "heavy-drone", "drone"]


def test_a_shuttle_is_launched_steered_fired_slowed_and_landed(stage):
    captain = planning(stage, dummy(ahead(-4))).set_out()
    use(captain, "Launch craft...", "Heading +", "Speed, at most -", "Launch one Shuttle")
    (launched,) = captain.events("spawn", kind="shuttle")
    assert (launched["heading"], launched["speed"]) == (B, 5)
    shuttle = launched["unit"]
    captain.press("v", "y", "a").push("Speed next turn -").press("1")
    assert captain.ui.notice == "It cannot fire for 8 impulses after its launch."
    captain.skip(14).press("1", "enter").wait()
    assert captain.column("heading", "move", unit=shuttle) == [B, A]
    assert captain.column("weapon", "attack", unit=shuttle) == ["ph-3"]
    captain.skip(32).controller.answer(EnergyPlan())
    assert captain.wait().column("speed", "speed", unit=shuttle) == [4]
    assert "in the ship's hex" in tried(captain, "Land craft...", "Land the Shuttle...")
    use(captain.press("v", "y", "v"), "Land craft...", "Recall all")
    captain.skip(32).controller.answer(EnergyPlan())
    assert captain.skip(32).events("board", unit=shuttle)


def test_a_carrier_launches_its_fighters_with_one_order(stage):
    captain = planning(stage, of_class("drone-carrier", ahead(40))).set_out()
    captain.press("i").push("Launch craft...", "Launch every Fighter (6)").skip(6)
    assert captain.column("impulse", "spawn", kind="fighter") == [1, 1, 3, 3, 5, 5]  # The bay has two doors.
    assert captain.controller.squadron.commanded == [SHIP]


def test_a_suicide_shuttle_needs_its_energy(stage):
    settings = dummy(ahead(4)) | {"ship.ready_shuttles": "suicide-shuttle"}
    assert "three turns of arming" in tried(planning(stage, settings).set_out(), "Suicide...", "Launch the suicide...")
    captain = use(planning(stage, settings).push("Suicide shuttle +").set_out(), "Suicide...", "Launch the suicide...")
    assert captain.column("warhead", "spawn", kind="suicide-shuttle") == [18]


def test_a_weasel_draws_the_breath_until_fire_control_is_switched_on(stage):
    settings = monster(ahead(18), "breath", moves=False) | {"ship.ready_shuttles": "wild-weasel"}
    captain = planning(stage, settings, 5).push("Wild weasel +").set_out()
    assert "speed 4 or less" in tried(captain, "Wild weasel...", "Launch the wild weasel")
    captain = planning(stage, settings).push("Wild weasel +").set_out().press("1")
    use(captain, "Wild weasel...", "Launch the wild weasel")
    assert (captain.ui.notice, captain.controller.loaded) == ("Fire control is switched off.", [])
    (weasel,) = captain.column("unit", "spawn", kind="wild-weasel")
    use(captain, "Fire control...", "Switch fire control on")
    assert captain.column("target", "retarget") == [weasel, SHIP]


def test_a_tractor_holds_a_drone_and_never_the_dracolich(stage):
    captain = planning(stage, dummy(ahead(3))).push(*["Tractors +"] * 3).set_out()
    refusal = tried(captain, "Tractor beams...", "Tractor the Dracolich")
    assert refusal == "A tractor beam cannot hold the Dracolich (MXSM1.445)."
    use(captain.press("r", "enter").wait(), "Tractor beams...", "Tractor the Drone")
    use(captain, "Tractor beams...", "Release the Drone")
    (drone,) = captain.column("unit", "spawn", kind="drone")
    assert captain.column("target", "tractor") == captain.column("target", "tractor_off") == [drone]


def test_a_bomb_is_transported_to_a_clicked_hex_and_a_mine_is_dropped(stage, monkeypatch):
    settings = dummy(ahead(9)) | {"ship.options": {"t_bombs": 2, "large_mines": 1}}
    assert (
        tried(planning(stage, settings).set_out(), "Mines...", "Transport a T-bomb...") == "No transporter has power."
    )
    captain = planning(stage, settings).push("Transporters +").set_out().press("c", "c").wait()
    assert "too large for a transporter" in tried(captain, "Mines...", "Transport a large mine...")
    captain.press("i").push("Mines...", "Drop a large mine...", "Set for +", "Transport a T-bomb (2 left)")
    assert captain.click_hex(ahead(6)).ui.notice == "A transporter reaches 5 hexes."
    captain.click_hex((23, 19)).press("enter").wait()
    assert captain.column("facing", "shield_dropped") == [1]
    laid = [(e["kind"], tuple(e["at"])) for e in captain.events("spawn", role="mine")]
    assert laid == [("large-mine", HOME), ("t-bomb", (23, 19))]
    assert [fuse.sizes for _, (fuse,) in captain.game.world.query(Fuse)] == [(1, 2, 3, 4, 5), (3,)]
    reaches = []
    monkeypatch.setattr(Board, "reach", lambda board, at, radius, *look: reaches.append((at, radius)))
    captain.frame()
    assert reaches == [(HOME, 1), ((23, 19), 1)]


def test_the_displacer_is_used_once_and_trying_it_rolls_no_die(stage):
    captain = planning(stage, of_class("displacement-cruiser", ahead(2))).push("Displacer +").set_out()
    rolled = captain.game.world.dice.rolled
    captain.press("i").push("Displacer...", "Displace the Dracolich (5 in 6)", "Displace the Dracolich (5 in 6)")
    assert (captain.game.world.dice.rolled, len(captain.controller.pending.queued_orders)) == (rolled, 1)
    assert captain.press("enter").column("target", "displace") == [MONSTER]


def test_the_stasis_field_needs_a_ship_at_rest_and_can_be_released(stage):
    settings, labels = of_class("stasis-cruiser", ahead(4)), ("Stasis field...", "Put the Dracolich in stasis")
    assert "must be stopped" in tried(planning(stage, settings, 1).push("Stasis +").set_out(), *labels)
    captain = use(planning(stage, settings).push("Stasis +").set_out(), *labels)
    use(captain, "Stasis field...", "Release the Dracolich")
    assert (captain.column("impulse", "stasis"), captain.column("impulse", "stasis_off")) == ([1], [2])


def test_web_is_spun_and_strengthened(stage):
    captain = planning(stage, of_class("web-spinner", ahead(30)), 16)
    x, y, *_ = captain.frame().ui.buttons["Web +"]
    captain.ui.controls.move((x + 2, y + 2))
    for _ in range(16):
        captain.ui.controls.press("wheel_up")
        captain.frame(0.1)
    captain.set_out()
    use(captain, "Web...", "Spin web in this hex")
    use(captain, "Web...", "Spin web in this hex", "Strengthen the web with 4")
    assert [(len(e["hexes"]), e["strength"]) for e in captain.events("web")] == [(1, 0), (2, 0), (2, 2)]


def test_an_escort_is_the_veterans_until_it_is_taken_and_one_word_fires_both(stage):
    settings = AT_HOME | dummy(ahead(3)) | {"squadron": "destroyer"}
    assert Captain(stage, settings).press("o").set_out().column("unit", "energy") == [SHIP, ESCORT]
    captain = Captain(stage, settings).press("o", "space").push("Destroyer switch").press("enter").wait()
    assert captain.controller.question == Allocation("ship", ESCORT)
    captain.press("5", "enter").wait().press("1", "v", "1", "1", "enter").wait()
    assert captain.column("speed", "energy", unit=ESCORT) == [20]
    assert captain.column("unit", "attack") == [SHIP, ESCORT, ESCORT]
    assert captain.step().now == (1, 3)
    captain.push("Only this one").skip(32).press("enter").wait()
    assert captain.now == (2, 1)


def test_a_game_saved_at_an_escorts_question_resumes_there_and_a_launch_is_undone(stage, tmp_path):
    captain = planning(stage, dummy(ahead(40)) | {"squadron": "destroyer"}).press("n").push("Command all")
    captain.press("enter").game.save(tmp_path / "kept.battle")
    captain = Captain(stage, game=Game.resume(tmp_path / "kept.battle")).press("o")
    assert captain.controller.question == Allocation("ship", ESCORT)
    use(captain.set_out(), "Launch craft...", "Launch one Shuttle")
    assert captain.press("v").controller.ship == captain.column("unit", "dismount")[0]
    captain.game.undo()
    captain.live.restart(captain.game.events)
    captain.game_ui.forget()
    assert (captain.step().events("dismount", transport=ESCORT), captain.controller.ship) == ([], SHIP)


@pytest.mark.parametrize("commanded", [[SHIP, ESCORT], [ESCORT], []])
def test_a_save_keeps_who_commands_each_ship(commanded, tmp_path):
    controller = ImpulseController(new_game({"squadron": "destroyer"}), pytest.fail)
    for unit in (SHIP, ESCORT):
        controller.assign(unit, to_the_captain=unit in commanded)
    controller.game.save(tmp_path / "kept.battle")
    resumed = ImpulseController(Game.resume(tmp_path / "kept.battle"), pytest.fail)
    assert resumed.squadron.commanded == commanded
    assert resumed.ship == (commanded or [SHIP])[0]


def test_a_monster_that_breathes_drones_raises_an_alert_for_them():
    game, titles = new_game({"dracolich.breath": {"torpedo": "drone", "count": 2}, "turn_limit": 2}), set()
    controller = ImpulseController(game, lambda refusal: None)
    while not game.over:
        titles.add(controller.alert and controller.alert.title)
        controller.answer(game.advice()) if controller.question else controller.go_on()
    assert "A drone is closing" in titles
    assert "Plasma about to hit" not in titles


def test_an_alert_under_a_torpedo_is_headed_by_what_enter_will_do():
    game = new_game({"ship.class": "stasis-cruiser", "ship.options.mrs": 1}, seed=3)
    controller = ImpulseController(game, pytest.fail)
    while not (controller.alert and controller.pending.waiting_for(Freezing)):
        controller.answer(game.advice()) if controller.question else controller.go_on()
    assert controller.alert.title == "A moment for the stasis field"
    assert controller.alert.text.startswith("Plasma is about to hit.")


def test_a_captain_who_loses_the_flagship_takes_the_escort():
    doomed = {"squadron": "dreadnought", "dreadnought.at": (60, 12), "dracolich.claws.count": 30}
    game = new_game(doomed)
    controller = ImpulseController(game, lambda refusal: None)
    while game.world.exists(SHIP):
        controller.answer(game.advice()) if controller.question else controller.go_on()
    assert (controller.ship, controller.squadron.commanded) == (ESCORT, [ESCORT])


@pytest.mark.parametrize("kind", CLASSES[1:])
def test_agreeing_to_every_alert_is_the_veterans_battle_in_any_class(kind):
    settings = {"ship.class": kind, "year": 180, "turn_limit": 2, "ship.options.t_bombs": 2}
    game, stops = new_game(settings), 0
    controller = ImpulseController(game, pytest.fail)
    while not game.over:
        stops += bool(controller.question or controller.alert)
        controller.answer(game.advice()) if controller.question else controller.go_on()
    assert game.events == play(new_battle(1, settings), "adviser")
    assert stops <= 2 * 10
