"""These modules turn a battle's events into timed clips. Everything here is a function of time, and needs no screen."""
