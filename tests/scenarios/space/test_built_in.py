from matinee.scenarios.loading import load_scenario
from matinee.scenarios.tables import dotted


def test_the_default_has_the_published_figures():
    settings = load_scenario("dracolich").main_settings()
    figures = [settings[f"dracolich.{key}"] for key in ("hit_points", "data_required", "tail_targets")]
    assert (figures, settings["year"], settings["turn_limit"]) == ([150, 200, 3], 170, 60)


def test_the_ancient_dracolich_differs_only_by_the_scenarios_own_variations():
    young, old = (dict(dotted(load_scenario(name).model_dump())) for name in ("dracolich", "dracolich-ancient"))
    changed = {key.removeprefix("units.dracolich.") for key in young if young[key] != old[key]}
    looks = {"title", "tagline", "name", "scale"}
    assert changed - looks == {"hit_points.maximum", "reconstitution.data_required", "tail.targets"}
