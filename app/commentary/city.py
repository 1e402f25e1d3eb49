"""Commentary for the streets."""

from ...ecs.events import Event, completes_the_data
from .commentator import RULES, Commentator, listed, total

GAITS = {"walk": "moves", "charge": "charges", "rout": "flees"}
SAVES = {
    "area": "against the blast",
    "poison": "against poison",
    "garden": "against the garden",
    "web": "to break free",
}


class CityCommentator(Commentator):
    turn_name = "Round"
    rules = RULES | {
        "initiative": "Initiative: the higher d20 chooses who acts first",
        "attack": "Attack: d20 + bonus must reach the armor class",
        "swat": "Tail: a low d6 swats a projectile before it is rolled for",
        "conceal": "Concealment: a high d20 turns a hit into a miss",
        "save": "Save: d20 + bonus must reach the DC",
        **dict.fromkeys(("tremor", "collapse"), "Collapse: a high d20 fells a building beside a big monster"),
    }

    def on_start(self, event: Event, who: str) -> str:
        changes = [
            f"the {change['by']} replaces building {change['roll']} of {change['sides']}"
            for change in event.get("substitutions", ())
        ]
        return super().on_start(event, who) + (f" (by the dice, {listed(changes)})" if changes else "")

    def on_initiative(self, event: Event, who: str) -> str:
        rolls = listed([f"{side} {roll}" for side, roll in event["rolls"].items()])
        return f"Initiative: {rolls}." + (" A tie, so roll again." if event["winner"] is None else "")

    def on_corner(self, event: Event, who: str) -> str:
        return f"The {event['corner']} corner goes to the {event['side']}."

    def on_first(self, event: Event, who: str) -> str:
        return f"First to act: {event['side']}."

    def on_spawn(self, event: Event, who: str) -> str:
        return f"{who} ({event['cost']} points, {event['hp']} hit points) sets up at {_square(event['at'])}."

    def on_move(self, event: Event, who: str) -> str:
        return f"{who} {GAITS[event['mode']]} to {_square(event['at'])}, at a cost of {event['cost']}."

    def on_board(self, event: Event, who: str) -> str:
        return f"{who} boards {self.names[event['transport']]}."

    def on_dismount(self, event: Event, who: str) -> str:
        return f"{who} dismounts from {self.names[event['transport']]}."

    def on_area(self, event: Event, who: str) -> str:
        return f"{who} covers {len(event['squares'])} squares with its {event['weapon']}."

    def on_attack(self, event: Event, who: str) -> str:
        if event["roll"] is None:
            return ""  # its save and its damage tell it
        notes = listed((["attack of opportunity"] if event["opportunity"] else []) + event["modifiers"])
        sums = f"{total(event)} against AC {event['defense']}" + (f" ({notes})" if notes else "")
        result = "a critical hit" if event["critical"] else "a hit" if event["hit"] else "a miss"
        return f"{who} attacks {self.names[event['target']]} with its {event['weapon']}: {sums}, {result}."

    def on_swat(self, event: Event, who: str) -> str:
        result = "and swats it" if event["hit"] else "and misses"
        shot = f"{self.names[event['source']]} fires its {event['weapon']}"
        return f"{shot}. {who} lashes its tail at the round: roll {event['roll']}, {result}."

    def on_research(self, event: Event, who: str) -> str:
        said = f"{who} studies {self.names[event['target']]}. {super().on_research(event, who)}"
        completes = completes_the_data(event, self.spawns[event["target"]])
        return f"{said} Its next death will be its last." if completes else said

    def on_shields(self, event: Event, who: str) -> str:
        left = event["boxes"][0]
        return f"The shield of {who} {f'stands at {left}' if left else 'is down'}."

    def on_save(self, event: Event, who: str) -> str:
        return self._check(event, who, f"its save {SAVES.get(event['against'], '')}".strip())

    def on_conceal(self, event: Event, who: str) -> str:
        result = "so the attack misses after all" if event["passed"] else "and the hit stands"
        return f"{who} rolls {event['roll']} for concealment, {result}."

    def on_fled(self, event: Event, who: str) -> str:
        return f"{who} flees by its exit, and is eliminated."

    def on_poisoned(self, event: Event, who: str) -> str:
        return f"{who} is poisoned."

    def on_webbed(self, event: Event, who: str) -> str:
        return f"{who} is caught in a web."

    def on_freed(self, event: Event, who: str) -> str:
        return f"{who} breaks free."

    def on_tremor(self, event: Event, who: str) -> str:
        return f"{who} shakes a building: roll {event['roll']}, and it stands."

    def on_collapse(self, event: Event, who: str) -> str:
        return f"{who} shakes a building: roll {event['roll']}, and down it comes."


def _square(at: list[int]) -> str:
    return f"({at[0]}, {at[1]})"
