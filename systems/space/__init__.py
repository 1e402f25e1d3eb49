"""These are the rules of the hex map."""
