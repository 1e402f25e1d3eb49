"""A city scenario's variants, map and forces may leave some of its keys with nothing to do."""

from collections.abc import Iterator

from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.idle import CANNOT_AFFECT, ONLY_SHOWN, Idle, idle_because
from matinee.systems.city.abilities.poison import Venom
from matinee.systems.city.board import is_large_or_huge
from matinee.systems.city.components import ARMY, SIDES, Figure, Monster

from .scenario import CityScenario
from .warbands import FILL_ORDER, LAB

# Only the building of a warband reads these keys. Each is listed with the sides that it bears on.
BUDGET = {
    ("points",): SIDES,
    ("rules", "most_figures"): SIDES,
    ("rules", "dearest_percent"): SIDES,
    ("variants", "allies"): (ARMY,),
    ("rules", "allies_share"): (ARMY,),
    ("rules", "garden_points"): (ARMY,),
    ("rules", "shrine_points"): (ARMY,),
}
# A warband is built by these figures of every card, even of one that it then leaves out.
CHOSEN_BY = (("like",), ("figure", "cost"), ("monster",), ("transport",))
OF_A_VARIANT = {
    "collapse_on": "collapse",
    "building_ac": "smash",
    "building_hit_points": "smash",
    "garden_points": "garden",
    "shrine_points": "shrine",
    "allies_share": "allies",
}
OF_BIG_MONSTERS = (
    ("variants", "collapse"),
    ("rules", "collapse_on"),
    ("variants", "smash"),
    ("rules", "building_ac"),
    ("rules", "building_hit_points"),
)


def idle_rules(scenario: CityScenario) -> Iterator[Idle]:
    variants, ground = scenario.variants, scenario.ground(0)
    cards = [card for _, _, card in scenario.fielded()]
    yield idle_because(("year",), ONLY_SHOWN, has_a_use=True)
    for rule, variant in OF_A_VARIANT.items():
        if not getattr(variants, variant):
            yield idle_because(("rules", rule), f"{variant} is off. Set variants.{variant}=true")
    if not any(card.trait(Monster) and (figure := card.trait(Figure)) and is_large_or_huge(figure) for card in cards):
        for key in OF_BIG_MONSTERS:
            yield idle_because(key, "no Large or Huge monster is in play")
    if not (variants.garden or ground.garden):
        yield idle_because(("rules", "garden_dc"), "there is no garden. Set variants.garden=true")
        if not any(card.trait(Venom) for card in cards):
            yield idle_because(("rules", "poison_damage"), "there is no garden, and no unit in play has poison")
    if not (variants.shrine or ground.circles):
        yield idle_because(("rules", "circle_bonus"), "there is no sacred circle. Set variants.shrine=true")
    if not ground.water:
        for card in cards:
            yield idle_because(("cards", card.kind, "swimmer"), "the map has no water. Draw some with ~")
    for budget, sides in BUDGET.items():
        if not any(map(scenario.is_built, sides)):
            advice = "To have a list cut or filled up to the points, name its side in warbands.fit"
            yield idle_because(budget, f"the warbands are fielded as they are listed. {advice}", has_a_use=True)


def idle_card(scenario: CityScenario, kind: str) -> Idle:
    """Say that a card is not in play."""
    key = ("cards", kind)
    exceptions = tuple((*key, *figure) for figure in CHOSEN_BY if scenario.builds_a_warband())
    if any(scenario.is_built(side) and kind in (LAB, *FILL_ORDER[side].split()) for side in SIDES):
        exceptions = (key,)  # The builder weighs all of its figures against the enemy.
    is_ours = kind in built_in_cards("city")
    cause = f"{CANNOT_AFFECT}: no {kind} is in play." if is_ours else "No warband has this card."
    return Idle(key, f'{cause} To field it, add "{kind}" to a list under [warbands].', exceptions=exceptions)
