"""These rules are for shuttles, fighters and their bays."""
