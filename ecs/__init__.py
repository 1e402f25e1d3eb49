"""This is the engine: the world, phases, the schedule, hooks, traits, events, decisions and dice."""
