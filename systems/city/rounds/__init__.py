"""These rules set a battle up and say whose turn it is."""
