from support.in_process import command  # noqa: F401 - It is a fixture.
