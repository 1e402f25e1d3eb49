"""A battle's events as timed clips. Everything here is a function of a time, and none of it needs a screen."""
