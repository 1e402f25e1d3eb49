"""Each file is one device that a ship may carry."""
