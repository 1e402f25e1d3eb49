"""Commentary for the streets."""

from ...ecs.events import Event
from .commentator import Commentator

GAITS = {"walk": "moves", "charge": "charges", "rout": "flees"}


class CityCommentator(Commentator):
    turn_name = "Round"

    def on_initiative(self, event: Event, who: str) -> str:
        rolls = ", ".join(f"{side} {roll}" for side, roll in event["rolls"].items())
        return f"Initiative: {rolls}." + " A tie, so roll again." * (event["winner"] is None)

    def on_corner(self, event: Event, who: str) -> str:
        return f"The {event['corner']} corner goes to the {event['side']}."

    def on_first(self, event: Event, who: str) -> str:
        return f"First to act: {event['side']}."

    def on_spawn(self, event: Event, who: str) -> str:
        return f"{who} ({event['cost']} points, {event['hp']} hit points) sets up at {_square(event['at'])}."

    def on_move(self, event: Event, who: str) -> str:
        return f"{who} {GAITS[event['mode']]} {event['cost']} to {_square(event['at'])}."

    def on_board(self, event: Event, who: str) -> str:
        return f"{who} boards {self.names[event['transport']]}."

    def on_dismount(self, event: Event, who: str) -> str:
        return f"{who} dismounts from {self.names[event['transport']]}."

    def on_area(self, event: Event, who: str) -> str:
        return f"{who} covers {len(event['squares'])} squares with its {event['weapon']}."

    def on_attack(self, event: Event, who: str) -> str:
        if event["roll"] is None:
            return ""  # its save and its damage tell it
        notes = ["attack of opportunity"] * event["opportunity"] + event["modifiers"]
        sums = f"{event['roll']}{event['bonus']:+} against AC {event['defense']}" + f" ({', '.join(notes)})" * bool(
            notes
        )
        result = "a critical hit" if event["critical"] else "a hit" if event["hit"] else "a miss"
        return f"{who} attacks {self.names[event['target']]} with its {event['weapon']}: {sums}, {result}."

    def _check(self, event: Event, who: str, what: str) -> str:
        result = "passes" if event["passed"] else "fails"
        return f"{who} {result} {what}: {event['roll']}{event['bonus']:+} against {event['dc']}."

    def on_save(self, event: Event, who: str) -> str:
        return self._check(event, who, f"its {event['against']} save")

    def on_morale(self, event: Event, who: str) -> str:
        return self._check(event, who, "its morale save, at half hit points")

    def on_rally(self, event: Event, who: str) -> str:
        return self._check(event, who, "its attempt to rally")

    def on_conceal(self, event: Event, who: str) -> str:
        return (
            f"{who} rolls {event['roll']} for concealment, and is {'missed after all' if event['passed'] else 'hit'}."
        )

    def on_routed(self, event: Event, who: str) -> str:
        return f"{who} routs."

    def on_rallied(self, event: Event, who: str) -> str:
        return f"{who} rallies."

    def on_fled(self, event: Event, who: str) -> str:
        return f"{who} flees by its exit, and is eliminated."

    def on_heal(self, event: Event, who: str) -> str:
        self.health[event["unit"]] = event["hp"]
        return f"{who} regenerates {event['amount']}, to {event['hp']}."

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
    return f"{at[0]},{at[1]}"
