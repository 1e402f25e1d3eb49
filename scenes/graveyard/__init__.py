"""The Dracolich in its graveyard of ships."""
