from support.scenario_files import cost

from matinee.scenarios.loading import load_scenario


def test_manhattan_is_fifty_points_a_side_with_a_transport_a_tank_and_a_resistant_monster():
    scenario = load_scenario("manhattan")
    army, monsters = scenario.forces().values()
    assert cost(scenario, army) == cost(scenario, monsters) == 50
    assert "tank" in army
    assert any(scenario.cards[kind].transport for kind in army)
    assert any(scenario.cards[kind].damage_resistance for kind in monsters)


def test_the_monsters_use_every_ability_and_most_have_damage_resistance():
    monsters = [card for card in load_scenario("manhattan").cards.values() if card.monster]
    abilities = "breath_weapon ray reach poison web trample regeneration cleave rend death_burst immune vulnerable"
    assert all(any(getattr(card, ability) for card in monsters) for ability in abilities.split())
    assert {card.breath_weapon.shape for card in monsters if card.breath_weapon} == {"cone", "line"}
    assert sum(bool(card.damage_resistance) for card in monsters) > len(monsters) / 2 >= 5


def test_the_rampage_has_every_variant_a_huge_monster_and_an_ally():
    scenario = load_scenario("manhattan-rampage")
    army, monsters = scenario.forces().values()
    assert all(getattr(scenario.variants, published) for published in ("collapse", "garden", "shrine", "allies"))
    assert "huge" in [scenario.cards[kind].figure.size for kind in monsters]
    assert any(scenario.cards[kind].monster for kind in army)
