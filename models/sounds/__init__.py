"""Every sound and all the music are synthesised here. Times are in seconds, and pitches in hertz."""
