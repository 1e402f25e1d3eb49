"""Each file is one of the scenario's variants of the map."""
