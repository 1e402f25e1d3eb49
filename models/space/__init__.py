"""This package builds the Dracolich, the ships and the wrecks. A hex is 12 units across."""
