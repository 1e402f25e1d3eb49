"""One rule a file. Those at this level work on either board."""
