"""Some keys stand for others, so that the windows work alike on every system."""

ARROWS = ("arrow_left", "arrow_right", "arrow_up", "arrow_down")
STANDS_FOR = {
    # On macOS, Panda3D names a shifted key by the sign that it types. Elsewhere it goes by the unshifted one.
    "=": "+",
    "shift-+": "+",
    "shift-=": "+",
    "shift-?": "f1",
    "shift-/": "f1",
    "meta-z": "control-z",  # Meta is the Command key.
    "meta-y": "control-y",
    "shift-control-z": "control-y",
    "shift-meta-z": "control-y",
    "meta-s": "control-s",
    "alt-enter": "f11",  # macOS keeps F11 for itself.
}


def names_of(keys: str) -> list[str]:
    """List the keys named in a string, with spaces between them, and all that stand for them."""
    names = keys.split()
    return names + [other for other, name in STANDS_FOR.items() if name in names]
