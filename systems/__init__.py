"""Each file is one rule. Those at this level work on either board."""
