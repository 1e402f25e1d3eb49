"""These are the actors, clips and pacing of a battle on squares, wherever it is fought."""
