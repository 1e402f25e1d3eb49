"""These are the scenery and the words of the Dracolich's graveyard of ships."""
