"""Scenario files and unit cards, setting up a battle from them, and battle files."""
