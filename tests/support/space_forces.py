"""Settings that between them bring every class, option and trait into a battle."""

from support.space_table import unit

from matinee.scenarios.cards import built_in_cards

CLASSES = [kind for kind, card in built_in_cards("space").items() if "probes" in card]
BASE = {"year": 180, "turn_limit": 6, "dracolich.at": (27, 13)}
DEVICES = {"displacer": True, "stasis_field": {"ship_speed": 31}, "web_spinner": {"energy_per_hex": 1}}
TRAITS = {"shields": 2, "armor": 1, "damage_resistance": 1, "regeneration": 1, "tail": True, "morale": True}
UNDEAD = {"reconstitution": {"data_required": 60, "delay": 5}}
RAIDER = unit("drone-carrier", "dracolich", (28, 10), options={"t_bombs": 3}, ready_shuttles="wild weasel", **DEVICES)

EXTRAS = {
    "mines": {"ship.options": {"t_bombs": 2, "marines": 2, "probes": 1}, "ship.ready_shuttles": "wild weasel"},
    "variations": {
        "dracolich.attacks": [{"weapon": "drone", "range": 12}, {"weapon": "disruptor", "count": 2}],
        "dracolich.hit_points": 20,
        "dracolich.data_required": 60,
        "dracolich.speed": 12,
        "squadron": "destroyer, pf",
        "ship.weapon_status": 3,
        "ship.ready_shuttles": "suicide shuttle, wild weasel",
    },
    "traits": {f"{bearer}.{key}": on for bearer in ("dracolich", "cards.shuttle") for key, on in TRAITS.items()}
    | {f"ship.{key}": on for key, on in (TRAITS | UNDEAD | DEVICES).items() if key != "shields"}
    | {"dracolich.hit_points": 30, "cards.shuttle.transport": 1, "cards.shuttle.reconstitution": 10},
    "raider": {"units.raider": RAIDER, "dracolich.speed": 8} | {f"ship.{key}": on for key, on in DEVICES.items()},
}
EVERYTHING = {"t_bombs": 1, "large_mines": 1, "marines": 2, "probes": 1, "drones": 1, "heavy_drones": 1, "mrs": 1}

FORCES = {f"{kind} {name}": BASE | {"ship.class": kind} | more for kind in CLASSES for name, more in EXTRAS.items()}
FORCES |= {
    f"{refit} refit": BASE | {"ship.refit": refit, "ship.options": EVERYTHING, "limits.percent": 30}
    for refit in ("light", "standard", "heavy", "command")
}
