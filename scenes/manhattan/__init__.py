"""These are the scenery, the sky and the words of Manhattan."""
