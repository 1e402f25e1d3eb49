"""These are the actors, clips and pacing of a battle in space, wherever it is fought."""
