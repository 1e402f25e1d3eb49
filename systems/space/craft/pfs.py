"""PFs are fast patrol ships, which a tender brings to the battle."""

from typing import Annotated, Literal

from pydantic import Field

from matinee.ecs.traits import CardName, trait


@trait("pf", game="space")
class Pf:
    """It is a fast patrol ship, which comes with a tender or another ship."""

    version: Literal["standard", "leader", "scout"] = "standard"


@trait("tender", game="space")
class Tender:
    """It brings a flotilla of PFs, which start in its hex."""

    flotilla: Annotated[tuple[CardName, ...], Field(max_length=12)] = ()
