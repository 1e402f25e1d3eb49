"""This package turns a film's captions into subtitles, and its story into chapters."""
