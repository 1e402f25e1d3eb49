"""Other names for the keys that the windows listen to."""

STANDS_FOR = {
    # On macOS, Panda3D names a shifted key by the sign that it types. Elsewhere it goes by the unshifted one.
    "shift-+": "+",
    "shift-=": "+",
    "shift-?": "f1",
    "shift-/": "f1",
    "meta-z": "control-z",  # Command
    "meta-s": "control-s",
    "alt-enter": "f11",  # macOS keeps F11 for itself
}


def names_of(keys: str) -> list[str]:
    """These keys, with spaces between them, and all that stand for them."""
    names = keys.split()
    return names + [other for other, name in STANDS_FOR.items() if name in names]
