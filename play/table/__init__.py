"""In a game that is copied from a table, the players enter the dice and may correct them."""
