"""The director reads a finished timeline and decides where the camera stands, when it cuts, and how fast time runs."""
