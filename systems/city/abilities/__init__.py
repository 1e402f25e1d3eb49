"""Each file is one ability that a card may list."""
