"""These methods tell the events of the city that a template cannot."""

from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.rounds.set_up import CityStartEvent
from matinee.systems.research import ResearchEvent, completes_the_data
from matinee.systems.saving_throws import SaveEvent
from matinee.systems.shield import ShieldsEvent

from .commentator import Commentator
from .templates import square_name, total, with_commas

VERBS = {"walk": "moves", "charge": "charges", "rout": "flees"}
SAVES = {"area": "against the blast", "garden": "against the garden", "web": "to break free"}


class CityCommentator(Commentator):
    turn_name = "Round"

    def on_start(self, event: CityStartEvent) -> str:
        changes = [
            f"the {change['by']} replaces building {change['roll']} of {change['sides']}"
            for change in event["substitutions"]
        ]
        by_the_dice = f" (by the dice, {with_commas(changes)})" if changes else ""
        return f"{event['title']}, seed {event['seed']}{by_the_dice}"

    def on_move(self, event: CityMoveEvent) -> str:
        who = self.names[event["unit"]]
        return f"{who} {VERBS[event['mode']]} to {square_name(event['at'])}, at a cost of {event['cost']}."

    def on_attack(self, event: CityAttackEvent) -> str:
        if event["roll"] is None or event["bonus"] is None:
            return ""  # An area attack is told by its save and its damage.
        who, target = self.names[event["unit"]], self.names[event["target"]]
        notes = with_commas(
            ["attack of opportunity", *event["modifiers"]] if event["opportunity"] else event["modifiers"]
        )
        sums = f"{total(event['roll'], event['bonus'])} against AC {event['defense']}" + (
            f" ({notes})" if notes else ""
        )
        result = "a critical hit" if event["critical"] else "a hit" if event["hit"] else "a miss"
        return f"{who} attacks {target} with its {event['weapon']}: {sums}, {result}."

    def on_research(self, event: ResearchEvent) -> str:
        said = f"{self.names[event['unit']]} studies {self.names[event['target']]}. {super().on_research(event)}"
        completes = completes_the_data(event, self.spawns[event["target"]])
        return f"{said} Its next death will be its last." if completes else said

    def on_shields(self, event: ShieldsEvent) -> str:
        left = event["boxes"][0]
        return f"The shield of {self.names[event['unit']]} {f'stands at {left}' if left else 'is down'}."

    def on_save(self, event: SaveEvent) -> str:
        result, against = "passes" if event["passed"] else "fails", event["against"]
        save = f"its save {SAVES.get(against, f'against {against}')}"
        sums = f"{total(event['roll'], event['bonus'])} against DC {event['dc']}"
        return f"{self.names[event['unit']]} {result} {save}: {sums}."
