"""The library finds the player's battles and cuts, makes pictures of them, and deletes them safely."""
