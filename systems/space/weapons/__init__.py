"""Each file is one weapon, or something that weapons share."""
