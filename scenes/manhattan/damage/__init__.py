"""These modules work out the marks that a battle leaves on the city. They need no OpenGL."""
