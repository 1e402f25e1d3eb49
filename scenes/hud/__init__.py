"""Words and gauges over the picture, drawn afresh for every frame."""
