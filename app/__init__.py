"""This package holds the Python API, and the work that the commands share: commentary, recording and sweeps."""
