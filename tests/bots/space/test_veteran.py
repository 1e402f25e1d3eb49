import pytest
from support.bot_trials import spawned
from support.space_table import HOME, MONSTER, SHIP, Table, ahead, new_battle, play

from matinee.boards import hexes
from matinee.bots.space.veteran import SpaceVeteran
from matinee.ecs.decisions import UnitDecision
from matinee.scenarios.loading import load_scenario
from matinee.systems.space.devices.probes import Probes
from matinee.systems.space.orders import Face, Wait

CARDS = load_scenario("dracolich").setting().cards
CLASSES = [kind for kind, card in CARDS.items() if card.trait(Probes)]
EVERY_ATTACK = [{"weapon": weapon} for weapon in ("drone", "heavy-drone", "plasma-f", "photon", "disruptor", "ph-1")]


def test_the_veteran_flies_a_carrier_for_the_dracolich():
    raider = {"class": "drone-carrier", "side": "dracolich", "at": ahead(12), "speed": 10}
    table = Table({"units.raider": raider, "turn_limit": 2}, start=False)
    play(table.battle)
    (carrier,) = spawned(table, "drone-carrier")
    assert len(spawned(table, "fighter")) == 6
    assert hexes.distance(HOME, table.at(MONSTER)) > 100
    assert table.events("attack", unit=carrier, target=SHIP)


@pytest.mark.parametrize("kind", CLASSES)
def test_no_order_is_illegal_with_any_class_option_or_attack(kind):
    bought = {"t_bombs": 1, "probes": 1, "marines": 1} | ({"mrs": 1, "large_mines": 1} if kind != "destroyer" else {})
    settings = {"ship.class": kind, "year": 180, "ship.options": bought, "dracolich.attacks": EVERY_ATTACK}
    ready = {"ship.ready_shuttles": ("wild-weasel", "suicide-shuttle")[CLASSES.index(kind) % 2]}
    assert play(new_battle(CLASSES.index(kind), settings | ready | {"turn_limit": 2}))[-1]["type"] == "end"


class Choice(UnitDecision):
    answered_by = (Wait, Face)

    def candidates(self, world):
        return [Wait(), Face(0), Face(1), Face(2)]

    def refusal(self, world, order):
        return "It is forbidden." if order == Face(0) else None

    def obey(self, world, order):
        pass


class WeighedChoice(Choice):
    def worth(self, world, order):
        return getattr(order, "heading", 0)


@pytest.mark.parametrize(("kind", "order"), [(Choice, Face(1)), (WeighedChoice, Face(2))])
def test_with_no_tactics_the_veteran_takes_the_legal_order_that_is_worth_most(kind, order):
    assert SpaceVeteran().choose(kind("ship", SHIP), Table().world) == order
