"""The rules of the hex map."""
