"""The title menu offers only what can be played."""

from random import Random

import pytest

from matinee.play.menus.new_game_options import NewGameOptions
from matinee.play.menus.variants import UNSET
from matinee.scenarios.loading import built_in_scenarios
from matinee.ui.preferences import Preferences


@pytest.mark.parametrize("name", built_in_scenarios())
def test_whatever_the_menu_offers_can_be_played(name):
    options, whims = (
        NewGameOptions(Preferences(scenario=name, side="navy", variants={name: {"points": True}})),
        Random(0),
    )
    assert (options.settings(), options.side in options.scenario().sides) == ({}, True)
    for variant in options.variants:
        assert options.usual(variant) in options.choices(variant)
    for end in (0, -1, None):
        for variant in options.variants:
            choices = options.choices(variant)
            options.choose(variant, whims.choice(choices) if end is None else choices[end])
        if options.refusal:
            assert "(MXSM1." in options.refusal
            continue
        shown = {each.key: options.value(each) for each in options.variants if each.key not in UNSET}
        assert shown.items() <= options.scenario().main_settings().items()


@pytest.mark.parametrize("side", ["army", "monsters"])
def test_with_match_the_enemy_is_built_and_the_players_warband_is_not(side):
    chosen = {"manhattan-rampage": {"points": "match", "variants.allies": False}}
    options = NewGameOptions(Preferences(scenario="manhattan-rampage", side=side, variants=chosen))
    assert (options.refusal, options.scenario().given_side) == (None, side)
