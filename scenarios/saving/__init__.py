"""Battles on disk."""
