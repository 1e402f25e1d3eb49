"""`matinee list --gallery` draws every unit on one sheet."""

from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.saves.files import replacing
from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.games import GAMES


def draw_gallery(path: Path) -> None:
    from matinee.scenes.render.model_sheet import gallery

    if path.suffix.lower() != ".png":
        raise MatineeError(f"The gallery is a PNG picture, so {path} must end in .png.")
    with replacing(path) as draft:
        cards = {kind: card for game in GAMES for kind, card in built_in_cards(game).items()}
        gallery([(card["name"], kind, card["model"]) for kind, card in cards.items()]).save(draft, "PNG")
