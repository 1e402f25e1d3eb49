"""The bridge's controls, as F1 lists them."""

KEYS = (
    ("Enter", "Do what is offered; when paused, play one impulse"),
    ("X", "Hold fire, and go on"),
    ("A, D or click a hex", "Steer"),
    ("Q, E / W", "Sideslip / hold the course"),
    ("H", "Let the helmsman steer"),
    ("T / B", "High energy turn / emergency deceleration"),
    ("1 to 9 / F", "Pick weapons / all that bear"),
    ("L", "Phasers at low power"),
    ("R / P", "One more drone / probe"),
    ("G", "Equipment: shuttles, tractors, mines and devices"),
    ("V / Y", "Next ship or craft / command it, or leave it to the veteran"),
    ("U", "Outfit the ship, before the first turn"),
    ("S", "Ship display"),
    ("[ ] / N", "Slower, faster / one impulse"),
    ("Drag, wheel", "Orbit, zoom"),
)
