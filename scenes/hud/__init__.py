"""These modules draw words and gauges over the picture, afresh for every frame."""
