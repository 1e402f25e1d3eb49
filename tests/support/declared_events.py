"""A test that no event of some kind happened would always pass if it misspelt the kind or a field."""

from matinee.ecs.events import declared_in


def assert_declared(game, kind, *fields):
    declared = declared_in(game)
    assert kind in declared, f"{game} has no event {kind!r}"
    assert set(fields) <= declared[kind].fields.__annotations__.keys(), f"{kind!r} lacks one of {fields}"
