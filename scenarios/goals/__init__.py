"""A scenario's objectives, reinforcements and triggers are read, checked and put into its world here."""
