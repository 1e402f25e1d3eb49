"""This is the geometry of the two boards: hexes in space, and squares in the city."""
