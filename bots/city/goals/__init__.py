"""In the city, bots play for their own goals and against the enemy's."""
