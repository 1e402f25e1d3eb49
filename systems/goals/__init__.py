"""A scenario may give a side goals, bring in units, and fire triggers. These rules work on either board."""
