"""Every sound and all the music, synthesised. Times are in seconds and pitches in hertz."""
